package messages

import (
	"os"
	"regexp"
	"strings"

	"github.com/a-h/templ"
)

var (
	referencePattern = regexp.MustCompile(`\b[A-Z][A-Z\d]{3}-[A-Z\d]{4}\b`)
	phonePattern     = regexp.MustCompile(`\+\d+(?: \d+)+\b`)
)

// textHTML escapes a text for the HTML part of a mail, and keeps its line breaks.
func textHTML(text string) templ.Component {
	html := strings.ReplaceAll(templ.EscapeString(text), "\n", "<br>\n")
	// In right-to-left text, the groups of a phone number would otherwise be shown in reverse order.
	html = phonePattern.ReplaceAllString(html, `<span dir="ltr">$0</span>`)
	// A reference is read out over the phone, so the line must not break at its hyphen.
	html = referencePattern.ReplaceAllString(html, `<span style="white-space:nowrap">$0</span>`)
	return templ.Raw(html)
}

// style returns the value of a style attribute. It replaces each $name in css with its value from styleVariables.
func (d emailDraft) style(css string) templ.SafeCSS {
	variables := d.styleVariables()
	return templ.SafeCSS(os.Expand(css, func(name string) string { return variables[name] }))
}

// styleVariables returns the parts of the CSS that depend on the site's colours and on the mail's language.
func (d emailDraft) styleVariables() map[string]string {
	colours := d.site.Colours
	variables := map[string]string{
		"page":    string(colours.Page),
		"panel":   string(colours.Panel),
		"text":    string(colours.Text),
		"action":  string(colours.Action),
		"night":   string(colours.Night),
		"gold":    string(colours.Gold),
		"serif":   "Garamond,Georgia,serif",
		"sans":    "Helvetica,Arial,sans-serif",
		"label":   "font-size:13px;font-weight:400;letter-spacing:.12em;text-transform:uppercase",
		"leading": "1.15",
		"start":   "left",
		"end":     "right",
	}
	if d.site.Locale().Script() != "Latn" {
		// Letter spacing would separate letters that must be joined, and vowel signs need taller lines.
		variables["label"] = "font-size:16px;font-weight:400"
		variables["leading"] = "1.45"
	}
	if d.site.Locale().Direction() == "rtl" {
		variables["start"] = "right"
		variables["end"] = "left"
	}
	return variables
}

// lineStyle indents the items of a quote under their total. wording.QuoteLines begins each item with "· ".
func lineStyle(line string) templ.SafeCSS {
	if strings.HasPrefix(line, "· ") {
		return "margin:0 12px 4px;font-size:14px"
	}
	return "margin:10px 0 6px"
}
