package photo

import (
	"encoding/binary"
	"image"

	"camp/internal/text/validation"
)

// The decoder scrambles the rows of narrower pictures.
const minHEIFSide = 128

// heif reads the properties of the primary image. The decoder could tell the size too, but only
// by starting its WebAssembly runtime, and it does not tell the colour profile.
func (f pictureFile) heif() (Header, error) {
	h := Header{container: heifFile}
	meta, err := f.heifMeta()
	if err != nil {
		return h, err
	}
	items := readItems(meta)
	var stored image.Point
	var turn transform
	for _, p := range items.primaryProperties() {
		switch p.kind {
		case "ispe":
			stored = pictureSize(p.body)
			h.Size = stored
		case "clap": // a crop, as two fractions
			size := image.Pt(p.body.uint(4)/max(1, p.body.uint(4)), p.body.uint(4)/max(1, p.body.uint(4)))
			if turn.sideways() {
				size = swapSides(size)
			}
			// The decoder allocates the uncropped picture, so the limit must see that.
			if float64(h.Size.X)*float64(h.Size.Y) <= MaxPixels {
				h.Size = size
			}
		case "irot":
			turn.rotate(p.body.uint(1))
		case "imir":
			turn.mirror(p.body.uint(1)&1 == 0)
		case "colr":
			if kind := string(p.body.skip(4)); kind == "nclx" {
				h.nclx = p.body
			} else {
				h.profile = p.body
			}
		}
	}
	if min(h.Size.X, h.Size.Y) < minHEIFSide {
		return h, validation.New(validation.HEICTooSmall, "pixels", minHEIFSide)
	}

	// Real crops, and colours that are stated only inside the tiles, are left to the decoder.
	// Phones crop by one pixel to get an odd size.
	if trimmed := stored.Sub(h.Size); trimmed.In(image.Rect(0, 0, 2, 2)) && (h.nclx != nil || h.profile != nil) {
		h.grid = items.grid(stored, f.size)
	}
	switch {
	case turn.orientation() == 1: // otherwise EXIF only repeats the turn, and must not be applied again
		h.orientation = f.heifExifOrientation(items)
	case h.grid != nil:
		h.orientation = turn.orientation()
	case turn.sideways(): // the decoder turns a whole file itself
		h.Size = swapSides(h.Size)
	}
	if h.grid != nil {
		h.grid.size = h.Size
	}
	return h, nil
}

func pictureSize(ispe byteReader) image.Point {
	ispe.skip(4)
	return image.Pt(ispe.uint(4), ispe.uint(4))
}

// transform sums up a picture's rotations and mirrorings: quarter turns to the left, then left for right.
type transform struct {
	quarters int
	mirrored bool
}

func (t *transform) rotate(quarters int) {
	if t.mirrored {
		quarters = -quarters
	}
	t.quarters = (t.quarters + quarters) & 3
}

func (t *transform) mirror(topForBottom bool) {
	t.mirrored = !t.mirrored
	if topForBottom {
		t.rotate(2)
	}
}

func (t transform) sideways() bool { return t.quarters%2 == 1 }

// orientation returns EXIF's number for the turn.
func (t transform) orientation() int {
	if t.mirrored {
		return [4]int{2, 7, 4, 5}[t.quarters]
	}
	return [4]int{1, 8, 3, 6}[t.quarters]
}

func (f pictureFile) heifExifOrientation(items heifItems) int {
	exif := items.extents[items.exif]
	start, err := f.read(exif.at, 4) // how far in the block's own header is
	if err != nil || exif.length == 0 {
		return 0
	}
	skip := 4 + int64(binary.BigEndian.Uint32(start))
	return f.exifOrientation(exif.at+skip, exif.length-skip)
}

// heifMeta returns the content of the meta box, once it has seen that the pixels are all there.
func (f pictureFile) heifMeta() (byteReader, error) {
	var meta byteReader
	var pixels bool
	for at, n := int64(0), 0; at+16 <= f.size && n < maxSegments; n++ {
		b, err := f.read(at, 16)
		if err != nil {
			return nil, err
		}
		size, kind := int64(binary.BigEndian.Uint32(b)), string(b[4:8])
		switch size {
		case 0:
			size = f.size - at
		case 1:
			size = int64(binary.BigEndian.Uint64(b[8:]))
		}
		switch {
		case size < 8:
			return nil, errDamaged
		case size > f.size-at:
			return nil, errIncomplete
		case kind == "moov" && meta == nil:
			return nil, errNotAPicture
		case kind == "meta":
			if meta, err = f.read(at+12, min(size-12, 1<<20)); err != nil {
				return nil, err
			}
		case kind == "mdat":
			pixels = true
		}
		if pixels && meta != nil {
			return meta, nil
		}
		at += size
	}
	return nil, errIncomplete
}
