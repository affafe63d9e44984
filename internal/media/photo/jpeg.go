package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/kovidgoyal/imaging/jpeg"

	"camp/internal/text/validation"
)

const (
	jpegEnd           = "\xff\xd9"
	markerStartOfScan = 0xda
)

func (f pictureFile) jpeg() (Header, error) {
	h := Header{container: jpegFile}
	at := int64(2)
	for range maxSegments {
		b, err := f.read(at, 10)
		if err != nil {
			return h, err
		}
		marker, length := b[1], int64(binary.BigEndian.Uint16(b[2:]))
		if b[0] != 0xff || marker == 0xff || marker == 0 {
			at++ // padding between segments
			continue
		}
		switch marker {
		case 0xc0, 0xc1, 0xc2: // frame
			h.Size = image.Pt(int(binary.BigEndian.Uint16(b[7:])), int(binary.BigEndian.Uint16(b[5:])))
			h.channels, h.progressive = int(b[9]), marker == 0xc2
			if err := f.checkFrame(at, 2+length, h.channels); err != nil {
				return h, err
			}
		case 0xc3, 0xc9, 0xca, 0xcb:
			return h, unreadableJPEG("lossless or arithmetic coding")
		case 0xe1:
			if h.orientation == 0 && string(b[4:8]) == "Exif" {
				h.orientation = f.exifOrientation(at+4, length-2)
			}
		case markerStartOfScan:
			h.scansAt = at
			if err := f.findEnd(at, jpegEnd); !errors.Is(err, errIncomplete) {
				return h, err
			}
			// Some programs give a file its full size before they fill it, and zeros decode as pixels.
			if tail, _ := f.read(f.size-32, 32); len(bytes.Trim(tail, "\x00")) == 0 {
				return h, errIncomplete
			}
			h.Unfinished = true
			return h, nil
		}
		at += 2 + length
	}
	return h, errDamaged
}

func unreadableJPEG(kind string) error {
	return validation.New(validation.UnusualJPEG, "kind", kind)
}

// checkFrame shows the decoder the frame header alone, to learn whether it knows this kind of JPEG.
func (f pictureFile) checkFrame(at, length int64, channels int) error {
	frame, err := f.read(at, length)
	if err != nil {
		return err
	}
	_, err = jpeg.DecodeConfig(bytes.NewReader(slices.Concat([]byte("\xff\xd8"), frame, []byte("\xff\xda\x00\x02"))))
	kind, unsupported := errors.AsType[jpeg.UnsupportedError](err)
	switch {
	case !unsupported:
		return nil
	case channels == 4 && strings.Contains(string(kind), "subsampling"):
		return unreadableJPEG("subsampled CMYK colours")
	default:
		return unreadableJPEG("an unusual " + string(kind))
	}
}

func decodeJPEG(h Header, data []byte) (image.Image, error) {
	end, err := endOfScans(h, data)
	if err != nil {
		return nil, err
	}
	return jpeg.Decode(io.MultiReader(bytes.NewReader(data[:end]), strings.NewReader(jpegEnd)))
}

// endOfScans returns where the pixels end: at the end marker, or else with the scan that completes
// them. Whatever a camera has appended is no concern of the decoder's.
func endOfScans(h Header, data []byte) (int, error) {
	missing := 64 * h.channels // coefficients that have yet to get their last bit
	for at := int(h.scansAt); ; {
		at = nextMarker(data, at)
		if missing <= 0 || bytes.HasPrefix(data[at:], []byte(jpegEnd)) {
			return at, nil
		}
		if at+4 > len(data) {
			return 0, errIncomplete
		}
		segment := byteReader(data[at+2:])
		length := segment.uint(2)
		body := segment.skip(max(0, length-2))
		if data[at+1] == markerStartOfScan {
			channels := body.uint(1)
			body.skip(2 * channels)
			first, last, bitsToCome := body.uint(1), body.uint(1), body.uint(1)&0x0f
			if !h.progressive { // some Samsung cameras leave these three at zero
				missing -= channels * 64
			} else if bitsToCome == 0 {
				missing -= channels * (last - first + 1)
			}
		}
		at = len(data) - len(segment)
	}
}

// nextMarker skips the coded pixels, in which 0xff is followed by a zero or a restart number.
func nextMarker(data []byte, at int) int {
	for ; at+1 < len(data); at++ {
		if next := data[at+1]; data[at] == 0xff && next != 0 && next != 0xff && next&0xf8 != 0xd0 {
			return at
		}
	}
	return len(data)
}
