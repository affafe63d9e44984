package main

import (
	"bytes"
	"fmt"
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
	if err := os.CopyFS(filepath.Join(dir, "media"), media.Sample); err != nil {
		t.Fatal(err)
	}
	librarytest.Write(t, dir, "site.yaml", content.Sample)
	return dir
}

// addLine puts a line first in a section of site.yaml.
func addLine(t *testing.T, dir, section, line string) {
	site, err := os.ReadFile(filepath.Join(dir, "site.yaml"))
	heading := regexp.MustCompile(`(?m)^` + section + `:.*\n`).Find(site)
	if err != nil || heading == nil {
		t.Fatalf("site.yaml has no %s: %v", section, err)
	}
	librarytest.Write(
		t,
		dir,
		"site.yaml",
		bytes.Replace(site, append([]byte("\n"), heading...), fmt.Appendf(nil, "\n%s  %s\n", heading, line), 1),
	)
}

func TestACaptionAndAFocusFindTheirFileInEitherUnicodeForm(t *testing.T) {
	t.Parallel()
	picture := librarytest.JPEG(t, 60, 40)
	dir := sampleWith(
		t,
		map[string][]byte{
			"media/gallery-images/A cafe\u0301.jpg": picture,
			"media/gallery-images/A f\u00eate.jpg":  picture,
		},
	)
	addLine(t, dir, "captions", "gallery-images/a caf\u00e9.jpg: Coffee at dawn")
	addLine(t, dir, "captions", "gallery-images/a fe\u0302te.jpg: Drums at dusk")
	addLine(t, dir, "focus", "gallery-images/a caf\u00e9.jpg: right")
	page := newInstall(t, "MEDIA_DIR=", "SITE_DIR="+dir).serve().download(t, "/gallery")
	if !regexp.MustCompile(`(?s)data-caption="Coffee at dawn">\s*<picture class="[^"]*focus-right.*alt="Drums at dusk"`).
		Match(page) {
		t.Errorf("the gallery is %s", page)
	}
}

func TestACaptionBringsBackAPhotoWhoseNameSuggestsALogo(t *testing.T) {
	t.Parallel()
	dir := sampleWith(t, map[string][]byte{"media/gallery-images/jain-yatra.jpg": librarytest.JPEG(t, 60, 40)})
	camp := newInstall(t, "MEDIA_DIR=", "SITE_DIR="+dir)
	server := camp.serve()
	shown := func() bool { return bytes.Contains(server.download(t, "/gallery"), []byte("jain-yatra.jpg")) }
	if report := camp.run("check"); shown() || !strings.Contains(report, "give it a caption") {
		t.Fatalf("without a caption: shown %t; %s", shown(), report)
	}
	addLine(t, dir, "captions", "gallery-images/jain-yatra.jpg: Pilgrims at Lodurva")
	mailtest.Eventually(t, "the photo is shown", shown)
	server.download(t, "/gallery-images/jain-yatra.jpg")
	if report := camp.run("check"); strings.Contains(report, "jain-yatra") || camp.manifest().TotalImages != 13 {
		t.Errorf("with a caption: %s", report)
	}
}

func TestCheckNamesAClipThatFFmpegFailedOn(t *testing.T) {
	t.Parallel()
	clip, err := os.ReadFile("../../internal/media/video/testdata/other.webm")
	if err != nil {
		t.Fatal(err)
	}
	dir := sampleWith(t, map[string][]byte{"media/Videos/broken.webm": clip[:40]})
	camp := newInstall(t, "MEDIA_DIR=", "SITE_DIR="+dir, "PATH="+filepath.Dir(librarytest.FFmpeg(t)))
	camp.run("media", "--json")
	if report := camp.run(
		"check",
	); !strings.Contains(report, "broken.webm") ||
		!strings.Contains(report, "could not convert") {
		t.Errorf("check says %s", report)
	}
}

func TestADroppedWidthLeavesThePagesAndThePhotoStays(t *testing.T) {
	t.Parallel()
	script := "#!/bin/sh\ncase \"$*\" in *300.avif*) kill -9 $$;; esac\nexec '" + librarytest.FFmpeg(t) + "' \"$@\"\n"
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "ffmpeg"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	dir := librarytest.Folder(t, map[string][]byte{"gallery-images/a.jpg": librarytest.JPEG(t, 300, 200)})
	server := newInstall(t, "MEDIA_DIR="+dir, "PATH="+bin).serve()
	var page []byte
	mailtest.Eventually(t, "the width is dropped", func() bool {
		page = server.download(t, "/gallery")
		return !bytes.Contains(page, []byte("300.avif"))
	})
	kept := regexp.MustCompile(`(/media/\w+)/192.avif`).FindSubmatch(page)
	if kept == nil || !bytes.Contains(page, []byte("300.jpg")) {
		t.Fatalf("the gallery is %s", page)
	}
	if instead := server.download(t, string(kept[1])+"/300.avif"); !bytes.HasPrefix(instead, []byte("\xff\xd8")) {
		t.Errorf("a page from before gets %.20q", instead)
	}
}
