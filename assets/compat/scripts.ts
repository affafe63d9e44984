import { browsersLacking, compatData, findEntry } from "./support.ts";

const owners = [
  ...Object.keys(compatData.api).map((name) => `api.${name}`),
  ...Object.keys(compatData.javascript.builtins ?? {}).map((name) => `javascript.builtins.${name}`),
];
const isUnsupported = (path: string) => browsersLacking(path).length > 0;

/**
 * Maps the name of each method and property to its paths in MDN's data, one for each interface that has such a member.
 * Only interfaces that the oldest browsers support are included.
 */
const members = new Map<string, string[]>();
for (const owner of owners.filter((owner) => !isUnsupported(owner))) {
  for (const name of Object.keys(findEntry(owner) ?? {})) {
    members.set(name, [...(members.get(name) ?? []), `${owner}.${name}`]);
  }
}

/**
 * Returns the features in a script that one of the oldest browsers lacks. The check sees only names and no types. So a
 * method is reported only if it is unsupported on every interface that has a method of that name.
 */
export function unsupportedScript(code: string): string[] {
  const found: string[] = [];
  // This finds static members, such as `AbortSignal.any`.
  for (const [, name, member] of code.matchAll(/(?<![\w."])([A-Z]\w+)\.(\w+)/g)) {
    found.push(`api.${name}`, `api.${name}.${member}_static`, `javascript.builtins.${name}.${member}`);
  }
  for (const [, name] of code.matchAll(/\bnew (\w+)/g)) found.push(`api.${name}`, `javascript.builtins.${name}`);
  // This finds globals, such as `requestIdleCallback`. A name that the script declares is not a global.
  for (const [, name] of code.matchAll(/(?<![\w."])([a-z]\w+)[(.]/g)) {
    const isOwn = new RegExp(`(function|const|let|var) ${name}\\b|[({,] ?${name}[,)} ]`).test(code);
    if (!isOwn) found.push(`api.${name}`, `api.Window.${name}`);
  }
  // This finds methods and properties, such as `.toSorted`.
  for (const [, name = ""] of code.matchAll(/\.(\w+)/g)) {
    const paths = members.get(name) ?? [];
    if (paths.every(isUnsupported)) found.push(...paths.slice(0, 1));
  }
  // esbuild cannot rewrite a lookbehind in a regular expression. It only delays the error until the line runs.
  if (/\(\?<[=!]/.test(code)) found.push("javascript.regular_expressions.lookbehind_assertion");
  return [...new Set(found)].filter(isUnsupported);
}

/** Returns the elements and attributes in a template that one of the oldest browsers lacks. */
export function unsupportedHTML(template: string): string[] {
  const found: string[] = [];
  for (const [, element, rest = ""] of template.matchAll(/<([a-z]+)(\s[^<>]*)?>/g)) {
    found.push(`html.elements.${element}`);
    const withoutValues = rest.replace(/"[^"]*"|\{[^{}]*\}/g, "");
    for (const [name] of withoutValues.matchAll(/[a-z-]+/g)) {
      found.push(`html.elements.${element}.${name}`, `html.global_attributes.${name}`);
    }
  }
  return [...new Set(found)].filter(isUnsupported);
}
