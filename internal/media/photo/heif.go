package photo

import (
	"encoding/binary"
	"image"

	"camp/internal/text/validation"
)

// minHEIFSide is the shortest side that is accepted. The decoder scrambles the rows of narrower pictures.
const minHEIFSide = 128

// The "nclx" colour codes are the primaries, the transfer curve and the matrix (2 bytes each), and then
// a byte whose top bit means full range. Every code is below 256, so these are the offsets of the low bytes.
const (
	nclxPrimariesAt   = 1
	nclxTransferAt    = 3
	nclxMatrixAt      = 5
	nclxRangeAt       = 6
	nclxFullRangeFlag = 0x80
	nclxMatrixBT709   = 1
)

// isHEIF reports whether the file starts with an "ftyp" box, whose body starts with the file's brand.
// AVIF files start in the same way, with the brand "avif" or "avis", and are not accepted.
func isHEIF(signature []byte) bool {
	kind := string(signature[boxSizeLength:boxHeaderLength])
	brandPrefix := string(signature[boxHeaderLength : boxHeaderLength+3])
	return kind == "ftyp" && brandPrefix != "avi"
}

// readHEIFHeader reads the properties of the primary picture. The decoder could report the size too, but
// only by starting its WebAssembly runtime, and it does not report the colour profile.
func (f pictureFile) readHEIFHeader() (Header, error) {
	meta, err := f.readMetaBox()
	if err != nil {
		return Header{container: heifFile}, err
	}
	items := readItems(meta)
	picture := readProperties(items.primaryProperties())
	header := Header{container: heifFile, Size: picture.size, profile: picture.profile, nclx: picture.nclx}
	if min(header.Size.X, header.Size.Y) < minHEIFSide {
		return header, validation.New(validation.HEICTooSmall, "pixels", minHEIFSide)
	}

	if picture.canBeDecodedByTile() {
		header.grid = items.grid(picture.storedSize, f.size)
	}
	if header.grid != nil {
		header.grid.size = header.Size
	}
	switch {
	case picture.transform.orientation() == orientationUpright:
		// In a file that has a transform, EXIF only repeats that transform and must not be applied again.
		header.orientation = f.readHEIFOrientation(items)
	case header.grid != nil:
		header.orientation = picture.transform.orientation()
	case picture.transform.isSideways():
		// The decoder applies the transform itself when it is given the whole file.
		header.Size = swapSides(header.Size)
	}
	return header, nil
}

// heifPicture sums up the properties of a picture.
type heifPicture struct {
	storedSize image.Point
	size       image.Point // The size after the crop, and before the transform.
	transform  transform
	profile    []byte
	nclx       []byte
}

// readProperties applies the properties in their order, as the format requires.
func readProperties(properties []box) heifPicture {
	var picture heifPicture
	for _, property := range properties {
		body := property.body
		switch property.kind {
		case "ispe":
			picture.storedSize = readStoredSize(body)
			picture.size = picture.storedSize
		case "clap":
			cropSize := readCropSize(body)
			if picture.transform.isSideways() {
				cropSize = swapSides(cropSize)
			}
			// The decoder allocates the uncropped picture, so a crop must not hide that it is over the limit.
			if pixelCount(picture.size) <= MaxPixels {
				picture.size = cropSize
			}
		case "irot": // "Image rotation" holds the number of quarter turns to the left.
			picture.transform.rotate(body.readUint(1))
		case "imir": // "Image mirroring" holds the axis in its lowest bit.
			swapsTopAndBottom := body.readUint(1)&1 == 0
			picture.transform.mirror(swapsTopAndBottom)
		case "colr": // "Colour information" holds a type (4 letters), and then colour codes or an ICC profile.
			colourType := string(body.read(4))
			if colourType == "nclx" {
				picture.nclx = body
			} else {
				picture.profile = body
			}
		}
	}
	return picture
}

// readStoredSize reads an "image spatial extents" property, which holds the width and the height (4 bytes each).
func readStoredSize(ispe byteReader) image.Point {
	ispe.skip(versionAndFlagsLength)
	width := ispe.readUint(4)
	height := ispe.readUint(4)
	return image.Pt(width, height)
}

// readCropSize reads a "clean aperture" property, which starts with the width and the height as fractions.
func readCropSize(clap byteReader) image.Point {
	readFraction := func() int {
		numerator := clap.readUint(4)
		denominator := clap.readUint(4)
		return numerator / max(1, denominator)
	}
	width := readFraction()
	height := readFraction()
	return image.Pt(width, height)
}

// canBeDecodedByTile reports whether this package may join the tiles itself. Real crops, and colours that
// are stated only inside the tiles, are left to the decoder. A crop by one pixel is no real crop: phones
// use it to get an odd size.
func (p heifPicture) canBeDecodedByTile() bool {
	croppedAway := p.storedSize.Sub(p.size)
	losesAtMostOnePixel := croppedAway.In(image.Rect(0, 0, 2, 2))
	statesColours := p.nclx != nil || p.profile != nil
	return losesAtMostOnePixel && statesColours
}

// readHEIFOrientation returns the orientation in the file's EXIF item, or 0. The item starts with a
// number (4 bytes) that says how many more bytes come before the TIFF header.
func (f pictureFile) readHEIFOrientation(items heifItems) int {
	const numberLength = 4
	exif := items.extents[items.exifID]
	number, err := f.read(exif.offset, numberLength)
	if err != nil || exif.length == 0 {
		return 0
	}
	tiffAt := numberLength + int64(binary.BigEndian.Uint32(number))
	return f.readEXIFOrientation(exif.offset+tiffAt, exif.length-tiffAt)
}

// transform sums up any sequence of rotations and mirrorings as two steps: first some quarter turns to the
// left, and then, if mirrored is set, a swap of left and right.
type transform struct {
	quarterTurns int // From 0 to 3.
	mirrored     bool
}

func (t *transform) rotate(quarterTurns int) {
	if t.mirrored { // A turn to the left after the mirroring equals a turn to the right before it.
		quarterTurns = -quarterTurns
	}
	t.quarterTurns = (t.quarterTurns + quarterTurns) & 3 // Unlike % 4, this is never negative.
}

func (t *transform) mirror(swapsTopAndBottom bool) {
	t.mirrored = !t.mirrored
	if swapsTopAndBottom { // That equals a swap of left and right, followed by half a turn.
		t.rotate(2)
	}
}

func (t transform) isSideways() bool { return t.quarterTurns%2 == 1 }

// orientation returns the EXIF orientation that has the same effect as the transform.
func (t transform) orientation() int {
	if t.mirrored {
		return mirroredOrientationByQuarterTurns[t.quarterTurns]
	}
	return orientationByQuarterTurns[t.quarterTurns]
}

var (
	orientationByQuarterTurns = [4]int{
		0: orientationUpright,
		1: orientationRotateLeft,
		2: orientationRotate180,
		3: orientationRotateRight,
	}
	mirroredOrientationByQuarterTurns = [4]int{
		0: orientationFlipHorizontal,
		1: orientationTransverse,
		2: orientationFlipVertical,
		3: orientationTranspose,
	}
)
