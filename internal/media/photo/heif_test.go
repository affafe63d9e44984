package photo

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"
)

// tiledHEIC returns the card two by two, cut to a size, with an EXIF block and the properties.
func tiledHEIC(size image.Point, orientation uint16, properties ...[]byte) []byte {
	boxed := func(content ...any) []byte {
		return bigEndian(uint32(4+len(bigEndian(content...))), bigEndian(content...))
	}
	data := fixture("card.heic")
	card := readItems(must(pictureFile{bytes.NewReader(data), int64(len(data))}.heifMeta()))
	pixels := data[card.extents[card.primary].at:][:card.extents[card.primary].length]

	kinds := []string{"hvc1", "hvc1", "hvc1", "hvc1", "grid", "Exif"} // items 1 to 6
	contents := [][]byte{
		pixels,
		pixels,
		pixels,
		pixels,
		bigEndian("\x00\x00\x01\x01", uint16(size.X), uint16(size.Y)),
		bigEndian(uint32(6), "Exif\x00\x00", exif(orientation)),
	}
	head := boxed("ftypheic\x00\x00\x00\x00mif1heic")
	var list, places, links []byte
	at := len(head) + 8
	for i, content := range contents {
		id := uint16(i + 1)
		list = bigEndian(list, boxed("infe\x02\x00\x00\x00", id, uint16(0), kinds[i], "\x00"))
		places = bigEndian(places, []uint16{id, 0, 1}, uint32(at), uint32(len(content)))
		at += len(content)
	}
	for id := range uint16(4) {
		links = bigEndian(links, id+1, "\x02\x81\x02")
	}
	all := slices.Concat(
		boxed(
			"hvcC",
			[]byte(findBox(card.allProperties, "hvcC")),
		),
		boxed("ispe", []byte(findBox(card.allProperties, "ispe"))),
		boxed("ispe", []uint32{0, uint32(size.X), uint32(size.Y)}),
		boxed("colrnclx", []uint16{1, 13, 6}, "\x80"),
	)
	links = bigEndian(links, uint16(5), byte(2+len(properties)), "\x03\x04")
	for i, p := range properties {
		all, links = append(all, boxed(p)...), append(links, byte(5+i))
	}
	const v0 = uint32(0)
	return slices.Concat(head, boxed("mdat", slices.Concat(contents...)), boxed("meta", v0,
		boxed("hdlr", v0, v0, "pict", make([]byte, 13)), boxed("pitm", v0, uint16(5)),
		boxed("iinf", v0, uint16(6), list), boxed("iloc", v0, "\x44\x00", uint16(6), places),
		boxed("iref", v0, boxed("dimg", []uint16{5, 4, 1, 2, 3, 4}), boxed("cdsc", []uint16{6, 1, 5})),
		boxed("iprp", boxed("ipco", all), boxed("ipma", v0, uint32(5), links))))
}

// The decoder is the judge: given the whole file, it joins, turns and mirrors the tiles itself.
func TestTilesAreJoinedAsTheDecoderWould(t *testing.T) {
	for _, turns := range [][]string{
		nil,
		{"irot\x01"},
		{"irot\x02"},
		{"irot\x03"},
		{"imir\x00"},
		{"imir\x01"},
		{"irot\x01", "imir\x00"},
		{"irot\x01", "imir\x01"},
		{"imir\x01", "irot\x01"},
	} {
		t.Run(fmt.Sprintf("%q", turns), func(t *testing.T) {
			var properties [][]byte
			for _, turn := range turns {
				properties = append(properties, []byte(turn))
			}
			data := tiledHEIC(image.Pt(352, 224), 1, properties...)
			if must(Inspect(bytes.NewReader(data), int64(len(data)))).grid == nil {
				t.Fatal("the tiles were not found")
			}
			got, want := renderFullSize(t, data), must(decodeHEIC(data))
			if got.Bounds() != want.Bounds() {
				t.Fatalf("the size is %v, want %v", got.Bounds(), want.Bounds())
			}
			for y := 16; y < got.Bounds().Dy(); y += 32 {
				for x := 16; x < got.Bounds().Dx(); x += 32 {
					if distance(pixel(got, x, y), pixel(want, x, y)) > 5 {
						t.Fatalf("pixel %d,%d is %v, want %v", x, y, pixel(got, x, y), pixel(want, x, y))
					}
				}
			}
		})
	}
}

func TestEXIFTurnsAHEICOnlyWhenNothingElseDoes(t *testing.T) {
	size := image.Pt(351, 223)
	for name, data := range map[string][]byte{
		"EXIF alone":        tiledHEIC(size, 6),
		"both":              tiledHEIC(size, 6, []byte("irot\x03")),
		"a turn of nothing": tiledHEIC(size, 6, []byte("irot\x00")),
		"in one piece":      bytes.Replace(tiledHEIC(size, 6), []byte("colr"), []byte("free"), 1),
	} {
		img := renderFullSize(t, data)
		if corner := pixel(
			img,
			size.Y-10,
			10,
		); img.Bounds().Size() != swapSides(size) ||
			distance(corner, testCard[0]) > 5 {
			t.Errorf("%s: it is %v, and its top right is %v", name, img.Bounds().Size(), corner)
		}
	}
}
