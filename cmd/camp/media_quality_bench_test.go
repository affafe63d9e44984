package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"math"
	"os/exec"
	"regexp"
	"strconv"
	"testing"

	"github.com/gen2brain/avif"

	"camp/internal/library/librarytest"
	"camp/internal/photo"
	"camp/media"
)

// The built-in encoder runs at two qualities, to find what it would need for ffmpeg's SSIM.
func BenchmarkMediaBytesAtEqualSSIM(b *testing.B) {
	ffmpeg := librarytest.FFmpeg(b)
	must := func(data []byte, err error) []byte {
		if err != nil {
			b.Fatal(err)
		}
		return data
	}
	names, _ := fs.Glob(media.Sample, "gallery-images/*")
	for b.Loop() {
		var ours, builtIn, worst float64
		for _, name := range names {
			master, err := photo.Decode(must(fs.ReadFile(media.Sample, name)))
			if err != nil {
				b.Fatal(err)
			}
			reference := must(master.Render(photo.Variant{Width: 800, Format: photo.PNG}))
			pixels, err := png.Decode(bytes.NewReader(reference))
			if err != nil {
				b.Fatal(err)
			}
			encode := func(quality int) []byte {
				var out bytes.Buffer
				err := avif.Encode(&out, pixels, avif.Options{Quality: quality, ChromaSubsampling: image.YCbCrSubsampleRatio420})
				return must(out.Bytes(), err)
			}
			files, err := master.RenderAVIFs(ffmpeg, b.TempDir(), []photo.Variant{{Width: 800, Format: photo.AVIF}})
			if err != nil {
				b.Fatal(err)
			}
			low, high := encode(50), encode(56)
			floor := ssim(b, ffmpeg, low, reference)
			share := (ssim(b, ffmpeg, files[0], reference) - floor) / (ssim(b, ffmpeg, high, reference) - floor)
			needed := float64(len(low)) * math.Pow(float64(len(high))/float64(len(low)), share)
			ours, builtIn, worst = ours+float64(len(files[0])), builtIn+needed, max(worst, float64(len(files[0]))/needed)
		}
		b.ReportMetric(ours/builtIn, "of-built-in")
		b.ReportMetric(worst, "worst-photo")
		if ours/builtIn > 0.9 || worst > 1 {
			b.Errorf("ffmpeg needs %.2f of the bytes (at most 0.9), and %.2f for one photo (at most 1)", ours/builtIn, worst)
		}
	}
}

// ssim returns the likeness of two pictures over red, green and blue, in decibels.
func ssim(b *testing.B, ffmpeg string, picture, reference []byte) float64 {
	cmd := exec.Command(ffmpeg, "-i", "a.avif", "-i", "b.png", "-lavfi",
		"[0]scale=flags=bicubic+accurate_rnd+full_chroma_int,format=gbrp[a];[1]format=gbrp[b];[a][b]ssim", "-f", "null", "-")
	cmd.Dir = librarytest.Folder(b, map[string][]byte{"a.avif": picture, "b.png": reference})
	log, err := cmd.CombinedOutput()
	match := regexp.MustCompile(`All:\S+ \(([\d.]+)\)`).FindSubmatch(log)
	if match == nil {
		b.Fatalf("%v: %s", err, log)
	}
	decibels, _ := strconv.ParseFloat(string(match[1]), 64)
	return decibels
}
