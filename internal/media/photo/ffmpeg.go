package photo

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// RenderAVIFs encodes variants with ffmpeg's libaom, which writes them as files in dir. That takes a third
// of the time and memory that Render needs, and the files are smaller. Starting ffmpeg costs as much as a
// small variant, so one run makes several variants. Together they should stay within MaxArea.
func (m *Master) RenderAVIFs(ffmpeg, dir string, variants []Variant) ([][]byte, error) {
	writeAVIFs := m.writeOpaqueAVIFs
	if m.transparent {
		writeAVIFs = m.writeTransparentAVIFs
	}
	if err := writeAVIFs(ffmpeg, dir, variants); err != nil {
		return nil, err
	}
	files := make([][]byte, len(variants))
	for i, variant := range variants {
		data, err := os.ReadFile(filepath.Join(dir, variant.String()))
		if err != nil {
			return nil, err
		}
		files[i] = data
	}
	return files, nil
}

// writeOpaqueAVIFs lets one run of ffmpeg crop, resize and encode all the variants.
func (m *Master) writeOpaqueAVIFs(ffmpeg, dir string, variants []Variant) error {
	if len(variants) == 0 {
		return nil
	}
	var options []string
	for _, variant := range variants {
		output := avifOutput{
			part: variant.Crop.frame(m.pixels.Rect.Size()),
			size: m.sizeOf(variant),
			path: filepath.Join(dir, variant.String()),
		}
		options = append(options, output.options()...)
	}
	return runFFmpeg(ffmpeg, m.pixels, options)
}

// writeTransparentAVIFs resizes each variant itself, and runs ffmpeg once for each. The resizing of ffmpeg
// would let the colour under clear pixels bleed into the edges.
func (m *Master) writeTransparentAVIFs(ffmpeg, dir string, variants []Variant) error {
	for _, variant := range variants {
		size := m.sizeOf(variant)
		resized := m.resize(variant.Crop, size)
		path := filepath.Join(dir, variant.String())
		output := avifOutput{part: resized.Rect, size: size, transparent: true, path: path}
		if err := runFFmpeg(ffmpeg, resized, output.options()); err != nil {
			return err
		}
	}
	return nil
}

// runFFmpeg pipes the raw pixels to ffmpeg.
func runFFmpeg(ffmpeg string, img *image.NRGBA, outputOptions []string) error {
	// Without -xerror, ffmpeg 5 reports success for a file that a full disk has cut short.
	generalOptions := strings.Fields("-v error -xerror -y -filter_threads 1")
	size := fmt.Sprintf("%dx%d", img.Rect.Dx(), img.Rect.Dy())
	inputOptions := []string{"-f", "rawvideo", "-pix_fmt", "rgba", "-s", size, "-i", "pipe:"}
	cmd := exec.Command(ffmpeg, slices.Concat(generalOptions, inputOptions, outputOptions)...)
	cmd.Stdin = bytes.NewReader(img.Pix)
	if log, err := cmd.CombinedOutput(); err != nil {
		firstLine, _, _ := strings.Cut(string(log), "\n")
		return fmt.Errorf("%w: %s", err, firstLine)
	}
	return nil
}

// avifOutput is one file for ffmpeg to write.
type avifOutput struct {
	part        image.Rectangle // The part of the input that the file shows.
	size        image.Point
	transparent bool
	path        string
}

// options returns ffmpeg's options for writing the file.
func (o avifOutput) options() []string {
	const (
		encoder = "-c:v libaom-av1 -threads 1 -still-picture 1 -usage allintra -tune ssim -enable-cdef 1"
		// AVIF stores the alpha channel as a second picture.
		alphaStream = "-map 0 -filter:v:1 alphaextract,setparams=range=pc:colorspace=unknown -crf:v:1 20"
	)
	options := []string{"-map", "0", "-filter:v:0", o.colourFilter()}
	options = append(options, strings.Fields(encoder)...)
	options = append(options, strings.Fields(qualityAndSpeed(o.size.X))...)
	if o.transparent {
		options = append(options, strings.Fields(alphaStream)...)
	}
	return append(options, "-f", "avif", "file:"+o.path)
}

// colourFilter returns the chain of filters that crops and resizes the picture, and tags it as sRGB.
func (o avifOutput) colourFilter() string {
	crop := fmt.Sprintf("crop=%d:%d:%d:%d", o.part.Dx(), o.part.Dy(), o.part.Min.X, o.part.Min.Y)
	scale := fmt.Sprintf("scale=%d:%d:flags=lanczos+accurate_rnd+full_chroma_inp:out_range=pc", o.size.X, o.size.Y)
	format := "format=yuv420p"
	if o.size.X <= thumbnailWidth {
		format = "format=yuv444p"
	}
	// The tags go on the frames, because newer versions of ffmpeg ignore options such as -color_primaries.
	const tagAsSRGB = "setparams=range=pc:colorspace=smpte170m:color_primaries=bt709:color_trc=iec61966-2-1"
	return strings.Join([]string{crop, scale, format, tagAsSRGB}, ",")
}

// qualityAndSpeed returns libaom's settings for a width. Its fastest speed, 9, is much quicker than
// speed 8, but a smooth picture then needs more bytes. So the widths that phones load stay at 8: they
// have a tenth of a photo's pixels, and they travel over the slowest networks.
func qualityAndSpeed(width int) string {
	switch {
	case width <= thumbnailWidth:
		return "-crf 23 -cpu-used 6"
	case width <= PhoneWidth:
		return "-crf 33 -cpu-used 8"
	default:
		// ffmpeg refuses a -cpu-used above 8, but it hands -aom-params to libaom unchecked.
		return "-crf 33 -cpu-used 8 -aom-params cpu-used=9"
	}
}
