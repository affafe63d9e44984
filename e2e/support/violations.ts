import AxeBuilder from "@axe-core/playwright";
import { HtmlValidate } from "html-validate";

const validator = new HtmlValidate({
  extends: ["html-validate:recommended"],
  rules: {
    // These three rules are about how the HTML is written out, which templ decides.
    "doctype-style": "off",
    "attr-quotes": "off",
    "void-style": "off",
    // Our phone links never wrap, and no-break spaces would hide a number from the browser's search.
    "tel-non-breaking": "off",
    // The length of a title is the owner's choice.
    "long-title": "off",
    // The menu's button is a link. Without scripts, Book Now can only close a menu that a link has opened.
    "prefer-native-element": ["error", { exclude: ["button"] }],
  },
});

/** Returns a line for each error that html-validate finds. The rules override the settings above. */
export async function htmlViolations(html: string, rules = {}) {
  const report = await validator.validateString(html, { rules });
  const messages = report.results.flatMap((result) => result.messages);
  // HTML allows a repeated name, and the form sends "children" once for each child. The rule has no option for that.
  const errors = messages.filter(({ message }) => !/^Duplicate form control name "(trial\.)?children"$/.test(message));
  return errors.map(({ ruleId, message, selector }) => `${ruleId}: ${message} (${selector})`);
}

/** Returns a line for each accessibility violation that axe-core finds on the page. */
export async function axeViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode() // In this mode, axe opens no second page.
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}
