package content

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestAFileThatIsNotReadIsNamed(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{
		"site.yaml", "site.hi.yaml", "site.fr.yml", "pages/a.md", "pages/a.md~", "pages/.DS_Store",
		"pages/b.md.txt", "pages/offers/c.md", "site (1).yaml", "holi.md", "IMG_1.JPG", "README.md", "compose.yaml",
		"translations/hi.yaml", "translations/fr.txt",
	} {
		files[name] = &fstest.MapFile{}
	}
	source, err := ReadSource(files, "own", "site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	problems := source.Skipped
	for _, name := range []string{
		"own/site.fr.yml", "own/pages/b.md.txt", "own/pages/offers", "own/site (1).yaml", "own/holi.md", "own/IMG_1.JPG",
		"own/translations/fr.txt",
	} {
		wantReported(t, problems, name+": warning: this is not shown")
	}
	wantProblemCount(t, problems, 7)
	wantReported(t, problems, "holi.md: warning: this is not shown. A page belongs in the folder pages")
}

// packAndUnpack stores a source as the server does, and reads it back.
func packAndUnpack(t *testing.T, source Source) Source {
	t.Helper()
	packed, err := source.Pack()
	if err != nil {
		t.Fatalf("Pack: %v", err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatalf("Pack did not return a zip file: %v", err)
	}
	unpacked, err := Unpack(archive, source.Dir, source.Site)
	if err != nil {
		t.Fatalf("Unpack: %v", err)
	}
	return unpacked
}

// contentAsJSON writes the keys and the pages of a site in all its languages, so that two sites can be compared.
func contentAsJSON(t *testing.T, site *Site) string {
	t.Helper()
	var content []any
	for _, version := range site.Versions() {
		content = append(content, version, version.Articles())
	}
	data, err := json.MarshalIndent(content, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAPackedSourceGivesTheSameSiteAgain(t *testing.T) {
	for name, source := range map[string]Source{
		"the sample":   sampleSource(t, nil),
		"legacy files": legacyFolder(t),
	} {
		t.Run(name, func(t *testing.T) {
			want := mustLoadSource(t, source)
			unpacked := packAndUnpack(t, want.Source())
			if diff := cmp.Diff(source.Files, unpacked.Files); diff != "" {
				t.Errorf("files (-want +got):\n%s", diff)
			}
			got := mustLoadSource(t, unpacked)
			if diff := cmp.Diff(contentAsJSON(t, want), contentAsJSON(t, got)); diff != "" {
				t.Errorf("site (-want +got):\n%s", diff)
			}
		})
	}
}
