import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseMotion } from "./motion.ts";

const thumb = { visible: true, ratio: 1.5 };

for (const [name, args, want] of [
  ["a visible thumbnail of the same shape", [1.5, thumb], "zoom"],
  ["a shape within 0.1", [1.59, thumb], "zoom"],
  ["a shape beyond 0.1", [1.61, thumb], "fade"],
  ["a thumbnail out of sight", [1.5, { ...thumb, visible: false }], "fade"],
  ["a slide of unknown size", [Number.NaN, thumb], "fade"],
  ["a drag under 700", [1.5, thumb, 699], "zoom"],
  ["a drag at 700", [1.5, thumb, 700], "throw-down"],
  ["a fast drag upwards", [1.5, thumb, -900], "throw-up"],
  ["no thumbnail and a drag at 5", [1.5, undefined, 5], "fade"],
  ["no thumbnail and a drag over 5", [1.5, undefined, 6], "throw-down"],
]) {
  test(`${name}: ${want}`, () => assert.equal(chooseMotion(...args), want));
}
