package content

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"camp/internal/calendar"
	"camp/internal/schema"
	"camp/internal/yamltree"
)

// Known is what exists outside site.yaml for it to name.
type Known struct {
	HasPicture func(file string) bool
	HasFile    func(file string) bool // a picture, a clip or a document
	Pictures   []string               // for suggestions
	Icons      []string
	Pages      []string
	Places     map[string]func() []string // by page, what may follow a #
}

// Missing reports the pictures, icons, pages and places that the site names but that do not exist.
func (s *Site) Missing(known Known) Problems {
	var problems Problems
	var values []value
	for _, version := range s.Versions() {
		values = append(values, version.values...)
	}
	for _, v := range values {
		if section, file, _ := strings.Cut(v.Path, "."); (section == "captions" || section == "focus") && !known.HasFile(mediaPath(file)) {
			problems.Warn(v.Position, "there is no %q in the media folder, so this line does nothing. %s", file, suggestPicture(file, known.Pictures, "Correct or remove it."))
			problems[len(problems)-1].Picture = mediaPath(file)
		}
		switch name := v.read.(type) {
		case Image:
			if !known.HasPicture(string(name)) {
				problems.Fail(v.Position, "the picture %q is not in the media folder, or cannot be used. %s", name, suggestPicture(string(name), known.Pictures, "Copy it there, or name another."))
				problems[len(problems)-1].Picture = string(name)
			}
		case Icon:
			if !slices.Contains(known.Icons, string(name)) {
				problems.Fail(v.Position, "there is no icon called %q. %s", name, schema.Suggest(string(name), known.Icons, "Choose a name from lucide.dev/icons."))
			}
		case Link:
			s.checkLink(name, known, v.Position, &problems)
		case OldPath:
			if name.Query == "" && !name.Under && slices.Contains(known.Pages, s.WithoutPrefix(name.Path)) {
				problems.Fail(v.Position, "%s cannot be redirected, because it is a page of this site. Remove this redirect.", name)
			}
		}
	}
	return problems.Sorted()
}

func (s *Site) checkLink(link Link, known Known, at yamltree.Position, problems *Problems) {
	u, err := url.Parse(string(link))
	if err != nil || link[0] != '/' && link[0] != '#' || known.HasFile(u.Path) {
		return
	}
	page := s.WithoutPrefix(path.Clean(cmp.Or(u.Path, "/"))) // a place alone is on Home, as a slide is
	var places []string
	if find := known.Places[page]; find != nil && u.Fragment != "" {
		places = find()
	}
	switch {
	case !slices.Contains(known.Pages, page):
		if r, redirected := s.redirectOf(u, true); redirected && (!strings.HasPrefix(at.Path, "redirects.") || r.From.Path == link.LocalPath()) {
			return
		}
		if IsFileRoute(page) {
			problems.Fail(at, "there is no %q in the media folder. Copy it there, or change the link.", page[1:])
			(*problems)[len(*problems)-1].Picture = page[1:]
			return
		}
		problems.Fail(at, "this site has no page %q. %s", u.Path, schema.Suggest(u.Path, known.Pages, "Its pages are "+strings.Join(known.Pages, ", ")+"."))
	case u.Fragment != "" && !slices.Contains(places, u.Fragment):
		problems.Warn(at, "the page %s has no place called %q, so this link leads to its top. %s", page, u.Fragment, schema.Suggest(u.Fragment, places, "Remove the # and what follows it."))
	}
}

func suggestPicture(typed string, pictures []string, cure string) string {
	best, likely := schema.Nearest(typed, pictures)
	for _, picture := range pictures {
		if strings.EqualFold(path.Base(picture), typed) { // the folder was left out
			best, likely = picture, true
		}
	}
	if likely {
		return fmt.Sprintf("Did you mean %q? %s", best, cure)
	}
	return cure
}

// checkPages warns of half-given values, which a page would leave out without a word.
func (s *Site) checkPages(root *yamltree.Node, problems *Problems) {
	for _, slide := range root.Field("home").Field("slides").Items() {
		if slide.Field("button").Empty() != slide.Field("link").Empty() {
			problems.Warn(slide.Position, `this slide shows no button, because it needs both "button" and "link". Add the other.`)
		}
	}
	for key, day := range map[string]calendar.Day{"updated": s.Privacy.Updated, "effective": s.Privacy.Effective} {
		if !day.IsZero() && day.Year == 0 {
			problems.Warn(root.Field("privacy").Field(key).Position, "this date is not shown, because it has no year. Add one.")
		}
	}
	if s.Camp.Coordinates != (Coordinates{}) && strings.Contains(s.Contact.Directions.Text, "shared after booking") {
		problems.Warn(root.Field("contact").Field("directions").Field("text").Position,
			"this says that the location is shared after booking, but camp.coordinates shows it to everyone. Remove one.")
	}
}

// Pictures lists the pictures that the site names, each once, in the order of Site's fields.
func (s *Site) Pictures() []Image {
	var images []Image
	seen := map[Image]bool{}
	for _, v := range s.values {
		if image, ok := v.read.(Image); ok && !seen[image] {
			images, seen[image] = append(images, image), true
		}
	}
	return images
}

// Naming lists the places that show a file of the media folder, or link to it.
func (s *Site) Naming(file string) (places []yamltree.Position) {
	for _, version := range s.Versions() {
		for _, v := range version.values {
			link, _ := v.read.(Link)
			if image, _ := v.read.(Image); cmp.Or(image, Image(mediaPath(link.LocalPath()))).Is(file) {
				places = append(places, v.Position)
			}
		}
	}
	return places
}
