package content

import (
	"slices"
	"strings"
	"testing"

	"camp/internal/text/validation"
)

const (
	hindiTable = "translations/hi.yaml"
	notListed  = validation.Code("")
)

// editedFile returns a file of the sample with each old text replaced everywhere by the new text after it.
func editedFile(t *testing.T, name string, oldNew ...string) string {
	t.Helper()
	text := string(sampleSource(t, nil).Files[name])
	for i := 0; i < len(oldNew); i += 2 {
		wantContains(t, name, text, oldNew[i])
		text = strings.ReplaceAll(text, oldNew[i], oldNew[i+1])
	}
	return text
}

// codeAt returns the code of the sample warning on the line of a file that has a text.
func codeAt(t *testing.T, files map[string]string, name, text string) validation.Code {
	t.Helper()
	source := sampleSource(t, files)
	if !strings.Contains(string(source.Files[name]), text) {
		t.Fatalf("%s has no %q", name, text)
	}
	site, problems := Load(source)
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	line := lineOf(string(source.Files[name]), text)
	for _, warning := range site.SampleWarnings(func(file string) bool { return file == "images/ours.jpg" }) {
		if warning.File == name && warning.Line == line {
			return warning.Reason.Code
		}
	}
	return notListed
}

func TestAValueOfTheSiteFileIsListedByWhatItSays(t *testing.T) {
	const (
		claim    = validation.SampleClaim
		value    = validation.SampleValue
		taxMark  = " The prices for children, an extra adult and the gala are samples."
		lastKey  = "\nredirects:"
		dunes    = "An S-shaped dune crest divides golden light from shadow above a sea of dunes stretching to the horizon."
		confirms = "\ntrue_of_my_camp:\n  - "
	)
	for _, c := range []struct {
		old, typed, at string
		want           validation.Code
	}{
		{"price: 12,999", "price: Rs. 5999/-", "Rs. 5999", claim},
		{"price: 12,999", "price: 12,998", "12,998", notListed},
		{"check_in: 1:00 PM", "check_in: 13:00", "13:00", claim},
		{"distance: 45 km", "Distance: 45KM", "45KM", claim},
		{"distance: 45 km", "distance: 4.5 km", "4.5 km", notListed},
		{"{guests_hosted}", "900", "guests_hosted: 500", notListed},
		{"Vegetarian meals only,", "Jain food too. Vegetarian meals only", "Jain food", claim},
		{"Collected in {city}", "Collected in Jaisalmer", "Collected in", value},
		{"Sample guest", "Asha", "London, UK", value},
		{"Sample chef", "Ravi", "Head Chef", claim},
		{"Sample chef", "Ravi", "Camp Host", value},
		{"New Year gala dinner (sample)", "Gala (Sample)", "Gala (", value},
		{taxMark, taxMark, "tax_note:", value},
		{taxMark, "", "tax_note:", claim},
		{"#coordinates: 26.8, 70.5", "coordinates: 23.8, 69.5", "location_note", notListed},
		{"images/hero-3.jpg: " + dunes, "images/ours.jpg: " + dunes, dunes, validation.SampleCaption},
		{dunes, dunes, dunes, notListed},
		{"Contact Us", "Contact Us", "Contact Us", notListed},
		{lastKey, confirms + "tents.price=5999" + lastKey, "price: 5,999", notListed},
		{lastKey, confirms + "tents.price=5999" + lastKey, "price: 8,999", claim},
		{lastKey, confirms + "rates.children.up_to = 12" + lastKey, "count: 12", claim},
		{lastKey, confirms + "home.testimonials.items.location = London, UK" + lastKey, "London", value},
		{lastKey, confirms + "camp.name = Thar Royal Sands Desert Camp" + lastKey, "name: Thar", value},
	} {
		files := map[string]string{"site.yaml": editedFile(t, "site.yaml", c.old, c.typed)}
		wantEqual(t, c.at+" after typing "+c.typed, codeAt(t, files, "site.yaml", c.at), c.want)
	}
}

