import assert from "node:assert/strict";
import { test } from "node:test";
import { formatCaption, readData } from "./slide.ts";

test("only the strings true and false become booleans", () => {
  const data = readData({ a: "true", b: "false", c: "True", d: "0", e: "" });
  assert.deepEqual(data, { a: true, b: false, c: "True", d: "0", e: "" });
});

test("a caption counts from one and takes the file name literally", () => {
  assert.equal(formatCaption("Image {i} of {n} - {file}", 2, 12, "$& {n}.jpg"), "Image 3 of 12 - $& {n}.jpg");
});
