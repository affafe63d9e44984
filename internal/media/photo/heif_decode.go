package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gen2brain/heic"
)

func decodeHEIF(h Header, data []byte) (img image.Image, err error) {
	if h.grid != nil {
		img, err = h.grid.decode(data)
	} else if img, err = decodeHEIC(data); err == nil {
		if planes, ok := img.(*image.YCbCr); ok {
			fixBorderColour(planes)
		}
	}
	if planes, ok := img.(*image.YCbCr); ok && err == nil && len(h.nclx) >= 7 {
		toJPEGLevels(planes, h.nclx[5] == 1, h.nclx[6]&0x80 == 0)
	}
	return img, err
}

func decodeHEIC(data []byte) (image.Image, error) {
	// The decoder turns down the general brand "mif1", which .heif files carry.
	img, err := heic.Decode(
		io.MultiReader(bytes.NewReader(data[:8]), strings.NewReader("heic"), bytes.NewReader(data[12:])),
	)
	// It also returns memory that it has freed, and its allocator writes over the first bytes.
	// The row below stands in for them.
	const corruptBytes = 32
	switch img := img.(type) {
	case *image.YCbCr:
		copy(img.Y[:corruptBytes], img.Y[img.YStride:])
	case *image.Gray:
		copy(img.Pix[:corruptBytes], img.Pix[img.Stride:])
	case *image.NRGBA:
		copy(img.Pix[:corruptBytes], img.Pix[img.Stride:])
	}
	return img, err
}

// fixBorderColour gives the outermost pixels their neighbours' hue. The HEIF decoder takes theirs from
// the wrong part of the picture, which draws a coloured line along the edges.
func fixBorderColour(img *image.YCbCr) {
	const depth = 2
	inner := img.Rect.Inset(depth)
	for y := range img.Rect.Dy() {
		for x := 0; x < img.Rect.Dx(); x++ {
			if image.Pt(x, y).In(inner) {
				x = inner.Max.X
			}
			from := img.COffset(min(max(x, inner.Min.X), inner.Max.X-1), min(max(y, inner.Min.Y), inner.Max.Y-1))
			to := img.COffset(x, y)
			img.Cb[to], img.Cr[to] = img.Cb[from], img.Cr[from]
		}
	}
}

// A grid is a picture stored as tiles, as phones do. Given the whole file, the decoder needs
// 18 bytes a pixel; given one tile at a time, it needs next to nothing beside the result.
type grid struct {
	size    image.Point
	columns int
	tiles   []tile // in reading order
}

type tile struct {
	extent
	size   image.Point
	coding byteReader // the hvcC property
}

func (g *grid) decode(data []byte) (image.Image, error) {
	whole := image.NewYCbCr(image.Rectangle{Max: g.size}, image.YCbCrSubsampleRatio420)
	for i, t := range g.tiles {
		img, err := decodeHEIC(t.asFile(data[t.at : t.at+t.length]))
		if err != nil {
			return nil, err
		}
		part, ok := img.(*image.YCbCr)
		if !ok || part.Rect.Size() != t.size || part.SubsampleRatio != whole.SubsampleRatio {
			return nil, errors.New("a tile is not as its header says")
		}
		place := part.Rect.Add(image.Pt(i%g.columns*t.size.X, i/g.columns*t.size.Y)).Intersect(whole.Rect)
		for row := range place.Dy() {
			x, y := place.Min.X, place.Min.Y+row
			copy(whole.Y[whole.YOffset(x, y):], part.Y[part.YOffset(0, row):][:place.Dx()])
			copy(whole.Cb[whole.COffset(x, y):], part.Cb[part.COffset(0, row):][:(place.Dx()+1)/2])
			copy(whole.Cr[whole.COffset(x, y):], part.Cr[part.COffset(0, row):][:(place.Dx()+1)/2])
		}
	}
	return whole, nil
}

// asFile returns a HEIC file whose only picture, item 1, is the tile.
func (t tile) asFile(pixels []byte) []byte {
	u32 := func(n int) string { return string(binary.BigEndian.AppendUint32(nil, uint32(n))) }
	box := func(kind string, content ...string) string {
		body := strings.Join(content, "")
		return u32(8+len(body)) + kind + body
	}
	const version0, version2, one, zero = "\x00\x00\x00\x00", "\x02\x00\x00\x00", "\x00\x01", "\x00\x00"
	head := func(pixelsAt int) string {
		return box("ftyp", "heic", u32(0), "mif1heic") + box("meta", version0,
			box("hdlr", version0, u32(0), "pict", strings.Repeat("\x00", 13)),
			box("pitm", version0, one),
			box("iinf", version0, one, box("infe", version2, one, zero, "hvc1\x00")),
			// Four-byte offsets and lengths; one item, 1, in this file and in one extent.
			box("iloc", version0, "\x44\x00", one, one, zero, one, u32(pixelsAt), u32(len(pixels))),
			box("iprp",
				box("ipco", box("hvcC", string(t.coding)), box("ispe", version0, u32(t.size.X), u32(t.size.Y))),
				box("ipma", version0, u32(1), one, "\x02\x81\x02")), // item 1 has both properties
		) + u32(8+len(pixels)) + "mdat"
	}
	return slices.Concat([]byte(head(len(head(0)))), pixels)
}
