package content

import (
	"regexp"
	"strings"

	"camp/internal/text/markdown"
	"camp/internal/text/validation"
)

// This file finds the links and pictures inside texts. The decoder records them, so that Site.BrokenReferences can
// later check that their targets exist.

// linkSign is in every link and picture that has brackets. A text without it need not be parsed.
const linkSign = "]("

// recordLinks records the links of a short text. A link that cannot be read is only a warning, because Spans shows
// it as it was typed.
func (d *decoder) recordLinks(text string, at validation.Position) {
	if !strings.Contains(text, linkSign) {
		return
	}
	if _, err := markdown.Check(text); err != nil {
		d.problems.AddErrorFrom(at, err)
		return
	}
	d.warnOfSpaces(text, at)
	for _, span := range markdown.Spans(text) {
		if span.Target == "" {
			continue
		}
		at.Subject = span.Target
		link, err := ParseLink(span.Target)
		if err != nil {
			d.problems.AddWarningFrom(at, err)
			continue
		}
		d.values = append(d.values, decodedValue{Position: at, parsed: link})
	}
}

// recordMarkdownReferences records the links and pictures of a long text, and reports the problems of its Markdown.
// positionOfLine gives the place in the file for a line of the text, counted from 1.
// pagePath is the address of the page that a link such as #prices refers to. If it is "", such links are not checked.
func (d *decoder) recordMarkdownReferences(text string, positionOfLine func(int) validation.Position, pagePath string) {
	positionOf := func(line int, subject string) validation.Position {
		at := positionOfLine(line)
		at.Subject = subject
		return at
	}
	if line, err := markdown.Check(text); err != nil {
		d.problems.AddErrorFrom(positionOf(line, "limit"), err)
		return
	}
	mayHaveTable := strings.Contains(text, "|")
	if !strings.Contains(text, linkSign) && !mayHaveTable {
		return
	}

	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.Contains(line, linkSign) {
			d.warnOfSpaces(line, positionOfLine(i+1))
		}
	}
	document := markdown.Parse(text)
	for _, line := range document.OverfullRows() {
		d.problems.AddWarning(positionOf(line, lines[line-1]), validation.RowTooLong)
	}
	for _, reference := range document.Links() {
		link, err := ParseLink(reference.Target)
		if strings.HasPrefix(string(link), "#") {
			if pagePath == "" {
				continue
			}
			link = Link(pagePath) + link
		}
		d.recordReference(positionOf(reference.Line, reference.Target), link, err)
	}
	for _, reference := range document.Pictures() {
		image, err := ParseImage(reference.Target)
		d.recordReference(positionOf(reference.Line, reference.Target), image, err)
	}
}

// recordReference records a parsed link or picture, or else the error that parsing it gave.
func (d *decoder) recordReference(at validation.Position, parsed any, err error) {
	if err != nil {
		d.problems.AddErrorFrom(at, err)
		return
	}
	d.values = append(d.values, decodedValue{Position: at, parsed: parsed})
}

// targetWithSpace matches a path or an address in round brackets that has a space in it. Its group is that target.
var targetWithSpace = regexp.MustCompile(`\]\(([^()"<\s]*[/:][^()"\n]* [^()"\n]*[^()"\s])\)`)

// warnOfSpaces warns of a link or a picture such as (images/My photo.jpg). Markdown allows no space there,
// so the page would show the brackets as they were typed.
func (d *decoder) warnOfSpaces(text string, at validation.Position) {
	for _, match := range targetWithSpace.FindAllStringSubmatch(text, -1) {
		target := match[1]
		fixed := strings.ReplaceAll(target, " ", "%20")
		if strings.HasPrefix(target, "tel:") {
			fixed = strings.ReplaceAll(target, " ", "")
		}
		at.Subject = target
		d.problems.AddWarning(at, validation.SpaceInLink, "mended", fixed)
	}
}
