package content

import (
	"bytes"
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"camp/internal/text/validation"
)

// Sample is the site.yaml that ships with the program.
//
//go:embed site.yaml
var Sample []byte

// SampleFolder is the sample's text files, laid out as an owner's are.
//
//go:embed site.yaml translations pages
var SampleFolder embed.FS

const sampleTerms = "pages/terms.md"

// hasSampleFile reports whether the source has a file exactly as "camp init" wrote it.
func (s Source) hasSampleFile(name string) bool {
	sample, err := SampleFolder.ReadFile(name)
	return err == nil && bytes.Equal(s.Files[name], sample)
}

var yearsOfService = regexp.MustCompile(`\d\+ years`)

// isClaim reports whether a value is one of the sample's statements that are unlikely to be true of another camp.
// Statements that may well be true, such as help round the clock, do not count.
func isClaim(value decodedValue) bool {
	keys := value.Keys()
	switch keys {
	case "facts.founded", "facts.guests_hosted", "privacy.updated", "privacy.effective":
		return true
	}
	isSampleRate := strings.HasPrefix(keys, "rates.") && strings.Contains(value.Subject, "sample")
	isYearsOfExperience := keys == "home.stats.number" && value.Subject == "5"
	return isSampleRate || isYearsOfExperience || yearsOfService.MatchString(value.Subject)
}

// commentedExample matches a line of the sample that works once its # is removed. Such a line has an even number of
// spaces after the #, and a comment that only explains something has an odd number.
var commentedExample = regexp.MustCompile(`(?m)^( *)#((?:  )*[\w-])`)

// sampleWithExamples returns the sample with the # removed from each example.
func sampleWithExamples() []byte { return commentedExample.ReplaceAll(Sample, []byte("$1$2")) }

// parsedSample is parsed only once, because the editor's first screen compares the site with it at every visit.
var parsedSample = sync.OnceValue(func() *Site {
	sample, _ := Parse(sampleWithExamples())
	return sample
})

// SampleWarnings warns of whatever an owner must replace before guests see the site.
// isReplaced reports whether a file with the name of a sample picture is the owner's own picture.
func (s *Site) SampleWarnings(isReplaced func(file string) bool) validation.Problems {
	sample := parsedSample()
	var problems validation.Problems
	for _, value := range s.values {
		if value.File == s.source.Path(s.source.Site) {
			warnIfFromSample(value, sample, isReplaced, &problems)
		}
	}
	if s.source.hasSampleFile(sampleTerms) {
		at := validation.Position{File: s.source.Path(sampleTerms), Path: "text"}
		problems.AddWarning(at, validation.SampleTerms)
	}
	return problems.Sorted()
}

func warnIfFromSample(value decodedValue, sample *Site, isReplaced func(string) bool, problems *validation.Problems) {
	if phone, isPhone := value.parsed.(Phone); isPhone {
		if !phone.inUse {
			problems.AddWarning(value.Position, validation.SamplePhone, "of", value.Keys(), "value", phone.Display)
		}
		return
	}
	if file, isCaption := strings.CutPrefix(value.Path, "captions."); isCaption {
		// The sample's caption is right for as long as the picture is the sample's too.
		if value.parsed == sample.Caption(file) && isReplaced(file) {
			problems.AddWarning(value.Position, validation.SampleCaption, "picture", file)
		}
		return
	}
	excerpt := Truncate(value.Subject, 50)
	if sample.hasValueToReplace(value) {
		problems.AddWarning(value.Position, validation.SampleValue, "of", value.Keys(), "value", excerpt)
	} else if isClaim(value) && sample.hasTypedValue(value) {
		problems.AddWarning(value.Position, validation.SampleClaim, "of", value.Keys(), "value", excerpt)
	}
}

// hasValueToReplace reports whether the site has the same value under the same key, in a field with the tag "own".
// The typed texts are compared too, because a text is still the sample's when only its facts have changed.
func (s *Site) hasValueToReplace(value decodedValue) bool {
	return slices.ContainsFunc(s.values, func(own decodedValue) bool {
		if !own.mustBeReplaced || own.Keys() != value.Keys() {
			return false
		}
		return own.parsed == value.parsed || own.Subject == value.Subject
	})
}

// hasTypedValue reports whether the site has the same typed text under the same key.
func (s *Site) hasTypedValue(value decodedValue) bool {
	return slices.ContainsFunc(s.values, func(own decodedValue) bool {
		return own.Subject == value.Subject && own.Keys() == value.Keys()
	})
}
