import assert from "node:assert/strict";
import { test } from "node:test";
import { keyAction } from "./keys.ts";

const defaultActions = {
  Escape: "close",
  ArrowRight: "next",
  ArrowLeft: "prev",
  PageDown: "next",
  PageUp: "prev",
  a: undefined,
};
for (const [key, want] of Object.entries(defaultActions)) {
  test(`the default action of ${key} is ${want}`, () => assert.equal(keyAction({ key }), want));
}

test("a key map changes the defaults", () => {
  const keys = { q: "close", ArrowRight: "prev", PageUp: false };
  assert.equal(keyAction({ key: "q" }, { keys }), "close", "an added key");
  assert.equal(keyAction({ key: "ArrowRight" }, { keys }), "prev", "a replaced key");
  assert.equal(keyAction({ key: "PageUp" }, { keys }), undefined, "a key that is turned off");
  assert.equal(keyAction({ key: "Escape" }, { keys }), "close", "a key that the map does not name");
});

test("no key acts with a modifier held", () => {
  for (const modifier of ["ctrlKey", "altKey", "shiftKey", "metaKey"]) {
    assert.equal(keyAction({ key: "Escape", [modifier]: true }), undefined, modifier);
  }
});

test("only Escape acts inside a form field", () => {
  assert.equal(keyAction({ key: "q" }, { inField: true, keys: { q: "close" } }), undefined, "an added key");
  assert.equal(keyAction({ key: "ArrowLeft" }, { inField: true }), undefined, "a default key");
  assert.equal(keyAction({ key: "Escape" }, { inField: true }), "close", "Escape");
});
