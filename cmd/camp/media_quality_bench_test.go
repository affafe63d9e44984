package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"os/exec"
	"regexp"
	"strconv"
	"testing"

	"github.com/gen2brain/avif"

	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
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
				err := avif.Encode(
					&out,
					pixels,
					avif.Options{Quality: quality, ChromaSubsampling: image.YCbCrSubsampleRatio420},
				)
				return must(out.Bytes(), err)
			}
			files, err := master.RenderAVIFs(ffmpeg, b.TempDir(), []photo.Variant{{Width: 800, Format: photo.AVIF}})
			if err != nil {
				b.Fatal(err)
			}
			byFFmpeg := measureEncoding(b, ffmpeg, files[0], reference)
			low := measureEncoding(b, ffmpeg, encode(50), reference)
			high := measureEncoding(b, ffmpeg, encode(56), reference)
			needed := bytesAtSSIM(byFFmpeg.ssim, low, high)
			ours += byFFmpeg.bytes
			builtIn += needed
			worst = max(worst, byFFmpeg.bytes/needed)
		}
		b.ReportMetric(ours/builtIn, "of-built-in")
		b.ReportMetric(worst, "worst-photo")
		if ours/builtIn > 0.9 || worst > 1 {
			b.Errorf(
				"ffmpeg needs %.2f of the bytes (at most 0.9), and %.2f for one photo (at most 1)",
				ours/builtIn,
				worst,
			)
		}
	}
}

// encoding is a file's size and its SSIM, the likeness to its source over red, green and blue, in decibels.
type encoding struct{ bytes, ssim float64 }

// bytesAtSSIM estimates an encoder's bytes for an SSIM from two of its files. Each decibel
// multiplies the bytes by about the same factor.
func bytesAtSSIM(ssim float64, low, high encoding) float64 {
	share := (ssim - low.ssim) / (high.ssim - low.ssim)
	return low.bytes * math.Pow(high.bytes/low.bytes, share)
}

// measureEncoding compares an AVIF or a JPEG with a PNG.
func measureEncoding(b *testing.B, ffmpeg string, file, reference []byte) encoding {
	// The file is decoded here, because ffmpeg 5.1 cannot read sharp's AVIF.
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		b.Fatal(err)
	}
	pixels := image.NewRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, image.Point{}, draw.Src)
	size := fmt.Sprintf("%dx%d", pixels.Rect.Dx(), pixels.Rect.Dy())
	cmd := exec.Command(ffmpeg, "-f", "rawvideo", "-pix_fmt", "rgba", "-s", size, "-i", "pipe:", "-i", "reference.png",
		"-lavfi", "[0]format=gbrp[a];[1]format=gbrp[b];[a][b]ssim", "-f", "null", "-")
	cmd.Dir = librarytest.Folder(b, map[string][]byte{"reference.png": reference})
	cmd.Stdin = bytes.NewReader(pixels.Pix)
	log, err := cmd.CombinedOutput()
	match := regexp.MustCompile(`All:\S+ \(([\d.]+)\)`).FindSubmatch(log)
	if match == nil {
		b.Fatalf("%v: %s", err, log)
	}
	decibels, _ := strconv.ParseFloat(string(match[1]), 64)
	return encoding{bytes: float64(len(file)), ssim: decibels}
}
