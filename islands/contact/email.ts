// An email address that is copied from a chat or a contact card often contains direction marks and zero-width
// characters. The browser would refuse such an address for a reason that the guest cannot see, or would change its
// domain into a different one.

/** Removes invisible characters, and replaces Unicode hyphens with the plain hyphen. */
function stripInvisible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/[\u2010\u2011]/g, "-");
}

/** Keeps invisible characters out of the email field, until the signal aborts. */
export function keepEmailClean(root: HTMLElement, signal: AbortSignal): void {
  const email = () => root.querySelector<HTMLInputElement>("[type=email]");

  function cleanValue() {
    const field = email();
    if (field && stripInvisible(field.value) !== field.value) field.value = stripInvisible(field.value);
  }

  // Chromium encodes the domain before a script can read the value, so pasted text is cleaned before it is inserted.
  function cleanInsertion(event: InputEvent) {
    if (event.target !== email() || !event.data || stripInvisible(event.data) === event.data) return;
    event.preventDefault();
    // An email field does not expose the position of its caret, so only this command can insert text there.
    document.execCommand("insertText", false, stripInvisible(event.data));
  }

  cleanValue();
  root.addEventListener("input", cleanValue, { signal, capture: true });
  root.addEventListener("beforeinput", cleanInsertion, { signal });
}
