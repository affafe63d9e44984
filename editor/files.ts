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
  /** Takes the forms of all languages, and returns the text of each one's file. It throws on a mistake. */
  toFiles(main: Form, translations: Form[]): string[];
}

/** site.yaml, and its translations. */
export function siteFormat(fields: Field[]): Format {
  const root = group(fields);
  const readMain = (text: string) => identifyTents(readForm(fields, text));
  let lastMain: Form | undefined;

  return {
    async fromFile(source) {
      const form = readForm(fields, source);
      // Sveltia does not say which file this is, but no translation has an email address or a phone.
      const { email = "", phones = [] } = formOf(form.camp);
      if (!isBlank([email, phones])) {
        lastMain = identifyTents(form);
        return { ...lastMain, source };
      }
      await Promise.resolve(); // Sveltia starts on all the files at once, so by now the main one has been read
      return { ...(lastMain ? formOf(align(root, lastMain, form)) : form), source };
    },

    toFiles(main, translations) {
      const source = textOf(main.source);
      if (!source) throw new Error("site.yaml could not be read, so it cannot be saved. Mend it on the git host.");
      const before = readMain(source);
      forgetRemovedTents(identifyTents(main), before);
      refuseMistakes(root, main);
      return [
        isSame(root, before, main) ? source : writeForm(fields, source, main),
        ...translations.map((translation) => {
          for (const [i, tent] of tentsOf(translation).entries()) tent.id ||= tentsOf(main)[i]?.id;
          const own = ownPart(root, translation, main);
          return writeForm(fields, textOf(own.source), own);
        }),
      ];
    },
  };
}

/** A file in the folder pages: front matter between two lines of ---, and the body. */
export function pageFormat(fields: Field[]): Format {
  const root = group(fields);
  const front = fields.filter((field) => field.name !== "body");

  function split(text: string) {
    const [, head = "", body = text] = /^\s*---[ \t]*\n(|.*?\n)---[ \t]*(?:\n|$)(.*)/s.exec(text) ?? [];
    return { head, body };
  }

  function toFile(form: Form) {
    const { head, body } = split(textOf(form.source));
    const newBody = body.trim() === textOf(form.body) ? body : `\n${textOf(form.body)}\n`;
    return `---\n${writeForm(front, head, form)}---\n${newBody}`;
  }

  return {
    async fromFile(source) {
      const { head, body } = split(source);
      return { ...readForm(front, head), body: body.trim(), source };
    },
    toFiles(main, translations) {
      refuseMistakes(root, main);
      return [main, ...translations.map((translation) => ownPart(root, translation, main))].map(toFile);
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
