package photo

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging"
)

// A camera stores the pixels as its sensor saw them, and adds an EXIF orientation. These are the eight
// orientations, each named after what must be done to the stored pixels to make the picture upright.
const (
	orientationUpright        = 1
	orientationFlipHorizontal = 2
	orientationRotate180      = 3
	orientationFlipVertical   = 4
	orientationTranspose      = 5
	orientationRotateRight    = 6
	orientationTransverse     = 7
	orientationRotateLeft     = 8
)

// isSideways reports whether applying an orientation swaps the width and the height.
func isSideways(orientation int) bool { return orientation >= orientationTranspose }

// turnUpright applies an EXIF orientation to the pixels.
func turnUpright(img image.Image, orientation int) image.Image {
	switch orientation {
	case orientationFlipHorizontal:
		return imaging.FlipH(img)
	case orientationRotate180:
		return imaging.Rotate180(img)
	case orientationFlipVertical:
		return imaging.FlipV(img)
	case orientationTranspose:
		return imaging.Transpose(img)
	case orientationRotateRight:
		return imaging.Rotate270(img) // The imaging package counts degrees to the left.
	case orientationTransverse:
		return imaging.Transverse(img)
	case orientationRotateLeft:
		return imaging.Rotate90(img)
	default:
		return img
	}
}

// An EXIF block is a small TIFF file, which may follow a prefix. The TIFF header holds the byte order
// (2 bytes), the number 42 (2 bytes) and the offset of the first directory (4 bytes). A directory holds
// the number of its entries, and then the entries. An entry holds a tag (2 bytes), a type (2 bytes),
// a count (4 bytes) and a value (4 bytes).
const (
	exifPrefix            = "Exif\x00\x00"
	maxEXIFLength         = 64 << 10
	tiffHeaderLength      = 8
	tiffDirectoryOffsetAt = 4
	tiffEntryCountLength  = 2
	tiffEntryLength       = 12
	tiffEntryValueAt      = 8
	tiffOrientationTag    = 0x0112
)

// readEXIFOrientation returns the orientation in the EXIF block at the offset, or 0 if there is none.
// A damaged block counts as none, because photo editors often leave one behind in a good picture.
func (f pictureFile) readEXIFOrientation(offset, length int64) int {
	block, _ := f.read(offset, min(length, maxEXIFLength))
	tiff := bytes.TrimPrefix(block, []byte(exifPrefix))
	if len(tiff) < tiffHeaderLength {
		return 0
	}
	var order binary.ByteOrder
	switch string(tiff[:2]) {
	case "II":
		order = binary.LittleEndian
	case "MM":
		order = binary.BigEndian
	default:
		return 0
	}
	directoryOffset := int64(order.Uint32(tiff[tiffDirectoryOffsetAt:]))
	entriesOffset := directoryOffset + tiffEntryCountLength
	if entriesOffset > int64(len(tiff)) {
		return 0
	}
	entries := tiff[entriesOffset:]
	for count := order.Uint16(tiff[directoryOffset:]); count > 0 && len(entries) >= tiffEntryLength; count-- {
		tag := order.Uint16(entries)
		value := order.Uint16(entries[tiffEntryValueAt:])
		if tag == tiffOrientationTag && value <= orientationRotateLeft {
			return int(value)
		}
		entries = entries[tiffEntryLength:]
	}
	return 0
}
