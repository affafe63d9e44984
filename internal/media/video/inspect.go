// Package video tells whether a clip can be served as it is, and has ffmpeg convert the others.
package video

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/abema/go-mp4"

	"camp/internal/text/validation"
)

var (
	errIncomplete = validation.New(validation.MediaIncomplete)
	errNotAClip   = validation.New(validation.NotAClip)
)

// A conversionReason is phrased to follow "the clip".
type conversionReason string

func (r conversionReason) Error() string { return string(r) }

const (
	otherCodec  conversionReason = "is not 8-bit H.264 with AAC sound, which every browser plays"
	hasMetadata conversionReason = "holds metadata, which may tell where it was filmed"
	indexLast   conversionReason = "has its index at the end, so it would start slowly"
	notPlainMP4 conversionReason = "is not a plain MP4 file"
)

// Inspect reads a clip's structure. It returns why the clip must be converted, or "" if browsers
// can play it as it is and it holds nothing but picture and sound. An error, which names the cure,
// means that converting would not help.
func Inspect(r io.ReaderAt, size int64) (string, error) {
	magic := make([]byte, 12)
	if n, _ := r.ReadAt(magic, 0); n < len(magic) {
		return "", errIncomplete
	}
	if string(magic[:4]) == "\x1a\x45\xdf\xa3" || string(magic[8:]) == "AVI " {
		return string(notPlainMP4), nil
	}
	if !slices.Contains([]string{"ftyp", "moov", "mdat", "wide", "free"}, string(magic[4:8])) {
		return "", errNotAClip
	}
	clip := io.NewSectionReader(r, 0, size)
	indexFirst, err := checkLayout(clip)
	if err != nil {
		return "", err
	}
	why := checkBoxes(clip)
	if why == "" && !indexFirst {
		why = indexLast
	}
	return string(why), nil
}

// maxBoxes bounds the work that one file can cause.
const maxBoxes = 10_000

// checkLayout makes sure that both the index and the samples are there in full.
func checkLayout(clip *io.SectionReader) (indexFirst bool, err error) {
	var index, samples bool
	for range maxBoxes {
		box, err := mp4.ReadBoxInfo(clip)
		if err != nil || box.Size < box.HeaderSize || box.Size > uint64(clip.Size())-box.Offset {
			return false, errIncomplete
		}
		switch box.Type {
		case mp4.BoxTypeMoov():
			index, indexFirst = true, !samples
		case mp4.BoxTypeMdat():
			samples = true
		}
		if index && samples {
			return indexFirst, nil
		}
		if _, err := box.SeekToEnd(clip); err != nil {
			return false, errIncomplete
		}
	}
	return false, errNotAClip
}

// allowedChildren returns the boxes that a box may hold, or nothing if it is not to be opened. This is an
// allow-list because every maker hides the location somewhere else. Of the tags, only the
// encoder's name passes.
func allowedChildren(parent string) string {
	switch parent {
	case "":
		return "ftyp moov mdat"
	case "moov":
		return "mvhd iods trak udta"
	case "trak":
		return "tkhd tapt edts mdia"
	case "edts":
		return "elst"
	case "mdia":
		return "mdhd hdlr minf"
	case "minf":
		return "vmhd smhd hdlr dinf stbl"
	case "stbl":
		return "stsd stts stss ctts cslg sdtp stsc stsz stco co64 sgpd sbgp"
	case "stsd":
		return "avc1 mp4a"
	case "avc1":
		return "avcC colr pasp btrt fiel chrm clap"
	case "mp4a":
		return "esds wave chan btrt"
	case "wave":
		return "frma mp4a esds \x00\x00\x00\x00"
	case "udta":
		return "meta \xa9swr \xa9too"
	case "meta":
		return "hdlr ilst"
	case "ilst":
		return "\xa9too"
	default:
		return ""
	}
}

func checkBoxes(clip *io.SectionReader) conversionReason {
	var boxes, pictures int
	_, err := mp4.ReadBoxStructure(clip, func(h *mp4.ReadHandle) (any, error) {
		if boxes++; boxes > maxBoxes || h.BoxInfo.Size < h.BoxInfo.HeaderSize {
			return nil, notPlainMP4
		}
		kind, parent := string(h.BoxInfo.Type[:]), ""
		if depth := len(h.Path); depth > 1 {
			parent = string(h.Path[depth-2][:])
		}
		switch {
		case kind == "free" || kind == "skip" || kind == "wide":
			return nil, checkPadding(h)
		case !slices.Contains(strings.Fields(allowedChildren(parent)), kind):
			if parent == "stsd" {
				return nil, otherCodec
			}
			return nil, hasMetadata
		case kind == "avcC":
			pictures++
			return nil, checkCoding(h)
		case kind == "colr" || kind == "esds":
			return nil, checkCoding(h)
		case allowedChildren(kind) != "" && parent != "wave":
			return h.Expand()
		}
		return nil, nil
	})
	if why, ok := errors.AsType[conversionReason](err); ok {
		return why
	}
	if err != nil || pictures != 1 {
		return notPlainMP4
	}
	return ""
}

// checkPadding refuses padding that is not blank: editors erase a tag by renaming its box.
func checkPadding(h *mp4.ReadHandle) error {
	if h.BoxInfo.Size > 1<<20 {
		return hasMetadata
	}
	var content bytes.Buffer
	if _, err := h.ReadData(&content); err != nil {
		return err
	}
	if len(bytes.Trim(content.Bytes(), "\x00 ")) > 0 {
		return hasMetadata
	}
	return nil
}

func checkCoding(h *mp4.ReadHandle) error {
	if h.BoxInfo.Size > 4<<10 {
		return notPlainMP4
	}
	if h.BoxInfo.Type == mp4.BoxTypeEsds() {
		return checkSound(h)
	}
	var content bytes.Buffer
	if _, err := h.ReadData(&content); err != nil || content.Len() < 8 {
		return notPlainMP4
	}
	b := content.Bytes()
	const baseline, main, high = 66, 77, 100 // the profiles that are always 8-bit 4:2:0
	const pq, hlg = 16, 18
	if h.BoxInfo.Type == mp4.BoxTypeAvcC() && b[1] != baseline && b[1] != main && b[1] != high {
		return otherCodec
	}
	if h.BoxInfo.Type == mp4.BoxTypeColr() && (b[7] == pq || b[7] == hlg) {
		return otherCodec
	}
	return nil
}

func checkSound(h *mp4.ReadHandle) error {
	const aac = 0x40
	box, _, err := h.ReadPayload()
	if esds, ok := box.(*mp4.Esds); ok {
		for _, d := range esds.Descriptors {
			if c := d.DecoderConfigDescriptor; c != nil && c.ObjectTypeIndication != aac {
				return otherCodec
			}
		}
	}
	return err
}
