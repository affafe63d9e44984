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
 * For each `data-part` name, the props to lay over the server's, or null to leave the element out.
 * `index` counts the parts of that name.
 */
export type Parts = Record<string, (index: number, tag: Tag, children: ReactNode) => Props | null>;

/** Reads what is inside a DOM node. */
export function read(parent: Node): Html {
  const html: Html = [];
  const seen = new Map<string, number>();
  for (const node of parent.childNodes) {
    if (node instanceof Text) html.push(node.data);
    if (!(node instanceof Element)) continue;
    // An id, or else the place among its own kind, lets an element outlive a fragment that adds siblings.
    const kind = node.id ? `#${node.id}` : node.localName;
    const place = seen.get(kind) ?? 0;
    seen.set(kind, place + 1);
    html.push(readTag(node, `${kind} ${place}`));
  }
  return html;
}

function readTag(element: Element, key: string): Tag {
  const name = element.localName;
  // The CSP forbids style attributes in markup, so one that is here came from a browser extension.
  const attributes = [...element.attributes].filter((attribute) => attribute.name !== "style");
  const props: Tag["props"] = Object.fromEntries(attributes.map((each) => toProp(name, each.name, each.value)));
  // Hydration writes a textarea's default over its value, so the default must be what is typed.
  if (element instanceof HTMLTextAreaElement) {
    return { name, key, props: { ...props, defaultValue: element.value }, children: [] };
  }
  // React wants the choice on the select and not on its option.
  if (element instanceof HTMLSelectElement) {
    props.defaultValue = [...element.options].find((option) => option.defaultSelected)?.value;
  }
  if (name === "option") delete props.selected;
  return { name, key, props, children: read(element) };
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
  return renderAll(html);
}

/** Every element marked `data-part="<part>"`, in document order. */
export function findParts(html: Html, part: string): Tag[] {
  return html.flatMap((node) => {
    if (typeof node === "string") return [];
    const inside = findParts(node.children, part);
    return node.props["data-part"] === part ? [node, ...inside] : inside;
  });
}

/** A prop's text, or "" when the element or the prop is missing. */
export function attribute(tag: Tag | undefined, name: string): string {
  const value = tag?.props[name];
  return typeof value === "string" ? value : "";
}
