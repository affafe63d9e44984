package photo

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"io"

	"camp/internal/text/validation"
)

// The largest photo that is accepted.
const (
	MaxBytes  = 100_000_000
	MaxPixels = 120_000_000
)

var (
	errIncomplete  = validation.New(validation.MediaIncomplete)
	errDamaged     = validation.New(validation.PictureDamaged)
	errNotAPicture = validation.New(validation.NotAPicture)
)

type container int

const (
	jpegFile container = iota
	pngFile
	webpFile
	heifFile
)

// Header is what can be known of a picture without decoding it.
type Header struct {
	Size        image.Point // when upright
	Transparent bool
	// Unfinished marks a JPEG without an end marker. Some cameras write none, so only Decode can
	// tell whether it is whole or still being copied.
	Unfinished bool

	container   container
	orientation int     // EXIF's 1 to 8; 0 when there is none to apply
	gamma       float64 // PNG only; 0 when there is none to apply
	scansAt     int64   // JPEG only: where the first scan starts
	channels    int     // JPEG only
	progressive bool    // JPEG only
	grid        *grid   // HEIF only; nil when the file is decoded in one piece
	profile     []byte  // HEIF only: the others' colour data is read at decoding
	nclx        []byte  // HEIF only
}

// Inspect reads a picture's header and checks the limits and that the file has its end. It reads
// a few kilobytes, whatever the file's name claims. Errors name the cure.
func Inspect(r io.ReaderAt, size int64) (Header, error) {
	if size > MaxBytes {
		return Header{}, fmt.Errorf(
			"the file has %.1f MB and the limit is %d MB: export it smaller",
			float64(size)/1e6,
			MaxBytes/1_000_000,
		)
	}
	f := pictureFile{r, size}
	magic, err := f.read(0, 12)
	if err != nil {
		return Header{}, err
	}
	var h Header
	switch {
	case bytes.HasPrefix(magic, []byte("\xff\xd8\xff")):
		h, err = f.jpeg()
	case bytes.HasPrefix(magic, []byte("\x89PNG\r\n\x1a\n")):
		h, err = f.png()
	case string(magic[:4]) == "RIFF" && string(magic[8:]) == "WEBP":
		h, err = f.webp(8 + int64(binary.LittleEndian.Uint32(magic[4:])))
	case string(magic[4:8]) == "ftyp" && string(magic[8:11]) != "avi":
		h, err = f.heif()
	default:
		err = errNotAPicture
	}
	if pixels := float64(h.Size.X) * float64(h.Size.Y); pixels > MaxPixels {
		return Header{}, validation.New(
			validation.TooManyPixels,
			"megapixels",
			fmt.Sprintf("%.1f", pixels/1e6),
			"limit",
			MaxPixels/1_000_000,
		)
	}
	if err != nil {
		return Header{}, err
	}
	if h.Size.X < 1 || h.Size.Y < 1 {
		return Header{}, errDamaged
	}
	if h.orientation >= 5 {
		h.Size = swapSides(h.Size)
	}
	return h, nil
}

func swapSides(p image.Point) image.Point { return image.Pt(p.Y, p.X) }

type pictureFile struct {
	io.ReaderAt
	size int64
}

func (f pictureFile) read(at, n int64) ([]byte, error) {
	if at < 0 || n < 0 || n > f.size-at {
		return nil, errIncomplete
	}
	b := make([]byte, n)
	if got, err := f.ReadAt(b, at); got < len(b) {
		return nil, fmt.Errorf("the file cannot be read: %w", err)
	}
	return b, nil
}

// findEnd looks for an end marker after the offset from. It searches backwards, because phones
// append depth maps and whole clips to a picture.
func (f pictureFile) findEnd(from int64, marker string) error {
	const chunk = 8 << 10
	for end := f.size; end > from; end -= chunk - int64(len(marker)) {
		start := max(from, end-chunk)
		b, err := f.read(start, end-start)
		if err != nil || bytes.Contains(b, []byte(marker)) {
			return err
		}
	}
	return errIncomplete
}

// exifOrientation reads the EXIF block at the offset. A damaged block counts as none, since
// editors often leave one behind in a good picture.
func (f pictureFile) exifOrientation(at, n int64) int {
	b, _ := f.read(at, min(n, 64<<10))
	b = bytes.TrimPrefix(b, []byte("Exif\x00\x00"))
	var order binary.ByteOrder
	switch {
	case len(b) < 8:
		return 0
	case string(b[:2]) == "II":
		order = binary.LittleEndian
	case string(b[:2]) == "MM":
		order = binary.BigEndian
	default:
		return 0
	}
	directory := int64(order.Uint32(b[4:]))
	if directory+2 > int64(len(b)) {
		return 0
	}
	entries := b[directory+2:]
	for count := order.Uint16(b[directory:]); count > 0 && len(entries) >= 12; count-- {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == 0x0112 && value <= 8 {
			return int(value)
		}
		entries = entries[12:]
	}
	return 0
}

// maxSegments bounds the work that a file of nothing but padding can cause.
const maxSegments = 10_000

func (f pictureFile) png() (Header, error) {
	h := Header{container: pngFile}
	at, saysSRGB := int64(8), false
	for range maxSegments {
		b, err := f.read(at, 18)
		if err != nil {
			return h, err
		}
		length := int64(binary.BigEndian.Uint32(b))
		switch string(b[4:8]) {
		case "IHDR":
			h.Size = image.Pt(int(binary.BigEndian.Uint32(b[8:])), int(binary.BigEndian.Uint32(b[12:])))
			h.Transparent = b[17]&4 != 0
		case "tRNS":
			h.Transparent = true
		case "eXIf":
			h.orientation = f.exifOrientation(at+8, length)
		case "gAMA":
			h.gamma = float64(binary.BigEndian.Uint32(b[8:])) / 100_000
		case "sRGB":
			saysSRGB = true
		case "IDAT":
			if saysSRGB {
				h.gamma = 0
			}
			return h, f.findEnd(at, "IEND\xae\x42\x60\x82")
		}
		at += 12 + length
	}
	return h, errDamaged
}

func (f pictureFile) webp(end int64) (Header, error) {
	h := Header{container: webpFile}
	if end > f.size {
		return h, errIncomplete
	}
	le := binary.LittleEndian
	for at, n := int64(12), 0; at+8 < end && n < maxSegments; n++ {
		b, err := f.read(at, min(18, end-at))
		if err != nil {
			return h, err
		}
		b = append(b, make([]byte, 18-len(b))...)
		length, first := int64(le.Uint32(b[4:])), n == 0
		switch kind := string(b[:4]); {
		case kind == "VP8X" && first:
			if b[8]&0x02 != 0 {
				return h, validation.New(validation.PictureIsAnimated)
			}
			h.Transparent = b[8]&0x10 != 0
			h.Size = image.Pt(int(le.Uint32(b[11:])>>8)+1, int(le.Uint32(b[14:])>>8)+1)
		case kind == "VP8 " && first:
			h.Size = image.Pt(int(le.Uint16(b[14:])&0x3fff), int(le.Uint16(b[16:])&0x3fff))
		case kind == "VP8L" && first:
			bits := le.Uint32(b[9:])
			h.Size = image.Pt(int(bits&0x3fff)+1, int(bits>>14&0x3fff)+1)
			h.Transparent = bits>>28&1 != 0
		case kind == "EXIF":
			h.orientation = f.exifOrientation(at+8, length)
		}
		at += 8 + length + length%2
	}
	return h, nil
}
