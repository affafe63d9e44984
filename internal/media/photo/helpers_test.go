package photo

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"slices"
	"testing"
)

// The test card has one colour in each quarter, in reading order, so any turn or flip shows.
type testPattern [4]color.NRGBA

var (
	testCard = testPattern{{200, 60, 50, 255}, {120, 170, 100, 255}, {50, 60, 190, 255}, {240, 230, 220, 255}}
	cardSize = image.Pt(192, 128)
)

func (c testPattern) image(size image.Point) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			img.SetNRGBA(x, y, c[2*y/size.Y*2+2*x/size.X])
		}
	}
	return img
}

func (c testPattern) each(change func(color.NRGBA) color.NRGBA) testPattern {
	for i := range c {
		c[i] = change(c[i])
	}
	return c
}

// check looks at the very corners, where decoders go wrong first, and at the quarters' middles.
func (c testPattern) check(t *testing.T, img image.Image, size image.Point) {
	t.Helper()
	if img.Bounds().Size() != size {
		t.Fatalf("size is %v, want %v", img.Bounds().Size(), size)
	}
	for i, want := range c {
		x, y := i%2, i/2
		for _, at := range []image.Point{{x * (size.X - 1), y * (size.Y - 1)}, {(1 + 2*x) * size.X / 4, (1 + 2*y) * size.Y / 4}} {
			if got := pixel(img, at.X, at.Y); distance(got, want) > 5 {
				t.Errorf("pixel %v is %v, want %v", at, got, want)
			}
		}
	}
}

func pixel(img image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)
}

func distance(a, b color.NRGBA) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func decodeAndRender(t *testing.T, data []byte, v Variant) image.Image {
	t.Helper()
	master, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	img, _, err := image.Decode(bytes.NewReader(must(master.Render(v))))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// renderFullSize renders a file at its full size, as the header gives it.
func renderFullSize(t *testing.T, data []byte) image.Image {
	t.Helper()
	h, err := Inspect(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return decodeAndRender(t, data, Variant{Width: slices.Max(Whole.Widths(h.Size)), Format: PNG})
}

func bigEndian(values ...any) []byte {
	var b []byte
	for _, v := range values {
		if text, ok := v.(string); ok {
			v = []byte(text)
		}
		b = must(binary.Append(b, binary.BigEndian, v))
	}
	return b
}

func asJPEG(img image.Image, segments ...[]byte) []byte {
	var b bytes.Buffer
	must(0, jpeg.Encode(&b, img, &jpeg.Options{Quality: 95}))
	return slices.Concat(b.Bytes()[:2], slices.Concat(segments...), b.Bytes()[2:])
}

func segment(marker byte, content ...any) []byte {
	b := bigEndian(content...)
	return bigEndian(byte(0xff), marker, uint16(len(b)+2), b)
}

func asPNG(img image.Image, chunks ...[]byte) []byte {
	var b bytes.Buffer
	must(0, png.Encode(&b, img))
	const afterHeader = 33
	return slices.Concat(b.Bytes()[:afterHeader], slices.Concat(chunks...), b.Bytes()[afterHeader:])
}

func chunk(kind string, content []byte) []byte {
	return bigEndian(uint32(len(content)), kind, content, crc32.ChecksumIEEE(bigEndian(kind, content)))
}

func exif(orientation uint16) []byte {
	return bigEndian("MM\x00*", uint32(8), []uint16{1, 0x0112, 3, 0, 1, orientation, 0, 0, 0})
}

// asHEIC returns the card's HEIC file with more properties on its one image.
func asHEIC(properties ...[]byte) []byte {
	file := fixture("card.heic")
	start := func(kind string) int { return bytes.Index(file, []byte(kind)) - 4 }
	add := func(at, n int) { binary.BigEndian.PutUint32(file[at:], binary.BigEndian.Uint32(file[at:])+uint32(n)) }
	for _, p := range properties {
		add(bytes.Index(file, bigEndian(uint32(start("mdat")+8))), len(p)+5) // where iloc says the pixels are
		add(start("meta"), len(p)+5)
		add(start("iprp"), len(p)+5)
		add(start("ipco"), len(p)+4)
		add(start("ipma"), 1)
		count := &file[start("ipma")+18]
		*count++
		file = slices.Insert(file, start("mdat"), *count)
		file = slices.Insert(file, start("ipma"), bigEndian(uint32(len(p)+4), p)...)
	}
	return file
}

// rgbSpace is a colour space with a plain gamma, given by its primaries in XYZ under D50.
type rgbSpace [3][3]float64

var (
	sRGB      = rgbSpace{{0.4361, 0.2225, 0.0139}, {0.3851, 0.7169, 0.0971}, {0.1431, 0.0606, 0.7141}}
	displayP3 = rgbSpace{{0.5151, 0.2412, -0.0011}, {0.2920, 0.6922, 0.0419}, {0.1571, 0.0666, 0.7841}}
	adobeRGB  = rgbSpace{{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7446}}
)

const gamma = 563.0 / 256

func (s rgbSpace) profile() []byte {
	fixed := func(v [3]float64) []int32 {
		return []int32{int32(v[0] * 65536), int32(v[1] * 65536), int32(v[2] * 65536)}
	}
	white := [3]float64{0.9642, 1, 0.8249}
	xyz := func(v [3]float64) []byte { return bigEndian("XYZ ", uint32(0), fixed(v)) }
	curve := bigEndian("curv", []uint32{0, 1, gamma * 256 << 16, 0})
	tags := [][]byte{xyz(white), xyz(s[0]), xyz(s[1]), xyz(s[2]), curve, curve, curve}
	const first = 128 + 4 + 7*12
	file := bigEndian([]uint32{first + 7*20, 0, 0x02100000}, "mntrRGB XYZ ", []uint16{2020, 1, 1, 0, 0, 0}, "acsp",
		make([]byte, 28), fixed(white), make([]byte, 48), uint32(7))
	for i, name := range []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"} {
		file = bigEndian(file, name, uint32(first+i*20), uint32(20))
	}
	return bigEndian(file, slices.Concat(tags...))
}

// inSRGB works out by Cramer's rule what a colour of this space is in sRGB.
func (s rgbSpace) inSRGB(c color.NRGBA) color.NRGBA {
	var xyz [3]float64
	for i, level := range []uint8{c.R, c.G, c.B} {
		for j := range xyz {
			xyz[j] += s[i][j] * math.Pow(float64(level)/255, gamma)
		}
	}
	det := func(m rgbSpace) (sum float64) {
		for i := range 3 {
			sum += m[0][i] * (m[1][(i+1)%3]*m[2][(i+2)%3] - m[1][(i+2)%3]*m[2][(i+1)%3])
		}
		return sum
	}
	level := func(i int) uint8 {
		m := sRGB
		m[i] = xyz
		light := min(max(det(m)/det(sRGB), 0), 1)
		return uint8(255 * max(1.055*math.Pow(light, 1/2.4)-0.055, min(12.92*light, 0.04)))
	}
	return color.NRGBA{level(0), level(1), level(2), 255}
}
