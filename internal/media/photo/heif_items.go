package photo

import (
	"image"
	"slices"
)

// heifItems is what a HEIF file's meta box says about the file's items. An item is a picture, a tile of a
// picture or an EXIF block. The maps are keyed by the ID of an item.
type heifItems struct {
	primaryID int   // The picture to show.
	exifID    int   // The first EXIF block, or 0.
	tileIDs   []int // The tiles of the primary picture.

	kinds         map[int]string
	extents       map[int]extent // It holds only the items that lie in this file in one piece.
	properties    map[int][]box  // Each item's properties are in the order in which they apply.
	allProperties []box
}

// extent is the place of an item's data in the file.
type extent struct{ offset, length int64 }

func readItems(meta byteReader) heifItems {
	var items heifItems
	items.primaryID = readPrimaryID(meta.child("pitm"))
	items.kinds, items.exifID = readItemKinds(meta.child("iinf"))
	items.tileIDs = readTileIDs(meta.child("iref"), items.primaryID)
	items.extents = readExtents(meta.child("iloc"))
	propertyBoxes := meta.child("iprp")
	items.allProperties = propertyBoxes.child("ipco").boxes()
	items.properties = linkProperties(propertyBoxes.child("ipma"), items.allProperties)
	return items
}

// idLength returns how many bytes an item's ID, or a count of items, has in a box. That is 2 in the first
// versions of each kind of box, and 4 from firstLongVersion on.
func idLength(version, firstLongVersion int) int {
	if version < firstLongVersion {
		return 2
	}
	return 4
}

// readPrimaryID reads the "primary item" box, which holds one ID.
func readPrimaryID(pitm byteReader) int {
	const firstLongVersion = 1
	version := pitm.readVersion()
	return pitm.readUint(idLength(version, firstLongVersion))
}

// readItemKinds reads the "item information" box. It holds a count, and then a box for each item with the
// item's ID, a protection index (2 bytes) and the item's kind (4 letters).
func readItemKinds(iinf byteReader) (kinds map[int]string, exifID int) {
	const (
		firstLongVersion      = 1
		firstLongEntryVersion = 3
		protectionIndexLength = 2
		itemKindLength        = 4
	)
	version := iinf.readVersion()
	iinf.skip(idLength(version, firstLongVersion)) // The count is not needed.
	kinds = map[int]string{}
	for _, entry := range iinf.boxes() {
		entryVersion := entry.body.readVersion()
		id := entry.body.readUint(idLength(entryVersion, firstLongEntryVersion))
		entry.body.skip(protectionIndexLength)
		kind := string(entry.body.read(itemKindLength))
		kinds[id] = kind
		if kind == "Exif" && exifID == 0 {
			exifID = id
		}
	}
	return kinds, exifID
}

// readTileIDs reads the "item reference" box. A reference of the kind "dimg" (derived image) holds the ID of
// a picture, a count (2 bytes), and the IDs of the items that the picture is made of.
func readTileIDs(iref byteReader, primaryID int) []int {
	const (
		firstLongVersion = 1
		countLength      = 2
	)
	version := iref.readVersion()
	length := idLength(version, firstLongVersion)
	var tileIDs []int
	for _, reference := range iref.boxes() {
		if reference.kind != "dimg" {
			continue
		}
		pictureID := reference.body.readUint(length)
		if pictureID != primaryID {
			continue
		}
		reference.body.skip(countLength)
		for len(reference.body) > 0 {
			tileIDs = append(tileIDs, reference.body.readUint(length))
		}
	}
	return tileIDs
}

// readExtents reads the "item location" box, which says where the data of each item is. The box first
// states how long its own fields are. Then each item has an ID, a construction method, a data reference,
// a base offset and a list of extents. Each extent has an index, an offset and a length.
func readExtents(iloc byteReader) map[int]extent {
	fields := readLocationFieldLengths(&iloc)
	iloc.skip(fields.id) // The count of the items is not needed.
	extents := map[int]extent{}
	for len(iloc) > 0 {
		id := iloc.readUint(fields.id)
		constructionMethod := iloc.readUint(fields.constructionMethod) // 0 means that offsets are file offsets.
		dataReference := iloc.readUint(2)                              // 0 means this file.
		baseOffset := iloc.readUint(fields.baseOffset)
		extentCount := iloc.readUint(2)
		extentList := iloc.read(extentCount * (fields.index + fields.offset + fields.length))

		isInThisFile := constructionMethod == 0 && dataReference == 0
		if isInThisFile && extentCount == 1 {
			extentList.skip(fields.index)
			offset := baseOffset + extentList.readUint(fields.offset)
			length := extentList.readUint(fields.length)
			extents[id] = extent{offset: int64(offset), length: int64(length)}
		}
	}
	return extents
}

