// This file lets React show markup that templ wrote, so that no markup is written twice. `readHtml` copies the DOM into
// plain data, and `render` turns that data into React elements. A "part" is an element with a `data-part` attribute, to
// which an island can add props.
import { type AllHTMLAttributes, createElement, type ReactNode, type Ref } from "react";
import { toProp } from "./attributes.ts";

/** One element as the server wrote it. Props have React's names; `data-*` and `aria-*` keep their own. */
export interface Tag {
  name: string;
  key: string;
  props: Record<string, string | boolean | undefined>;
  children: Html;
}
export type Html = (Tag | string)[];

export type Props = AllHTMLAttributes<HTMLElement> & {
  ref?: Ref<HTMLElement>;
  [data: `data-${string}`]: string | number | boolean | undefined;
};

/**
 * Returns props that override the server's attributes, or null to leave the element out. `index` is the element's
 * position among the parts that have the same name.
 */
type Part = (index: number, tag: Tag, children: ReactNode) => Props | null;

/** The function that an island applies to each part, by the part's name. */
export type Parts = Record<string, Part & { optional?: true }>;

/**
 * Marks a part that the server does not always write. A development build logs an error when any other part is missing.
 */
export function optional(part: Part): Parts[string] {
  return Object.assign(part, { optional: true as const });
}

/** Copies the children of a DOM node into plain data. */
export function readHtml(parent: Node): Html {
  const html: Html = [];
  const seen = new Map<string, number>();
  for (const node of parent.childNodes) {
    if (node instanceof Text) html.push(node.data);
    if (!(node instanceof Element)) continue;
    // The React key holds the element's id, or else its position among siblings with the same tag name. React then
    // keeps the element when a new fragment adds other siblings.
    const kind = node.id ? `#${node.id}` : node.localName;
    const place = seen.get(kind) ?? 0;
    seen.set(kind, place + 1);
    const tag = readTag(node);
    html.push({ ...tag, key: `${kind} ${place} ${textKey(tag.children)}` });
  }
  return html;
}

/**
 * Returns the part of an element's React key that depends on its text.
 * A browser's page translator replaces text nodes with <font> elements, and React does not know that. React can still
 * overwrite a text that is the only child of its element. When the text has siblings, React throws or changes nothing.
 * So such content becomes part of the key, and React replaces the whole element when the content changes.
 */
function textKey(children: Html): string {
  const hasLooseText = children.some((child) => (isTag(child) ? child.name === "font" : children.length > 1));
  return hasLooseText ? children.map((child) => (isTag(child) ? child.key : child)).join() : "";
}

export const isTag = (node: Tag | string): node is Tag => typeof node !== "string";

function readTag(element: Element): Omit<Tag, "key"> {
  const name = element.localName;
  // The Content Security Policy forbids style attributes in our markup. A style attribute here was therefore added by a
  // translator or a browser extension.
  const attributes = [...element.attributes].filter((attribute) => attribute.name !== "style");
  const props: Tag["props"] = Object.fromEntries(attributes.map((each) => toProp(name, each.name, each.value)));
  // Hydration overwrites a textarea's value with its default value, so the default must be the typed text.
  if (element instanceof HTMLTextAreaElement) {
    return { name, props: { ...props, defaultValue: element.value }, children: [] };
  }
  // React expects the selected value on the <select>, and not on an <option>.
  if (element instanceof HTMLSelectElement) {
    props.defaultValue = [...element.options].find((option) => option.defaultSelected)?.value;
  }
  if (name === "option") delete props.selected;
  if (name === "font") props.suppressHydrationWarning = true;
  return { name, props, children: readHtml(element) };
}

/** Turns the server's HTML into React elements, with the island's props on its parts. */
export function render(html: Html, parts: Parts = {}): ReactNode {
  const counts = new Map<string, number>();
  function renderAll(nodes: Html): ReactNode {
    const [first] = nodes;
    if (first === undefined) return undefined;
    const isSingleText = nodes.length === 1 && typeof first === "string";
    return isSingleText ? first : nodes.map(renderOne);
  }
  function renderOne(node: Tag | string): ReactNode {
    if (typeof node === "string") return node;
    const part = attribute(node, "data-part");
    const index = counts.get(part) ?? 0;
    counts.set(part, index + 1);
    const children = renderAll(node.children);
    const islandProps = parts[part]?.(index, node, children);
    if (islandProps === null) return null;
    return createElement(node.name, { ...node.props, key: node.key, children, ...islandProps });
  }
  const rendered = renderAll(html);
  if (process.env.NODE_ENV !== "production") {
    for (const [name, part] of Object.entries(parts)) {
      if (!counts.has(name) && !part.optional) console.error(`No element of the island has data-part="${name}"`);
    }
  }
  return rendered;
}

/** Returns every element that has `data-part="<part>"`, in document order. */
export function findParts(html: Html, part: string): Tag[] {
  return html.filter(isTag).flatMap((node) => {
    const inside = findParts(node.children, part);
    return node.props["data-part"] === part ? [node, ...inside] : inside;
  });
}

/** Returns the text of a prop, or "" when the element or the prop is missing. */
export function attribute(tag: Tag | undefined, name: string): string {
  const value = tag?.props[name];
  return typeof value === "string" ? value : "";
}
