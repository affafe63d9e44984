package photo

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// RenderAVIFs has ffmpeg's libaom encode variants, by way of files in dir. That takes a third of
// Render's time and memory, and fewer bytes. Starting ffmpeg costs as much as a small variant,
// so one run makes several; together they should stay within MaxArea.
func (m *Master) RenderAVIFs(ffmpeg, dir string, variants []Variant) ([][]byte, error) {
	var outputs []string
	for _, v := range variants {
		size, file := v.Crop.Size(m.size, v.Width), filepath.Join(dir, v.String())
		if !m.transparent {
			outputs = append(outputs, avifOutput(v.Crop.frame(m.pixels.Rect.Size()), size, false, file)...)
			continue
		}
		// ffmpeg's resizing would let the colour under clear pixels bleed into the edges.
		resized := m.resize(v.Crop, size)
		if err := runFFmpeg(ffmpeg, resized, avifOutput(resized.Rect, size, true, file)); err != nil {
			return nil, err
		}
	}
	if len(outputs) > 0 {
		if err := runFFmpeg(ffmpeg, m.pixels, outputs); err != nil {
			return nil, err
		}
	}
	files := make([][]byte, len(variants))
	for i, v := range variants {
		var err error
		if files[i], err = os.ReadFile(filepath.Join(dir, v.String())); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func runFFmpeg(ffmpeg string, img *image.NRGBA, outputs []string) error {
	// Without -xerror, ffmpeg 5 reports success for a file that a full disk has cut short.
	input := fmt.Sprintf(
		"-v error -xerror -y -filter_threads 1 -f rawvideo -pix_fmt rgba -s %dx%d -i pipe:",
		img.Rect.Dx(),
		img.Rect.Dy(),
	)
	cmd := exec.Command(ffmpeg, append(strings.Fields(input), outputs...)...)
	cmd.Stdin = bytes.NewReader(img.Pix)
	if log, err := cmd.CombinedOutput(); err != nil {
		cause, _, _ := strings.Cut(string(log), "\n")
		return fmt.Errorf("%w: %s", err, cause)
	}
	return nil
}

// avifOutput returns ffmpeg's options for writing a part of its input at a size.
func avifOutput(part image.Rectangle, size image.Point, transparent bool, file string) []string {
	planes := "yuv420p"
	if size.X <= thumbnailWidth {
		planes = "yuv444p"
	}
	colour := fmt.Sprintf(
		"-map 0 -filter:v:0 crop=%d:%d:%d:%d,scale=%d:%d:flags=lanczos+accurate_rnd+full_chroma_inp:out_range=pc,format=%s",
		part.Dx(),
		part.Dy(),
		part.Min.X,
		part.Min.Y,
		size.X,
		size.Y,
		planes,
	)
	options := []string{
		// Tags go on the frames, because newer versions ignore options such as -color_primaries.
		colour + ",setparams=range=pc:colorspace=smpte170m:color_primaries=bt709:color_trc=iec61966-2-1",
		"-c:v libaom-av1 -threads 1 -still-picture 1 -usage allintra -tune ssim -enable-cdef 1",
		qualityAndSpeed(size.X),
	}
	if transparent {
		options = append(options, "-map 0 -filter:v:1 alphaextract,setparams=range=pc:colorspace=unknown -crf:v:1 20")
	}
	return append(strings.Fields(strings.Join(options, " ")), "-f", "avif", "file:"+file)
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
