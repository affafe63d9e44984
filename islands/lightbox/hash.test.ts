import assert from "node:assert/strict";
import { test } from "node:test";
import { hashKey, keyIndex } from "./hash.ts";

const files = ["dune.jpg", "2.jpg", "ऊँट #1 100%.jpg"];
const indexOf = (hash) => keyIndex(hashKey("photo", hash), files);

test("a hash names a slide by its file", () => {
  for (const [index, file] of files.entries()) {
    assert.equal(indexOf(`#photo-${encodeURIComponent(file)}`), index, file);
  }
});

test("a number counts slides from one", () => {
  assert.equal(indexOf("#photo-1"), 0, "the first slide");
  assert.equal(indexOf("#photo-3"), 2, "the last slide");
});

test("other hashes name no slide", () => {
  for (const hash of ["", "#photo", "#photo-", "#photo-0", "#photo-4", "#photo-1.5", "#photo-%E0%A", "#video-2"]) {
    assert.equal(indexOf(hash), undefined, hash);
  }
});
