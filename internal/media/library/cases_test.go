package library_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
	"camp/internal/media/video"
)

// TestRealFiles takes other people's phone and camera files from the folder that MEDIA_CASES
// names. Its cases.tsv has the file name in the first column and the upright size in the last.
func TestRealFiles(t *testing.T) {
	dir := os.Getenv("MEDIA_CASES")
	if dir == "" {
		t.Skip("MEDIA_CASES names no folder of real phone and camera files")
	}
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile(filepath.Join(dir, "cases.tsv"))))), "\n")[1:]
	if len(rows) == 0 {
		t.Fatal("cases.tsv lists nothing")
	}
	metadata := regexp.MustCompile(
		`Exif\x00|eXIf|ns\.adobe\.com|ICC_PROFILE|iPhone|NIKON|com\.apple|[+-]\d\d\.\d{3,}[+-]\d{3}\.`,
	)
	shown := map[string]image.Image{}
	for _, row := range rows {
		columns := strings.Split(row, "\t")
		name, size := columns[0], columns[len(columns)-1]
		t.Run(name, func(t *testing.T) {
			p, served := serveCase(t, name, must(os.ReadFile(filepath.Join(dir, name))))
			for _, data := range served {
				if found := metadata.Find(data); found != nil {
					t.Errorf("served bytes hold %q", found)
				}
			}
			img, _, err := image.Decode(bytes.NewReader(served[0]))
			if err != nil {
				t.Fatal(err)
			}
			w, h := p.Size(photo.Whole, p.Full().Width)
			if got := fmt.Sprintf(
				"%dx%d",
				p.Width,
				p.Height,
			); got != size || img.Bounds().Size() != image.Pt(w, h) ||
				w > p.Width {
				t.Errorf("it is %s and served as %v, want %s", got, img.Bounds().Size(), size)
			}
			shown[name] = img
		})
	}

	for _, c := range []struct {
		name, reference string
		tolerance       float64
	}{
		{"pizza-rgb8-displayp3.jpg", "pizza-rgb8-srgb.jpg", 1.5},
		{"pizza-cmyk8-usswop.jpg", "pizza-rgb8-srgb.jpg", 5},
		{"Landscape_6.jpg", "gen-48mp.jpg", 3}, // the same scene, so this shows that it is upright
	} {
		if a, b := shown[c.name], shown[c.reference]; a != nil && b != nil {
			if d := difference(a, b); d > c.tolerance {
				t.Errorf("%s is %.1f levels from %s", c.name, d, c.reference)
			}
		}
	}
}

// serveCase returns a file's picture or poster, and what is served of it, that picture first.
func serveCase(t *testing.T, name string, data []byte) (library.Photo, [][]byte) {
	if !strings.HasSuffix(name, ".MOV") {
		lib, _ := open(t, files{"gallery-images/" + name: data})
		p, ok := lib.Catalog().Photo("gallery-images/" + name)
		if !ok {
			t.Fatalf("left out: %v", lib.Catalog().Skipped)
		}
		return p, [][]byte{must(fetch(t, lib, p, p.Full()))}
	}
	o := librarytest.Options(t, librarytest.Folder(t, files{"Videos/" + name: data}))
	o.FFmpeg = librarytest.FFmpeg(t)
	lib := librarytest.Open(t, o)
	run(t, lib)
	eventually(t, "the preview is made", func() bool {
		c := must(lib.Scan())
		if len(c.Skipped) > 0 {
			t.Fatalf("left out: %v", c.Skipped)
		}
		return len(c.Videos) == 1 && c.Videos[0].HasPreview
	})
	v := lib.Catalog().Videos[0]
	clip := must(readAll(lib.OpenVideo(v.ID, library.ClipFile)))
	if why, err := video.Inspect(bytes.NewReader(clip), int64(len(clip))); why != "" || err != nil {
		t.Errorf("the served clip: %q, %v", why, err)
	}
	if bytes.Equal(clip, data) != strings.Contains(name, "web-ready") {
		t.Error("only a web-ready clip is to be served as it is")
	}
	return v.Poster, [][]byte{
		must(fetch(t, lib, v.Poster, v.Poster.Full())),
		clip,
		must(readAll(lib.OpenVideo(v.ID, library.PreviewFile))),
	}
}

// difference returns how many levels two pictures are apart on average, over a grid of 8×8 areas.
func difference(a, b image.Image) float64 {
	means := func(img image.Image) (sums [8 * 8 * 3]float64) {
		size := img.Bounds().Size()
		for y := range size.Y {
			for x := range size.X {
				r, g, b, _ := img.At(x, y).RGBA()
				for channel, level := range [3]uint32{r, g, b} {
					sums[(y*8/size.Y*8+x*8/size.X)*3+channel] += float64(level>>8) * 64 / float64(size.X*size.Y)
				}
			}
		}
		return sums
	}
	total, ofA, ofB := 0.0, means(a), means(b)
	for i := range ofA {
		total += max(ofA[i]-ofB[i], ofB[i]-ofA[i])
	}
	return total / float64(len(ofA))
}
