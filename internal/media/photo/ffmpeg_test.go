package photo

import (
	"bytes"
	"image"
	"image/color"
	"os/exec"
	"testing"

	"github.com/gen2brain/avif"
)

// halfClearTolerance is how many levels a channel may be off where a picture is half transparent.
const halfClearTolerance = 8

// renderWithFFmpeg returns the pixels of each variant, and checks the colour codes of its file.
func renderWithFFmpeg(t *testing.T, img image.Image, variants ...Variant) []image.Image {
	t.Helper()
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Skip("ffmpeg is not installed")
	}
	master := must(Decode(asPNG(img)))
	files, err := master.RenderAVIFs(ffmpeg, t.TempDir(), variants)
	if err != nil {
		t.Fatal(err)
	}
	var images []image.Image
	for i, file := range files {
		if !bytes.Contains(file, []byte("nclx\x00\x01\x00\x0d\x00\x06\x80")) {
			t.Errorf("%s is not tagged as sRGB in full range", variants[i])
		}
		images = append(images, must(avif.Decode(bytes.NewReader(file))))
	}
	return images
}

func TestFFmpegKeepsColoursSizesAndCrops(t *testing.T) {
	variants := []Variant{
		{Whole, 901, AVIF},
		{Whole, 192, AVIF},
		{PortraitCentre, 400, AVIF},
		{PortraitRight, 400, AVIF},
	}
	images := renderWithFFmpeg(t, testCard.image(image.Pt(901, 600)), variants...)
	testCard.check(t, images[0], image.Pt(901, 600))
	testCard.check(t, images[1], image.Pt(192, 128))
	testCard.check(t, images[2], image.Pt(400, 600))
	// The right crop shows only a narrow strip of the card's left half.
	rightCrop := images[3]
	wantColour(t, "the strip", pixelAt(rightCrop, 15, 100), testCard[0], colourTolerance)
	wantColour(t, "the area beside the strip", pixelAt(rightCrop, 50, 100), testCard[1], colourTolerance)
}

func TestFFmpegKeepsAlphaWithoutAFringe(t *testing.T) {
	hiddenGreen := color.NRGBA{R: 0, G: 255, B: 0, A: 0}
	logo := testCard
	logo[1] = hiddenGreen
	logo[2].A = 128
	img := renderWithFFmpeg(t, logo.image(image.Pt(400, 400)), Variant{Whole, 95, AVIF})[0]
	wantClear(t, "the clear quarter", pixelAt(img, 72, 16))
	wantColour(t, "the half-clear quarter", pixelAt(img, 24, 72), logo[2], halfClearTolerance)
	wantColour(t, "the solid quarter", pixelAt(img, 24, 24), logo[0], colourTolerance)
	edge := pixelAt(img, 47, 20)
	if edge.G > 90 {
		t.Errorf("green at the edge = %d, want at most 90: the hidden green shows", edge.G)
	}
	if edge.A < 100 {
		t.Errorf("alpha at the edge = %d, want at least 100", edge.A)
	}
}

// A width for large screens takes the fastest speed, which reaches libaom by another option than the others.
func TestFFmpegKeepsAlphaAtAWidthForLargeScreens(t *testing.T) {
	logo := testCard
	logo[1].A = 0
	logo[2].A = 128
	img := renderWithFFmpeg(t, logo.image(image.Pt(1000, 400)), Variant{Whole, 1000, AVIF})[0]
	wantClear(t, "the clear quarter", pixelAt(img, 750, 100))
	wantColour(t, "the half-clear quarter", pixelAt(img, 250, 300), logo[2], halfClearTolerance)
}
