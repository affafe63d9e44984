package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"camp/content"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/media/library/librarytest"
	"camp/media"
)

// sampleWith returns an owner's folder that holds the sample and more files.
func sampleWith(t *testing.T, files map[string][]byte) string {
	dir := librarytest.Folder(t, files)
	noError(t, os.CopyFS(filepath.Join(dir, "media"), media.Sample))
	librarytest.Write(t, dir, "site.yaml", content.Sample)
	return dir
}

// addLine inserts a line at the start of a section of site.yaml.
func addLine(t *testing.T, dir, section, line string) {
	site := readFile(t, filepath.Join(dir, "site.yaml"))
	heading := regexp.MustCompile(`(?m)^` + section + `:.*\n`).FindString(string(site))
	if heading == "" {
		t.Fatalf("site.yaml has no section %s", section)
	}
	changed := strings.Replace(string(site), "\n"+heading, "\n"+heading+"  "+line+"\n", 1)
	librarytest.Write(t, dir, "site.yaml", []byte(changed))
}

func TestACaptionAndAFocusFindTheirFileInEitherUnicodeForm(t *testing.T) {
	t.Parallel()
	picture := librarytest.JPEG(t, 60, 40)
	dir := sampleWith(t, map[string][]byte{
		"media/gallery-images/A cafe\u0301.jpg": picture,
		"media/gallery-images/A f\u00eate.jpg":  picture,
	})
	addLine(t, dir, "captions", "gallery-images/a caf\u00e9.jpg: Coffee at dawn")
	addLine(t, dir, "captions", "gallery-images/a fe\u0302te.jpg: Drums at dusk")
	addLine(t, dir, "focus", "gallery-images/a caf\u00e9.jpg: right")
	page := newInstall(t, "MEDIA_DIR=", "SITE_DIR="+dir).serve().download(t, "/gallery")
	want := `(?s)data-caption="Coffee at dawn">\s*<picture class="[^"]*focus-right.*alt="Drums at dusk"`
	if !regexp.MustCompile(want).Match(page) {
		t.Errorf("the gallery does not match %s:\n%s", want, page)
	}
}

func TestACaptionBringsBackAPhotoWhoseNameSuggestsALogo(t *testing.T) {
	t.Parallel()
	dir := sampleWith(t, map[string][]byte{"media/gallery-images/jain-yatra.jpg": librarytest.JPEG(t, 60, 40)})
	camp := newInstall(t, "MEDIA_DIR=", "SITE_DIR="+dir)
	server := camp.serve()
	isShown := func() bool { return bytes.Contains(server.download(t, "/gallery"), []byte("jain-yatra.jpg")) }
	wantContains(t, camp.run("check"), "give it a caption")
	if isShown() {
		t.Fatal("the photo is shown without a caption")
	}
	addLine(t, dir, "captions", "gallery-images/jain-yatra.jpg: Pilgrims at Lodurva")
	mailtest.Eventually(t, "the photo is shown", isShown)
	server.download(t, "/gallery-images/jain-yatra.jpg")
	wantNotContains(t, camp.run("check"), "jain-yatra")
	wantEqual(t, "photos in the manifest", camp.manifest().TotalImages, 13)
}

func TestCheckNamesAClipThatFFmpegFailedOn(t *testing.T) {
	t.Parallel()
	clip := readMediaFixture(t, "video/testdata/other.webm")
	dir := sampleWith(t, map[string][]byte{"media/Videos/broken.webm": clip[:40]})
	camp := newInstall(t, "MEDIA_DIR=", "SITE_DIR="+dir, "PATH="+filepath.Dir(librarytest.FFmpeg(t)))
	camp.run("media", "--json")
	wantContains(t, camp.run("check"), "broken.webm", "could not convert")
}

func TestADroppedWidthLeavesThePagesAndThePhotoStays(t *testing.T) {
	t.Parallel()
	// This ffmpeg dies when it is asked for the AVIF that is 300 pixels wide.
	script := "#!/bin/sh\ncase \"$*\" in *300.avif*) kill -9 $$;; esac\nexec '" + librarytest.FFmpeg(t) + "' \"$@\"\n"
	bin := t.TempDir()
	noError(t, os.WriteFile(filepath.Join(bin, "ffmpeg"), []byte(script), 0o755))
	dir := librarytest.Folder(t, map[string][]byte{"gallery-images/a.jpg": librarytest.JPEG(t, 300, 200)})
	server := newInstall(t, "MEDIA_DIR="+dir, "PATH="+bin).serve()
	var page []byte
	mailtest.Eventually(t, "the width is dropped", func() bool {
		page = server.download(t, "/gallery")
		return !bytes.Contains(page, []byte("300.avif"))
	})
	wantContains(t, string(page), "300.jpg")
	kept := regexp.MustCompile(`(/media/\w+)/192.avif`).FindSubmatch(page)
	if kept == nil {
		t.Fatalf("the gallery lacks the smaller AVIF:\n%s", page)
	}
	// A page that was loaded earlier still asks for the dropped AVIF, and gets a JPEG in its place.
	const jpegSignature = "\xff\xd8"
	wantPrefix(t, "the dropped AVIF", string(server.download(t, string(kept[1])+"/300.avif")), jpegSignature)
}
