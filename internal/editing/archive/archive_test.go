package archive

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/storage/store"
)

// dataFolder is a DATA_DIR with an open database, a site file, a page, a table of translations, a photo and a clip.
type dataFolder struct {
	t        *testing.T
	dir      string
	siteFile string
	db       *store.DB
	scratch  string // The folder in which the database is copied.
}

func newDataFolder(t *testing.T, siteFile string) *dataFolder {
	dir := t.TempDir()
	db, err := store.Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	data := &dataFolder{t: t, dir: dir, siteFile: siteFile, db: db, scratch: t.TempDir()}
	data.write("content/"+siteFile, "the site")
	data.write("content/pages/holi.md", "the page")
	data.write("content/translations/hi.yaml", "the translations")
	data.write("content/media/images/dune.jpg", "the photo")
	data.write("content/media/videos/camel.mp4", "the clip")
	return data
}

// siteFiles is what the zip of an unchanged dataFolder holds besides the database.
func siteFiles() map[string]string {
	return map[string]string{
		"content/site.yaml":              "the site",
		"content/pages/holi.md":          "the page",
		"content/translations/hi.yaml":   "the translations",
		"content/media/images/dune.jpg":  "the photo",
		"content/media/videos/camel.mp4": "the clip",
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (d *dataFolder) path(name string) string { return filepath.Join(d.dir, name) }

func (d *dataFolder) write(name, text string) {
	must(d.t, os.MkdirAll(filepath.Dir(d.path(name)), 0o700))
	must(d.t, os.WriteFile(d.path(name), []byte(text), 0o600))
}

func (d *dataFolder) exec(statement string) {
	_, err := d.db.ExecContext(d.t.Context(), statement)
	must(d.t, err)
}

func (d *dataFolder) readTexts() content.Source {
	source, err := content.ReadSource(os.DirFS(d.path("content")), "content", d.siteFile)
	must(d.t, err)
	return source
}

// contents returns what to archive while the site is served from the texts in shown.
func (d *dataFolder) contents(shown content.Source) Contents {
	lib, err := library.Open(library.Options{Dir: d.path("content/media"), CacheDir: d.t.TempDir()})
	must(d.t, err)
	d.t.Cleanup(func() { lib.Close() })
	return Contents{Shown: shown, Current: d.readTexts(), Library: lib}
}

// open returns an archive that is ready to be written.
func (d *dataFolder) open(shown content.Source) *Archive {
	opened, err := Open(d.contents(shown))
	must(d.t, err)
	d.t.Cleanup(opened.Close)
	must(d.t, opened.AddDatabase(d.t.Context(), d.dir, d.scratch))
	return opened
}

func writeZip(t *testing.T, opened *Archive) []byte {
	t.Helper()
	var zipped bytes.Buffer
	must(t, opened.Write(&zipped))
	return zipped.Bytes()
}

func unzip(t *testing.T, zipped []byte) map[string]string {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	must(t, err)
	files := map[string]string{}
	for _, file := range reader.File {
		data, err := fs.ReadFile(reader, file.Name)
		must(t, err)
		files[file.Name] = string(data)
	}
	return files
}

// wantFiles checks that the zip has the database and exactly these other files.
func wantFiles(t *testing.T, opened *Archive, want map[string]string) {
	t.Helper()
	got := unzip(t, writeZip(t, opened))
	if got[store.FileName] == "" {
		t.Errorf("the zip has no %s; it has %q", store.FileName, slices.Sorted(maps.Keys(got)))
	}
	delete(got, store.FileName)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files in the zip (-want +got):\n%s", diff)
	}
}

func TestTheZipHasTheDatabaseAndTheSitesFilesAndNothingElse(t *testing.T) {
	data := newDataFolder(t, "site.yaml")
	for _, name := range []string{
		"signin.json",
		"certificates/key.pem",
		"site/own/history/tent-ids.json",
		"content/notes.txt",
		"content/.env",
		"content/pages/.20270101-holi.md",
		"content/media/notes.txt",
		"content/media/images/.DS_Store",
		"content/media/images/old/dune.jpg",
	} {
		data.write(name, "must stay out")
	}
	opened := data.open(data.readTexts())

	wantFiles(t, opened, siteFiles())
	if got := opened.HeldBackFiles(); len(got) > 0 {
		t.Errorf("held-back files = %q, want none", got)
	}
}

func TestFilesThatAreNotServedAreHeldBackBesideThoseThatAre(t *testing.T) {
	// The site file is called site.yaml in the zip, whatever its name is on the server.
	for _, siteFile := range []string{"site.yaml", "my-camp.yaml"} {
		t.Run(siteFile, func(t *testing.T) {
			data := newDataFolder(t, siteFile)
			shown := data.readTexts()
			data.write("content/"+siteFile, "the site with an error")
			data.write("content/pages/diwali.md", "a new page")
			opened := data.open(shown)

			want := siteFiles()
			want["held-back/site.yaml"] = "the site with an error"
			want["held-back/pages/diwali.md"] = "a new page"
			wantFiles(t, opened, want)
			wantHeldBack := []string{"held-back/pages/diwali.md", "held-back/site.yaml"}
			if diff := cmp.Diff(wantHeldBack, opened.HeldBackFiles()); diff != "" {
				t.Errorf("held-back files (-want +got):\n%s", diff)
			}
		})
	}
}

func TestRenamingDeletingAndAddingFilesAfterOpenDoesNotChangeTheZip(t *testing.T) {
	data := newDataFolder(t, "site.yaml")
	opened := data.open(data.readTexts())

	must(t, os.Rename(data.path("content/media/images/dune.jpg"), data.path("content/media/images/sand.jpg")))
	must(t, os.Remove(data.path("content/media/videos/camel.mp4")))
	must(t, os.Remove(data.path("content/pages/holi.md")))
	data.write("content/media/images/dune.jpg", "another photo")
	data.write("content/site.yaml", "another site")

	wantFiles(t, opened, siteFiles())
}

func TestOpenFailsIfTheMediaFolderHasGone(t *testing.T) {
	data := newDataFolder(t, "site.yaml")
	contents := data.contents(data.readTexts())
	must(t, os.RemoveAll(data.path("content/media")))

	if _, err := Open(contents); err == nil {
		t.Error("Open succeeded, want an error and not an archive without the photos")
	}
}

func TestSizeIsAtLeastTheSizeOfTheZip(t *testing.T) {
	// Random bytes do not compress. There are more of them than the rest of the archive can make up for.
	random := make([]byte, 1_000_000)
	rand.Read(random)
	for name, makeLarge := range map[string]func(*dataFolder, content.Source){
		"a large text": func(_ *dataFolder, shown content.Source) { shown.Files["pages/large.md"] = random },
		"a large photo": func(d *dataFolder, _ content.Source) {
			d.write("content/media/images/large.jpg", string(random))
		},
		"a large database": func(d *dataFolder, _ content.Source) {
			d.exec(`CREATE TABLE large AS SELECT randomblob(1000000) AS bytes`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			data := newDataFolder(t, "site.yaml")
			shown := data.readTexts()
			makeLarge(data, shown)
			opened := data.open(shown)

			size := opened.Size()
			zipSize := int64(len(writeZip(t, opened)))
			if size < zipSize {
				t.Errorf("Size() = %d, want at least the %d bytes of the zip", size, zipSize)
			}
			if size > 2*zipSize {
				t.Errorf("Size() = %d, want at most twice the %d bytes of the zip", size, zipSize)
			}
		})
	}
}

func TestTheDatabaseInTheZipOpensAndIsAsItWasAtAddDatabase(t *testing.T) {
	data := newDataFolder(t, "site.yaml")
	data.exec(`CREATE TABLE notes (text TEXT)`)
	data.exec(`INSERT INTO notes VALUES ('before the copy')`)
	opened := data.open(data.readTexts())
	data.exec(`INSERT INTO notes VALUES ('after the copy')`)

	restoredDir := t.TempDir()
	database := unzip(t, writeZip(t, opened))[store.FileName]
	must(t, os.WriteFile(filepath.Join(restoredDir, store.FileName), []byte(database), 0o600))
	restored, err := store.Open(t.Context(), restoredDir)
	must(t, err)
	defer restored.Close()
	notes, err := store.QueryStrings(t.Context(), restored, `SELECT text FROM notes`)
	must(t, err)
	if diff := cmp.Diff([]string{"before the copy"}, notes); diff != "" {
		t.Errorf("rows in the restored database (-want +got):\n%s", diff)
	}
}

func TestTheCopyOfTheDatabaseHasNoNameOnDisk(t *testing.T) {
	data := newDataFolder(t, "site.yaml")
	data.open(data.readTexts())

	left, err := os.ReadDir(data.scratch)
	must(t, err)
	if len(left) > 0 {
		t.Errorf("the scratch folder has %v, want nothing", left)
	}
}

func TestAddDatabaseFailsIfThereIsNoDatabase(t *testing.T) {
	data := newDataFolder(t, "site.yaml")
	opened, err := Open(data.contents(data.readTexts()))
	must(t, err)
	defer opened.Close()

	if err := opened.AddDatabase(t.Context(), t.TempDir(), data.scratch); err == nil {
		t.Error("AddDatabase succeeded for an empty folder, want an error")
	}
}
