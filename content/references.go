package content

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"camp/internal/text/schema"
	"camp/internal/text/validation"
)

// Targets is what exists outside the owner's text files, for those files to refer to.
type Targets struct {
	HasPicture func(file string) bool
	HasFile    func(file string) bool // It is true for a picture, a clip or a document.
	Pictures   []string               // They are used to suggest the picture that was probably meant.
	Icons      []string
	Pages      []string
	Anchors    map[string]func() []string // For each page, a function lists what may follow a # in its address.
}

// BrokenReferences reports the pictures, icons, pages and anchors that the site refers to but that do not exist.
func (s *Site) BrokenReferences(known Targets) validation.Problems {
	var problems validation.Problems
	for _, value := range s.valuesInAllLanguages() {
		validatePictureKey(known, value.Position, &problems)
		switch parsed := value.parsed.(type) {
		case Image:
			validatePicture(parsed, known, value.Position, &problems)
		case Icon:
			validateIcon(parsed, known, value.Position, &problems)
		case Link:
			s.validateLink(parsed, known, value.Position, &problems)
		case OldPath:
			s.validateOldPath(parsed, known, value.Position, &problems)
		}
	}
	return problems.Sorted()
}

func (s *Site) valuesInAllLanguages() []decodedValue {
	var values []decodedValue
	for _, version := range s.Versions() {
		values = append(values, version.values...)
	}
	return values
}

// validatePictureKey warns of a key under "captions" or "focus" that names no file of the media folder.
func validatePictureKey(known Targets, at validation.Position, problems *validation.Problems) {
	section, file, _ := strings.Cut(at.Path, ".")
	if section != "captions" && section != "focus" {
		return
	}
	if known.HasFile(mediaPath(file)) {
		return
	}
	suggestion := suggestPicture(file, known.Pictures)
	problems.AddWarning(at, validation.CaptionWithoutPicture, "picture", file, "suggestion", suggestion)
	setMissingFileOfLast(*problems, mediaPath(file))
}

func validatePicture(image Image, known Targets, at validation.Position, problems *validation.Problems) {
	file := string(image)
	if known.HasPicture(file) {
		return
	}
	suggestion := suggestPicture(file, known.Pictures)
	problems.AddError(at, validation.UnknownPicture, "picture", image, "suggestion", suggestion)
	setMissingFileOfLast(*problems, file)
}

// setMissingFileOfLast records, in the problem that was added last, which media file is missing.
func setMissingFileOfLast(problems validation.Problems, file string) {
	problems[len(problems)-1].Picture = file
}

// suggestPicture returns the picture that was probably meant, or "".
func suggestPicture(typed string, pictures []string) string {
	for _, picture := range pictures {
		if strings.EqualFold(path.Base(picture), typed) { // The folder was left out.
			return picture
		}
	}
	return schema.Suggest(typed, pictures)
}

func validateIcon(icon Icon, known Targets, at validation.Position, problems *validation.Problems) {
	if slices.Contains(known.Icons, string(icon)) {
		return
	}
	suggestion := schema.Suggest(string(icon), known.Icons)
	problems.AddError(at, validation.UnknownIcon, "icon", icon, "suggestion", suggestion)
}

// validateOldPath refuses a redirect away from a page that the site has.
func (s *Site) validateOldPath(from OldPath, known Targets, at validation.Position, problems *validation.Problems) {
	isExactPath := from.Query == "" && !from.Under
	if isExactPath && slices.Contains(known.Pages, s.WithoutPathPrefix(from.Path)) {
		problems.AddError(at, validation.RedirectsAPage, "address", from)
	}
}

// validateLink reports a link within the site that leads nowhere. Links to other sites are not checked.
func (s *Site) validateLink(link Link, known Targets, at validation.Position, problems *validation.Problems) {
	address, err := url.Parse(string(link))
	isLocal := strings.HasPrefix(string(link), "/") || strings.HasPrefix(string(link), "#")
	if err != nil || !isLocal || known.HasFile(address.Path) {
		return
	}
	// A link that is only an anchor belongs to the home page, where the slides with such links are.
	page := s.WithoutPathPrefix(path.Clean(cmp.Or(address.Path, "/")))
	if slices.Contains(known.Pages, page) {
		validateAnchor(page, address.Fragment, known, at, problems)
		return
	}
	if s.reachesRedirect(link, at) {
		return
	}
	if IsFileRoute(page) {
		file := page[1:]
		problems.AddError(at, validation.UnknownLinkedFile, "file", file)
		setMissingFileOfLast(*problems, file)
		return
	}
	if suggestion := schema.Suggest(address.Path, known.Pages); suggestion != "" {
		problems.AddError(at, validation.MisspeltPage, "page", address.Path, "suggestion", suggestion)
		return
	}
	problems.AddError(at, validation.UnknownPage, "page", address.Path, "pages", strings.Join(known.Pages, ", "))
}

// reachesRedirect reports whether a link works because its address is redirected. The target of a redirect must
// match the other redirect exactly, because only then does Site.Redirect follow the chain.
func (s *Site) reachesRedirect(link Link, at validation.Position) bool {
	redirect, found := s.bestRedirect(link.URL(), anyRedirect)
	if !found {
		return false
	}
	isTargetOfRedirect := strings.HasPrefix(at.Path, "redirects.")
	return !isTargetOfRedirect || redirect.From.Path == link.LocalPath()
}

// validateAnchor warns of an anchor that a page does not have. An empty anchor is always valid.
func validateAnchor(page, anchor string, known Targets, at validation.Position, problems *validation.Problems) {
	if anchor == "" {
		return
	}
	var anchors []string
	if listAnchors := known.Anchors[page]; listAnchors != nil {
		anchors = listAnchors()
	}
	if slices.Contains(anchors, anchor) {
		return
	}
	suggestion := schema.Suggest(anchor, anchors)
	problems.AddWarning(at, validation.UnknownPlace, "page", page, "place", anchor, "suggestion", suggestion)
}

// Pictures lists the pictures that the site names, each once, in the order of Site's fields.
func (s *Site) Pictures() []Image {
	var images []Image
	seen := map[Image]bool{}
	for _, value := range s.values {
		if image, ok := value.parsed.(Image); ok && !seen[image] {
			seen[image] = true
			images = append(images, image)
		}
	}
	return images
}

// ReferencesTo lists the places, in all languages, that show a file of the media folder or link to it.
func (s *Site) ReferencesTo(file string) []validation.Position {
	var places []validation.Position
	for _, value := range s.valuesInAllLanguages() {
		var referenced Image
		switch parsed := value.parsed.(type) {
		case Image:
			referenced = parsed
		case Link:
			referenced = Image(mediaPath(parsed.LocalPath()))
		}
		if referenced.Is(file) {
			places = append(places, value.Position)
		}
	}
	return places
}

// LinksTo lists the places in the main language that link to a file of the media folder. Files have short names.
func (s *Site) LinksTo(file string) []validation.Position {
	var places []validation.Position
	for _, value := range s.Main().values {
		if link, ok := value.parsed.(Link); ok && Image(mediaPath(link.LocalPath())).Is(file) {
			at := value.Position
			at.File = s.source.Name(at.File)
			places = append(places, at)
		}
	}
	return places
}

// TextAt returns the text at a path in one of the owner's files, with its facts filled in, or "".
func (s *Site) TextAt(file, path string) string {
	for _, value := range s.values {
		if text, ok := value.parsed.(string); ok && value.Path == path && value.File == s.source.Path(file) {
			return text
		}
	}
	return ""
}
