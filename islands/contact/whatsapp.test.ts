import assert from "node:assert/strict";
import { test } from "node:test";
import { formatDate, whatsappLink } from "./whatsapp.ts";

const chat = {
  url: "https://wa.me/910000000001",
  greeting: "Hello, camp",
  cut: "(shortened)",
  lines: [
    { field: "message", label: "Message", limit: 3 },
    { field: "tent", label: "Tent", limit: 50 },
    { field: "reference", label: "Reference", limit: 50 },
  ],
};
const textOf = (details) => new URL(whatsappLink(chat, details)).searchParams.get("text");

test("only the listed details follow the greeting", () => {
  assert.equal(textOf({ email: "guest@example.com", tent: " ", reference: "AB-12" }), "Hello, camp\nReference: AB-12");
});

test("characters with a meaning in URLs arrive as text", () => {
  assert.equal(textOf({ tent: "Bed & Sky + #1" }), "Hello, camp\nTent: Bed & Sky + #1");
});

test("the link never contains a plus", () => {
  assert.doesNotMatch(whatsappLink(chat, { tent: "Bed & Sky + #1" }), /\+/);
});

test("a long text is cut between characters, and says so", () => {
  assert.equal(textOf({ message: "🐪🐪🐪🐪" }), "Hello, camp\nMessage: 🐪🐪🐪… (shortened)");
});

const french = { pattern: "{day} {month} {year}", firstDay: "1er", months: ["janvier", "février"] };

test("a date is written in the page's language", () => {
  assert.equal(formatDate(french, "2030-01-15"), "15 janvier 2030");
});

test("the first day of a month has its own word", () => {
  assert.equal(formatDate(french, "2030-02-01"), "1er février 2030");
});

test("a date whose year is still being typed is left out", () => {
  assert.equal(formatDate(french, "0203-01-15"), "");
});
