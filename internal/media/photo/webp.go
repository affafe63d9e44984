package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"

	"golang.org/x/image/webp"

	"camp/internal/text/validation"
)

// A WebP file is one RIFF chunk, whose data is the word "WEBP" and then a list of further chunks. A chunk
// holds its type (4 bytes), the length of its data (4 bytes) and the data, which is padded to an even
// length. Numbers are little-endian.
const (
	riffLengthAt          = 4
	riffChunkHeaderLength = 8
	webpFirstChunkAt      = 12
	// webpPictureDataLength is how much of the first chunk's data is needed to learn the picture's size.
	webpPictureDataLength = 10
	// webpSideBits is the number of bits in the width and in the height of a VP8 or VP8L chunk.
	webpSideBits = 14
	webpSideMask = 1<<webpSideBits - 1
)

func isWebP(signature []byte) bool {
	return string(signature[:riffLengthAt]) == "RIFF" && string(signature[riffChunkHeaderLength:]) == "WEBP"
}

// readWebPHeader takes the picture's size from the first chunk, and looks for EXIF in all chunks.
func (f pictureFile) readWebPHeader(signature []byte) (Header, error) {
	const peekLength = riffChunkHeaderLength + webpPictureDataLength
	header := Header{container: webpFile}
	end := riffChunkHeaderLength + int64(binary.LittleEndian.Uint32(signature[riffLengthAt:]))
	if end > f.size {
		return header, errIncomplete
	}
	offset := int64(webpFirstChunkAt)
	for i := 0; i < maxSegments && offset+riffChunkHeaderLength < end; i++ {
		chunk, err := f.read(offset, min(peekLength, end-offset))
		if err != nil {
			return header, err
		}
		// The last chunk can be shorter than peekLength. Its missing bytes are read as zeros.
		chunk = append(chunk, make([]byte, peekLength-len(chunk))...)
		chunkType := string(chunk[:riffLengthAt])
		dataLength := int64(binary.LittleEndian.Uint32(chunk[riffLengthAt:]))
		if i == 0 {
			if err := header.readFirstWebPChunk(chunkType, chunk[riffChunkHeaderLength:]); err != nil {
				return header, err
			}
		}
		if chunkType == "EXIF" {
			header.orientation = f.readEXIFOrientation(offset+riffChunkHeaderLength, dataLength)
		}
		padding := dataLength % 2
		offset += riffChunkHeaderLength + dataLength + padding
	}
	return header, nil
}

// readFirstWebPChunk sets the size and the transparency. Each of the three kinds of WebP file starts
// with a chunk of its own type.
func (h *Header) readFirstWebPChunk(chunkType string, data []byte) error {
	switch chunkType {
	case "VP8X":
		// An extended file has flags (1 byte), 3 reserved bytes, and the width and the height (3 bytes each).
		// Both sides are stored less 1.
		const (
			animationFlag = 0x02
			alphaFlag     = 0x10
			widthAt       = 4
			heightAt      = 7
		)
		flags := data[0]
		if flags&animationFlag != 0 {
			return validation.New(validation.PictureIsAnimated)
		}
		h.Transparent = flags&alphaFlag != 0
		h.Size = image.Pt(littleEndian24(data[widthAt:])+1, littleEndian24(data[heightAt:])+1)
	case "VP8 ":
		// A lossy file has a frame tag (3 bytes), a start code (3 bytes), and the width and the height
		// (2 bytes each, of which the low 14 bits count).
		const (
			widthAt  = 6
			heightAt = 8
		)
		width := binary.LittleEndian.Uint16(data[widthAt:]) & webpSideMask
		height := binary.LittleEndian.Uint16(data[heightAt:]) & webpSideMask
		h.Size = image.Pt(int(width), int(height))
	case "VP8L":
		// A lossless file has a signature (1 byte), and then the width and the height (14 bits each) and
		// one bit for alpha. Both sides are stored less 1.
		const (
			bitsAt    = 1
			alphaFlag = 1 << (2 * webpSideBits)
		)
		bits := binary.LittleEndian.Uint32(data[bitsAt:])
		width := (bits & webpSideMask) + 1
		height := ((bits >> webpSideBits) & webpSideMask) + 1
		h.Size = image.Pt(int(width), int(height))
		h.Transparent = bits&alphaFlag != 0
	}
	return nil
}

func littleEndian24(data []byte) int { return int(data[0]) | int(data[1])<<8 | int(data[2])<<16 }

func decodeWebP(data []byte) (image.Image, error) {
	img, err := webp.Decode(bytes.NewReader(data))
	// Lossy WebP is in video range, and looks washed out when its planes are taken for a JPEG's.
	lossyCoding := yCbCrCoding{videoRange: true}
	switch planes := img.(type) {
	case *image.YCbCr:
		toJPEGLevels(planes, lossyCoding)
	case *image.NYCbCrA:
		toJPEGLevels(&planes.YCbCr, lossyCoding)
		// The imaging package misreads the alpha of this type, so it is given another type.
		rgb := image.NewNRGBA(planes.Rect)
		draw.Draw(rgb, rgb.Rect, planes, image.Point{}, draw.Src)
		return rgb, err
	}
	return img, err
}
