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

// A JPEG file is a list of segments between a start marker and an end marker. A segment holds the byte
// 0xff, a marker (1 byte), a length (2 bytes, which counts itself) and the data. Numbers are big-endian.
// The frame segment gives the picture's size. Each scan segment is followed by coded pixels.
const (
	jpegStart = "\xff\xd8"
	jpegEnd   = "\xff\xd9"

	markerPrefix        = 0xff
	markerLength        = 2 // The prefix and the marker.
	segmentLengthLength = 2
	segmentHeaderLength = markerLength + segmentLengthLength
)

// These are the markers that the parser acts on.
const (
	markerBaselineFrame              = 0xc0
	markerExtendedFrame              = 0xc1
	markerProgressiveFrame           = 0xc2
	markerLosslessFrame              = 0xc3
	markerArithmeticFrame            = 0xc9
	markerArithmeticProgressiveFrame = 0xca
	markerArithmeticLosslessFrame    = 0xcb
	markerFirstRestart               = 0xd0
	markerLastRestart                = 0xd7
	markerStartOfScan                = 0xda
	markerApplication1               = 0xe1 // This segment holds EXIF or XMP.
)

// The data of a frame segment starts with the precision (1 byte), the height (2 bytes), the width
// (2 bytes) and the number of channels (1 byte).
const (
	frameHeightAt   = 1
	frameWidthAt    = 3
	frameChannelsAt = 5
)

// coefficientsPerChannel is how many numbers describe each block of 8×8 pixels in one channel.
const coefficientsPerChannel = 64

func isJPEG(signature []byte) bool { return bytes.HasPrefix(signature, []byte(jpegStart+"\xff")) }

// isMarker reports whether two bytes start a segment. A second 0xff is padding, and a zero says that the
// 0xff before it is data.
func isMarker(first, second byte) bool {
	return first == markerPrefix && second != markerPrefix && second != 0
}

func isRestartMarker(marker byte) bool {
	return marker >= markerFirstRestart && marker <= markerLastRestart
}

// readJPEGHeader reads the segments that come before the first scan.
func (f pictureFile) readJPEGHeader() (Header, error) {
	const peekLength = segmentHeaderLength + frameChannelsAt + 1 // No field that is read here lies further in.
	header := Header{container: jpegFile}
	offset := int64(len(jpegStart))
	for range maxSegments {
		segment, err := f.read(offset, peekLength)
		if err != nil {
			return header, err
		}
		marker := segment[1]
		if !isMarker(segment[0], marker) {
			offset++ // This byte is padding between two segments.
			continue
		}
		segmentLength := markerLength + int64(binary.BigEndian.Uint16(segment[markerLength:]))
		data := segment[segmentHeaderLength:]
		switch marker {
		case markerBaselineFrame, markerExtendedFrame, markerProgressiveFrame:
			width := binary.BigEndian.Uint16(data[frameWidthAt:])
			height := binary.BigEndian.Uint16(data[frameHeightAt:])
			header.Size = image.Pt(int(width), int(height))
			header.channels = int(data[frameChannelsAt])
			header.progressive = marker == markerProgressiveFrame
			if err := f.checkFrameIsSupported(offset, segmentLength, header.channels); err != nil {
				return header, err
			}
		case markerLosslessFrame,
			markerArithmeticFrame,
			markerArithmeticProgressiveFrame,
			markerArithmeticLosslessFrame:
			return header, unusualJPEGError("lossless or arithmetic coding")
		case markerApplication1:
			if header.orientation == 0 && bytes.HasPrefix(data, []byte("Exif")) {
				dataLength := segmentLength - segmentHeaderLength
				header.orientation = f.readEXIFOrientation(offset+segmentHeaderLength, dataLength)
			}
		case markerStartOfScan:
			header.firstScanOffset = offset
			header.Unfinished, err = f.checkJPEGEnd(offset)
			return header, err
		}
		offset += segmentLength
	}
	return header, errDamaged
}

