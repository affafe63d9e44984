import assert from "node:assert/strict";
import { test } from "node:test";
import { hashIndex } from "./hash.ts";

test("a hash counts slides from one", () => {
  assert.equal(hashIndex("photo", "#photo-1"), 0);
  assert.equal(hashIndex("photo", "#photo-30"), 29);
});

test("other hashes name no slide", () => {
  for (const hash of ["", "#photo", "#photo-", "#photo-0", "#photo--1", "#photo-1.5", "#photo-2x", "#video-2"]) {
    assert.equal(hashIndex("photo", hash), undefined, hash);
  }
});
