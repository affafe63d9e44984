package content

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"camp/internal/calendar"
	"camp/internal/yamltree"
)

// Known is what exists outside site.yaml for it to name.
type Known struct {
	HasPicture func(file string) bool
	HasFile    func(file string) bool // a picture or a clip
	Pictures   []string               // for suggestions
	Icons      []string
	Pages      []string
	Places     map[string][]string // by page, what may follow a #
}

// Missing reports the pictures, icons, pages and places that the site names but that do not exist.
func (s *Site) Missing(known Known) Problems {
	var problems Problems
	var values []value
	for _, version := range s.Versions() {
		values = append(values, version.values...)
	}
	for _, v := range values {
		if section, file, _ := strings.Cut(v.path, "."); (section == "captions" || section == "focus") && !known.HasFile(mediaPath(file)) {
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
				problems.Fail(v.Position, "there is no icon called %q. %s", name, suggest(string(name), known.Icons, "Choose a name from lucide.dev/icons."))
			}
		case Link:
			if _, redirected := s.Redirect(name.LocalPath()); !redirected {
				s.checkLink(name, known, v.Position, &problems)
			}
		case OldPath:
			if slices.Contains(known.Pages, s.WithoutPrefix(string(name))) {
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
	switch places := known.Places[page]; {
	case !slices.Contains(known.Pages, page):
		problems.Fail(at, "this site has no page %q. %s", u.Path, suggest(u.Path, known.Pages, "Its pages are "+strings.Join(known.Pages, ", ")+"."))
	case u.Fragment != "" && !slices.Contains(places, u.Fragment):
		problems.Warn(at, "the page %s has no place called %q, so this link leads to its top. %s", page, u.Fragment, suggest(u.Fragment, places, "Remove the # and what follows it."))
	}
}

func suggestPicture(typed string, pictures []string, cure string) string {
	best, likely := nearest(typed, pictures)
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
		if day.Month != 0 && day.Year == 0 {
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
	for _, v := range s.values {
		if image, ok := v.read.(Image); ok && !slices.Contains(images, image) {
			images = append(images, image)
		}
	}
	return images
}

var yearsOfService = regexp.MustCompile(`\d\+ years`)

// isClaim picks the sample's statements that are hardly true of another camp. Round-the-clock help may well be.
func isClaim(v value) bool {
	return slices.Contains([]string{"facts.founded", "facts.guests_hosted", "privacy.updated", "privacy.effective"}, v.path) ||
		yearsOfService.MatchString(v.typed) || v.path == "home.stats.number" && v.typed == "5" // years of experience
}

// example is a line of the sample that works once its # is removed. A note has an odd number of spaces after the #.
var example = regexp.MustCompile(`(?m)^( *)#((?:  )*[\w-])`)

func sampleWithExamples() []byte { return example.ReplaceAll(Sample, []byte("$1$2")) }

// StillSample warns of whatever an owner must replace before guests see the site.
// replaced tells whether a file with the name of a sample picture is the owner's own.
func (s *Site) StillSample(replaced func(file string) bool) Problems {
	sample, _ := Parse(sampleWithExamples())
	var problems Problems
	for _, v := range s.values {
		same := func(other value) bool {
			return other.own && other.path == v.path && (other.read == v.read || other.typed == v.typed)
		}
		if phone, ok := v.read.(Phone); ok {
			if !phone.inUse {
				problems.Warn(v.Position, "%s: %q is a sample placeholder or a number that is not in use. Write your own.", v.path, phone.Display)
			}
		} else if file, ok := strings.CutPrefix(v.path, "captions."); ok {
			if v.read == sample.Caption(file) && replaced(file) {
				problems.Warn(v.Position, "this caption describes the sample that was called %s. Describe your own, or remove the line.", file)
			}
		} else if slices.ContainsFunc(sample.values, same) {
			problems.Warn(v.Position, "%s: %.50q is still the sample's. Write your own.", v.path, v.typed)
		} else if isClaim(v) && slices.ContainsFunc(sample.values, func(other value) bool { return other.path == v.path && other.typed == v.typed }) {
			problems.Warn(v.Position, "%s: %.50q is still the sample's. Write what is true of your camp.", v.path, v.typed)
		}
	}
	if s.source.hasSampleFile(sampleTerms) {
		problems.Warn(yamltree.Position{File: s.source.Path(sampleTerms)}, "these terms are still the sample's. Write your own, or delete the file.")
	}
	return problems.Sorted()
}
