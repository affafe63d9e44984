import { type Block, type CssNode, type Declaration, generate, parse, walk } from "css-tree";
import { browsersLacking, compatData, findEntry } from "./support.ts";

/** MDN's data lists these units under names that cannot be derived from the unit. */
const units: [RegExp, string][] = [
  [/^[sld]v(w|h|i|b|min|max)$/, "css.types.length.viewport_percentage_units_small"],
  [/^cq/, "css.types.length.container_query_length_units"],
  [/^r?lh$/, "css.types.length.lh"],
];

/** Returns the features in a built stylesheet that one of the oldest browsers lacks and that have no fallback. */
export function unsupportedCSS(css: string): string[] {
  const found: string[] = [];
  const check = (...paths: string[]) => found.push(...paths.filter((path) => browsersLacking(path).length > 0));

  walk(parse(css, { parseCustomProperty: true }), {
    enter(node: CssNode) {
      switch (node.type) {
        case "Atrule":
          // A browser applies the rules inside @supports only if it has the feature.
          if (node.name === "supports") return walk.skip;
          check(`css.at-rules.${node.name}`);
          if (node.name === "media" && node.prelude) check(...mediaFeatures(generate(node.prelude)));
          break;
        case "PseudoClassSelector":
        case "PseudoElementSelector":
          // A selector with a vendor's prefix is meant for that browser alone.
          if (!node.name.startsWith("-")) check(`css.selectors.${node.name}`);
          break;
        case "NestingSelector":
          check("css.selectors.nesting");
          break;
        case "Rule":
          if (hasNestedRule(node.block)) check("css.selectors.nesting");
          break;
        case "Block":
          found.push(...unsupportedDeclarations(node));
          break;
      }
    },
  });
  return [...new Set(found)];
}

const hasNestedRule = (block: Block) => block.children.some((child) => child.type !== "Declaration");

function mediaFeatures(query: string): string[] {
  const features = [...query.matchAll(/\((?:min-|max-)?([a-z-]+)/g)].map(([, name]) => `css.at-rules.media.${name}`);
  // esbuild turns `width < 60em` into `not (…)`, which the oldest browsers also lack. It turns `width <= 59.99em` into
  // a max-width, which they have.
  if (/[<>]|\bnot ?\(/.test(query)) features.push("css.at-rules.media.range_syntax");
  return features;
}

function unsupportedDeclarations(block: Block): string[] {
  const declarations = block.children.toArray().filter((child) => child.type === "Declaration");
  const properties = declarations.map(({ property }) => property);
  return declarations.flatMap((declaration, index) => {
    const { property } = declaration;
    // A browser drops a value that it cannot parse, so an earlier value of the same property is a fallback.
    // That does not work with variables, because the browser accepts such a value without parsing it.
    const isParsedAtOnce = !property.startsWith("--") && !generate(declaration).includes("var(");
    const hasEarlierValue = properties.indexOf(property) < index;
    if (isParsedAtOnce && hasEarlierValue) return [];
    const prefixed = properties.includes(`-webkit-${property}`);
    return featuresOf(declaration).filter((path) => browsersLacking(path, { prefixed }).length > 0);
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
