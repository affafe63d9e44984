package library_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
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

// metadataPattern matches blocks of metadata, the names of cameras, and coordinates.
var metadataPattern = regexp.MustCompile(
	`Exif\x00|eXIf|ns\.adobe\.com|ICC_PROFILE|iPhone|NIKON|com\.apple|[+-]\d\d\.\d{3,}[+-]\d{3}\.`,
)

// TestRealFiles takes other people's phone and camera files from the folder that MEDIA_CASES names. The file
// cases.tsv in that folder has the file name in its first column and the upright size in its last.
func TestRealFiles(t *testing.T) {
	dir := os.Getenv("MEDIA_CASES")
	if dir == "" {
		t.Skip("MEDIA_CASES names no folder of real phone and camera files")
	}
	table := string(must(os.ReadFile(filepath.Join(dir, "cases.tsv"))))
	rows := strings.Split(strings.TrimSpace(table), "\n")[1:] // The first row holds the headings.
	if len(rows) == 0 {
		t.Fatal("cases.tsv lists nothing")
	}
	servedImages := map[string]image.Image{}
	for _, row := range rows {
		columns := strings.Split(row, "\t")
		name := columns[0]
		wantSize := columns[len(columns)-1]
		t.Run(name, func(t *testing.T) {
			data := must(os.ReadFile(filepath.Join(dir, name)))
			servedImages[name] = checkRealFile(t, name, data, wantSize)
		})
	}

	sameScenes := []struct {
		name, reference string
		tolerance       float64
	}{
		{"pizza-rgb8-displayp3.jpg", "pizza-rgb8-srgb.jpg", 1.5},
		{"pizza-cmyk8-usswop.jpg", "pizza-rgb8-srgb.jpg", 5},
		{"Landscape_6.jpg", "gen-48mp.jpg", 3}, // This pair shows that the first picture is turned upright.
	}
	for _, pair := range sameScenes {
		img := servedImages[pair.name]
		reference := servedImages[pair.reference]
		if img == nil || reference == nil {
			continue
		}
		if got := meanDifference(img, reference); got > pair.tolerance {
			t.Errorf("%s is %.1f levels from %s, want at most %.1f", pair.name, got, pair.reference, pair.tolerance)
		}
	}
}

// checkRealFile checks what is served of one file, and returns the served picture or poster.
func checkRealFile(t *testing.T, name string, data []byte, wantSize string) image.Image {
	serve := servePhoto
	if strings.HasSuffix(name, ".MOV") {
		serve = serveClip
	}
	picture, servedFiles := serve(t, name, data)
	for _, served := range servedFiles {
		if found := metadataPattern.Find(served); found != nil {
			t.Errorf("a served file holds the metadata %q", found)
		}
	}
	img, _, err := image.Decode(bytes.NewReader(servedFiles[0]))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%dx%d", picture.Width, picture.Height); got != wantSize {
		t.Errorf("size in the catalog = %s, want %s", got, wantSize)
	}
	fullSize := image.Pt(picture.Size(photo.Whole, picture.Full().Width))
	if got := img.Bounds().Size(); got != fullSize {
		t.Errorf("served size = %v, want %v", got, fullSize)
	}
	if fullSize.X > picture.Width {
		t.Errorf("full width = %d, want at most the original's %d", fullSize.X, picture.Width)
	}
	return img
}

// servePhoto returns the catalog's entry for a photo, and the photo's full variant.
func servePhoto(t *testing.T, name string, data []byte) (library.Photo, [][]byte) {
	path := "gallery-images/" + name
	lib, _ := openLibrary(t, files{path: data})
	picture, ok := lib.Catalog().Photo(path)
	if !ok {
		t.Fatalf("the photo is skipped: %v", lib.Catalog().Skipped)
	}
	return picture, [][]byte{must(readVariant(t, lib, picture, picture.Full()))}
}

// serveClip returns the catalog's entry for a clip's poster, and the served poster, clip and preview.
func serveClip(t *testing.T, name string, data []byte) (library.Photo, [][]byte) {
	options := optionsWith(t, files{"Videos/" + name: data})
	options.FFmpeg = librarytest.FFmpeg(t)
	lib := librarytest.Open(t, options)
	runInBackground(t, lib)
	eventually(t, "the preview is made", func() bool {
		catalog := must(lib.Scan())
		if len(catalog.Skipped) > 0 {
			t.Fatalf("the clip is skipped: %v", catalog.Skipped)
		}
		return len(catalog.Videos) == 1 && catalog.Videos[0].HasPreview
	})
	clip := lib.Catalog().Videos[0]
	served := must(readAll(lib.OpenVideo(clip.ID, library.ClipFile)))
	conversionReason, err := video.Inspect(bytes.NewReader(served), int64(len(served)))
	if err != nil {
		t.Errorf("inspecting the served clip failed: %v", err)
	}
	if conversionReason != "" {
		t.Errorf("the served clip %s", conversionReason)
	}
	wantUnchanged := strings.Contains(name, "web-ready")
	if got := bytes.Equal(served, data); got != wantUnchanged {
		t.Errorf("served unchanged = %t, want %t", got, wantUnchanged)
	}
	poster := must(readVariant(t, lib, clip.Poster, clip.Poster.Full()))
	preview := must(readAll(lib.OpenVideo(clip.ID, library.PreviewFile)))
	return clip.Poster, [][]byte{poster, served, preview}
}

// gridSide is the number of rows and of columns in which two pictures are compared.
const gridSide = 8

// meanDifference returns how many levels two pictures are apart on average, over a grid of areas.
func meanDifference(a, b image.Image) float64 {
	meansOfA := areaMeans(a)
	meansOfB := areaMeans(b)
	total := 0.0
	for i := range meansOfA {
		total += math.Abs(meansOfA[i] - meansOfB[i])
	}
	return total / float64(len(meansOfA))
}

// areaMeans returns the mean red, green and blue of each area of the grid.
func areaMeans(img image.Image) []float64 {
	const channels = 3
	means := make([]float64, gridSide*gridSide*channels)
	size := img.Bounds().Size()
	pixelsPerArea := float64(size.X*size.Y) / (gridSide * gridSide)
	for y := range size.Y {
		for x := range size.X {
			row := y * gridSide / size.Y
			column := x * gridSide / size.X
			area := row*gridSide + column
			red, green, blue, _ := img.At(x, y).RGBA()
			for channel, level := range [channels]uint32{red, green, blue} {
				means[area*channels+channel] += float64(level>>8) / pixelsPerArea
			}
		}
	}
	return means
}
