import assert from "node:assert/strict";
import { test } from "node:test";
import { filled } from "./fields.ts";
import { hintsFor } from "./hints.ts";

const settings = {
  today: "2030-03-10",
  hints: { reversedDates: "reversed", pastDate: "past", dotlessEmail: "dotless" },
  closed: [
    { from: "12-30", to: "01-02", hint: "new year" },
    { from: "2030-05-01", to: "2030-08-31", hint: "summer" },
  ],
};

const cases = {
  "an empty form": [{}, {}],
  "today's date": [{ checkin: "2030-03-10", checkout: "2030-03-11" }, {}],
  "yesterday's date": [{ checkin: "2030-03-09" }, { checkin: "past" }],
  "a past check-out alone": [{ checkout: "2030-03-09" }, { checkout: "past" }],
  "a year that is half typed": [{ checkin: "0203-04-01", checkout: "0002-04-02" }, {}],
  "reversed dates": [{ checkin: "2030-04-02", checkout: "2030-04-01" }, { checkout: "reversed" }],
  "no night at all": [{ checkin: "2030-04-02", checkout: "2030-04-02" }, { checkout: "reversed" }],
  "leaving on the day that the camp closes": [{ checkin: "2030-04-29", checkout: "2030-05-01" }, {}],
  "a last night that is closed": [{ checkin: "2030-04-29", checkout: "2030-05-02" }, { checkin: "summer" }],
  "arriving on the last closed day": [{ checkin: "2030-08-31" }, { checkin: "summer" }],
  "a dated period, a year later": [{ checkin: "2031-06-01" }, {}],
  "a yearly period before New Year": [{ checkin: "2034-12-31" }, { checkin: "new year" }],
  "a yearly period after New Year": [{ checkin: "2035-01-02" }, { checkin: "new year" }],
  "the day after a yearly period": [{ checkin: "2035-01-03" }, {}],
  "a stay around a whole period": [{ checkin: "2030-12-01", checkout: "9999-01-01" }, { checkin: "new year" }],
  "a domain with no dot": [{ email: "first.last@gmail" }, { email: "dotless" }],
  "a whole address": [{ email: "guest@example.com" }, {}],
};

for (const [name, [fields, expected]] of Object.entries(cases)) {
  test(`hints for ${name}`, () => assert.deepEqual(filled(hintsFor(fields, settings)), expected));
}
