package photo

// This file holds helpers that build picture files with chosen metadata.

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
)

// bigEndian joins strings, numbers and slices of numbers into bytes.
func bigEndian(values ...any) []byte {
	var data []byte
	for _, value := range values {
		if text, ok := value.(string); ok {
			value = []byte(text)
		}
		data = must(binary.Append(data, binary.BigEndian, value))
	}
	return data
}

// replaceFirst returns a copy of a file in which the first occurrence of some bytes is replaced.
func replaceFirst(data []byte, old, replacement string) []byte {
	return bytes.Replace(data, []byte(old), []byte(replacement), 1)
}

// asJPEG encodes a picture, and inserts the segments at the start of the file.
func asJPEG(img image.Image, segments ...[]byte) []byte {
	var encoded bytes.Buffer
	mustSucceed(jpeg.Encode(&encoded, img, &jpeg.Options{Quality: 95}))
	return slices.Insert(encoded.Bytes(), len(jpegStart), slices.Concat(segments...)...)
}

func jpegSegment(marker byte, fields ...any) []byte {
	data := bigEndian(fields...)
	return bigEndian(byte(markerPrefix), marker, uint16(segmentLengthLength+len(data)), data)
}

func exifSegment(fields ...any) []byte {
	return jpegSegment(markerApplication1, exifPrefix, bigEndian(fields...))
}

func profileSegment(profile []byte) []byte {
	const markerApplication2 = 0xe2
	const partOneOfOne = "\x01\x01"
	return jpegSegment(markerApplication2, "ICC_PROFILE\x00", partOneOfOne, profile)
}

// asPNG encodes a picture, and inserts the chunks after the IHDR chunk.
func asPNG(img image.Image, chunks ...[]byte) []byte {
	const afterIHDR = 33
	var encoded bytes.Buffer
	mustSucceed(png.Encode(&encoded, img))
	return slices.Insert(encoded.Bytes(), afterIHDR, slices.Concat(chunks...)...)
}

func pngChunk(chunkType string, data []byte) []byte {
	checksum := crc32.ChecksumIEEE(bigEndian(chunkType, data))
	return bigEndian(uint32(len(data)), chunkType, data, checksum)
}

// exifBlock returns a TIFF block whose only entry is the orientation.
func exifBlock(orientation uint16) []byte {
	const typeUint16 = 3
	header := bigEndian("MM\x00*", uint32(tiffHeaderLength))
	entry := bigEndian(uint16(tiffOrientationTag), uint16(typeUint16), uint32(1), orientation, uint16(0))
	const (
		entryCount    = uint16(1)
		nextDirectory = uint32(0)
	)
	return bigEndian(header, entryCount, entry, nextDirectory)
}

// heifBox returns a box. The first four bytes of the fields are its kind.
func heifBox(fields ...any) []byte {
	kindAndBody := bigEndian(fields...)
	return bigEndian(uint32(boxSizeLength+len(kindAndBody)), kindAndBody)
}

// cropProperty returns a property that crops a HEIC picture around its centre.
func cropProperty(width, height uint32) []byte {
	// The four fractions are the width, the height and the two offsets from the centre.
	return bigEndian("clap", []uint32{width, 1, height, 1, 0, 1, 0, 1})
}

// cardAsHEIC returns card.heic with more properties on its one picture. Each property is a kind and a body.
func cardAsHEIC(properties ...[]byte) []byte {
	file := fixture("card.heic")
	boxOffset := func(kind string) int { return bytes.Index(file, []byte(kind)) - boxSizeLength }
	addToNumberAt := func(offset, amount int) {
		number := binary.BigEndian.Uint32(file[offset:])
		binary.BigEndian.PutUint32(file[offset:], number+uint32(amount))
	}
	for _, property := range properties {
		// The property goes at the end of ipco, and a link to it goes at the end of ipma. The boxes around
		// them grow, and the pixels move back.
		const linkLength = 1
		propertyBox := heifBox(property)
		growth := len(propertyBox) + linkLength
		pixelsOffset := uint32(boxOffset("mdat") + boxHeaderLength)
		addToNumberAt(bytes.Index(file, bigEndian(pixelsOffset)), growth) // This number is in iloc.
		addToNumberAt(boxOffset("meta"), growth)
		addToNumberAt(boxOffset("iprp"), growth)
		addToNumberAt(boxOffset("ipco"), len(propertyBox))
		addToNumberAt(boxOffset("ipma"), linkLength)

		// The picture has every property, so the new count of its links is also the new property's position.
		const linkCountAt = 18
		file[boxOffset("ipma")+linkCountAt]++
		position := file[boxOffset("ipma")+linkCountAt]
		file = slices.Insert(file, boxOffset("mdat"), position)
		file = slices.Insert(file, boxOffset("ipma"), propertyBox...)
	}
	return file
}

