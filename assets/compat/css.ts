import { type Block, type CssNode, type Declaration, generate, parse, walk } from "css-tree";
import { browsersLacking, compatData, findEntry } from "./support.ts";

/** The data files these under names of its own. */
const units: [RegExp, string][] = [
  [/^[sld]v(w|h|i|b|min|max)$/, "css.types.length.viewport_percentage_units_small"],
  [/^cq/, "css.types.length.container_query_length_units"],
  [/^r?lh$/, "css.types.length.lh"],
];

/** The features in a built stylesheet that one of the oldest browsers lacks, and that have no fallback. */
export function unsupportedCSS(css: string): string[] {
  const found: string[] = [];
  const note = (...paths: string[]) => found.push(...paths.filter((path) => browsersLacking(path).length > 0));

  walk(parse(css, { parseCustomProperty: true }), {
    enter(node: CssNode) {
      if (node.type === "Atrule" && node.name === "supports") return walk.skip;
      if (node.type === "Atrule") note(`css.at-rules.${node.name}`);
      if (node.type === "Atrule" && node.name === "media" && node.prelude)
        note(...mediaFeatures(generate(node.prelude)));
      if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
        // A vendor's own selector is meant for that browser alone.
        if (!node.name.startsWith("-")) note(`css.selectors.${node.name}`);
      }
      if (node.type === "NestingSelector") note("css.selectors.nesting");
      if (node.type === "Rule" && hasNestedRule(node.block)) note("css.selectors.nesting");
      if (node.type === "Block") found.push(...unsupportedDeclarations(node));
    },
  });
  return [...new Set(found)];
}

const hasNestedRule = (block: Block) => block.children.some((child) => child.type !== "Declaration");

function mediaFeatures(query: string): string[] {
  const features = [...query.matchAll(/\((?:min-|max-)?([a-z-]+)/g)].map(([, name]) => `css.at-rules.media.${name}`);
  // esbuild turns `width < 60em` into a `not (…)` that is just as new. `width <= 59.99em` becomes a max-width.
  if (/[<>]|\bnot ?\(/.test(query)) features.push("css.at-rules.media.range_syntax");
  return features;
}

function unsupportedDeclarations(block: Block): string[] {
  const declarations = block.children.toArray().filter((child) => child.type === "Declaration");
  const properties = declarations.map(({ property }) => property);
  return declarations.flatMap((declaration, index) => {
    const { property } = declaration;
    // A browser drops what it cannot parse and keeps the earlier value, but it cannot tell when there is a variable.
    const isParsedAtOnce = !property.startsWith("--") && !generate(declaration).includes("var(");
    if (isParsedAtOnce && properties.indexOf(property) < index) return [];
    const prefixed = properties.includes(`-webkit-${property}`);
    return featuresOf(declaration).filter((path) => browsersLacking(path, prefixed).length > 0);
  });
}

function featuresOf({ property, value }: Declaration): string[] {
  const own = `css.properties.${property}`;
  const features = [own, `css.at-rules.font-face.${property}`];
  walk(value, (node) => {
    if (node.type === "Identifier") features.push(`${own}.${node.name}`);
    if (node.type === "Function") features.push(...functionPaths(node.name));
    if (node.type !== "Dimension") return;
    features.push(...units.filter(([pattern]) => pattern.test(node.unit)).map(([, path]) => path));
    if (property === "text-decoration") features.push(`${own}.includes_thickness`);
  });
  return features;
}

function functionPaths(name: string): string[] {
  const parents = Object.keys(compatData.css.types ?? {}).map((type) => `css.types.${type}`);
  return ["css.types", ...parents].map((parent) => `${parent}.${name}`).filter(findEntry);
}
