package content

import (
	"bytes"
	"embed"
	"regexp"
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

// commentedExample matches a line of the sample that works once its # is removed. Such a line has an even number of
// spaces after the #, and a comment that only explains something has an odd number.
var commentedExample = regexp.MustCompile(`(?m)^( *)#((?:  )*[\w-])`)

// sampleWithExamples returns the sample with the # removed from each example.
func sampleWithExamples() []byte { return commentedExample.ReplaceAll(Sample, []byte("$1$2")) }
