package photo

import (
	"image"
	"slices"
)

// heifItems is what a HEIF file's meta box says of the pictures, tiles and EXIF blocks in it, by ID.
type heifItems struct {
	primary, exif int
	kinds         map[int]string
	extents       map[int]extent // only of those that lie in the file in one piece
	properties    map[int][]box  // in the order in which they apply
	allProperties []box
	parts         []int // the primary image's tiles
}

type extent struct{ at, length int64 }

func readItems(meta byteReader) heifItems {
	primary := meta.child("pitm")
	it := heifItems{
		primary: primary.uint(idWidth(primary.version())),
		kinds:   map[int]string{},
		extents: readExtents(meta.child("iloc")),
	}

	list := meta.child("iinf")
	list.skip(idWidth(list.version())) // their number
	for _, entry := range list.boxes() {
		id := entry.body.uint(idWidth(entry.body.version() - 2))
		entry.body.skip(2)
		if it.kinds[id] = string(entry.body.skip(4)); it.kinds[id] == "Exif" && it.exif == 0 {
			it.exif = id
		}
	}

	references := meta.child("iref")
	width := idWidth(references.version())
	for _, ref := range references.boxes() {
		if ref.kind == "dimg" && ref.body.uint(width) == it.primary {
			for ref.body.skip(2); len(ref.body) > 0; {
				it.parts = append(it.parts, ref.body.uint(width))
			}
		}
	}

	it.allProperties = meta.child("iprp").child("ipco").boxes()
	it.properties = linkProperties(meta.child("iprp").child("ipma"), it.allProperties)
	return it
}

func readExtents(iloc byteReader) map[int]extent {
	version, widths := iloc.version(), iloc.uint(2)
	offsetWidth, lengthWidth, baseWidth, indexWidth := widths>>12, widths>>8&15, widths>>4&15, widths&15
	methodWidth := 2
	if version == 0 {
		methodWidth, indexWidth = 0, 0
	}
	extents := map[int]extent{}
	for iloc.skip(idWidth(version - 1)); len(iloc) > 0; {
		id, method, otherFile := iloc.uint(idWidth(version-1)), iloc.uint(methodWidth), iloc.uint(2)
		base, count := iloc.uint(baseWidth), iloc.uint(2)
		pieces := iloc.skip(count * (indexWidth + offsetWidth + lengthWidth))
		if pieces.skip(indexWidth); method == 0 && otherFile == 0 && count == 1 {
			extents[id] = extent{int64(base + pieces.uint(offsetWidth)), int64(pieces.uint(lengthWidth))}
		}
	}
	return extents
}

func linkProperties(ipma byteReader, all []box) map[int][]box {
	version, indexWidth := ipma.uint(1), 1+ipma.uint(3)&1
	linked := map[int][]box{}
	for ipma.skip(4); len(ipma) > 0; {
		id := ipma.uint(idWidth(version))
		for range ipma.uint(1) {
			index := ipma.uint(indexWidth) &^ (1 << (8*indexWidth - 1)) // the top bit means "essential"
			if index >= 1 && index <= len(all) {
				linked[id] = append(linked[id], all[index-1])
			}
		}
	}
	return linked
}

func idWidth(version int) int {
	if version <= 0 {
		return 2
	}
	return 4
}

// primaryProperties adds the file's first colour profile if a tiled image has left that to its tiles.
func (it heifItems) primaryProperties() []box {
	found := it.properties[it.primary]
	if colour := findBox(it.allProperties, "colr"); colour != nil && findBox(found, "colr") == nil {
		return append(slices.Clip(found), box{"colr", colour})
	}
	return found
}

// grid returns the primary image's tiles, or nil unless they are as phones write them: equal,
// 8-bit 4:2:0, and just enough to cover the picture.
func (it heifItems) grid(picture image.Point, fileSize int64) *grid {
	if it.kinds[it.primary] != "grid" || len(it.parts) == 0 {
		return nil
	}
	size := pictureSize(findBox(it.properties[it.parts[0]], "ispe"))
	if min(size.X, size.Y) < minHEIFSide || max(size.X, size.Y) > 4096 || size.X%2+size.Y%2 != 0 {
		return nil
	}
	g := &grid{columns: (picture.X + size.X - 1) / size.X}
	if rows := (picture.Y + size.Y - 1) / size.Y; g.columns*rows != len(it.parts) {
		return nil
	}
	for _, id := range it.parts {
		t := tile{it.extents[id], pictureSize(findBox(it.properties[id], "ispe")), findBox(it.properties[id], "hvcC")}
		const chromaFormat, extraBits = 16, 17
		plain := len(t.coding) > extraBits && t.coding[chromaFormat]&3 == 1 && t.coding[extraBits]&7 == 0
		if inFile := t.at > 0 && t.length > 0 && t.length <= fileSize-t.at; !plain || !inFile || t.size != size {
			return nil
		}
		g.tiles = append(g.tiles, t)
	}
	return g
}

type box struct {
	kind string
	body byteReader
}

// byteReader is big-endian data, consumed from the front. Reading past its end yields zeros.
type byteReader []byte

func (f *byteReader) skip(n int) byteReader {
	n = min(n, len(*f))
	head := (*f)[:n]
	*f = (*f)[n:]
	return head
}

func (f *byteReader) uint(width int) int {
	value := 0
	for _, b := range f.skip(width) {
		value = value<<8 | int(b)
	}
	return value
}

func (f byteReader) boxes() []box {
	var all []box
	for size := f.uint(4); size >= 8; size = f.uint(4) {
		all = append(all, box{string(f.skip(4)), f.skip(size - 8)})
	}
	return all
}

// version consumes a box's version and flags.
func (f *byteReader) version() int { return f.uint(4) >> 24 }

func (f byteReader) child(kind string) byteReader { return findBox(f.boxes(), kind) }

func findBox(boxes []box, kind string) byteReader {
	for _, b := range boxes {
		if b.kind == kind {
			return b.body
		}
	}
	return nil
}
