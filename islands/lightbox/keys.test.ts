import assert from "node:assert/strict";
import { test } from "node:test";
import { keyAction } from "./keys.ts";

test("the default keys close and turn", () => {
  const actions = ["Escape", "ArrowRight", "ArrowLeft", "PageDown", "PageUp", "a"].map((key) =>
    keyAction({ key }, false),
  );
  assert.deepEqual(actions, ["close", "next", "prev", "next", "prev", undefined]);
});

test("a key map adds to, replaces and unbinds the defaults", () => {
  const keys = { q: "close", ArrowRight: "prev", PageUp: false };
  const actions = ["q", "ArrowRight", "PageUp", "Escape"].map((key) => keyAction({ key }, false, keys));
  assert.deepEqual(actions, ["close", "prev", undefined, "close"]);
});

test("no key acts with a modifier held", () => {
  for (const modifier of ["ctrlKey", "altKey", "shiftKey", "metaKey"]) {
    assert.equal(keyAction({ key: "Escape", [modifier]: true }, false), undefined, modifier);
  }
});

test("only Escape acts inside a form field", () => {
  assert.equal(keyAction({ key: "q" }, true, { q: "close" }), undefined);
  assert.equal(keyAction({ key: "ArrowLeft" }, true), undefined);
  assert.equal(keyAction({ key: "Escape" }, true), "close");
});
