package photo

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// RenderAVIFs has ffmpeg's libaom encode variants, by way of files in dir. That takes a third of
// Render's time and memory, and fewer bytes. Starting ffmpeg costs as much as a small variant,
// so one run makes several; together they should stay within MaxArea.
func (m *Master) RenderAVIFs(ffmpeg, dir string, variants []Variant) ([][]byte, error) {
	size := m.pixels.Rect.Size()
	args := strings.Fields(fmt.Sprintf("-v error -y -filter_threads 1 -f rawvideo -pix_fmt rgba -s %dx%d -i pipe:", size.X, size.Y))
	for _, v := range variants {
		args = append(append(args, m.avifOutput(v)...), "file:"+filepath.Join(dir, v.String()))
	}
	cmd := exec.Command(ffmpeg, args...)
	cmd.Stdin = bytes.NewReader(m.pixels.Pix)
	if log, err := cmd.CombinedOutput(); err != nil {
		cause, _, _ := strings.Cut(string(log), "\n")
		return nil, fmt.Errorf("%w: %s", err, cause)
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

// avifOutput returns ffmpeg's options for one variant.
func (m *Master) avifOutput(v Variant) []string {
	frame, size := v.Crop.frame(m.pixels.Rect.Size()), v.Crop.Size(m.size, v.Width)
	crop := fmt.Sprintf("crop=%d:%d:%d:%d", frame.Dx(), frame.Dy(), frame.Min.X, frame.Min.Y)
	scale := fmt.Sprintf("scale=%d:%d:flags=lanczos+accurate_rnd+full_chroma_inp:out_range=pc", size.X, size.Y)
	planes, quality := "yuv420p", "-crf 33 -cpu-used 8"
	if v.Width <= thumbnailWidth {
		planes, quality = "yuv444p", "-crf 22 -cpu-used 7"
	}

	streams := fmt.Sprintf("-filter:v %s,%s,format=%s", crop, scale, planes)
	if m.transparent {
		// Premultiplied, so that the colour under clear pixels does not bleed into the edges.
		resized := fmt.Sprintf("%s,format=gbrap,premultiply=inplace=1,%s,format=gbrap", crop, scale)
		streams = fmt.Sprintf("-map 0 -map 0 -filter:v:0 %[1]s,unpremultiply=inplace=1,%[2]s,format=%[3]s -filter:v:1 %[1]s,alphaextract", resized, scale, planes)
		quality += " -crf:v:1 16"
	}
	return strings.Fields(streams + " -c:v libaom-av1 -threads 1 -still-picture 1 -usage allintra -tune ssim -enable-cdef 1 " + quality +
		" -color_range pc -colorspace:v:0 smpte170m -color_primaries:v:0 bt709 -color_trc:v:0 iec61966-2-1 -f avif")
}
