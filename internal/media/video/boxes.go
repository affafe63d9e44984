package video

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/abema/go-mp4"
)

// topLevel stands for the parent of the boxes at the top of the tree.
const topLevel = ""

// allowedChildren lists the boxes that each box may hold. A box that is no key here is not opened.
// This is an allow-list, because every maker hides the location somewhere else.
var allowedChildren = map[string][]string{
	// The file holds its type, the index ("moov") and the samples ("mdat").
	topLevel: {"ftyp", "moov", "mdat"},

	// The index holds a track for the picture and one for the sound.
	"moov": {"mvhd", "iods", "trak", "udta"},
	"trak": {"tkhd", "tapt", "edts", "mdia"},
	"edts": {"elst"},
	"mdia": {"mdhd", "hdlr", "minf"},
	"minf": {"vmhd", "smhd", "hdlr", "dinf", "stbl"},

	// A track's sample table says where and when each sample is. Its "stsd" box names the codec, which must
	// be H.264 ("avc1") or MPEG-4 sound ("mp4a").
	"stbl": {"stsd", "stts", "stss", "ctts", "cslg", "sdtp", "stsc", "stsz", "stco", "co64", "sgpd", "sbgp"},
	"stsd": {"avc1", "mp4a"},
	"avc1": {"avcC", "colr", "pasp", "btrt", "fiel", "chrm", "clap"},
	"mp4a": {"esds", "wave", "chan", "btrt"},
	"wave": {"frma", "mp4a", "esds", "\x00\x00\x00\x00"},

	// The user data holds tags. Only the tags that name the encoder are allowed.
	"udta": {"meta", "\xa9swr", "\xa9too"},
	"meta": {"hdlr", "ilst"},
	"ilst": {"\xa9too"},
}

// checkBoxes walks through the tree of boxes, and returns the first reason to convert the clip, or "".
func checkBoxes(clip *io.SectionReader) conversionReason {
	var checker boxChecker
	_, err := mp4.ReadBoxStructure(clip, checker.visit)
	if reason, ok := errors.AsType[conversionReason](err); ok {
		return reason
	}
	if err != nil || checker.videoTracks != 1 {
		return notPlainMP4
	}
	return ""
}

// boxChecker holds what checkBoxes counts during its walk.
type boxChecker struct {
	boxes       int
	videoTracks int
}

// visit checks one box and its children. It returns a conversionReason as its error to end the walk.
func (c *boxChecker) visit(box *mp4.ReadHandle) (any, error) {
	c.boxes++
	if c.boxes > maxBoxes || box.BoxInfo.Size < box.BoxInfo.HeaderSize {
		return nil, notPlainMP4
	}
	kind := string(box.BoxInfo.Type[:])
	if kind == "free" || kind == "skip" || kind == "wide" {
		return nil, checkPadding(box)
	}
	parent := parentKind(box)
	if !slices.Contains(allowedChildren[parent], kind) {
		if parent == "stsd" {
			return nil, otherCodec
		}
		return nil, hasMetadata
	}
	switch kind {
	case "avcC":
		c.videoTracks++
		return nil, checkH264Profile(box)
	case "colr":
		return nil, checkNotHDR(box)
	case "esds":
		return nil, checkSoundIsAAC(box)
	}
	// The "mp4a" box inside QuickTime's "wave" box has the name of a container, but holds no boxes.
	_, isContainer := allowedChildren[kind]
	if isContainer && parent != "wave" {
		return box.Expand()
	}
	return nil, nil
}

func parentKind(box *mp4.ReadHandle) string {
	depth := len(box.Path) // The path ends with the box itself.
	if depth < 2 {
		return topLevel
	}
	return string(box.Path[depth-2][:])
}

// checkPadding refuses padding that is not blank, because video editors erase a tag by renaming its box.
func checkPadding(box *mp4.ReadHandle) error {
	const maxPaddingSize = 1 << 20
	if box.BoxInfo.Size > maxPaddingSize {
		return hasMetadata
	}
	var body bytes.Buffer
	if _, err := box.ReadData(&body); err != nil {
		return err
	}
	if len(bytes.Trim(body.Bytes(), "\x00 ")) > 0 {
		return hasMetadata
	}
	return nil
}

// These are the limits for a box that describes a codec.
const (
	maxCodecBoxSize    = 4 << 10
	minCodecBodyLength = 8
)

// readCodecBox returns the body of a box that describes a codec. The body has at least minCodecBodyLength bytes.
func readCodecBox(box *mp4.ReadHandle) ([]byte, error) {
	if box.BoxInfo.Size > maxCodecBoxSize {
		return nil, notPlainMP4
	}
	var body bytes.Buffer
	if _, err := box.ReadData(&body); err != nil || body.Len() < minCodecBodyLength {
		return nil, notPlainMP4
	}
	return body.Bytes(), nil
}

// checkH264Profile reads an "avcC" box, which starts with a version (1 byte) and the H.264 profile (1 byte).
// It accepts the profiles that are always 8-bit 4:2:0.
func checkH264Profile(box *mp4.ReadHandle) error {
	const (
		profileAt       = 1
		baselineProfile = 66
		mainProfile     = 77
		highProfile     = 100
	)
	body, err := readCodecBox(box)
	if err != nil {
		return err
	}
	switch body[profileAt] {
	case baselineProfile, mainProfile, highProfile:
		return nil
	default:
		return otherCodec
	}
}

// checkNotHDR reads a "colr" box, which starts with a type (4 letters), the primaries (2 bytes) and the
// transfer curve (2 bytes). It refuses PQ and HLG, the two curves of HDR.
func checkNotHDR(box *mp4.ReadHandle) error {
	const (
		transferLowByteAt = 7
		transferPQ        = 16
		transferHLG       = 18
	)
	body, err := readCodecBox(box)
	if err != nil {
		return err
	}
	if transfer := body[transferLowByteAt]; transfer == transferPQ || transfer == transferHLG {
		return otherCodec
	}
	return nil
}

// checkSoundIsAAC reads an "esds" box, whose decoder configuration names the codec of the sound.
func checkSoundIsAAC(box *mp4.ReadHandle) error {
	const objectTypeAAC = 0x40
	if box.BoxInfo.Size > maxCodecBoxSize {
		return notPlainMP4
	}
	payload, _, err := box.ReadPayload()
	if esds, ok := payload.(*mp4.Esds); ok {
		for _, descriptor := range esds.Descriptors {
			config := descriptor.DecoderConfigDescriptor
			if config != nil && config.ObjectTypeIndication != objectTypeAAC {
				return otherCodec
			}
		}
	}
	return err
}
