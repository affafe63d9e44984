import assert from "node:assert/strict";
import { test } from "node:test";
import { looksLikePhoneNumber } from "./phone.ts";

const india = { country: "91", digits: 10 };

const plausible = [
  "81234 56789",
  "081234-56789",
  "+91 81234 56789",
  "+8123456789",
  "८१२३४५६७८९",
  "0044 7400 123456",
  "8123456789 / 7410410123",
  "+44 7400 123456 or +91 81234 56789",
];
for (const number of plausible) {
  test(`${number} looks like a phone number`, () => assert.equal(looksLikePhoneNumber(number, india), true));
}

const wrongLength = ["81234", "812345678", "81234567890", "+91 81234 5678", "+44 74", "call me"];
for (const number of wrongLength) {
  test(`${number} has too few or too many digits`, () => assert.equal(looksLikePhoneNumber(number, india), false));
}
