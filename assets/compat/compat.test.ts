import assert from "node:assert/strict";
import { test } from "node:test";
import { unsupportedCSS } from "./css.ts";
import { unsupportedHTML, unsupportedScript } from "./scripts.ts";

for (const [find, source, feature] of [
  [unsupportedCSS, ":root{--a:color-mix(in srgb,red,blue)}", "css.types.color.color-mix"],
  [unsupportedCSS, "a:popover-open{color:red}", "css.selectors.popover-open"],
  [unsupportedCSS, "a:has(b){color:red}", "css.selectors.has"],
  [unsupportedCSS, "a{& b{color:red}}", "css.selectors.nesting"],
  [unsupportedCSS, "a{text-decoration:underline 1px}", "css.properties.text-decoration.includes_thickness"],
  [unsupportedCSS, "a{overflow:clip}", "css.properties.overflow.clip"],
  [unsupportedCSS, "a{height:100svh}", "css.types.length.viewport_percentage_units_small"],
  [unsupportedCSS, "a{width:1px;width:calc(var(--a)*1cqi)}", "css.types.length.container_query_length_units"],
  [unsupportedCSS, "@media not (min-width:60em){a{color:red}}", "css.at-rules.media.range_syntax"],
  [unsupportedScript, "AbortSignal.any([a])", "api.AbortSignal.any_static"],
  [unsupportedScript, "Promise.withResolvers()", "javascript.builtins.Promise.withResolvers"],
  [unsupportedScript, "list.toSorted()", "javascript.builtins.Array.toSorted"],
  [unsupportedScript, "menu.togglePopover()", "api.HTMLElement.togglePopover"],
  [unsupportedScript, "requestIdleCallback(run)", "api.Window.requestIdleCallback"],
  [unsupportedScript, "text.split(/(?<=,)/)", "javascript.regular_expressions.lookbehind_assertion"],
  [unsupportedHTML, `<div class="menu" popover>`, "html.global_attributes.popover"],
]) {
  test(`${source} is too new`, () => assert.deepEqual(find(source), [feature]));
}

for (const [find, source] of [
  [unsupportedCSS, "a{overflow:hidden;overflow:clip}"],
  [unsupportedCSS, "a{-webkit-mask-image:none;mask-image:none}"],
  [unsupportedCSS, "@supports (height:1svh){a{height:1svh}}"],
  [unsupportedScript, "list.at(-1)"],
  [unsupportedHTML, `<dialog class="popover">`],
]) {
  test(`${source} is old enough`, () => assert.deepEqual(find(source), []));
}
