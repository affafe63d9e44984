package content

import (
	"bytes"
	"embed"
	"regexp"
	"slices"
	"strings"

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

// hasSampleFile reports whether a file is there, and as camp init wrote it.
func (s Source) hasSampleFile(name string) bool {
	sample, err := SampleFolder.ReadFile(name)
	return err == nil && bytes.Equal(s.Files[name], sample)
}

var yearsOfService = regexp.MustCompile(`\d\+ years`)

// isClaim picks the sample's statements that are hardly true of another camp. Round-the-clock help may well be.
func isClaim(v decodedValue) bool {
	return slices.Contains(
		[]string{"facts.founded", "facts.guests_hosted", "privacy.updated", "privacy.effective"},
		v.Keys(),
	) ||
		strings.HasPrefix(v.Keys(), "rates.") && strings.Contains(v.Subject, "sample") ||
		yearsOfService.MatchString(v.Subject) ||
		v.Keys() == "home.stats.number" && v.Subject == "5" // years of experience
}

// commentedExample is a line of the sample that works once its # is removed. A note has an odd number of spaces after the #.
var commentedExample = regexp.MustCompile(`(?m)^( *)#((?:  )*[\w-])`)

func sampleWithExamples() []byte { return commentedExample.ReplaceAll(Sample, []byte("$1$2")) }

// SampleWarnings warns of whatever an owner must replace before guests see the site.
// replaced tells whether a file with the name of a sample picture is the owner's own.
func (s *Site) SampleWarnings(replaced func(file string) bool) validation.Problems {
	sample, _ := Parse(sampleWithExamples())
	samples := slices.DeleteFunc(sample.values, func(v decodedValue) bool { return !v.mustBeReplaced && !isClaim(v) })
	var problems validation.Problems
	for _, v := range s.values {
		if v.File != s.source.Path(s.source.Site) {
			continue
		}
		same := func(other decodedValue) bool {
			return other.mustBeReplaced && other.Keys() == v.Keys() && (other.parsed == v.parsed || other.Subject == v.Subject)
		}
		if phone, ok := v.parsed.(Phone); ok {
			if !phone.inUse {
				problems.AddWarning(v.Position, validation.SamplePhone, "of", v.Keys(), "value", phone.Display)
			}
		} else if file, ok := strings.CutPrefix(v.Path, "captions."); ok {
			if v.parsed == sample.Caption(file) && replaced(file) {
				problems.AddWarning(v.Position, validation.SampleCaption, "picture", file)
			}
		} else if slices.ContainsFunc(samples, same) {
			problems.AddWarning(v.Position, validation.SampleValue, "of", v.Keys(), "value", Truncate(v.Subject, 50))
		} else if isClaim(v) && slices.ContainsFunc(samples, func(other decodedValue) bool { return other.Keys() == v.Keys() && other.Subject == v.Subject }) {
			problems.AddWarning(v.Position, validation.SampleClaim, "of", v.Keys(), "value", Truncate(v.Subject, 50))
		}
	}
	if s.source.hasSampleFile(sampleTerms) {
		problems.AddWarning(validation.Position{File: s.source.Path(sampleTerms), Path: "text"}, validation.SampleTerms)
	}
	return problems.Sorted()
}
