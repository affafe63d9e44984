package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
	"camp/media"
)

// camp and sharp take turns, so that a period in which the machine is slow affects both alike.
func BenchmarkMediaCPUAgainstSharp(b *testing.B) {
	const rounds = 5
	original := realFile(b, "iphone_hdr_NO.jpg")
	var campSeconds, sharpSeconds []float64
	for b.Loop() {
		for range rounds {
			byCamp := convertWithCamp(b, original)
			bySharp := convertWithSharp(b, original, byCamp.variants, usualQuality)
			campSeconds = append(campSeconds, byCamp.seconds)
			sharpSeconds = append(sharpSeconds, bySharp.seconds)
		}
	}
	b.ReportMetric(medianSeconds(campSeconds), "camp-CPU-s")
	b.ReportMetric(medianSeconds(sharpSeconds), "sharp-CPU-s")
	b.ReportMetric(medianSeconds(campSeconds)/medianSeconds(sharpSeconds), "of-sharp")
}

func medianSeconds(seconds []float64) float64 {
	sorted := slices.Sorted(slices.Values(seconds))
	return sorted[len(sorted)/2]
}

func BenchmarkMediaBytesAgainstSharp(b *testing.B) {
	b.Run("phone", func(b *testing.B) {
		compareBytesWithSharp(b, realFile(b, "iphone_hdr_NO.jpg"))
	})
	b.Run("sample", func(b *testing.B) {
		original, err := fs.ReadFile(media.Sample, "gallery-images/TRSDC-03.jpg")
		noError(b, err)
		compareBytesWithSharp(b, original)
	})
}

// compareBytesWithSharp runs sharp at two qualities, to find what it would need for the SSIM of each
// of camp's files. Each program's files are compared with its own lossless resizing, so that
// neither gains from being the reference.
func compareBytesWithSharp(b *testing.B, original []byte) {
	ffmpeg := librarytest.FFmpeg(b)
	master, err := photo.Decode(original)
	noError(b, err)
	for b.Loop() {
		byCamp := convertWithCamp(b, original)
		var lossless []photo.Variant
		for _, v := range byCamp.variants {
			lossless = append(lossless, asLossless(v))
		}
		sharpReferences := convertWithSharp(b, original, lossless, usualQuality)
		sharpLow := convertWithSharp(b, original, byCamp.variants, sharpQuality{avif: 42, jpeg: 72})
		sharpHigh := convertWithSharp(b, original, byCamp.variants, sharpQuality{avif: 58, jpeg: 84})

		campBytes := map[photo.Format]float64{}
		sharpBytes := map[photo.Format]float64{}
		for _, v := range byCamp.variants {
			campReference, err := master.Render(asLossless(v))
			noError(b, err)
			sharpReference := sharpReferences.read(b, asLossless(v))
			ours := measureEncoding(b, ffmpeg, byCamp.read(b, v), campReference)
			low := measureEncoding(b, ffmpeg, sharpLow.read(b, v), sharpReference)
			high := measureEncoding(b, ffmpeg, sharpHigh.read(b, v), sharpReference)
			campBytes[v.Format] += ours.bytes
			sharpBytes[v.Format] += bytesAtSSIM(ours.ssim, low, high)
		}
		campTotal := campBytes[photo.AVIF] + campBytes[photo.JPEG]
		sharpTotal := sharpBytes[photo.AVIF] + sharpBytes[photo.JPEG]
		b.ReportMetric(campBytes[photo.AVIF]/sharpBytes[photo.AVIF], "AVIF-of-sharp")
		b.ReportMetric(campBytes[photo.JPEG]/sharpBytes[photo.JPEG], "JPEG-of-sharp")
		b.ReportMetric(campTotal/sharpTotal, "all-of-sharp")
	}
}

func asLossless(v photo.Variant) photo.Variant {
	v.Format = photo.PNG
	return v
}

// conversion is the files that one program made of a photo, and the CPU time that it took.
type conversion struct {
	dir      string
	variants []photo.Variant
	seconds  float64
}

func (c conversion) read(b *testing.B, v photo.Variant) []byte {
	data, err := os.ReadFile(filepath.Join(c.dir, v.String()))
	noError(b, err)
	return data
}

// convertWithCamp runs `camp media`, with ffmpeg, on a gallery of one JPEG.
func convertWithCamp(b *testing.B, original []byte) conversion {
	mediaDir := librarytest.Folder(b, map[string][]byte{"gallery-images/photo.jpg": original})
	camp := newInstall(b, "MEDIA_DIR="+mediaDir, "PATH="+filepath.Dir(librarytest.FFmpeg(b)))
	result := conversion{seconds: convertAll(b, camp)}
	files, _ := filepath.Glob(filepath.Join(camp.dataDir, "cache", "own", "*", "*"))
	for _, file := range files {
		if v, ok := photo.ParseVariant(filepath.Base(file)); ok {
			result.dir = filepath.Dir(file)
			result.variants = append(result.variants, v)
		}
	}
	if len(result.variants) == 0 {
		b.Fatal("the cache holds no variant")
	}
	return result
}

type sharpQuality struct{ avif, jpeg int }

// usualQuality is sharp's default for AVIF, and camp's setting for JPEG.
var usualQuality = sharpQuality{avif: 50, jpeg: 78}

func convertWithSharp(b *testing.B, original []byte, variants []photo.Variant, quality sharpQuality) conversion {
	const project = "../.."
	if _, err := os.Stat(filepath.Join(project, "node_modules", "sharp")); err != nil {
		b.Skip("sharp is not installed: run npm ci")
	}
	dir := librarytest.Folder(b, map[string][]byte{"photo.jpg": original})
	cmd := exec.CommandContext(b.Context(), "node", "--import", "tsx", "bench/sharp.ts")
	cmd.Args = append(cmd.Args, filepath.Join(dir, "photo.jpg"), dir)
	cmd.Args = append(cmd.Args, strconv.Itoa(quality.avif), strconv.Itoa(quality.jpeg))
	for _, v := range variants {
		cmd.Args = append(cmd.Args, v.String())
	}
	cmd.Dir = project
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	noError(b, err)
	seconds, err := strconv.ParseFloat(strings.TrimSpace(string(printed)), 64)
	noError(b, err)
	return conversion{dir: dir, variants: variants, seconds: seconds}
}
