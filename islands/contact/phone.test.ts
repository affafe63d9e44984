import assert from "node:assert/strict";
import { test } from "node:test";
import { looksLikePhoneNumber } from "./phone.ts";

const india = { country: "91", digits: 10 };

test("numbers as guests type them get no hint", () => {
  const typed = ["81234 56789", "081234-56789", "+91 81234 56789", "+8123456789", "८१२३४५६७८९", "0044 7400 123456"];
  for (const number of [...typed, "8123456789 / 7410410123", "+44 7400 123456 or +91 81234 56789"]) {
    assert.ok(looksLikePhoneNumber(number, india), number);
  }
});

test("a digit too few or too many gets one", () => {
  for (const number of ["81234", "812345678", "81234567890", "+91 81234 5678", "+44 74", "call me"]) {
    assert.ok(!looksLikePhoneNumber(number, india), number);
  }
});
