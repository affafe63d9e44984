/** Returns the <template> with the lightbox's markup and words, which views/lightbox.templ puts on the page. */
export function findTemplate(): HTMLTemplateElement {
  return find(document, "template#lightbox");
}

/** Returns a new copy of the template's element that has `data-lightbox="<name>"`. */
export function cloneFromTemplate<T extends HTMLElement>(name: string): T {
  return document.importNode(findPart<T>(findTemplate().content, name), true);
}

export function findPart<T extends HTMLElement>(root: ParentNode, name: string): T {
  return find(root, `[data-lightbox="${name}"]`);
}

function find<T extends HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`lightbox: the page has no ${selector}`);
  return element;
}
