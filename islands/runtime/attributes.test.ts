import assert from "node:assert/strict";
import { test } from "node:test";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { toProp } from "./attributes.ts";

// For each attribute, React must render the same attribute that was read, and must not warn about it.
const cases = {
  a: `class="link" hreflang="hi" referrerpolicy="origin" tabindex="-1" aria-current="page" data-part="" download=""`,
  button: `disabled="" popovertarget="menu" popovertargetaction="hide" formnovalidate="" formmethod="get" autofocus=""`,
  details: `open="" name="faq"`,
  div: `hidden="" inert="" popover="" aria-hidden="true" draggable="false" itemscope="" itemprop="a"`,
  form: `accept-charset="utf-8" enctype="text/plain" novalidate="" autocomplete="off"`,
  img: `srcset="a.avif 1x" fetchpriority="low" crossorigin="anonymous" loading="lazy" alt=""`,
  input: `required="" readonly="" maxlength="9" minlength="1" inputmode="tel" enterkeyhint="send" spellcheck="false" autocapitalize="off" value="2" checked=""`,
  label: `for="name"`,
  svg: `viewBox="0 0 24 24" stroke-width="2" stroke-linecap="round" fill-rule="evenodd"`,
  td: `colspan="2" rowspan="2"`,
  time: `datetime="2027-01-15"`,
  video: `autoplay="" controls="" loop="" muted="" playsinline="" disablepictureinpicture="" controlslist="nodownload"`,
};

for (const [tag, attributes] of Object.entries(cases)) {
  test(`the attributes of <${tag}> survive React`, (t) => {
    const warn = t.mock.method(console, "error", () => {});
    for (const [written, name, value] of attributes.matchAll(/([\w-]+)="([^"]*)"/g)) {
      const markup = renderToStaticMarkup(createElement(tag, Object.fromEntries([toProp(tag, name, value)])));
      assert.ok(markup.toLowerCase().includes(` ${written.toLowerCase()}`), `${written} became ${markup}`);
    }
    assert.deepEqual(
      warn.mock.calls.map((call) => call.arguments),
      [],
    );
  });
}

test("an input's value becomes its default value", () => {
  assert.deepEqual(toProp("input", "value", "2"), ["defaultValue", "2"]);
});

test("an option's value stays a value", () => {
  assert.deepEqual(toProp("option", "value", "2"), ["value", "2"]);
});
