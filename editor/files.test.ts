import assert from "node:assert/strict";
import { test } from "node:test";
import { type Format, pageFormat, siteFormat } from "./files.ts";
import { type Field, type Form, formOf, listOf } from "./form.ts";

// A small site. The browser tests use the real forms.
const shared = (name: string, widget = "string"): Field => ({ name, widget });
const text = (name: string): Field => ({ name, widget: "string", i18n: true });
const day = (name: string): Field => ({ name, widget: "string", pattern: ["a day", ""] });
const object = (name: string, ...fields: Field[]): Field => ({ name, widget: "object", fields });
const list = (name: string, ...fields: Field[]): Field => ({ name, widget: "list", i18n: "duplicate", fields });
const texts = (name: string): Field => ({ name, widget: "list", i18n: "duplicate", field: text("item") });

const site = () =>
  siteFormat([
    object("camp", shared("email"), text("short_name"), shared("logo", "image")),
    list("tents", { ...shared("id"), i18n: "duplicate" }, text("name"), shared("price"), texts("features")),
    object(
      "rates",
      shared("estimate", "boolean"),
      list("seasons", day("from"), day("to"), list("prices", shared("key"), shared("value"))),
      list("tax", shared("up_to"), shared("percent")),
    ),
    list("notices", text("text")),
    list("captions", { ...shared("key", "file"), i18n: "duplicate" }, text("value")),
  ]);

/** Opens files in Sveltia's order, which has the main one last, changes their forms and saves. */
async function save(format: Format, files: string[], change: (main: Form, translation: Form) => unknown) {
  const [main = {}, ...translations] = (await Promise.all(files.toReversed().map(format.fromFile))).reverse();
  change(main, translations[0] ?? {});
  return format.prepare(main, translations).map(format.toFile);
}
const camp = "camp:\n  email: a@example.com\n";
const item = (value: Form[string], i: number) => formOf(listOf(value)[i]);

test("a save changes only what was changed, and keeps notes, spelling and keys with dots", async () => {
  const typed = `# A note
camp:
  Short-Name: 'Thar'   # beside the logo
  email: a@example.com
  logo: media\\images\\logo.png
rates: {estimate: Y}
notices:
#  - text: An example

captions:
  images/a.b.jpg: |
    Dunes
  images/c.jpg: 2.10`;
  assert.deepEqual(await save(site(), [typed], () => {}), [typed]);

  const saved = await save(site(), [typed], (main) => {
    assert.equal(formOf(main.camp).logo, "/images/logo.png");
    formOf(main.camp).short_name = "Sam: #1";
    main.notices = [{ text: "Two\nlines" }];
    item(main.captions, 0).value = "Sand";
    listOf(main.captions).push({ key: "/images/d.webp", value: "null" });
  });
  const expected = typed
    .replace("'Thar'", '"Sam: #1"')
    .replace("notices:", 'notices:\n  - text: "Two\\nlines"')
    .replace("|\n    Dunes", "Sand");
  assert.deepEqual(saved, [`${expected}\n  images/d.webp: "null"`]);
});

test("lists grow and shrink however they were typed", async () => {
  for (const typed of [
    "\n- text: A\n- text: B",
    " [{text: A}]",
    "\n  text: A",
    "\n  -\n  - {text: A} # note",
    " # none",
  ]) {
    for (const notices of [[], [{ text: "X" }], [{ text: "B" }, { text: "A" }, { text: "{name}'s" }]]) {
      const [saved = ""] = await save(site(), [`notices:${typed}\n${camp}`], (main) =>
        Object.assign(main, { notices }),
      );
      assert.deepEqual((await site().fromFile(saved)).notices, notices, saved);
      assert.ok(saved.endsWith(camp), saved);
    }
  }
});

test("a deleted picture takes its caption with it", async () => {
  const format = site();
  const main = await format.fromFile(`${camp}captions:\n  a.jpg: A\n  b.jpg: B\n`);
  item(main.captions, 0).key = "";
  assert.equal(format.toFile(main), `${camp}captions:\n  b.jpg: B\n`);
});

