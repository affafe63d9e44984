import AxeBuilder from "@axe-core/playwright";
import { HtmlValidate } from "html-validate";

const validator = new HtmlValidate({
  extends: ["html-validate:recommended"],
  rules: {
    // These judge how the source is spelled, which is templ's choice.
    "doctype-style": "off",
    "attr-quotes": "off",
    "void-style": "off",
    // A number in a link never wraps here, and no-break spaces would hide it from the browser's search.
    "tel-non-breaking": "off",
    // The length of a title is the owner's choice.
    "long-title": "off",
    // Without scripts only a link can open the menu so that Book Now closes it again.
    "prefer-native-element": ["error", { exclude: ["button"] }],
  },
});

export async function htmlViolations(html: string, rules = {}) {
  const report = await validator.validateString(html, { rules });
  return report.results.flatMap(({ messages }) => messages.map((m) => `${m.ruleId}: ${m.message} (${m.selector})`));
}

export async function axeViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode() // which opens no second page
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  return violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.target} ${node.failureSummary}`));
}
