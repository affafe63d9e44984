package photo

import (
	"bytes"
	"fmt"
	"image"
	"io"

	"camp/internal/text/validation"
)

// MaxBytes and MaxPixels are the limits for the largest photo that is accepted.
const (
	MaxBytes  = 100_000_000
	MaxPixels = 120_000_000
)

// maxSegments is the most segments, chunks or boxes that a parser looks at. It bounds the work that a
// file of nothing but padding can cause.
const maxSegments = 10_000

var (
	errIncomplete  = validation.New(validation.MediaIncomplete)
	errDamaged     = validation.New(validation.PictureDamaged)
	errNotAPicture = validation.New(validation.NotAPicture)
)

// container is the file format that a picture arrived in.
type container int

const (
	jpegFile container = iota
	pngFile
	webpFile
	heifFile
)

// Header is what can be known of a picture without decoding it.
type Header struct {
	Size        image.Point // The size of the picture when it is upright.
	Transparent bool
	// Unfinished marks a JPEG without an end marker. Some cameras write none, so only Decode can
	// find out whether the file is complete or is still being copied.
	Unfinished bool

	container   container
	orientation int // The EXIF orientation, from 1 to 8. It is 0 when there is none to apply.

	// For PNG only.
	gamma float64 // It is 0 when there is no gamma to apply.

	// For JPEG only.
	firstScanOffset int64
	channels        int
	progressive     bool

	// For HEIF only. The colour data of the other formats is read during decoding.
	grid    *grid  // It is nil when the file is decoded in one piece.
	profile []byte // An ICC colour profile.
	nclx    []byte // The colour codes that a file can give in place of a profile.
}

// Inspect reads a picture's header. It checks that the picture is within the limits and that the file
// is not cut short. It reads only a few kilobytes, and it recognises the format by the content, whatever
// the file's name claims. Its errors say how to fix the file.
func Inspect(r io.ReaderAt, size int64) (Header, error) {
	if size > MaxBytes {
		megabytes := float64(size) / 1e6
		const limit = MaxBytes / 1_000_000
		return Header{}, fmt.Errorf("the file has %.1f MB and the limit is %d MB: export it smaller", megabytes, limit)
	}
	header, err := pictureFile{r, size}.readHeader()
	// A parser can fail after it has read the size. Too many pixels is then the reason that is reported.
	if pixels := pixelCount(header.Size); pixels > MaxPixels {
		megapixels := fmt.Sprintf("%.1f", pixels/1e6)
		const limit = MaxPixels / 1_000_000
		return Header{}, validation.New(validation.TooManyPixels, "megapixels", megapixels, "limit", limit)
	}
	if err != nil {
		return Header{}, err
	}
	if header.Size.X < 1 || header.Size.Y < 1 {
		return Header{}, errDamaged
	}
	if isSideways(header.orientation) {
		header.Size = swapSides(header.Size)
	}
	return header, nil
}

// pixelCount returns a float, because the sides that a damaged file claims could overflow an int.
func pixelCount(size image.Point) float64 { return float64(size.X) * float64(size.Y) }

func swapSides(size image.Point) image.Point { return image.Pt(size.Y, size.X) }

// pictureFile reads parts of a file, and checks that each part lies inside the file.
type pictureFile struct {
	io.ReaderAt
	size int64
}

// readHeader chooses the parser by the first bytes of the file.
func (f pictureFile) readHeader() (Header, error) {
	const signatureLength = 12 // This is enough to recognise every format.
	signature, err := f.read(0, signatureLength)
	if err != nil {
		return Header{}, err
	}
	switch {
	case isJPEG(signature):
		return f.readJPEGHeader()
	case isPNG(signature):
		return f.readPNGHeader()
	case isWebP(signature):
		return f.readWebPHeader(signature)
	case isHEIF(signature):
		return f.readHEIFHeader()
	default:
		return Header{}, errNotAPicture
	}
}

// read returns errIncomplete if the file ends before the last byte that is asked for.
func (f pictureFile) read(offset, length int64) ([]byte, error) {
	if offset < 0 || length < 0 || length > f.size-offset {
		return nil, errIncomplete
	}
	data := make([]byte, length)
	if n, err := f.ReadAt(data, offset); n < len(data) {
		return nil, fmt.Errorf("the file cannot be read: %w", err)
	}
	return data, nil
}

// checkEndMarker returns errIncomplete unless the marker occurs after the offset from. It searches the
// whole file backwards, because phones append depth maps and whole clips after a picture's end marker.
func (f pictureFile) checkEndMarker(from int64, marker string) error {
	const blockLength = 8 << 10
	// The blocks overlap, so that a marker on the border between two blocks is found.
	step := blockLength - int64(len(marker))
	for end := f.size; end > from; end -= step {
		start := max(from, end-blockLength)
		block, err := f.read(start, end-start)
		if err != nil {
			return err
		}
		if bytes.Contains(block, []byte(marker)) {
			return nil
		}
	}
	return errIncomplete
}
