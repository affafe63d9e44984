package photo

import (
	"fmt"
	"image"
	"testing"
)

// The decoder gives the expected picture: when it gets the whole file, it joins, turns and mirrors the
// tiles itself.
func TestTilesAreJoinedAsTheDecoderWould(t *testing.T) {
	transformLists := [][]string{
		nil,
		{"irot\x01"},
		{"irot\x02"},
		{"irot\x03"},
		{"imir\x00"},
		{"imir\x01"},
		{"irot\x01", "imir\x00"},
		{"irot\x01", "imir\x01"},
		{"imir\x01", "irot\x01"},
	}
	for _, transforms := range transformLists {
		t.Run(fmt.Sprintf("%q", transforms), func(t *testing.T) {
			var properties [][]byte
			for _, property := range transforms {
				properties = append(properties, []byte(property))
			}
			data := tiledHEIC(image.Pt(352, 224), orientationUpright, properties...)
			if must(inspectBytes(data)).grid == nil {
				t.Fatal("the tiles were not found")
			}
			got := renderFullSize(t, data)
			want := must(decodeHEIC(data))
			if got.Bounds() != want.Bounds() {
				t.Fatalf("bounds = %v, want %v", got.Bounds(), want.Bounds())
			}
			for y := 16; y < got.Bounds().Dy(); y += 32 {
				for x := 16; x < got.Bounds().Dx(); x += 32 {
					if colourDistance(pixelAt(got, x, y), pixelAt(want, x, y)) > colourTolerance {
						t.Fatalf("pixel %d,%d = %v, want %v", x, y, pixelAt(got, x, y), pixelAt(want, x, y))
					}
				}
			}
		})
	}
}

func TestEXIFTurnsAHEICOnlyWhenNothingElseDoes(t *testing.T) {
	size := image.Pt(351, 223)
	files := map[string][]byte{
		"EXIF alone":                 tiledHEIC(size, orientationRotateRight),
		"EXIF and the same rotation": tiledHEIC(size, orientationRotateRight, []byte("irot\x03")),
		"EXIF and a rotation of 0":   tiledHEIC(size, orientationRotateRight, []byte("irot\x00")),
		// A file that states no colours is not decoded tile by tile.
		"decoded in one piece": replaceFirst(tiledHEIC(size, orientationRotateRight), "colr", "free"),
	}
	for name, data := range files {
		t.Run(name, func(t *testing.T) {
			img := renderFullSize(t, data)
			wantSize(t, img, swapSides(size))
			wantColour(t, "the top right corner", pixelAt(img, size.Y-10, 10), testCard[0], colourTolerance)
		})
	}
}