func TestEachPassageOfTheTermsIsListedByItself(t *testing.T) {
	const renamed = "pages/conditions.md"
	terms := editedFile(t, sampleTerms,
		"They show what", "They say what",
		"Half of the advance", "A third",
		"A stay booked through a platform follows that platform's terms.", "Sample: say what an extra bed costs.",
		"See the [rates](/rates) for children and for an extra adult.", "Children are welcome.",
		"\n", "\r\n",
	)
	files := map[string]string{sampleTerms: "", renamed: terms}
	for text, want := range map[string]validation.Code{
		"These terms are":      validation.SampleTerms,
		"An enquiry is not":    validation.SampleTerms,
		"15 days or more":      validation.SampleTerms,
		"an extra bed costs":   validation.SampleTerms,
		"A third":              notListed,
		"Children are welcome": notListed,
		"## At the camp":       notListed,
	} {
		wantEqual(t, text, codeAt(t, files, renamed, text), want)
	}
}

func TestATranslationThatIsStillTheSamplesIsListedBesideAnOwnOriginal(t *testing.T) {
	for _, c := range []struct {
		file, old, typed, hindi string
		want                    validation.Code
	}{
		{"site.yaml", "Sample guest", "Asha", "नमूना मेहमान", validation.SampleValue},
		{"site.yaml", "Wide private deck", "Small porch", "बड़ा निजी चबूतरा", validation.SampleClaim},
		{"site.yaml", " The prices for children, an extra adult and the gala are samples.", "", "दरें नमूना हैं", validation.SampleValue},
		{sampleTerms, "Half of the advance", "A third", "आधी अग्रिम राशि", validation.SampleTerms},
		{"site.yaml", "Wide private deck", "Wide private deck", "बड़ा निजी चबूतरा", notListed},
	} {
		files := map[string]string{
			c.file:     editedFile(t, c.file, c.old, c.typed),
			hindiTable: editedFile(t, hindiTable, c.old, c.typed),
		}
		wantEqual(t, c.hindi+" for "+c.typed, codeAt(t, files, hindiTable, c.hindi), c.want)
	}
}

func TestTheSamplesHindiIsListedInASiteWhoseMainLanguageIsHindi(t *testing.T) {
	files := map[string]string{
		hindiTable:  "",
		sampleTerms: "---\ntitle: शर्तें\n---\nपूछताछ भेजने से बुकिंग नहीं होती।\n",
		"site.yaml": editedFile(t, "site.yaml",
			"language: en-IN", "language: hi",
			"\n  - hi\n", "\n",
			"Sample guest", "नमूना मेहमान",
			"45 km", "४५ किमी",
		),
	}
	wantEqual(t, "the guest", codeAt(t, files, "site.yaml", "नमूना मेहमान"), validation.SampleValue)
	wantEqual(t, "the distance", codeAt(t, files, "site.yaml", "४५ किमी"), validation.SampleClaim)
	wantEqual(t, "the terms", codeAt(t, files, sampleTerms, "पूछताछ"), validation.SampleTerms)
}

func TestTheUntouchedSampleHasWorkInEveryStep(t *testing.T) {
	warnings := mustLoad(t, nil).SampleWarnings(noPictureIsReplaced)
	for _, step := range SampleSteps {
		isInStep := func(warning validation.Problem) bool { return SampleStepOf(warning) == step }
		wantEqual(t, "work in "+string(step), slices.ContainsFunc(warnings, isInStep), true)
	}
}

func TestAConfirmationWithoutItsValueGetsAWarning(t *testing.T) {
	_, problems := Parse([]byte(editedSample(t, "\nredirects:", "\ntrue_of_my_camp: [facts.city]\nredirects:")))
	wantEqual(t, "code", onlyProblem(t, problems).Reason.Code, validation.NotAConfirmation)
}

func BenchmarkSampleWarnings(b *testing.B) {
	source, _ := ReadSource(SampleFolder, "", "site.yaml")
	site, _ := Load(source)
	site.SampleWarnings(noPictureIsReplaced) // The first call builds the index.
	for b.Loop() {
		site.SampleWarnings(noPictureIsReplaced)
	}
}
