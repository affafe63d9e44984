package content

import (
	"net/url"
	"path"
	"regexp"
	"strings"

	"camp/internal/text/invisible"
	"camp/internal/text/validation"
)

// Link is a web address, a tel: or mailto: link, or a path on this site.
type Link string

// bareHost matches a web address that lacks its https://, such as example.com/camp.
var bareHost = regexp.MustCompile(`(?i)^[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}(/|$)`)

// UnmarshalText reads the link, and adds the https:// that people leave out.
func (l *Link) UnmarshalText(text []byte) error {
	link := invisible.Clean(string(text))
	if bareHost.MatchString(link) {
		link = "https://" + link
	}
	if isAllowedLink(link) {
		*l = Link(link)
		return nil
	}
	if strings.HasPrefix(strings.ToLower(link), "javascript:") {
		return validation.New(validation.ScriptLink, "value", text)
	}
	return validation.New(validation.NotALink, "value", text)
}

func isAllowedLink(link string) bool {
	address, err := url.Parse(link)
	if err != nil || strings.ContainsAny(link, ` \`) {
		return false
	}
	switch address.Scheme {
	case "https", "http":
		return strings.Contains(address.Hostname(), ".")
	case "tel", "mailto":
		return address.Opaque != ""
	}
	isAnchor := strings.HasPrefix(link, "#")
	// A browser reads //example.com as another site.
	isPath := strings.HasPrefix(link, "/") && !strings.HasPrefix(link, "//")
	return isAnchor || isPath
}

// URL returns the link in its parts. The result is empty if the link cannot be parsed.
func (l Link) URL() *url.URL {
	address, err := url.Parse(string(l))
	if err != nil {
		return &url.URL{}
	}
	return address
}

// LocalPath returns the path that a link names on this site, or "" for any other link.
func (l Link) LocalPath() string {
	address, err := url.Parse(string(l))
	if err != nil || !strings.HasPrefix(string(l), "/") {
		return ""
	}
	return path.Clean(address.Path)
}

var (
	// pageFileLink matches a link to the file of a page, such as pages/terms.md#refunds.
	pageFileLink = regexp.MustCompile(`(?i)^(?:\.?/)?(?:pages/)?([\w-]+)\.md(#.*)?$`)
	// documentFileLink matches a link to the file of a document, such as ../media/documents/menu.pdf.
	documentFileLink = regexp.MustCompile(`^(?:\.{0,2}/)?(?:media/)?(documents/.+)$`)
)

// ParseLink reads the target of a link in a text. The target may also be the file of a page or of a document.
// So terms.md means the page /terms, and not a website in Moldova.
func ParseLink(target string) (Link, error) {
	target = pageFileLink.ReplaceAllString(target, "/$1$2")
	target = documentFileLink.ReplaceAllString(target, "/$1")
	if strings.HasPrefix(target, "/") {
		target = strings.ReplaceAll(target, " ", "%20")
	}
	if err := refuseFileName(target); err != nil {
		return "", err
	}
	var link Link
	err := link.UnmarshalText([]byte(target))
	return link, err
}

// fileNameLink matches a name with a dot and no folder. Its groups are what stands before the first dot and after the
// last.
var fileNameLink = regexp.MustCompile(`^([^/:#?.]+)[^/:#?]*\.(\w+)(?:[#?].*)?$`)

// refuseFileName returns an error for a link that is only a file's name, such as map.jpg. Such a name has the same
// shape as a host, so it would be taken for another website.
func refuseFileName(typed string) error {
	match := fileNameLink.FindStringSubmatch(strings.ToLower(typed))
	if match == nil {
		return nil
	}
	stem := match[1]
	extension := match[2]
	if stem == "www" {
		return nil
	}
	switch extension {
	case "md", "html", "htm", "php", "asp", "aspx":
		if stem == "index" {
			return validation.New(validation.LinkIsIndexFile, "value", typed)
		}
		return validation.New(validation.LinkIsPageFile, "value", typed, "page", stem)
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
func ParseImage(target string) (Image, error) {
	file, err := url.PathUnescape(target)
	if err != nil {
		file = target // A % that starts no escape is part of the file's name.
	}
	var image Image
	err = image.UnmarshalText([]byte(file))
	return image, err
}
