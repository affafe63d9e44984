package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gen2brain/heic"
)

func decodeHEIF(header Header, data []byte) (image.Image, error) {
	img, err := decodeHEIFPixels(header, data)
	if err != nil {
		return img, err
	}
	if planes, ok := img.(*image.YCbCr); ok && len(header.nclx) > nclxRangeAt {
		toJPEGLevels(planes, yCbCrCoding{
			bt709:      header.nclx[nclxMatrixAt] == nclxMatrixBT709,
			videoRange: header.nclx[nclxRangeAt]&nclxFullRangeFlag == 0,
		})
	}
	return img, nil
}

// decodeHEIFPixels decodes the picture tile by tile if it can, and otherwise in one piece.
func decodeHEIFPixels(header Header, data []byte) (image.Image, error) {
	if header.grid != nil {
		return header.grid.decode(data)
	}
	img, err := decodeHEIC(data)
	if err != nil {
		return img, err
	}
	if planes, ok := img.(*image.YCbCr); ok {
		fixBorderColour(planes)
	}
	return img, nil
}

// decodeHEIC runs the decoder on a whole file, and works around two of the decoder's bugs.
func decodeHEIC(data []byte) (image.Image, error) {
	// The decoder refuses the general brand "mif1", which .heif files carry, so the brand is replaced.
	const brand = "heic"
	beforeBrand := bytes.NewReader(data[:boxHeaderLength])
	afterBrand := bytes.NewReader(data[boxHeaderLength+len(brand):])
	img, err := heic.Decode(io.MultiReader(beforeBrand, strings.NewReader(brand), afterBrand))

	// The decoder returns memory that it has freed, and its allocator writes over the first bytes.
	// Those bytes are replaced by the ones in the row below.
	const corruptBytes = 32
	switch img := img.(type) {
	case *image.YCbCr:
		copy(img.Y[:corruptBytes], img.Y[img.YStride:])
	case *image.Gray:
		copy(img.Pix[:corruptBytes], img.Pix[img.Stride:])
	case *image.NRGBA:
		copy(img.Pix[:corruptBytes], img.Pix[img.Stride:])
	}
	return img, err
}

// fixBorderColour gives the outermost pixels the hue of their neighbours. The HEIF decoder takes their hue
// from the wrong part of the picture, which draws a coloured line along the edges.
func fixBorderColour(img *image.YCbCr) {
	const borderWidth = 2
	inner := img.Rect.Inset(borderWidth)
	for y := range img.Rect.Dy() {
		for x := 0; x < img.Rect.Dx(); x++ {
			if image.Pt(x, y).In(inner) {
				x = inner.Max.X // Jump from the left border to the right border.
			}
			nearestInnerX := min(max(x, inner.Min.X), inner.Max.X-1)
			nearestInnerY := min(max(y, inner.Min.Y), inner.Max.Y-1)
			from := img.COffset(nearestInnerX, nearestInnerY)
			to := img.COffset(x, y)
			img.Cb[to] = img.Cb[from]
			img.Cr[to] = img.Cr[from]
		}
	}
}

// A grid is a picture that is stored as tiles, as phones do. When the decoder is given the whole file, it
// needs 18 bytes a pixel. When it is given one tile at a time, it needs almost no memory beside the result.
type grid struct {
	size    image.Point
	columns int
	tiles   []tile // The tiles are in reading order.
}

type tile struct {
	extent
	size        image.Point
	codecConfig byteReader // The body of the "hvcC" property, which configures the HEVC decoder.
}

// is8Bit420 reports whether the tile has 8 bits a sample and 4:2:0 colour subsampling.
func (t tile) is8Bit420() bool {
	const (
		chromaFormatAt   = 16
		chromaFormatMask = 0x03
		chromaFormat420  = 1
		extraBitsAt      = 17 // The bit depth, less 8.
		extraBitsMask    = 0x07
	)
	if len(t.codecConfig) <= extraBitsAt {
		return false
	}
	chromaFormat := t.codecConfig[chromaFormatAt] & chromaFormatMask
	extraBits := t.codecConfig[extraBitsAt] & extraBitsMask
	return chromaFormat == chromaFormat420 && extraBits == 0
}

