import { type Field, type Form, formOf, group, isBlank, isSame, textOf } from "./form.ts";
import { mistakesIn } from "./mistakes.ts";
import { readForm } from "./read.ts";
import { forgetRemovedTents, identifyTents, tentsOf } from "./tents.ts";
import { align, textsOnly } from "./translation.ts";
import { writeForm } from "./write.ts";

/**
 * Turns a kind of file into a form and back. Sveltia carries along what it has no field for,
 * so each form holds the text that it was read from, as `source`, for a save to change.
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
  const before = (main: Form) => identifyTents(readForm(fields, textOf(main.source)));
  let lastMain: Form | undefined;

  return {
    async fromFile(source) {
      const form = readForm(fields, source);
      if (isMain(form)) {
        lastMain = identifyTents(form);
        return { ...lastMain, source };
      }
      await Promise.resolve(); // Sveltia starts on all the files at once, so by now the main one has been read
      return { ...(lastMain ? formOf(align(root, lastMain, form)) : form), source };
    },

    toFile(form) {
      const source = textOf(form.source);
      if (!isMain(form)) return writeForm(fields, source, formOf(textsOnly(root, form)));
      return isSame(root, before(form), form) ? source : writeForm(fields, source, form);
    },

    prepare(main, translations) {
      if (!main.source) throw new Error("site.yaml could not be read, so it cannot be saved. Mend it on the git host.");
      if (!isMain(main)) throw new Error("Give your email address first, under Contact details.");
      forgetRemovedTents(identifyTents(main), before(main));
      refuseMistakes(root, main);
      for (const translation of translations) {
        for (const [i, tent] of tentsOf(translation).entries()) tent.id ||= tentsOf(main)[i]?.id;
      }
      return [main, ...translations.map((translation) => ownPart(root, translation, main))];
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

  return {
    async fromFile(source) {
      const { head, body } = split(source);
      return { ...readForm(front, head), body: body.trim(), source };
    },

    toFile(form) {
      const { head, body } = split(textOf(form.source));
      const newBody = body.trim() === textOf(form.body) ? body : `\n${textOf(form.body)}\n`;
      return `---\n${writeForm(front, head, form)}---\n${newBody}`;
    },

    prepare(main, translations) {
      refuseMistakes(root, main);
      return [main, ...translations.map((translation) => ownPart(root, translation, main))];
    },
  };
}

/** Sveltia starts a new translation as a copy of the main language, of which nothing belongs in its file. */
function ownPart(root: Field, translation: Form, main: Form): Form {
  const isCopy = translation.source === main.source;
  return { ...formOf(textsOnly(root, translation, isCopy ? main : {})), source: isCopy ? "" : translation.source };
}

function refuseMistakes(root: Field, form: Form) {
  const mistakes = mistakesIn(root, form);
  if (mistakes.length > 0) throw new Error(mistakes.join(" "));
}