// checkJPEGEnd reports whether the file has no end marker but may still hold all its pixels.
func (f pictureFile) checkJPEGEnd(firstScanOffset int64) (unfinished bool, err error) {
	if err := f.checkEndMarker(firstScanOffset, jpegEnd); !errors.Is(err, errIncomplete) {
		return false, err
	}
	// Some programs give a file its full size before they fill it, and the zeros would decode as pixels.
	const tailLength = 32
	tail, _ := f.read(f.size-tailLength, tailLength)
	if len(bytes.Trim(tail, "\x00")) == 0 {
		return false, errIncomplete
	}
	return true, nil
}

func unusualJPEGError(kind string) error {
	return validation.New(validation.UnusualJPEG, "kind", kind)
}

// checkFrameIsSupported gives the decoder a file that holds only the frame segment, to learn whether the
// decoder knows this kind of JPEG.
func (f pictureFile) checkFrameIsSupported(offset, length int64, channels int) error {
	frame, err := f.read(offset, length)
	if err != nil {
		return err
	}
	emptyScan := []byte{markerPrefix, markerStartOfScan, 0, segmentLengthLength}
	_, err = jpeg.DecodeConfig(bytes.NewReader(slices.Concat([]byte(jpegStart), frame, emptyScan)))
	feature, unsupported := errors.AsType[jpeg.UnsupportedError](err)
	const cmykChannels = 4
	switch {
	case !unsupported:
		return nil
	case channels == cmykChannels && strings.Contains(string(feature), "subsampling"):
		return unusualJPEGError("subsampled CMYK colours")
	default:
		return unusualJPEGError("an unusual " + string(feature))
	}
}

// decodeJPEG gives the decoder the file up to the end of the pixels, and then an end marker. The decoder
// therefore never sees what a camera has appended, and never misses the marker.
func decodeJPEG(header Header, data []byte) (image.Image, error) {
	end, err := endOfScans(header, data)
	if err != nil {
		return nil, err
	}
	return jpeg.Decode(io.MultiReader(bytes.NewReader(data[:end]), strings.NewReader(jpegEnd)))
}

// endOfScans returns the offset where the pixels end: at the end marker, or else after the scan that
// completes the last coefficient.
func endOfScans(header Header, data []byte) (int, error) {
	incompleteCoefficients := coefficientsPerChannel * header.channels
	offset := int(header.firstScanOffset)
	for {
		offset = nextMarker(data, offset)
		if incompleteCoefficients <= 0 || bytes.HasPrefix(data[offset:], []byte(jpegEnd)) {
			return offset, nil
		}
		if offset+segmentHeaderLength > len(data) {
			return 0, errIncomplete
		}
		marker := data[offset+1]
		rest := byteReader(data[offset+markerLength:])
		dataLength := rest.readUint(segmentLengthLength) - segmentLengthLength
		segmentData := rest.read(max(0, dataLength))
		if marker == markerStartOfScan {
			incompleteCoefficients -= coefficientsCompletedBy(segmentData, header.progressive)
		}
		offset = len(data) - len(rest)
	}
}

// coefficientsCompletedBy returns how many coefficients get their last bit in a scan. The data of a scan
// segment holds the number of its channels, 2 bytes for each channel, the first and the last coefficient
// that the scan covers, and a byte whose low half says how many of their bits come in later scans.
func coefficientsCompletedBy(scan byteReader, progressive bool) int {
	channels := scan.readUint(1)
	if !progressive {
		// Such a scan always covers everything. Some Samsung cameras leave its last three fields at zero.
		return channels * coefficientsPerChannel
	}
	scan.skip(2 * channels)
	first := scan.readUint(1)
	last := scan.readUint(1)
	bitsInLaterScans := scan.readUint(1) & 0x0f
	if bitsInLaterScans > 0 {
		return 0
	}
	return channels * (last - first + 1)
}

// nextMarker returns the offset of the next segment, or the length of the data if there is none. It skips
// the coded pixels, in which 0xff is always followed by a zero or by a restart marker.
func nextMarker(data []byte, offset int) int {
	for ; offset+1 < len(data); offset++ {
		if isMarker(data[offset], data[offset+1]) && !isRestartMarker(data[offset+1]) {
			return offset
		}
	}
	return len(data)
}
