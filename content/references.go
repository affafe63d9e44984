package content

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Targets is what exists outside site.yaml for it to name.
type Targets struct {
	HasPicture func(file string) bool
	HasFile    func(file string) bool // a picture, a clip or a document
	Pictures   []string               // for suggestions
	Icons      []string
	Pages      []string
	Anchors    map[string]func() []string // by page, what may follow a #
}

// BrokenReferences reports the pictures, icons, pages and places that the site names but that do not exist.
func (s *Site) BrokenReferences(known Targets) validation.Problems {
	var problems validation.Problems
	var values []decodedValue
	for _, version := range s.Versions() {
		values = append(values, version.values...)
	}
	for _, v := range values {
		if section, file, _ := strings.Cut(
			v.Path,
			".",
		); (section == "captions" || section == "focus") &&
			!known.HasFile(mediaPath(file)) {
			problems.AddWarning(
				v.Position,
				validation.CaptionWithoutPicture,
				"picture",
				file,
				"suggestion",
				suggestPicture(file, known.Pictures),
			)
			problems[len(problems)-1].Picture = mediaPath(file)
		}
		switch name := v.parsed.(type) {
		case Image:
			if !known.HasPicture(string(name)) {
				problems.AddError(
					v.Position,
					validation.UnknownPicture,
					"picture",
					name,
					"suggestion",
					suggestPicture(string(name), known.Pictures),
				)
				problems[len(problems)-1].Picture = string(name)
			}
		case Icon:
			if !slices.Contains(known.Icons, string(name)) {
				problems.AddError(
					v.Position,
					validation.UnknownIcon,
					"icon",
					name,
					"suggestion",
					schema.Suggest(string(name), known.Icons),
				)
			}
		case Link:
			s.validateLink(name, known, v.Position, &problems)
		case OldPath:
			if name.Query == "" && !name.Under && slices.Contains(known.Pages, s.WithoutPathPrefix(name.Path)) {
				problems.AddError(v.Position, validation.RedirectsAPage, "address", name)
			}
		}
	}
	return problems.Sorted()
}

func (s *Site) validateLink(link Link, known Targets, at validation.Position, problems *validation.Problems) {
	u, err := url.Parse(string(link))
	if err != nil || link[0] != '/' && link[0] != '#' || known.HasFile(u.Path) {
		return
	}
	page := s.WithoutPathPrefix(path.Clean(cmp.Or(u.Path, "/"))) // a place alone is on Home, as a slide is
	var places []string
	if find := known.Anchors[page]; find != nil && u.Fragment != "" {
		places = find()
	}
	switch {
	case !slices.Contains(known.Pages, page):
		if r, redirected := s.bestRedirect(
			u,
			true,
		); redirected &&
			(!strings.HasPrefix(at.Path, "redirects.") || r.From.Path == link.LocalPath()) {
			return
		}
		if IsFileRoute(page) {
			problems.AddError(at, validation.UnknownLinkedFile, "file", page[1:])
			(*problems)[len(*problems)-1].Picture = page[1:]
			return
		}
		if meant := schema.Suggest(u.Path, known.Pages); meant != "" {
			problems.AddError(at, validation.MisspeltPage, "page", u.Path, "suggestion", meant)
			return
		}
		problems.AddError(at, validation.UnknownPage, "page", u.Path, "pages", strings.Join(known.Pages, ", "))
	case u.Fragment != "" && !slices.Contains(places, u.Fragment):
		problems.AddWarning(
			at,
			validation.UnknownPlace,
			"page",
			page,
			"place",
			u.Fragment,
			"suggestion",
			schema.Suggest(u.Fragment, places),
		)
	}
}

func suggestPicture(typed string, pictures []string) string {
	for _, picture := range pictures {
		if strings.EqualFold(path.Base(picture), typed) { // The folder was left out.
			return picture
		}
	}
	return schema.Suggest(typed, pictures)
}

// validatePages warns of half-given values, which a page would leave out without a word.
func (s *Site) validatePages(root *yamltree.Node, problems *validation.Problems) {
	for _, slide := range root.Field("home").Field("slides").Items() {
		if slide.Field("button").IsEmpty() != slide.Field("link").IsEmpty() {
			problems.AddWarning(slide.Position, validation.HalfAButton)
		}
	}
	for key, day := range map[string]calendar.Day{"updated": s.Privacy.Updated, "effective": s.Privacy.Effective} {
		if !day.IsZero() && day.Year == 0 {
			problems.AddWarning(root.Field("privacy").Field(key).Position, validation.DateWithoutYear)
		}
	}
	if s.Camp.Coordinates != (Coordinates{}) && strings.Contains(s.Contact.Directions.Text, "shared after booking") {
		problems.AddWarning(root.Field("contact").Field("directions").Field("text").Position,
			validation.LocationIsPublic)
	}
}

// Pictures lists the pictures that the site names, each once, in the order of Site's fields.
func (s *Site) Pictures() []Image {
	var images []Image
	seen := map[Image]bool{}
	for _, v := range s.values {
		if image, ok := v.parsed.(Image); ok && !seen[image] {
			images, seen[image] = append(images, image), true
		}
	}
	return images
}

// ReferencesTo lists the places that show a file of the media folder, or link to it.
func (s *Site) ReferencesTo(file string) (places []validation.Position) {
	for _, version := range s.Versions() {
		for _, v := range version.values {
			link, _ := v.parsed.(Link)
			if image, _ := v.parsed.(Image); cmp.Or(image, Image(mediaPath(link.LocalPath()))).Is(file) {
				places = append(places, v.Position)
			}
		}
	}
	return places
}
