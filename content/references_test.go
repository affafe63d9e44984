package content

import (
	"slices"
	"strings"
	"testing"
)

func TestBrokenReferencesNamesWhatDoesNotExist(t *testing.T) {
	text := editedSample(t,
		"image: images/hero-2.jpg", "image: images/hero2.jpg",
		"image: images/story.jpg", "image: story.jpg",
		"icon: drum", "icon: durm",
		"  gallery-images/TRSDC-03.jpg:", "  TRSDC-03.jpg:",
		"link: /tent-facilities", "link: /tent-facility",
		"link: /#booking-sites", "link: /#booking-site",
	)
	sample := mustParse(t, string(Sample))
	known := Targets{
		Pages:   []string{"/", "/tent-facilities"},
		Anchors: map[string]func() []string{"/": func() []string { return []string{"booking-sites"} }},
	}
	for _, image := range sample.Pictures() {
		known.Pictures = append(known.Pictures, string(image))
	}
	known.HasPicture = func(file string) bool { return slices.Contains(known.Pictures, file) }
	known.HasFile = func(file string) bool { return strings.Contains(file, "/TRSDC") || known.HasPicture(file) }
	for _, service := range sample.TentFacilities.Services.Items {
		known.Icons = append(known.Icons, string(service.Icon))
	}

	problems := mustParse(t, text).BrokenReferences(known)
	wantProblem(t, problems, lineOf(text, "hero2.jpg"), `Did you mean "images/hero-2.jpg"?`)
	wantProblem(t, problems, lineOf(text, ": story.jpg"), `Did you mean "images/story.jpg"?`)
	wantProblem(t, problems, lineOf(text, "durm"), `Did you mean "drum"?`)
	wantProblem(t, problems, lineOf(text, "/tent-facility"), `Did you mean "/tent-facilities"?`)
	wantProblem(t, problems, lineOf(text, " TRSDC-03.jpg:"), `Did you mean "gallery-images/TRSDC-03.jpg"?`)
	wantProblem(t, problems, lineOf(text, "link: /#booking-site"), `Did you mean "booking-sites"?`)
	wantProblemCount(t, problems, 6)
}
