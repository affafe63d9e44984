/** Finds what the server always writes. */
export function findRequired<T extends HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`editor: the page has no ${selector}`);
  return element;
}

/** Listens on the root, because a form is replaced by each answer. */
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

/** What is inside a template fetches nothing until it is shown. */
export function parseHtml(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** The box that a button, or its toolbar, is for. */
export function targetFieldOf(button: HTMLElement): TextField {
  return document.getElementById(button.closest<HTMLElement>("[data-for]")?.dataset.for ?? "") as TextField;
}

/** Tells the draft of a change that no key has made. */
export function notifyChanged(field: TextField): void {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
