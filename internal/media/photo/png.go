package photo

import (
	"bytes"
	"encoding/binary"
	"image"
)

// A PNG file is a signature and then a list of chunks. A chunk holds the length of its data (4 bytes),
// its type (4 bytes), the data and a checksum (4 bytes). Numbers are big-endian.
const (
	pngSignature         = "\x89PNG\r\n\x1a\n"
	pngChunkTypeAt       = 4
	pngChunkHeaderLength = 8
	pngChecksumLength    = 4
	pngEnd               = "IEND\xae\x42\x60\x82" // The type and the checksum of the last chunk.
)

// The data of the IHDR chunk starts with the width (4 bytes), the height (4 bytes), the bit depth
// (1 byte) and the colour type (1 byte).
const (
	pngHeightAt     = 4
	pngColourTypeAt = 9
	pngAlphaFlag    = 0x04 // This bit of the colour type is set if the picture has an alpha channel.
)

// pngGammaScale is the number that the gAMA chunk stores for a gamma of 1.
const pngGammaScale = 100_000

func isPNG(signature []byte) bool { return bytes.HasPrefix(signature, []byte(pngSignature)) }

// readPNGHeader reads the chunks that come before the pixels.
func (f pictureFile) readPNGHeader() (Header, error) {
	const peekLength = pngChunkHeaderLength + pngColourTypeAt + 1 // No field that is read here lies further in.
	header := Header{container: pngFile}
	offset := int64(len(pngSignature))
	saysSRGB := false
	for range maxSegments {
		chunk, err := f.read(offset, peekLength)
		if err != nil {
			return header, err
		}
		dataLength := int64(binary.BigEndian.Uint32(chunk))
		chunkType := string(chunk[pngChunkTypeAt:pngChunkHeaderLength])
		data := chunk[pngChunkHeaderLength:]
		switch chunkType {
		case "IHDR":
			width := binary.BigEndian.Uint32(data)
			height := binary.BigEndian.Uint32(data[pngHeightAt:])
			header.Size = image.Pt(int(width), int(height))
			header.Transparent = data[pngColourTypeAt]&pngAlphaFlag != 0
		case "tRNS": // This chunk gives transparency to a picture without an alpha channel.
			header.Transparent = true
		case "eXIf":
			header.orientation = f.readEXIFOrientation(offset+pngChunkHeaderLength, dataLength)
		case "gAMA":
			header.gamma = float64(binary.BigEndian.Uint32(data)) / pngGammaScale
		case "sRGB": // This chunk overrules gAMA, whichever of them comes first.
			saysSRGB = true
		case "IDAT": // The pixels start here.
			if saysSRGB {
				header.gamma = 0
			}
			return header, f.checkEndMarker(offset, pngEnd)
		}
		offset += pngChunkHeaderLength + dataLength + pngChecksumLength
	}
	return header, errDamaged
}
