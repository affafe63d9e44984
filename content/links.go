package content

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"camp/internal/text/markdown"
	"camp/internal/text/validation"
)

// LocalPath is the path that a link names on this site, or "" for any other link.
func (l Link) LocalPath() string {
	u, err := url.Parse(string(l))
	if err != nil || !strings.HasPrefix(string(l), "/") {
		return ""
	}
	return path.Clean(u.Path)
}

var (
	pageFileLink     = regexp.MustCompile(`(?i)^(?:\.?/)?(?:pages/)?([\w-]+)\.md(#.*)?$`)
	documentFileLink = regexp.MustCompile(`^(?:\.{0,2}/)?(?:media/)?(documents/.+)$`)
)

// ParseLink reads the target of a link in a text. terms.md means that page, not a site in Moldova.
func ParseLink(target string) (link Link, err error) {
	target = documentFileLink.ReplaceAllString(pageFileLink.ReplaceAllString(target, "/$1$2"), "/$1")
	if strings.HasPrefix(target, "/") {
		target = strings.ReplaceAll(target, " ", "%20")
	}
	if err := refuseFileName(target); err != nil {
		return "", err
	}
	err = link.UnmarshalText([]byte(target))
	return link, err
}

var fileNameLink = regexp.MustCompile(`^([^/:#?.]+)[^/:#?]*\.(\w+)(?:[#?].*)?$`)

// refuseFileName returns an error for a link that is a file's name, which has the same shape as a host's.
func refuseFileName(typed string) error {
	match := fileNameLink.FindStringSubmatch(strings.ToLower(typed))
	if match == nil || match[1] == "www" {
		return nil
	}
	switch match[2] {
	case "md", "html", "htm", "php", "asp", "aspx":
		if match[1] == "index" {
			return validation.New(validation.LinkIsIndexFile, "value", typed)
		}
		return validation.New(validation.LinkIsPageFile, "value", typed, "page", match[1])
	case "jpg", "jpeg", "png", "webp", "heic", "gif", "svg", "avif", "mp4", "mov":
		return validation.New(validation.LinkIsMediaFile, "value", typed)
	case "pdf":
		return validation.New(validation.LinkIsDocumentFile, "value", typed)
	case "doc", "docx", "xls", "xlsx", "ppt", "pptx", "odt", "rtf", "txt", "csv", "zip", "mp3":
		return validation.New(validation.LinkIsUnservedFile, "value", typed)
	}
	return nil
}

// ParseImage reads the file of a picture in Markdown, where a space is written as %20.
func ParseImage(target string) (image Image, err error) {
	unescaped, _ := url.PathUnescape(target) // a stray % is itself
	err = image.UnmarshalText([]byte(cmp.Or(unescaped, target)))
	return image, err
}

// Span is a run of words in a text of site.yaml.
type Span struct {
	markdown.Span
	Link Link
}

// Spans finds the links and marks of a short text. A link that leads nowhere is shown as it was typed.
func Spans(text string) (spans []Span) {
	for _, span := range markdown.Spans(text) {
		var link Link
		if span.Target != "" {
			if link, _ = ParseLink(span.Target); link == "" && !strings.HasSuffix(span.Target, span.Text) {
				span.Text = "[" + span.Text + "](" + span.Target + ")"
			}
		}
		spans = append(spans, Span{span, link})
	}
	return spans
}

// Plain keeps the signs around struck words, or an old price would pass for a second one.
func (s Span) Plain() string {
	if s.Struck {
		return "~" + s.Text + "~"
	}
	return s.Text
}

// PlainText is a text on one line and without its links, for where no markup can stand.
func PlainText(text string) string {
	var plain strings.Builder
	for _, span := range Spans(text) {
		plain.WriteString(span.Plain())
	}
	return strings.ReplaceAll(strings.ReplaceAll(plain.String(), "\n\n", "\n"), "\n", " ")
}

// Truncate marks where it has cut a text.
func Truncate(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return strings.TrimRight(string(runes[:limit]), ". ") + "…"
	}
	return text
}

// recordLinks keeps a short text's links for Missing to check.
func (d *decoder) recordLinks(text string, at validation.Position) {
	if !strings.Contains(text, "](") {
		return
	}
	if _, err := markdown.Check(text); err != nil {
		d.problems.AddErrorFrom(at, err)
		return
	}
	d.warnOfSpaces(text, at)
	for _, span := range markdown.Spans(text) {
		if at.Subject = span.Target; span.Target == "" {
			continue
		}
		if link, err := ParseLink(span.Target); err != nil {
			d.problems.AddWarningFrom(at, err)
		} else {
			d.values = append(d.values, decodedValue{Position: at, parsed: link})
		}
	}
}

var targetWithSpace = regexp.MustCompile(`\]\(([^()"<\s]*[/:][^()"\n]* [^()"\n]*[^()"\s])\)`)

// warnOfSpaces names a link or a picture such as (images/My photo.jpg), which is shown as typed.
func (d *decoder) warnOfSpaces(text string, at validation.Position) {
	for _, match := range targetWithSpace.FindAllStringSubmatch(text, -1) {
		space := "%20"
		at.Subject = match[1]
		if strings.HasPrefix(match[1], "tel:") {
			space = ""
		}
		d.problems.AddWarning(at, validation.SpaceInLink, "mended", strings.ReplaceAll(match[1], " ", space))
	}
}

// recordMarkdownReferences does the same for the links and pictures of Markdown.
func (d *decoder) recordMarkdownReferences(text string, lineAt func(int) validation.Position, page string) {
	about := func(line int, subject string) validation.Position {
		at := lineAt(line)
		at.Subject = subject
		return at
	}
	if line, err := markdown.Check(text); err != nil {
		d.problems.AddErrorFrom(about(line, "limit"), err)
		return
	}
	if !strings.Contains(text, "](") && !strings.Contains(text, "|") {
		return
	}
	note := func(reference markdown.Reference, read any, err error) {
		if at := about(reference.Line, reference.Target); err != nil {
			d.problems.AddErrorFrom(at, err)
		} else {
			d.values = append(d.values, decodedValue{Position: at, parsed: read})
		}
	}
	document, lines := markdown.Parse(text), strings.Split(text, "\n")
	for i, line := range lines {
		if strings.Contains(line, "](") {
			d.warnOfSpaces(line, lineAt(i+1))
		}
	}
	for _, line := range document.OverfullRows() {
		d.problems.AddWarning(about(line, lines[line-1]), validation.RowTooLong)
	}
	for _, reference := range document.Links() {
		link, err := ParseLink(reference.Target)
		if strings.HasPrefix(string(link), "#") {
			if page == "" {
				continue
			}
			link = Link(page) + link
		}
		note(reference, link, err)
	}
	for _, reference := range document.Pictures() {
		image, err := ParseImage(reference.Target)
		note(reference, image, err)
	}
}
