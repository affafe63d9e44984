package content

import (
	"cmp"
	"errors"
	"net/url"
	"path"
	"regexp"
	"strings"

	"camp/internal/markdown"
	"camp/internal/yamltree"
)

// LocalPath is the path that a link names on this site, or "" for any other link.
func (l Link) LocalPath() string {
	u, err := url.Parse(string(l))
	if err != nil || !strings.HasPrefix(string(l), "/") {
		return ""
	}
	return path.Clean(u.Path)
}

var pageFile = regexp.MustCompile(`(?i)^(?:\.?/)?(?:pages/)?([\w-]+)\.md(#.*)?$`)

// ParseLink reads the target of a link in a text. terms.md means that page, not a site in Moldova.
func ParseLink(target string) (link Link, err error) {
	target = pageFile.ReplaceAllString(target, "/$1$2")
	if cure := cureForFileName(target); cure != "" {
		return "", errors.New("is a file's name, not an address. " + cure)
	}
	err = link.UnmarshalText([]byte(target))
	return link, err
}

var fileName = regexp.MustCompile(`^([^/:#?.]+)[^/:#?]*\.(\w+)(?:[#?].*)?$`)

// cureForFileName is "" unless a link is a file's name, which has the shape of a host's.
func cureForFileName(typed string) string {
	match := fileName.FindStringSubmatch(strings.ToLower(typed))
	if match == nil || match[1] == "www" {
		return ""
	}
	switch match[2] {
	case "md", "html", "htm", "php", "asp", "aspx":
		if match[1] == "index" {
			return "For Home, write /"
		}
		return "For a page of this site, write /" + match[1] + ". For another site, start with https://"
	case "jpg", "jpeg", "png", "webp", "heic", "gif", "svg", "avif", "mp4", "mov":
		return "For a picture or a clip in the media folder, write its place after a slash, like /images/map.jpg"
	case "pdf", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "odt", "rtf", "txt", "csv", "zip", "mp3":
		return "This site serves no such files. Put it on another, and write its whole address, starting with https://"
	}
	return ""
}

// ParseImage reads the file of a picture in Markdown, where a space is written as %20.
func ParseImage(target string) (image Image, err error) {
	unescaped, _ := url.PathUnescape(target) // a stray % is itself
	err = image.UnmarshalText([]byte(cmp.Or(unescaped, target)))
	return image, err
}

// Span is a run of words in a text of site.yaml, which may be a link.
type Span struct {
	Text string
	Link Link
}

var linkInText = regexp.MustCompile(`\[([^\[\]\n]+)\]\(((?:[^()\s]|\([^()\s]*\))+)\)`)

// Spans finds the [words](link) in a text. Every other character is itself.
func Spans(text string) (spans []Span) {
	done := 0
	for _, at := range linkInText.FindAllStringSubmatchIndex(text, -1) {
		if link, err := ParseLink(text[at[4]:at[5]]); err == nil {
			spans = append(spans, Span{Text: text[done:at[0]]}, Span{text[at[2]:at[3]], link})
			done = at[1]
		}
	}
	return append(spans, Span{Text: text[done:]})
}

// PlainText is a text on one line and without its links, for where no markup can stand.
func PlainText(text string) string {
	var plain strings.Builder
	for _, span := range Spans(text) {
		plain.WriteString(span.Text)
	}
	return strings.ReplaceAll(strings.ReplaceAll(plain.String(), "\n\n", "\n"), "\n", " ")
}

// noteLinks keeps a text's links for Missing to check.
func (d *decoder) noteLinks(text string, at yamltree.Position) {
	d.warnOfSpaces(text, at)
	for _, match := range linkInText.FindAllStringSubmatch(text, -1) {
		if link, err := ParseLink(match[2]); err != nil {
			d.problems.Warn(at, "this is shown as typed, because %.80q %v.", match[2], err)
		} else {
			d.values = append(d.values, value{Position: at, read: link})
		}
	}
}

var targetWithSpace = regexp.MustCompile(`\]\(([^()"<\s]*[/:][^()"\n]* [^()"\n]*[^()"\s])\)`)

// warnOfSpaces names a link or a picture such as (images/My photo.jpg), which is shown as typed.
func (d *decoder) warnOfSpaces(text string, at yamltree.Position) {
	for _, match := range targetWithSpace.FindAllStringSubmatch(text, -1) {
		space := "%20"
		if strings.HasPrefix(match[1], "tel:") {
			space = ""
		}
		d.problems.Warn(at, "this is shown as typed, because of a space between the round brackets. Write it as (%s).", strings.ReplaceAll(match[1], " ", space))
	}
}

// noteMarkdown does the same for the links and pictures of Markdown that begins on the line after at.
// A link to a place alone, such as #refunds, is on the page at that path.
func (d *decoder) noteMarkdown(text string, at yamltree.Position, page string) {
	note := func(reference markdown.Reference, read any, err error) {
		line := yamltree.Position{File: at.File, Line: at.Line + reference.Line}
		if err != nil {
			d.problems.Fail(line, "%.80q %v.", reference.Target, err)
		} else {
			d.values = append(d.values, value{Position: line, read: read})
		}
	}
	document := markdown.Parse(text)
	for i, line := range strings.Split(text, "\n") {
		d.warnOfSpaces(line, yamltree.Position{File: at.File, Line: at.Line + i + 1})
	}
	for _, line := range document.OverfullRows() {
		d.problems.Warn(yamltree.Position{File: at.File, Line: at.Line + line}, "this row has more cells than the table's first, so its end is not shown. Add a column there.")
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

var markdownSigns = strings.NewReplacer(`\`, `\\`, "*", `\*`, "[", `\[`, "]", `\]`, "|", `\|`, "`", "\\`", "#", `\#`, "\n", " ")

// fillMarkdown fills in the facts of Markdown that begins on the line after at. A fact stays text.
func (d *decoder) fillMarkdown(text string, at yamltree.Position) string {
	facts := d.facts
	defer func() { d.facts = facts }()
	d.facts = map[string]string{}
	for name, fact := range facts {
		d.facts[name] = markdownSigns.Replace(fact)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i], _ = d.fill(&yamltree.Node{Position: yamltree.Position{File: at.File, Line: at.Line + i + 1}, Text: line}, nil)
	}
	return strings.Join(lines, "\n")
}
