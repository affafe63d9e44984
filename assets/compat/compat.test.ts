import assert from "node:assert/strict";
import { test } from "node:test";
import { newCSS } from "./css.ts";
import { newHTML, newScript } from "./scripts.ts";

for (const [find, source, feature] of [
  [newCSS, ":root{--a:color-mix(in srgb,red,blue)}", "css.types.color.color-mix"],
  [newCSS, "a:popover-open{color:red}", "css.selectors.popover-open"],
  [newCSS, "a:has(b){color:red}", "css.selectors.has"],
  [newCSS, "a{& b{color:red}}", "css.selectors.nesting"],
  [newCSS, "a{text-decoration:underline 1px}", "css.properties.text-decoration.includes_thickness"],
  [newCSS, "a{overflow:clip}", "css.properties.overflow.clip"],
  [newCSS, "a{height:100svh}", "css.types.length.viewport_percentage_units_small"],
  [newCSS, "a{width:1px;width:calc(var(--a)*1cqi)}", "css.types.length.container_query_length_units"],
  [newCSS, "@media not (min-width:60em){a{color:red}}", "css.at-rules.media.range_syntax"],
  [newScript, "AbortSignal.any([a])", "api.AbortSignal.any_static"],
  [newScript, "Promise.withResolvers()", "javascript.builtins.Promise.withResolvers"],
  [newScript, "list.toSorted()", "javascript.builtins.Array.toSorted"],
  [newScript, "menu.togglePopover()", "api.HTMLElement.togglePopover"],
  [newScript, "requestIdleCallback(run)", "api.Window.requestIdleCallback"],
  [newScript, "text.split(/(?<=,)/)", "javascript.regular_expressions.lookbehind_assertion"],
  [newHTML, `<div class="menu" popover>`, "html.global_attributes.popover"],
]) {
  test(`${source} is too new`, () => assert.deepEqual(find(source), [feature]));
}

for (const [find, source] of [
  [newCSS, "a{overflow:hidden;overflow:clip}"],
  [newCSS, "a{-webkit-mask-image:none;mask-image:none}"],
  [newCSS, "@supports (height:1svh){a{height:1svh}}"],
  [newScript, "list.at(-1)"],
  [newHTML, `<dialog class="popover">`],
]) {
  test(`${source} is old enough`, () => assert.deepEqual(find(source), []));
}
