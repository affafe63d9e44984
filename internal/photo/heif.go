package photo

import (
	"encoding/binary"
	"fmt"
	"image"
	"slices"
)

// The decoder scrambles the rows of narrower pictures.
const minHEIFSide = 128

// heif reads the properties of the primary image. The decoder could tell the size too, but only
// by starting its WebAssembly runtime, and it does not tell the colour profile.
func (f file) heif() (Header, error) {
	h := Header{container: heifFile}
	meta, err := f.heifMeta()
	if err != nil {
		return h, err
	}
	var sideways bool
	for _, p := range primaryProperties(meta) {
		switch p.kind {
		case "ispe":
			p.body.skip(4)
			h.Size = image.Pt(p.body.uint(4), p.body.uint(4))
			sideways = false
		case "clap": // a crop, as two fractions
			size := image.Pt(p.body.uint(4)/max(1, p.body.uint(4)), p.body.uint(4)/max(1, p.body.uint(4)))
			if sideways {
				size = swap(size)
			}
			// The decoder allocates the uncropped picture, so the limit must see that.
			if float64(h.Size.X)*float64(h.Size.Y) <= MaxPixels {
				h.Size = size
			}
		case "irot":
			sideways = p.body.uint(1)%2 == 1
		case "colr":
			if kind := string(p.body.skip(4)); kind == "nclx" {
				h.nclx = p.body
			} else {
				h.profile = p.body
			}
		}
	}
	if min(h.Size.X, h.Size.Y) < minHEIFSide {
		return h, fmt.Errorf("a HEIC picture under %d px cannot be read: save it as PNG", minHEIFSide)
	}
	// The decoder turns the picture itself. EXIF repeats the turn and must not be applied again.
	if sideways {
		h.Size = swap(h.Size)
	}
	return h, nil
}

// heifMeta returns the content of the meta box, once it has seen that the pixels are all there.
func (f file) heifMeta() (fields, error) {
	var meta fields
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
			return nil, errUnknown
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

// primaryProperties returns the primary image's properties in the order in which they apply.
// A tiled image may leave the colour profile to its tiles; then the file's first one is added.
func primaryProperties(meta fields) []box {
	primary := meta.child("pitm")
	primaryID := primary.uint(idWidth(primary.uint(4)))
	all := meta.child("iprp").child("ipco").boxes()
	links := meta.child("iprp").child("ipma")
	versionAndFlags := links.uint(4)
	indexWidth := 1 + versionAndFlags&1

	var found []box
	for items := links.uint(4); items > 0 && len(links) > 0; items-- {
		id := links.uint(idWidth(versionAndFlags))
		for range links.uint(1) {
			index := links.uint(indexWidth) &^ (1 << (8*indexWidth - 1)) // the top bit means "essential"
			if id == primaryID && index >= 1 && index <= len(all) {
				found = append(found, all[index-1])
			}
		}
	}
	isColour := func(b box) bool { return b.kind == "colr" }
	if i := slices.IndexFunc(all, isColour); i >= 0 && !slices.ContainsFunc(found, isColour) {
		found = append(found, all[i])
	}
	return found
}

func idWidth(versionAndFlags int) int {
	if versionAndFlags>>24 == 0 {
		return 2
	}
	return 4
}

type box struct {
	kind string
	body fields
}

// fields is big-endian data, consumed from the front. Reading past its end yields zeros.
type fields []byte

func (f *fields) skip(n int) fields {
	n = min(n, len(*f))
	head := (*f)[:n]
	*f = (*f)[n:]
	return head
}

func (f *fields) uint(width int) int {
	value := 0
	for _, b := range f.skip(width) {
		value = value<<8 | int(b)
	}
	return value
}

func (f fields) boxes() []box {
	var all []box
	for size := f.uint(4); size >= 8; size = f.uint(4) {
		all = append(all, box{string(f.skip(4)), f.skip(size - 8)})
	}
	return all
}

func (f fields) child(kind string) fields {
	for _, b := range f.boxes() {
		if b.kind == kind {
			return b.body
		}
	}
	return nil
}
