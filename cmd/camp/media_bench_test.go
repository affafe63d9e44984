package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"
	"syscall"
	"testing"
	"time"

	"camp/internal/library/librarytest"
	"camp/media"
)

func BenchmarkMediaStartUpWith1000Photos(b *testing.B) {
	_, few := firstGalleryPage(b, galleryOf(b, 40))
	dir := galleryOf(b, 1000)
	var slowest time.Duration
	var many int
	for b.Loop() {
		took, size := firstGalleryPage(b, dir)
		slowest, many = max(slowest, took), size
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest-start")
	b.ReportMetric(float64(few), "B-page-of-40")
	b.ReportMetric(float64(many), "B-page-of-1000")
	if slowest > 2*time.Second || many > few+few/100 {
		b.Errorf("start-up took %v (at most 2 s) and the page grew from %d to %d bytes (at most 1%%)", slowest, few, many)
	}
}

// galleryOf returns a media folder with so many copies of the sample's photos.
func galleryOf(b *testing.B, photos int) string {
	dir := b.TempDir()
	if err := os.CopyFS(dir, media.Sample); err != nil {
		b.Fatal(err)
	}
	for i := 12; i < photos; i++ {
		data, err := fs.ReadFile(media.Sample, fmt.Sprintf("gallery-images/TRSDC-%02d.jpg", i%12+1))
		if err != nil {
			b.Fatal(err)
		}
		librarytest.Write(b, dir, fmt.Sprintf("gallery-images/TRSDC-%d.jpg", i+1), data)
	}
	return dir
}

// firstGalleryPage starts a server on a cold cache, and measures until it has sent the gallery.
func firstGalleryPage(b *testing.B, mediaDir string) (took time.Duration, size int) {
	start := time.Now()
	server := newInstall(b, "MEDIA_DIR="+mediaDir).serve()
	defer server.kill()
	size = len(server.download(b, "/gallery"))
	return time.Since(start), size
}

// The photo is upright, which makes its largest variant the largest there can be, and grainy.
func BenchmarkMediaConvert48Megapixels(b *testing.B) {
	img := image.NewYCbCr(image.Rect(0, 0, 6048, 8064), image.YCbCrSubsampleRatio420)
	for _, plane := range [][]byte{img.Y, img.Cb, img.Cr} {
		for i := range plane {
			plane[i] = uint8(96 + i%6048/96 + rand.IntN(24))
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 90}); err != nil {
		b.Fatal(err)
	}
	dir := librarytest.Folder(b, map[string][]byte{"gallery-images/large.jpg": file.Bytes()})

	var peak int64
	for b.Loop() {
		cmd := newInstall(b, "MEDIA_DIR="+dir).command(b.Context(), "media")
		if out, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("Ready: 1 photo")) {
			b.Fatalf("%v: %s", err, out)
		}
		peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) // covers the converter
	}
	if runtime.GOOS == "linux" { // macOS counts bytes
		peak *= 1024
	}
	b.ReportMetric(float64(file.Len())/1e6, "MB-file")
	b.ReportMetric(float64(peak)/1e6, "MB-peak")
	if peak > 500e6 {
		b.Errorf("the peak was %d MB, and 500 are allowed", peak/1e6)
	}
}