// tiledHEIC returns a HEIC file whose picture is a grid of two by two cards, cut to a size. The file has an
// EXIF block with the orientation, and the picture has the extra properties.
func tiledHEIC(size image.Point, orientation uint16, extraProperties ...[]byte) []byte {
	// Items 1 to 4 are the tiles.
	const (
		tileCount = uint16(4)
		gridID    = uint16(5)
		exifID    = uint16(6)
		itemCount = uint16(6)
		version0  = uint32(0)
	)
	cardFile := fixture("card.heic")
	card := readItems(must(pictureFile{bytes.NewReader(cardFile), int64(len(cardFile))}.readMetaBox()))
	cardExtent := card.extents[card.primaryID]
	cardPixels := cardFile[cardExtent.offset : cardExtent.offset+cardExtent.length]
	const twoByTwo = "\x00\x00\x01\x01" // A version, flags, and the rows and the columns less 1.
	items := []struct {
		kind string
		data []byte
	}{
		{"hvc1", cardPixels},
		{"hvc1", cardPixels},
		{"hvc1", cardPixels},
		{"hvc1", cardPixels},
		{"grid", bigEndian(twoByTwo, uint16(size.X), uint16(size.Y))},
		{"Exif", bigEndian(uint32(len(exifPrefix)), exifPrefix, exifBlock(orientation))},
	}

	fileType := heifBox("ftyp", "heic", uint32(0), "mif1", "heic")
	var itemKinds, itemLocations, itemData []byte
	for i, item := range items {
		id := uint16(i + 1)
		offset := len(fileType) + boxHeaderLength + len(itemData)
		itemKinds = bigEndian(itemKinds, heifBox("infe\x02\x00\x00\x00", id, uint16(0), item.kind, "\x00"))
		itemLocations = bigEndian(itemLocations, []uint16{id, 0, 1}, uint32(offset), uint32(len(item.data)))
		itemData = append(itemData, item.data...)
	}

	// Properties 1 and 2 belong to each tile. Properties 3 and 4, and the extra ones, belong to the grid.
	properties := slices.Concat(
		heifBox("hvcC", []byte(findBox(card.allProperties, "hvcC"))),
		heifBox("ispe", []byte(findBox(card.allProperties, "ispe"))),
		heifBox("ispe", version0, uint32(size.X), uint32(size.Y)),
		heifBox("colr", "nclx", []uint16{1, transferSRGB, 6}, byte(nclxFullRangeFlag)),
	)
	var links []byte
	for i := range tileCount {
		links = bigEndian(links, i+1, "\x02\x81\x02")
	}
	links = bigEndian(links, gridID, byte(2+len(extraProperties)), "\x03\x04")
	for i, property := range extraProperties {
		properties = append(properties, heifBox(property)...)
		links = append(links, byte(5+i))
	}

	gridIsMadeOfTiles := heifBox("dimg", gridID, tileCount, []uint16{1, 2, 3, 4})
	exifDescribesGrid := heifBox("cdsc", exifID, uint16(1), gridID)
	meta := heifBox("meta", version0,
		heifBox("hdlr", version0, uint32(0), "pict", make([]byte, 13)),
		heifBox("pitm", version0, gridID),
		heifBox("iinf", version0, itemCount, itemKinds),
		heifBox("iloc", version0, "\x44\x00", itemCount, itemLocations),
		heifBox("iref", version0, gridIsMadeOfTiles, exifDescribesGrid),
		heifBox("iprp", heifBox("ipco", properties), heifBox("ipma", version0, uint32(tileCount+1), links)),
	)
	return slices.Concat(fileType, heifBox("mdat", itemData), meta)
}
