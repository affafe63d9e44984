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

func BenchmarkMediaBytesAtEqualSSIM(b *testing.B) {
	ffmpeg := librarytest.FFmpeg(b)
	names, _ := fs.Glob(media.Sample, "gallery-images/*")
	for b.Loop() {
		var ffmpegTotal, builtInTotal, worstRatio float64
		for _, name := range names {
			ffmpegBytes, builtInBytes := compareEncoders(b, ffmpeg, name)
			ffmpegTotal += ffmpegBytes
			builtInTotal += builtInBytes
			worstRatio = max(worstRatio, ffmpegBytes/builtInBytes)
		}
		ratio := ffmpegTotal / builtInTotal
		b.ReportMetric(ratio, "of-built-in")
		b.ReportMetric(worstRatio, "worst-photo")
		if ratio > 0.9 {
			b.Errorf("ffmpeg needs %.2f of the built-in encoder's bytes, want at most 0.9", ratio)
		}
		if worstRatio > 1 {
			b.Errorf("for one photo, ffmpeg needs %.2f of the built-in encoder's bytes, want at most 1", worstRatio)
		}
	}
}

// compareEncoders returns the size of ffmpeg's AVIF of a sample photo, and the size that the built-in encoder would
// need for the same SSIM. It runs the built-in encoder at two qualities to estimate that size.
func compareEncoders(b *testing.B, ffmpeg, name string) (ffmpegBytes, builtInBytes float64) {
	original, err := fs.ReadFile(media.Sample, name)
	noError(b, err)
	master, err := photo.Decode(original)
	noError(b, err)
	reference, err := master.Render(photo.Variant{Width: 800, Format: photo.PNG})
	noError(b, err)
	pixels, err := png.Decode(bytes.NewReader(reference))
	noError(b, err)
	encodeBuiltIn := func(quality int) []byte {
		var file bytes.Buffer
		options := avif.Options{Quality: quality, ChromaSubsampling: image.YCbCrSubsampleRatio420}
		noError(b, avif.Encode(&file, pixels, options))
		return file.Bytes()
	}
	files, err := master.RenderAVIFs(ffmpeg, b.TempDir(), []photo.Variant{{Width: 800, Format: photo.AVIF}})
	noError(b, err)

	byFFmpeg := measureEncoding(b, ffmpeg, files[0], reference)
	low := measureEncoding(b, ffmpeg, encodeBuiltIn(50), reference)
	high := measureEncoding(b, ffmpeg, encodeBuiltIn(56), reference)
	return byFFmpeg.bytes, bytesAtSSIM(byFFmpeg.ssim, low, high)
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
	noError(b, err)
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