// locationFieldLengths says how many bytes each field of an "item location" box has. An absent field has 0.
type locationFieldLengths struct {
	id, constructionMethod, baseOffset int
	index, offset, length              int
}

// readLocationFieldLengths consumes the start of an "item location" box: the version, and four lengths of
// four bits each.
func readLocationFieldLengths(iloc *byteReader) locationFieldLengths {
	const firstLongVersion = 2
	version := iloc.readVersion()
	packed := iloc.readUint(2)
	fields := locationFieldLengths{
		id:         idLength(version, firstLongVersion),
		offset:     packed >> 12,
		length:     (packed >> 8) & 0x0f,
		baseOffset: (packed >> 4) & 0x0f,
	}
	if version != 0 { // Version 0 has neither of these fields.
		fields.constructionMethod = 2
		fields.index = packed & 0x0f
	}
	return fields
}

// linkProperties reads the "item property association" box, and returns the properties of each item. The
// box holds a count (4 bytes), and then for each item its ID, a count (1 byte) and that many positions in
// the list of all properties. The positions start at 1.
func linkProperties(ipma byteReader, allProperties []box) map[int][]box {
	const (
		firstLongVersion  = 1
		longPositionsFlag = 0x01
		itemCountLength   = 4
	)
	version := ipma.readUint(1)
	flags := ipma.readUint(3)
	positionLength := 1
	if flags&longPositionsFlag != 0 {
		positionLength = 2
	}
	// The top bit of a position is no part of the number. It marks the property as essential.
	essentialBit := 1 << (8*positionLength - 1)

	ipma.skip(itemCountLength)
	properties := map[int][]box{}
	for len(ipma) > 0 {
		id := ipma.readUint(idLength(version, firstLongVersion))
		propertyCount := ipma.readUint(1)
		for range propertyCount {
			position := ipma.readUint(positionLength) &^ essentialBit
			if position >= 1 && position <= len(allProperties) {
				properties[id] = append(properties[id], allProperties[position-1])
			}
		}
	}
	return properties
}

// primaryProperties returns the properties of the primary picture. A tiled picture may leave its colour
// profile to its tiles, so the file's first profile is added if the picture has none.
func (items heifItems) primaryProperties() []box {
	properties := items.properties[items.primaryID]
	firstColour := findBox(items.allProperties, "colr")
	if firstColour != nil && findBox(properties, "colr") == nil {
		return append(slices.Clip(properties), box{kind: "colr", body: firstColour})
	}
	return properties
}

// grid returns the tiles of the primary picture. It returns nil unless the tiles are as phones write them:
// equal in size, 8-bit 4:2:0, and just enough to cover the picture.
func (items heifItems) grid(pictureSize image.Point, fileSize int64) *grid {
	if items.kinds[items.primaryID] != "grid" || len(items.tileIDs) == 0 {
		return nil
	}
	tileSize := items.tile(items.tileIDs[0]).size
	if !isUsableTileSize(tileSize) {
		return nil
	}
	columns := divideRoundingUp(pictureSize.X, tileSize.X)
	rows := divideRoundingUp(pictureSize.Y, tileSize.Y)
	if columns*rows != len(items.tileIDs) {
		return nil
	}
	var tiles []tile
	for _, id := range items.tileIDs {
		t := items.tile(id)
		isInFile := t.offset > 0 && t.length > 0 && t.length <= fileSize-t.offset
		if !isInFile || !t.is8Bit420() || t.size != tileSize {
			return nil
		}
		tiles = append(tiles, t)
	}
	return &grid{columns: columns, tiles: tiles}
}

func (items heifItems) tile(id int) tile {
	properties := items.properties[id]
	return tile{
		extent:      items.extents[id],
		size:        readStoredSize(findBox(properties, "ispe")),
		codecConfig: findBox(properties, "hvcC"),
	}
}

func isUsableTileSize(size image.Point) bool {
	const maxTileSide = 4096
	isWithinLimits := min(size.X, size.Y) >= minHEIFSide && max(size.X, size.Y) <= maxTileSide
	// In 4:2:0, each square of 2×2 pixels shares its colour, so a tile must not end inside such a square.
	hasEvenSides := size.X%2 == 0 && size.Y%2 == 0
	return isWithinLimits && hasEvenSides
}

func divideRoundingUp(dividend, divisor int) int { return (dividend + divisor - 1) / divisor }