// decode decodes each tile as a file of its own, and joins the results.
func (g *grid) decode(data []byte) (image.Image, error) {
	whole := image.NewYCbCr(image.Rectangle{Max: g.size}, image.YCbCrSubsampleRatio420)
	for i, t := range g.tiles {
		codedPixels := data[t.offset : t.offset+t.length]
		img, err := decodeHEIC(t.asFile(codedPixels))
		if err != nil {
			return nil, err
		}
		part, ok := img.(*image.YCbCr)
		if !ok || part.Rect.Size() != t.size || part.SubsampleRatio != whole.SubsampleRatio {
			return nil, errors.New("a tile is not as its header says")
		}
		column := i % g.columns
		row := i / g.columns
		copyTile(whole, part, image.Pt(column*t.size.X, row*t.size.Y))
	}
	return whole, nil
}

// copyTile copies a tile into the whole picture, and leaves out what reaches over the picture's edge.
func copyTile(whole, part *image.YCbCr, topLeft image.Point) {
	target := part.Rect.Add(topLeft).Intersect(whole.Rect)
	lumaWidth := target.Dx()
	chromaWidth := divideRoundingUp(lumaWidth, 2)
	x := target.Min.X
	for row := range target.Dy() {
		y := target.Min.Y + row
		lumaStart := part.YOffset(0, row)
		chromaStart := part.COffset(0, row)
		copy(whole.Y[whole.YOffset(x, y):], part.Y[lumaStart:lumaStart+lumaWidth])
		copy(whole.Cb[whole.COffset(x, y):], part.Cb[chromaStart:chromaStart+chromaWidth])
		copy(whole.Cr[whole.COffset(x, y):], part.Cr[chromaStart:chromaStart+chromaWidth])
	}
}

// asFile returns a HEIC file whose only picture is the tile.
func (t tile) asFile(codedPixels []byte) []byte {
	// The header states where the pixels start, which is at its own end. Its length does not depend on
	// that number, so a first header is made only to be measured.
	pixelsOffset := len(t.fileHeader(0, len(codedPixels)))
	return slices.Concat([]byte(t.fileHeader(pixelsOffset, len(codedPixels))), codedPixels)
}

// fileHeader returns everything that comes before the pixels in the file that asFile makes.
// The functions in heif_items.go explain the layout of these boxes.
func (t tile) fileHeader(pixelsOffset, pixelsLength int) string {
	const (
		version0     = "\x00\x00\x00\x00"
		version2     = "\x02\x00\x00\x00"
		itemID       = "\x00\x01"
		oneItem      = "\x00\x01"
		oneExtent    = "\x00\x01"
		unprotected  = "\x00\x00"
		inThisFile   = "\x00\x00"
		emptyName    = "\x00"
		fieldLengths = "\x44\x00" // An offset and a length have 4 bytes each, and there is no base offset.
		// The item has two properties: number 1, which is marked as essential, and number 2.
		bothProperties = "\x02\x81\x02"
	)
	reserved := strings.Repeat("\x00", 12)
	location := encodeUint32(pixelsOffset) + encodeUint32(pixelsLength)
	codecConfig := encodeBox("hvcC", string(t.codecConfig))
	storedSize := encodeBox("ispe", version0, encodeUint32(t.size.X), encodeUint32(t.size.Y))
	propertyLinks := encodeBox("ipma", version0, encodeUint32(1), itemID, bothProperties)

	fileType := encodeBox("ftyp", "heic", encodeUint32(0), "mif1", "heic")
	meta := encodeBox("meta", version0,
		encodeBox("hdlr", version0, encodeUint32(0), "pict", reserved, emptyName),
		encodeBox("pitm", version0, itemID),
		encodeBox("iinf", version0, oneItem, encodeBox("infe", version2, itemID, unprotected, "hvc1", emptyName)),
		encodeBox("iloc", version0, fieldLengths, oneItem, itemID, inThisFile, oneExtent, location),
		encodeBox("iprp", encodeBox("ipco", codecConfig, storedSize), propertyLinks),
	)
	pixelsBoxHeader := encodeUint32(boxHeaderLength+pixelsLength) + "mdat"
	return fileType + meta + pixelsBoxHeader
}

func encodeBox(kind string, fields ...string) string {
	body := strings.Join(fields, "")
	return encodeUint32(boxHeaderLength+len(body)) + kind + body
}

func encodeUint32(n int) string { return string(binary.BigEndian.AppendUint32(nil, uint32(n))) }
