package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"testing"
	"time"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/media/library/librarytest"
	"camp/media"
)

func BenchmarkMediaStartUpWith1000Photos(b *testing.B) {
	_, sizeWith40 := firstGalleryPage(b, galleryOf(b, 40))
	dir := galleryOf(b, 1000)
	var slowest time.Duration
	var sizeWith1000 int
	for b.Loop() {
		took, size := firstGalleryPage(b, dir)
		slowest = max(slowest, took)
		sizeWith1000 = size
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest-start")
	b.ReportMetric(float64(sizeWith40), "B-page-of-40")
	b.ReportMetric(float64(sizeWith1000), "B-page-of-1000")
	if slowest > 2*time.Second {
		b.Errorf("start-up took %v, want at most 2 s", slowest)
	}
	if sizeWith1000 > sizeWith40+sizeWith40/100 {
		b.Errorf("the page grew from %d to %d bytes, want at most 1%% more", sizeWith40, sizeWith1000)
	}
}

// galleryOf returns a media folder whose gallery has the given number of photos, all copied from the sample.
func galleryOf(b *testing.B, photos int) string {
	dir := b.TempDir()
	noError(b, os.CopyFS(dir, media.Sample))
	for i := 12; i < photos; i++ {
		data, err := fs.ReadFile(media.Sample, fmt.Sprintf("gallery-images/TRSDC-%02d.jpg", i%12+1))
		noError(b, err)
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

// measureEachBuild measures this build with ffmpeg, this build without ffmpeg, and the binary that BASELINE names,
// if any. Only the first fails when it is above the limit. Times have no limit, because they vary between machines.
func measureEachBuild(b *testing.B, mediaDir, unit string, limit float64, measure func(*testing.B, install) float64) {
	if runtime.GOOS != "linux" {
		b.Skip("processes are measured through /proc")
	}
	for _, build := range []string{"ffmpeg", "built-in", "baseline"} {
		b.Run(build, func(b *testing.B) {
			var sum, worst float64
			for b.Loop() {
				camp := newInstall(b, "MEDIA_DIR="+mediaDir)
				switch build {
				case "ffmpeg":
					camp = camp.with("PATH=" + filepath.Dir(librarytest.FFmpeg(b)))
				case "baseline":
					camp.binary = baselineBinary(b)
				}
				result := measure(b, camp)
				sum += result
				worst = max(worst, result)
			}
			b.ReportMetric(sum/float64(b.N), unit)
			if build == "ffmpeg" && worst > limit {
				b.Errorf("%.0f %s, and %.0f are allowed", worst, unit, limit)
			}
		})
	}
}

func baselineBinary(b *testing.B) string {
	path := os.Getenv("BASELINE")
	if path == "" {
		b.Skip("BASELINE names no other binary")
	}
	return path
}

func BenchmarkMediaPhonePhoto(b *testing.B) {
	measureEachBuild(b, realPhoto(b, "iphone_hdr_NO.jpg"), "CPU-s", math.Inf(1), convertAll)
}

// The CPU time counts from the upload until a phone has had the editor's thumbnail and the gallery's picture.
func BenchmarkMediaUploadUntilShown(b *testing.B) {
	data := realFile(b, "iphone_hdr_NO.jpg")
	b.Setenv("BASELINE", "") // An earlier release has no such editor.
	measureEachBuild(b, "", "CPU-s", math.Inf(1), func(b *testing.B, camp install) float64 {
		o := serveAndSignIn(b, camp.with("MEDIA_DIR="+b.TempDir()))
		defer o.server.stop()
		before := usageOf(o.server.cmd.Process.Pid).seconds
		o.server.download(b, o.upload("IMG_0001.jpg", data).Texts("img @src")[0])
		o.server.download(b, regexp.MustCompile(`/media/\w+/800.avif`).FindString(o.Get("/gallery").HTML))
		return usageOf(o.server.cmd.Process.Pid).seconds - before
	})
}

// convertAll runs `camp media` and returns the CPU seconds that it took.
func convertAll(b *testing.B, camp install) float64 {
	cmd := camp.command(b.Context(), "media")
	output, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("camp media: %v: %s", err, output)
	}
	if !bytes.Contains(output, []byte("0 files left out")) {
		b.Fatalf("camp media left files out: %s", output)
	}
	return cpuSeconds(cmd)
}

// The converter ends when it has had nothing to do for ten seconds.
func BenchmarkMediaWorkAhead(b *testing.B) {
	measureEachBuild(b, "", "CPU-s", math.Inf(1), func(b *testing.B, camp install) float64 {
		server := camp.serve()
		defer server.stop()
		pid := server.cmd.Process.Pid
		mailtest.Eventually(b, "the work begins", func() bool { return converterOf(pid) != 0 })
		for converterOf(pid) != 0 {
			time.Sleep(time.Second)
		}
		// The converter's CPU time is added to the server's only after the server has waited for its exit.
		time.Sleep(time.Second)
		return usageOf(pid).seconds
	})
}

// All the CPU time counts, from the server's start until a phone has Home's first picture.
func BenchmarkMediaFirstHero(b *testing.B) {
	measureEachBuild(b, "", "CPU-s", math.Inf(1), func(b *testing.B, camp install) float64 {
		server := camp.serve()
		defer server.stop()
		hero := regexp.MustCompile(`/media/\w+/portrait-\w+-800.avif`).Find(server.download(b, "/"))
		server.download(b, string(hero))
		return usageOf(server.cmd.Process.Pid).seconds
	})
}

func BenchmarkMediaPeak(b *testing.B) {
	b.Run("12MP-JPEG", func(b *testing.B) {
		measureEachBuild(b, grainyPhoto(b, 3024, 4032), "MB-peak", 250, peakOfServer)
	})
	b.Run("12MP-HEIC", func(b *testing.B) {
		measureEachBuild(b, realPhoto(b, "arrow.heic"), "MB-peak", 250, peakOfServer)
	})
	b.Run("48MP-JPEG", func(b *testing.B) {
		measureEachBuild(b, grainyPhoto(b, 6048, 8064), "MB-peak", 300, peakOfServer)
	})
	b.Run("48MP-HEIC", func(b *testing.B) {
		b.Setenv("BASELINE", "") // The first release cannot decode this made-up file.
		measureEachBuild(b, fourfoldHEIC(b), "MB-peak", 300, peakOfServer)
	})
}

// peakOfServer returns the peak megabytes while a visitor asks for every variant that the gallery names.
func peakOfServer(b *testing.B, camp install) float64 {
	server := camp.serve()
	defer server.stop()
	return server.peakDuring(func() {
		for _, path := range regexp.MustCompile(`/media/\w+/\d+\.\w+`).FindAll(server.download(b, "/gallery"), -1) {
			server.download(b, string(path))
		}
	})
}

// realPhoto returns a media folder with one of the phone files in MEDIA_CASES.
func realPhoto(b *testing.B, name string) string {
	return librarytest.Folder(b, map[string][]byte{"gallery-images/" + name: realFile(b, name)})
}

func realFile(b *testing.B, name string) []byte {
	data, err := os.ReadFile(filepath.Join(os.Getenv("MEDIA_CASES"), name))
	if err != nil {
		b.Skipf("MEDIA_CASES names no folder with %s", name)
	}
	return data
}

// fourfoldHEIC returns a media folder with an iPhone's 12 MP HEIC, whose tiles are each listed four times.
func fourfoldHEIC(b *testing.B) string {
	data := realFile(b, "arrow.heic")
	order := binary.BigEndian
	// findBox returns the first box of a kind. A box begins with its size in four bytes, followed by its kind.
	findBox := func(in []byte, kind string) []byte {
		start := in[bytes.Index(in, []byte(kind))-4:]
		return start[:order.Uint32(start)]
	}
	old := findBox(data, "meta")
	list := findBox(old, "dimg")
	tiles := list[12:]
	meta := bytes.Replace(old, list, slices.Concat(list, tiles, tiles, tiles), 1)
	for _, kind := range []string{"meta", "iref", "dimg"} {
		grown := findBox(meta, kind)
		order.PutUint32(grown, uint32(len(grown)+3*len(tiles)))
	}
	order.PutUint16(findBox(meta, "dimg")[10:], 16*12)
	copy(findBox(meta, "idat")[10:], "\x0b\x0f\x1f\x80\x17\xa0") // 12 rows, 16 columns, 8064×6048
	oldSize := []byte("\x00\x00\x0f\xc0\x00\x00\x0b\xd0")        // 4032×3024
	newSize := []byte("\x00\x00\x1f\x80\x00\x00\x17\xa0")        // 8064×6048
	meta = bytes.Replace(meta, oldSize, newSize, 1)
	// The old description becomes free space and the new one goes last, so that no tile moves.
	copy(old[4:], "free")
	return librarytest.Folder(b, map[string][]byte{"gallery-images/large.heic": append(data, meta...)})
}

// grainyPhoto returns a media folder with one noisy JPEG. A photo in the shape 3:4 has the largest possible variants.
func grainyPhoto(b *testing.B, width, height int) string {
	img := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for _, plane := range [][]byte{img.Y, img.Cb, img.Cr} {
		for i := range plane {
			plane[i] = uint8(96 + i%width*64/width + rand.IntN(24))
		}
	}
	var file bytes.Buffer
	noError(b, jpeg.Encode(&file, img, &jpeg.Options{Quality: 90}))
	return librarytest.Folder(b, map[string][]byte{"gallery-images/large.jpg": file.Bytes()})
}