test("a renamed tent keeps its address, its seasonal price and its translation", async () => {
  const tents = "tents:\n  - name: Big Tent\n  - name: Small\n";
  const seasons = "rates:\n  seasons:\n    - prices:\n        big tent: 9\n";
  const [main, hindi] = await save(site(), [camp + tents + seasons, "tents:\n  - name: बड़ा\n  -\n"], (main) => {
    item(main.tents, 0).name = "Royal";
  });
  assert.match(main ?? "", /name: Royal\n {4}id: big-tent\n.* big-tent: 9/s);
  assert.equal(hindi, "tents:\n  - name: बड़ा\n    id: big-tent\n");
});

test("a removed tent takes its seasonal prices with it", async () => {
  const typed = `${camp}tents: [{name: A}, {name: B}]\nrates: {seasons: [{prices: {A: 1}}, {prices: {A: 2, B: 3}}]}`;
  const [saved] = await save(site(), [typed], (main) => listOf(main.tents).shift());
  assert.match(saved ?? "", /rates:\n {2}seasons:\n {4}- prices:\n {8}b: 3$/);
});

test("a translation's items line up with the main language's, and blank ones hold their place", async () => {
  const main = `${camp}tents: [{name: A, price: 1}, {name: B}, {name: C}]\nnotices: [{text: A}, {text: B}]`;
  const [, hindi] = await save(site(), [main, "tents:\n  - id: c\n    name: स\n"], (_, hindi) => {
    assert.deepEqual(
      listOf(hindi.tents).map((tent) => formOf(tent).name),
      ["", "", "स"],
    );
    item(hindi.notices, 1).text = "ब";
  });
  assert.equal(hindi, 'tents:\n  - id: c\n    name: स\nnotices:\n  - ""\n  - text: ब\n');
});

test("a translated list of another length is left for a person to mend", async () => {
  const files = [`${camp}notices: [{text: A}]`, "notices: [{text: अ}, {text: ब}]"];
  assert.deepEqual(await save(site(), files, () => {}), files);
});

test("a new translation holds nothing of the main language", async () => {
  const format = site();
  const main = await format.fromFile(`${camp}tents: [{name: A, price: 1}]`);
  const copy = { ...structuredClone(main), camp: { email: "a@example.com", short_name: "थार" } };
  assert.equal(format.prepare(main, [copy]).map(format.toFile)[1], "camp:\n  short_name: थार\n");
});

test("mistakes between two fields stop the save", async () => {
  const cases: [Form, RegExp][] = [
    [{ seasons: [{ from: "20 December 2030", to: "5 January" }] }, /5 January needs a year/],
    [{ seasons: [{ to: "5 January" }] }, /5 January needs a year/],
    [{ seasons: [{ from: "20 December 2030", to: "2030-01-05" }] }, /is before 20 December 2030/],
    [
      {
        seasons: [
          {
            prices: [
              { key: "a", value: "1" },
              { key: "a", value: "2" },
            ],
          },
        ],
      },
      /a is listed twice/,
    ],
    [{ tax: [{ up_to: "7,500", percent: "5" }] }, /last one only/],
    [{ tax: [{ percent: "5" }, { percent: "18" }] }, /last one only/],
  ];
  for (const [rates, message] of cases) {
    await assert.rejects(
      save(site(), [camp], (main) => Object.assign(main, { rates })),
      message,
    );
  }
  const rates = {
    seasons: [
      { from: "2030-01-05", to: "5 January 2030" },
      { from: "20 Dec", to: "5 Jan" },
    ],
  };
  await save(site(), [camp], (main) => Object.assign(main, { rates }));
});

test("a file that the server reads only by repairing it is refused with its line", async () => {
  for (const line of [
    "  short_name: {name} is",
    "  short_name: {name}",
    "\tshort_name: A",
    "  logo: \ufffd",
    "  logo: *a",
  ]) {
    await assert.rejects(site().fromFile(`a: &a b\n${camp}${line}`), /^Error: Line 4 /, line);
  }
  assert.throws(() => site().prepare({}, []), /site.yaml could not be read/);
});

test("a page keeps its body and the spelling of its front matter", async () => {
  const page = pageFormat([text("title"), shared("home", "boolean"), text("body")]);
  const typed = "---\ntitle: Safari # note\nhome: Yes\n---\n| {check_in} |\n| --- |\n\n---\nEnd";
  const saved = await save(page, [typed, "---\n---"], (main, hindi) => {
    main.title = "Camels";
    hindi.body = "ऊँट";
  });
  assert.deepEqual(saved, [typed.replace("Safari", "Camels"), "---\n---\n\nऊँट\n"]);
});
