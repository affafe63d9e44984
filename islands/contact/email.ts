// An address copied from a chat or a contact card carries direction marks and zero-width characters. The browser's
// check would refuse it for a fault that nobody can see, or turn its domain into another one.

function stripInvisible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/[\u2010\u2011]/g, "-");
}

/** Keeps such characters out of the field, until the signal aborts. */
export function keepEmailClean(root: HTMLElement, signal: AbortSignal): void {
  const email = () => root.querySelector<HTMLInputElement>("[type=email]");

  function cleanValue() {
    const field = email();
    if (field && stripInvisible(field.value) !== field.value) field.value = stripInvisible(field.value);
  }

  // Chromium encodes the domain before a script can read it, so pasted text is cleaned on its way in.
  function cleanInsertion(event: InputEvent) {
    if (event.target !== email() || !event.data || stripInvisible(event.data) === event.data) return;
    event.preventDefault();
    // An email field does not tell where its caret is, so only this command can insert there.
    document.execCommand("insertText", false, stripInvisible(event.data));
  }

  cleanValue();
  root.addEventListener("input", cleanValue, { signal, capture: true });
  root.addEventListener("beforeinput", cleanInsertion, { signal });
}
