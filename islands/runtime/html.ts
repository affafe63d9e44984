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

/** Gives the props to lay over the server's, or null to leave the element out. `index` counts parts of one name. */
type Part = (index: number, tag: Tag, children: ReactNode) => Props | null;

/** What an island does with each `data-part` name. */
export type Parts = Record<string, Part & { optional?: true }>;

/** Marks a part that the server does not always write. In development, any other that is missing is reported. */
export function optional(part: Part): Parts[string] {
  return Object.assign(part, { optional: true as const });
}

/** Reads what is inside a DOM node. */
export function readHtml(parent: Node): Html {
  const html: Html = [];
  const seen = new Map<string, number>();
  for (const node of parent.childNodes) {
    if (node instanceof Text) html.push(node.data);
    if (!(node instanceof Element)) continue;
    // An id, or else the place among its own kind, lets an element outlive a fragment that adds siblings.
    const kind = node.id ? `#${node.id}` : node.localName;
    const place = seen.get(kind) ?? 0;
    seen.set(kind, place + 1);
    const tag = readTag(node);
    html.push({ ...tag, key: `${kind} ${place} ${textKey(tag.children)}` });
  }
  return html;
}

/**
 * A page translator swaps text nodes for <font> elements behind React's back. React can still overwrite a text that
 * has its element to itself, but throws or changes nothing when the text has siblings. So such content goes into
 * the element's key, and a fragment that differs replaces the element whole.
 */
function textKey(children: Html): string {
  const hasLooseText = children.some((child) => (isTag(child) ? child.name === "font" : children.length > 1));
  return hasLooseText ? children.map((child) => (isTag(child) ? child.key : child)).join() : "";
}

export const isTag = (node: Tag | string): node is Tag => typeof node !== "string";

function readTag(element: Element): Omit<Tag, "key"> {
  const name = element.localName;
  // The CSP forbids style attributes in markup, so one that is here came from a translator or an extension.
  const attributes = [...element.attributes].filter((attribute) => attribute.name !== "style");
  const props: Tag["props"] = Object.fromEntries(attributes.map((each) => toProp(name, each.name, each.value)));
  // Hydration writes a textarea's default over its value, so the default must be what is typed.
  if (element instanceof HTMLTextAreaElement) {
    return { name, props: { ...props, defaultValue: element.value }, children: [] };
  }
  // React wants the choice on the select and not on its option.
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
    return nodes.length === 1 && typeof first === "string" ? first : nodes.map(renderOne);
  }
  function renderOne(node: Tag | string): ReactNode {
    if (typeof node === "string") return node;
    const part = attribute(node, "data-part");
    const index = counts.get(part) ?? 0;
    counts.set(part, index + 1);
    const children = renderAll(node.children);
    const added = parts[part]?.(index, node, children);
    return added === null ? null : createElement(node.name, { ...node.props, key: node.key, children, ...added });
  }
  const rendered = renderAll(html);
  if (process.env.NODE_ENV !== "production") {
    for (const [name, part] of Object.entries(parts)) {
      if (!counts.has(name) && !part.optional) console.error(`No element of the island has data-part="${name}"`);
    }
  }
  return rendered;
}

/** Every element marked `data-part="<part>"`, in document order. */
export function findParts(html: Html, part: string): Tag[] {
  return html.filter(isTag).flatMap((node) => {
    const inside = findParts(node.children, part);
    return node.props["data-part"] === part ? [node, ...inside] : inside;
  });
}

/** A prop's text, or "" when the element or the prop is missing. */
export function attribute(tag: Tag | undefined, name: string): string {
  const value = tag?.props[name];
  return typeof value === "string" ? value : "";
}
