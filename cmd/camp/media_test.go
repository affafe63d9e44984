package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

func (i install) manifest() (m manifest) {
	noError(i.t, json.Unmarshal([]byte(i.run("media", "--json")), &m))
	return m
}

func TestTheManifestListsTheSample(t *testing.T) {
	t.Parallel()
	out := newInstall(t, "MEDIA_DIR=").run("media", "--json")
	var compact bytes.Buffer
	noError(t, json.Compact(&compact, []byte(out)))
	wantContains(t, compact.String(),
		`{"generated":"`+strconv.Itoa(time.Now().Year()/100),
		`"totalImages":12,"totalVideos":8,"categories":{`,
		`"compressed":[]`,
		`"optimized":[]`,
		`"gallery-images":[{"name":"TRSDC-01.jpg","path":"gallery-images/TRSDC-01.jpg",`+
			`"url":"/gallery-images/TRSDC-01.jpg","type":"image","extension":"jpg","category":"gallery-images"}`,
		`"Videos":[{"name":"TRSDC-01.MOV","path":"Videos/TRSDC-01.MOV",`+
			`"url":"/Videos/TRSDC-01.MOV","type":"video","extension":"MOV","category":"Videos"}`,
	)
}

func TestMediaPreparesEverythingAndSaysWhatItLeftOut(t *testing.T) {
	t.Parallel()
	picture := librarytest.JPEG(t, 300, 200)
	dir := librarytest.Folder(t, map[string][]byte{
		"gallery-images/ऊँट #1 100%.JPG": picture,
		"gallery-images/half.jpg":        picture[:900],
	})
	camp := newInstall(t, "MEDIA_DIR="+dir)
	result := camp.tryRun("media")
	if !result.succeeded {
		t.Fatalf("camp media failed: %s", result.stderr)
	}
	wantEqual(t, "summary", result.stdout, "Ready: 1 photo and 0 clips in the gallery; 1 file left out.\n")
	wantContains(t, result.stderr, "Pictures 1/1\n", "gallery-images/half.jpg: left out: the file is incomplete")
	variants, _ := filepath.Glob(filepath.Join(camp.dataDir, "cache/own/*/[0-9]*"))
	wantLen(t, "variants (two widths in two formats)", variants, 4)

	server := camp.serve()
	served := server.download(t, camp.manifest().Categories["gallery-images"][0].URL)
	if bytes.Contains(served, []byte(librarytest.Secret)) {
		t.Error("the manifest's URL serves the raw upload")
	}
}

func TestTheManifestWaitsForAPhonesClip(t *testing.T) {
	t.Parallel()
	clip := readMediaFixture(t, "video/testdata/iphone.mov")
	camp := newInstall(t, "MEDIA_DIR="+librarytest.Folder(t, map[string][]byte{"Videos/IMG_1.MOV": clip}))
	withoutFFmpeg := camp.tryRun("media", "--json")
	wantContains(t, withoutFFmpeg.stdout, `"totalVideos": 0`)
	wantContains(t, withoutFFmpeg.stderr, "install ffmpeg")

	withFFmpeg := camp.with("PATH=" + filepath.Dir(librarytest.FFmpeg(t))).manifest()
	wantEqual(t, "clips with ffmpeg", withFFmpeg.TotalVideos, 1)
}

func TestKillingTheConverterCostsNoPageAndNoEnquiry(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("the converter is found through /proc")
	}
	dir := librarytest.Folder(t, map[string][]byte{"gallery-images/dunes.jpg": librarytest.JPEG(t, 2400, 1600)})
	camp := newInstall(t, "MEDIA_DIR="+dir)
	server := camp.serve()
	var converter int
	mailtest.Eventually(t, "the converter is at work", func() bool {
		converter = converterOf(server.cmd.Process.Pid)
		return converter != 0
	})
	// The converter is frozen before it is killed. That holds it in the middle of its work while the checks run.
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
		noError(t, syscall.Kill(converter, signal))
		for _, path := range builtInPaths() {
			server.download(t, path)
		}
		server.wantOutcome(t, views.Sent, "message", signal.String())
	}
	server.download(t, "/gallery-images/dunes.jpg")
	wantContains(t, server.log(), "the converter died")
	wantLen(t, "enquiries", camp.enquiries(), 2)
	wantContains(t, string(server.download(t, "/gallery")), "dunes.jpg")
}
