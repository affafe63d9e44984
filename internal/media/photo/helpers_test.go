package photo

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"slices"
	"testing"
)

// testPattern is a picture with one colour in each quarter, in reading order, so that any turn or flip shows.
type testPattern [4]color.NRGBA

// The pictures in testdata show testCard at cardSize.
var (
	testCard = testPattern{{200, 60, 50, 255}, {120, 170, 100, 255}, {50, 60, 190, 255}, {240, 230, 220, 255}}
	cardSize = image.Pt(192, 128)
)

// colourTolerance is how many levels a channel may be off after a lossy encoding.
const colourTolerance = 5

func (p testPattern) image(size image.Point) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			row := 2 * y / size.Y
			column := 2 * x / size.X
			img.SetNRGBA(x, y, p[2*row+column])
		}
	}
	return img
}

// mapColours returns a copy of the pattern in which each colour is changed.
func (p testPattern) mapColours(change func(color.NRGBA) color.NRGBA) testPattern {
	for i := range p {
		p[i] = change(p[i])
	}
	return p
}

// check compares a picture with the pattern. It looks at the middle of each quarter, and at the very
// corners, where decoders go wrong first.
func (p testPattern) check(t *testing.T, img image.Image, size image.Point) {
	t.Helper()
	wantSize(t, img, size)
	for quarter, want := range p {
		row := quarter / 2
		column := quarter % 2
		corner := image.Pt(column*(size.X-1), row*(size.Y-1))
		middle := image.Pt((1+2*column)*size.X/4, (1+2*row)*size.Y/4)
		wantColour(t, "the corner", pixelAt(img, corner.X, corner.Y), want, colourTolerance)
		wantColour(t, "the middle of the quarter", pixelAt(img, middle.X, middle.Y), want, colourTolerance)
	}
}

func wantSize(t *testing.T, img image.Image, want image.Point) {
	t.Helper()
	if got := img.Bounds().Size(); got != want {
		t.Fatalf("size = %v, want %v", got, want)
	}
}

func wantColour(t *testing.T, what string, got, want color.NRGBA, tolerance int) {
	t.Helper()
	if colourDistance(got, want) > tolerance {
		t.Errorf("colour of %s = %v, want %v within %d levels", what, got, want, tolerance)
	}
}

func wantClear(t *testing.T, what string, got color.NRGBA) {
	t.Helper()
	if got.A != 0 {
		t.Errorf("alpha of %s = %d, want 0", what, got.A)
	}
}

func pixelAt(img image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)
}

// colourDistance returns the largest difference in any channel.
func colourDistance(a, b color.NRGBA) int {
	difference := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(difference(a.R, b.R), difference(a.G, b.G), difference(a.B, b.B), difference(a.A, b.A))
}

func must[T any](value T, err error) T {
	mustSucceed(err)
	return value
}

func mustSucceed(err error) {
	if err != nil {
		panic(err)
	}
}

func fixture(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func inspectBytes(data []byte) (Header, error) {
	return Inspect(bytes.NewReader(data), int64(len(data)))
}

// decodeAndRender renders a variant of a file, and returns the pixels of the result.
func decodeAndRender(t *testing.T, data []byte, variant Variant) image.Image {
	t.Helper()
	master, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	img, _, err := image.Decode(bytes.NewReader(must(master.Render(variant))))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// renderFullSize renders a file as PNG, at the largest width that its header allows.
func renderFullSize(t *testing.T, data []byte) image.Image {
	t.Helper()
	header, err := inspectBytes(data)
	if err != nil {
		t.Fatal(err)
	}
	return decodeAndRender(t, data, Variant{Width: slices.Max(Whole.Widths(header.Size)), Format: PNG})
}
