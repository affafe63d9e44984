/** Finds an element that the server always writes, and throws if it is missing. */
export function findRequired<T extends HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`editor: the page has no ${selector}`);
  return element;
}

/**
 * Listens for events on the elements that match a selector. The listener is on the root, because each answer from the
 * server replaces the form and would remove a listener inside it.
 */
export function delegate<T extends HTMLElement>(
  root: HTMLElement,
  type: string,
  selector: string,
  listener: (element: T, event: Event) => void,
): void {
  root.addEventListener(type, (event) => {
    const element = (event.target as Element).closest<T>(selector);
    if (element) listener(element, event);
  });
}

/** Parses HTML inside a <template>, so that its pictures are not fetched until they are shown. */
export function parseHtml(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Returns the field that `data-for` names on the button or on its toolbar. */
export function targetFieldOf(button: HTMLElement): TextField {
  const id = button.closest<HTMLElement>("[data-for]")?.dataset.for ?? "";
  return document.getElementById(id) as TextField;
}

/** Sends an input event after a script has changed a field, so that the draft is saved. */
export function notifyChanged(field: TextField): void {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
