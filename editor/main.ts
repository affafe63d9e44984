// Starts Sveltia CMS with the forms that the server has put in the page.
import "./preferences.ts";
import CMS, { type CmsConfig } from "@sveltia/cms";
import { type Format, pageFormat, siteFormat } from "./files.ts";
import type { Field, Form } from "./form.ts";

interface Settings {
  config: CmsConfig;
  site: Field[];
  page: Field[];
}

const settings: Settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
const site = siteFormat(settings.site);
const page = pageFormat(settings.page);

function register(name: string, extension: string, format: Format) {
  CMS.registerCustomFormat(name, extension, {
    fromFile: (text) =>
      format.fromFile(text).catch((error: Error) => {
        // Sveltia would only log the cause, which a phone does not show.
        alert(`A file cannot be edited here until it is mended on the git host. ${error.message}`);
        throw error;
      }),
    toFile: format.toFile,
  });
}
register("site", "yaml", site);
register("page", "md", page);

// Only this event sees all the languages of a form together.
CMS.registerEventListener({
  name: "preSave",
  async handler({ entry }) {
    const { data, i18n, collection } = entry.toJS() as {
      data: Form;
      i18n: Record<string, { data: Form }>;
      collection: string;
    };
    const format = collection === "pages" ? page : site;
    const translations = Object.entries(i18n).filter(([, { data }]) => Object.keys(data ?? {}).length > 0);
    try {
      const forms = format.prepare(
        data,
        translations.map(([, { data }]) => data),
      );
      // Reading the new files back leaves Sveltia with just what a fresh start would give it, the main one last.
      const texts = forms.map(format.toFile);
      const [main, ...others] = (await Promise.all(texts.reverse().map(format.fromFile))).reverse();
      return translations.reduce(
        (saved, [language], i) => saved.setIn(["i18n", language, "data"], others[i]),
        entry.set("data", main ?? {}),
      );
    } catch (cause) {
      throw new Error("saving_failed", { cause }); // the one error whose cause Sveltia shows
    }
  },
});

void CMS.init({ config: settings.config });
