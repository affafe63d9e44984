package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"camp/content"
	"camp/media"
)

// siteFolder is an owner's folder, with site.yaml, pages, translations and media.
type siteFolder struct {
	t                       *testing.T
	dir, siteFile, mediaDir string
}

func siteFolderAt(t *testing.T, dir string) siteFolder {
	return siteFolder{t: t, dir: dir, siteFile: filepath.Join(dir, "site.yaml"), mediaDir: filepath.Join(dir, "media")}
}

// initFolder returns a new folder that `camp init` has filled.
func initFolder(t *testing.T) siteFolder {
	dir := filepath.Join(t.TempDir(), "my camp")
	newInstall(t).run("init", dir)
	return siteFolderAt(t, dir)
}

// tinyFolder returns a copy of the sample whose pictures are so small that converting them is quick.
func tinyFolder(t *testing.T) siteFolder {
	folder := siteFolderAt(t, t.TempDir())
	noError(t, os.CopyFS(folder.dir, content.SampleFolder))
	// With a fixed modification time, every such folder can use the same cache of converted pictures.
	modified := time.Unix(1e9, 0)
	pictures, _ := fs.Glob(media.Sample, "*/*.*g")
	for _, name := range pictures {
		folder.addPhoto(name)
		noError(t, os.Chtimes(filepath.Join(folder.mediaDir, name), time.Time{}, modified))
	}
	return folder
}

var tinyCache struct {
	sync.Mutex
	files fstest.MapFS
}

// tinyFolderCache holds the converted pictures of a tinyFolder. Without it, each test's server would convert them
// again in the background, which takes more time than the tests do.
func tinyFolderCache(t *testing.T) fs.FS {
	tinyCache.Lock()
	defer tinyCache.Unlock()
	if tinyCache.files == nil {
		camp := newInstall(t, tinyFolder(t).env()...)
		camp.run("media")
		tinyCache.files = fstest.MapFS{}
		for name, data := range readFiles(t, filepath.Join(camp.dataDir, "cache")) {
			tinyCache.files[name] = &fstest.MapFile{Data: []byte(data)}
		}
	}
	return tinyCache.files
}

// env returns the settings that make a deployment use this folder.
func (f siteFolder) env() []string { return []string{"SITE_DIR=" + f.dir, "MEDIA_DIR="} }

func (f siteFolder) readSiteFile() string {
	return string(readFile(f.t, f.siteFile))
}

// editSiteFile takes pairs of a regular expression and its replacement, and replaces every match in site.yaml.
// It saves by renaming a temporary file, as many text editors do.
func (f siteFolder) editSiteFile(patternsAndTexts ...string) {
	f.t.Helper()
	text := f.readSiteFile()
	for i := 0; i < len(patternsAndTexts); i += 2 {
		pattern := regexp.MustCompile(patternsAndTexts[i])
		if !pattern.MatchString(text) {
			f.t.Fatalf("site.yaml has no %s", pattern)
		}
		text = pattern.ReplaceAllString(text, patternsAndTexts[i+1])
	}
	noError(f.t, os.WriteFile(f.siteFile+"~", []byte(text), 0o600))
	noError(f.t, os.Rename(f.siteFile+"~", f.siteFile))
}

// locationOf returns the first line that contains a text, in the form "site.yaml:12".
func (f siteFolder) locationOf(text string) string {
	before, _, _ := strings.Cut(f.readSiteFile(), text)
	return fmt.Sprintf("site.yaml:%d", 1+strings.Count(before, "\n"))
}

// errorPrefixAt returns the start of an error message about the line that contains a text.
func (f siteFolder) errorPrefixAt(text string) string {
	return f.locationOf(text) + ": error: "
}

func (f siteFolder) addPhoto(path string) {
	var photo bytes.Buffer
	noError(f.t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 60, 40)), nil))
	path = filepath.Join(f.mediaDir, path)
	noError(f.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(f.t, os.WriteFile(path, photo.Bytes(), 0o600))
}
