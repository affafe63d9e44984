import assert from "node:assert/strict";
import { test } from "node:test";
import { whatsappLink } from "./whatsapp.ts";

const labels = { tent: "Tent", checkin: "In", checkout: "Out", guests: "Guests" };
const href = "https://wa.me/910000000001?text=Hello%2C+camp";

test("the link is left alone until there is a detail, and never carries personal ones", () => {
  assert.equal(whatsappLink(href, { name: "Guest", email: "guest@example.com", message: "Hi" }, labels), href);
});

test("details follow the greeting, and signs in them stay text", () => {
  const link = whatsappLink(href, { tent: "Bed & Sky + #1", checkin: "2030-01-15", guests: "2" }, labels);
  assert.equal(new URL(link).searchParams.get("text"), "Hello, camp\nTent: Bed & Sky + #1\nIn: 15 Jan 2030\nGuests: 2");
  assert.doesNotMatch(link, /\+/);
});
