import { type Field, type Form, formOf, group, isBlank, isSame, textOf } from "./form.ts";
import { mistakesIn } from "./mistakes.ts";
import { readForm, readMain } from "./read.ts";
import { forgetRemovedTents, identifyTents, tentsOf } from "./tents.ts";
import { align, merge } from "./translation.ts";
import { writeForm } from "./write.ts";

/**
 * Turns a kind of file into a form and back. Sveltia carries along what it has no field for,
 * so each form holds the text that it was read from, as `source`, for a save to change.
 * A translation's also holds the form as it was opened, as `shown`.
 */
export interface Format {
  fromFile(text: string): Promise<Form>;
  toFile(form: Form): string;
  /** Makes the forms of all languages agree before they are written. It throws on a mistake. */
  prepare(main: Form, translations: Form[]): Form[];
}

/** site.yaml, and its translations. */
export function siteFormat(fields: Field[]): Format {
  const root = group(fields);
  const before = (source: string) => identifyTents(readMain(fields, source));
  let lastMain: Form = {};

  return {
    async fromFile(source) {
      const form = readForm(fields, source);
      if (isMain(form)) {
        lastMain = before(source);
        return { ...lastMain, source };
      }
      await Promise.resolve(); // Sveltia starts on all the files at once, so by now the main one has been read
      const aligned = formOf(align(root, lastMain, form));
      return { ...aligned, source, shown: JSON.stringify(aligned) };
    },

    toFile(form) {
      const source = textOf(form.source);
      if (!form.shown) return isSame(root, before(source), form) ? source : writeForm(fields, source, form);
      const merged = merge(root, readForm(fields, source), JSON.parse(textOf(form.shown)), form);
      return writeForm(fields, source, formOf(merged));
    },

    prepare(main, translations) {
      if (!main.source) throw new Error("site.yaml could not be read, so it cannot be saved. Mend it on the git host.");
      if (!isMain(main)) throw new Error("Give your email address first, under Contact details.");
      forgetRemovedTents(identifyTents(main), before(textOf(main.source)), translations);
      refuseMistakes(root, main);
      for (const translation of translations) {
        for (const [i, tent] of tentsOf(translation).entries()) tent.id ||= tentsOf(main)[i]?.id;
      }
      const fresh = { source: "", shown: JSON.stringify(main) };
      return [main, ...translations.map((form) => (isCopy(form, main) ? { ...form, ...fresh } : form))];
    },
  };
}

/** Sveltia does not say which file a form is of, but no translation has an email address or a phone. */
function isMain(form: Form) {
  const { email = "", phones = [] } = formOf(form.camp);
  return !isBlank([email, phones]);
}

/** A file in the folder pages: front matter between two lines of ---, and the body. */
export function pageFormat(fields: Field[]): Format {
  const root = group(fields);
  const front = fields.filter((field) => field.name !== "body");

  function split(text: string) {
    const [, head = "", body = text] = /^\s*---[ \t]*\n(|.*?\n)---[ \t]*(?:\n|$)(.*)/s.exec(text) ?? [];
    return { head, body };
  }

  function read(text: string): Form {
    const { head, body } = split(text);
    return { ...readForm(front, head), body: body.trim() };
  }

  return {
    async fromFile(source) {
      return { ...read(source), source };
    },

    toFile(form) {
      const { head, body } = split(textOf(form.source));
      const newBody = body.trim() === textOf(form.body) ? body : `\n${textOf(form.body)}\n`;
      return `---\n${writeForm(front, head, form)}---\n${newBody}`;
    },

    prepare(main, translations) {
      refuseMistakes(root, main);
      const translated = translations.map((form) => {
        const source = isCopy(form, main) ? "" : textOf(form.source);
        const typed = read(source);
        return { ...formOf(merge(root, typed, source ? typed : main, form)), source };
      });
      return [main, ...translated];
    },
  };
}

/** Sveltia starts a new translation as a copy of the main language, of which nothing belongs in its file. */
const isCopy = (translation: Form, main: Form) => translation.source === main.source;

function refuseMistakes(root: Field, form: Form) {
  const mistakes = mistakesIn(root, form);
  if (mistakes.length > 0) throw new Error(mistakes.join(" "));
}
