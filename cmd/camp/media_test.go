package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

func (i install) manifest() (m manifest) {
	if err := json.Unmarshal([]byte(i.run("media", "--json")), &m); err != nil {
		i.t.Fatal(err)
	}
	return m
}

func TestTheManifestListsTheSample(t *testing.T) {
	t.Parallel()
	out := newInstall(t, "MEDIA_DIR=").run("media", "--json")
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(out)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"generated":"` + strconv.Itoa(time.Now().Year()/100),
		`"totalImages":12,"totalVideos":8,"categories":{`,
		`"compressed":[]`,
		`"optimized":[]`,
		`"gallery-images":[{"name":"TRSDC-01.jpg","path":"gallery-images/TRSDC-01.jpg","url":"/gallery-images/TRSDC-01.jpg","type":"image","extension":"jpg","category":"gallery-images"}`,
		`"Videos":[{"name":"TRSDC-01.MOV","path":"Videos/TRSDC-01.MOV","url":"/Videos/TRSDC-01.MOV","type":"video","extension":"MOV","category":"Videos"}`,
	} {
		if !strings.Contains(compact.String(), want) {
			t.Errorf("the manifest lacks %s", want)
		}
	}
}

func TestMediaPreparesEverythingAndSaysWhatItLeftOut(t *testing.T) {
	t.Parallel()
	picture := librarytest.JPEG(t, 300, 200)
	dir := librarytest.Folder(
		t,
		map[string][]byte{"gallery-images/ऊँट #1 100%.JPG": picture, "gallery-images/half.jpg": picture[:900]},
	)
	camp := newInstall(t, "MEDIA_DIR="+dir)
	stdout, stderr, ok := camp.tryRun("media")
	if !ok || stdout != "Ready: 1 photo and 0 clips in the gallery; 1 file left out.\n" ||
		!strings.Contains(
			stderr,
			"Pictures 1/1\n",
		) || !strings.Contains(stderr, "gallery-images/half.jpg: left out: the file is incomplete") {
		t.Fatalf("stdout: %s\nstderr: %s", stdout, stderr)
	}
	if made, _ := filepath.Glob(filepath.Join(camp.dataDir, "cache/own/*/[0-9]*")); len(made) != 4 {
		t.Errorf("want two widths in two formats, got %q", made)
	}
	if served := camp.serve().
		download(t, camp.manifest().Categories["gallery-images"][0].URL); bytes.Contains(
		served,
		[]byte(librarytest.Secret),
	) {
		t.Error("the manifest's URL serves the raw upload")
	}
}

func TestTheManifestWaitsForAPhonesClip(t *testing.T) {
	t.Parallel()
	clip, err := os.ReadFile("../../internal/media/video/testdata/iphone.mov")
	if err != nil {
		t.Fatal(err)
	}
	camp := newInstall(t, "MEDIA_DIR="+librarytest.Folder(t, map[string][]byte{"Videos/IMG_1.MOV": clip}))
	if stdout, stderr, _ := camp.tryRun(
		"media",
		"--json",
	); !strings.Contains(stdout, `"totalVideos": 0`) ||
		!strings.Contains(stderr, "install ffmpeg") {
		t.Errorf("without ffmpeg: %s\n%s", stdout, stderr)
	}
	if m := camp.with("PATH=" + filepath.Dir(librarytest.FFmpeg(t))).manifest(); m.TotalVideos != 1 {
		t.Errorf("with ffmpeg: %+v", m)
	}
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
	// First frozen, which holds it in mid-work for as long as the checks take.
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
		if err := syscall.Kill(converter, signal); err != nil {
			t.Fatal(err)
		}
		for _, path := range builtInPaths() {
			server.download(t, path)
		}
		server.wantOutcome(t, views.Sent, "message", signal.String())
	}
	server.download(t, "/gallery-images/dunes.jpg")
	if !strings.Contains(server.log(), "the converter died") || len(camp.enquiries()) != 2 ||
		!bytes.Contains(server.download(t, "/gallery"), []byte("dunes.jpg")) {
		t.Errorf("%d enquiries; log:\n%s", len(camp.enquiries()), server.log())
	}
}
