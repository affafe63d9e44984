package photo

import "encoding/binary"

// A HEIF file is a tree of boxes. A box holds its size (4 bytes, which counts the whole box), its kind
// (4 letters) and its body. The body of many boxes starts with a version (1 byte) and flags (3 bytes).
// At the top of the tree, the box "meta" describes the pictures and the box "mdat" holds their pixels.
const (
	boxSizeLength         = 4
	boxKindLength         = 4
	boxHeaderLength       = boxSizeLength + boxKindLength
	versionAndFlagsLength = 4
)

// A box at the top of the tree can give one of two special values in place of its size.
const (
	boxSizeToEndOfFile   = 0
	boxSizeIsLarge       = 1 // The real size follows the kind, in 8 bytes.
	largeBoxHeaderLength = boxHeaderLength + 8
)

// maxMetaLength is the most bytes of the meta box that are read.
const maxMetaLength = 1 << 20

type box struct {
	kind string
	body byteReader
}

// readMetaBox returns the boxes inside the meta box, after it has checked that the pixels are all there.
func (f pictureFile) readMetaBox() (byteReader, error) {
	var meta byteReader
	hasPixels := false
	offset := int64(0)
	for i := 0; i < maxSegments && offset+largeBoxHeaderLength <= f.size; i++ {
		kind, size, err := f.readBoxHeader(offset)
		if err != nil {
			return nil, err
		}
		switch kind {
		case "moov":
			if meta == nil { // The file is a clip, which is made of boxes too.
				return nil, errNotAPicture
			}
		case "meta":
			const childrenAt = boxHeaderLength + versionAndFlagsLength
			meta, err = f.read(offset+childrenAt, min(size-childrenAt, maxMetaLength))
			if err != nil {
				return nil, err
			}
		case "mdat":
			hasPixels = true
		}
		if hasPixels && meta != nil {
			return meta, nil
		}
		offset += size
	}
	return nil, errIncomplete
}

// readBoxHeader reads the header of a box at the top of the tree, and checks that the box fits in the file.
func (f pictureFile) readBoxHeader(offset int64) (kind string, size int64, err error) {
	header, err := f.read(offset, largeBoxHeaderLength)
	if err != nil {
		return "", 0, err
	}
	size = int64(binary.BigEndian.Uint32(header))
	switch size {
	case boxSizeToEndOfFile:
		size = f.size - offset
	case boxSizeIsLarge:
		size = int64(binary.BigEndian.Uint64(header[boxHeaderLength:]))
	}
	if size < boxHeaderLength {
		return "", 0, errDamaged
	}
	if size > f.size-offset {
		return "", 0, errIncomplete
	}
	return string(header[boxSizeLength:boxHeaderLength]), size, nil
}

// boxes parses the data as a list of boxes. It does not consume the data.
func (r byteReader) boxes() []box {
	var boxes []box
	for {
		size := r.readUint(boxSizeLength)
		if size < boxHeaderLength {
			return boxes
		}
		kind := string(r.read(boxKindLength))
		body := r.read(size - boxHeaderLength)
		boxes = append(boxes, box{kind: kind, body: body})
	}
}

// readVersion consumes a box's version and flags, and returns the version.
func (r *byteReader) readVersion() int { return r.readUint(versionAndFlagsLength) >> 24 }

// child parses the data as a list of boxes, and returns the body of the first box of a kind, or nil.
func (r byteReader) child(kind string) byteReader { return findBox(r.boxes(), kind) }

// findBox returns the body of the first box of a kind, or nil.
func findBox(boxes []box, kind string) byteReader {
	for _, b := range boxes {
		if b.kind == kind {
			return b.body
		}
	}
	return nil
}
