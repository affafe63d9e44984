import assert from "node:assert/strict";
import { test } from "node:test";
import { type Format, pageFormat, siteFormat } from "./files.ts";
import { type Field, type Form, formOf, listOf } from "./form.ts";
import { parse } from "./read.ts";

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
      list("seasons", text("name"), day("from"), day("to"), list("prices", shared("key"), shared("value"))),
      list("tax", shared("up_to"), shared("percent")),
    ),
    list("notices", text("text")),
    list("sections", text("title"), texts("lines")),
    list("facts", { ...shared("key"), i18n: "duplicate" }, text("value")),
    list("captions", { ...shared("key", "file"), i18n: "duplicate" }, text("value")),
  ]);

/** Opens files in Sveltia's order, which has the main one last, changes their forms and saves. */
async function save(format: Format, files: string[], change: (main: Form, translation: Form) => unknown) {
  const [main = {}, ...translations] = (await Promise.all(files.toReversed().map(format.fromFile))).reverse();
  change(main, translations[0] ?? {});
  return format.prepare(main, translations).map(format.toFile);
}
const camp = "camp:\n  email: a@example.com\n";
/** Sveltia adds, moves and removes an item in every language at once. */
const inBoth =
  (change: (form: Form) => unknown) =>
  (...forms: Form[]) =>
    forms.map(change);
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
  assert.equal(hindi, "tents:\n  - name: बड़ा\n  -\n");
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

test("a translated list of another length stays whole and unpaired when its original changes", async () => {
  const files = [`${camp}notices: [{text: A}, {text: B}, {text: C}]`, "notices:\n  - text: ब\n  - text: स\n"];
  const [, hindi] = await save(
    site(),
    files,
    inBoth((form) => listOf(form.notices).shift()),
  );
  assert.equal(hindi, `${files[1]}  - ""\n`);

  const translate = (_: Form, hindi: Form) => Object.assign(item(hindi.notices, 0), { text: "अ" });
  await assert.rejects(save(site(), files, translate), /notices has 2 items in a translation and 3 in site.yaml/);
});

test("a list of another length moves with the item that holds it", async () => {
  const main = `${camp}sections: [{title: A, lines: [a]}, {title: B}]`;
  const files = [main, "sections:\n  - lines: [क, ख]\n  - title: ब\n"];
  const [, hindi = ""] = await save(
    site(),
    files,
    inBoth((form) => listOf(form.sections).reverse()),
  );
  assert.deepEqual(parse(hindi).toJS().sections[1].lines, ["क", "ख"]);
});

test("a translation's entries that match nothing stay, whatever else is saved", async () => {
  const main = `${camp}tents: [{name: A}, {name: B}]\nfacts: {km: 4 km}\ncaptions: {a.jpg: A}`;
  for (const typed of [
    "tents:\n  - id: typo\n    name: ट\n  - id: a\n    name: अ\n",
    "tents:\n  - name: ब\n  - id: a\n    name: अ\n",
    "tents:\n  - id: a\n    name: अ\n  - id: a\n    name: आ\n",
    "tents:\n  - name: ब\n",
    "tents:\n  - id: b\n    name: ब\n    price: 5\n  - id: a\n    name: अ\n",
    'tents:\n  - id: a\n    name: "" # A\nfacts:\n  km: "" # 4 km\n',
    "facts:\n  gone: ग\ncaptions:\n  gone.jpg: ग\n",
  ]) {
    const saved = await save(site(), [main, typed], (_, hindi) =>
      Object.assign(formOf(hindi.camp), { short_name: "थार" }),
    );
    assert.deepEqual(saved, [main, `${typed}camp:\n  short_name: थार\n`]);
  }
});

test("a removed tent takes its own translation and notes, and no others", async () => {
  const [a, b, typo] = ["a", "b", "typo"].map((id) => `  - id: ${id} # on ${id}\n    name: ${id}\n    nmae: ${id}\n`);
  const files = [`${camp}tents:\n  # All\n${a}${b}`, `tents:\n${typo}${a}  # Last\n${b}`];
  const saved = await save(
    site(),
    files,
    inBoth((form) => listOf(form.tents).shift()),
  );
  assert.deepEqual(saved, [`${camp}tents:\n  # All\n${b}`, `tents:\n${typo}  # Last\n${b}`]);
});

test("a season that goes with its tent takes its translation along", async () => {
  const main = `${camp}tents: [{name: A}, {name: B}]\nrates: {seasons: [{prices: {A: 1}}, {prices: {B: 3}}]}`;
  const files = [main, "rates:\n  seasons:\n    - name: अ\n    - name: ब\n"];
  const [, hindi] = await save(
    site(),
    files,
    inBoth((form) => listOf(form.tents).shift()),
  );
  assert.equal(hindi, "rates:\n  seasons:\n    - name: ब\n");
});

test("keys are paired as the server pairs them, and keep their spelling", async () => {
  for (const [name, original, typed, isPair] of [
    ["facts", "best_time", "Best-Time", true],
    ["facts", "best time", "best_time", true],
    ["facts", "caf\u00e9", "cafe\u0301", true],
    ["facts", "best-time", "besttime", false],
    ["captions", "images/a.jpg", "media\\Images\\A.JPG", true],
    ["captions", "images/a.jpg", "images/x/..//./a.jpg", true],
    ["captions", "images/a-b.jpg", "images/a_b.jpg", false],
  ] as const) {
    const files = [`${camp}${name}:\n  ${original}: A\n`, `${name}:\n  ${typed}: अ\n`];
    const [, hindi] = await save(site(), files, (_, hindi) => Object.assign(item(hindi[name], 0), { value: "ब" }));
    assert.equal(hindi, isPair ? `${name}:\n  ${typed}: ब\n` : `${files[1]}  ${original}: ब\n`);
  }
});

test("a blank item counts in a translation, but not in the main language", async () => {
  const files = [`${camp}notices:\n  -\n  - text: A\n  - text: B\n`, "notices:\n  -\n  - text: ब\n"];
  assert.deepEqual(await save(site(), files, () => {}), files);
  const saved = await save(
    site(),
    files,
    inBoth((form) => listOf(form.notices).shift()),
  );
  assert.deepEqual(saved, [`${camp}notices:\n  - text: B\n`, "notices:\n  - text: ब\n"]);
});

test("a new item takes up the translation that was waiting for it", async () => {
  const files = [camp, "tents:\n  - id: a\n    name: अ\n    features: [क]\n"];
  const [, hindi] = await save(site(), files, (main, hindi) => {
    main.tents = [{ name: "A" }];
    hindi.tents = [{ name: "आ" }];
  });
  assert.equal(hindi, files[1]?.replace("अ", "आ"));
});

test("a deleted picture takes only its own translated caption", async () => {
  const format = site();
  const files = ["captions:\n  a.jpg: अ\n  gone.jpg: ग\n", `${camp}captions:\n  a.jpg: A\n`];
  const [hindi = {}] = await Promise.all(files.map(format.fromFile));
  item(hindi.captions, 0).key = "";
  assert.equal(format.toFile(hindi), "captions:\n  gone.jpg: ग\n");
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

test("a page's translation keeps what its form does not show", async () => {
  const page = pageFormat([text("title"), shared("home", "boolean"), text("body")]);
  const files = ["---\ntitle: Safari\n---\n", "---\ntitle: ऊँट\nhome: yes\n---\n"];
  assert.deepEqual(await save(page, files, () => {}), files);
});
