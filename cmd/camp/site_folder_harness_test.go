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

// siteFolder is what `camp init` wrote.
type siteFolder struct {
	t                       *testing.T
	dir, siteFile, mediaDir string
}

func initFolder(t *testing.T) siteFolder {
	dir := filepath.Join(t.TempDir(), "my camp")
	newInstall(t).run("init", dir)
	return siteFolder{t, dir, filepath.Join(dir, "site.yaml"), filepath.Join(dir, "media")}
}

// tinyFolder is the sample's, with pictures that cost nothing to convert.
func tinyFolder(t *testing.T) siteFolder {
	dir := t.TempDir()
	own := siteFolder{t, dir, filepath.Join(dir, "site.yaml"), filepath.Join(dir, "media")}
	noError(t, os.CopyFS(dir, content.SampleFolder))
	pictures, _ := fs.Glob(media.Sample, "*/*.*g")
	for _, name := range pictures {
		own.addPhoto(name)
		noError(
			t,
			os.Chtimes(filepath.Join(own.mediaDir, name), time.Time{}, time.Unix(1e9, 0)),
		) // One time gives them all one cache.
	}
	return own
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

func (f siteFolder) env() []string { return []string{"SITE_DIR=" + f.dir, "MEDIA_DIR="} }

func (f siteFolder) readSiteFile() string {
	text, err := os.ReadFile(f.siteFile)
	noError(f.t, err)
	return string(text)
}

// editSiteFile replaces every match of each pattern, and saves by rename as many editors do.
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

// errorPrefixAt is how an error on the line with that text begins.
func (f siteFolder) errorPrefixAt(text string) string {
	before, _, _ := strings.Cut(f.readSiteFile(), text)
	return fmt.Sprintf("site.yaml:%d: error: ", 1+strings.Count(before, "\n"))
}

func (f siteFolder) addPhoto(path string) {
	var photo bytes.Buffer
	noError(f.t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 60, 40)), nil))
	path = filepath.Join(f.mediaDir, path)
	noError(f.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(f.t, os.WriteFile(path, photo.Bytes(), 0o600))
}
