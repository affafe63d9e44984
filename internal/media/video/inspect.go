package video

import (
	"io"
	"slices"

	"github.com/abema/go-mp4"

	"camp/internal/text/validation"
)

var (
	errIncomplete = validation.New(validation.MediaIncomplete)
	errNotAClip   = validation.New(validation.NotAClip)
)

// A conversionReason says why a clip must be converted. It is phrased to follow the words "the clip".
// It is also an error, so that it can stop the walk through a clip's boxes.
type conversionReason string

func (r conversionReason) Error() string { return string(r) }

const (
	otherCodec  conversionReason = "is not 8-bit H.264 with AAC sound, which every browser plays"
	hasMetadata conversionReason = "holds metadata, which may tell where it was filmed"
	indexLast   conversionReason = "has its index at the end, so it would start slowly"
	notPlainMP4 conversionReason = "is not a plain MP4 file"
)

// maxBoxes bounds the work that one file can cause.
const maxBoxes = 10_000

// Inspect reads a clip's structure. It returns why the clip must be converted, or "" if browsers
// can play the clip as it is and it holds nothing but picture and sound. An error means that converting
// would not help, and says how to fix the file.
func Inspect(r io.ReaderAt, size int64) (string, error) {
	const signatureLength = 12 // This is enough to recognise every format.
	signature := make([]byte, signatureLength)
	if n, _ := r.ReadAt(signature, 0); n < len(signature) {
		return "", errIncomplete
	}
	if isMatroska(signature) || isAVI(signature) {
		return string(notPlainMP4), nil
	}
	if !isMP4(signature) {
		return "", errNotAClip
	}
	clip := io.NewSectionReader(r, 0, size)
	indexFirst, err := checkLayout(clip)
	if err != nil {
		return "", err
	}
	reason := checkBoxes(clip)
	if reason == "" && !indexFirst {
		reason = indexLast
	}
	return string(reason), nil
}

// isMatroska recognises MKV and WebM files, which start with the same four bytes.
func isMatroska(signature []byte) bool { return string(signature[:4]) == "\x1a\x45\xdf\xa3" }

// isAVI recognises an AVI file, which starts with "RIFF", a length (4 bytes) and then the name of the format.
func isAVI(signature []byte) bool {
	const formatAt = 8
	return string(signature[formatAt:]) == "AVI "
}

// isMP4 recognises MP4 and QuickTime files. Both are a tree of boxes, and a box starts with its size
// (4 bytes) and its kind (4 letters).
func isMP4(signature []byte) bool {
	const (
		kindAt     = 4
		kindLength = 4
	)
	firstBoxKind := string(signature[kindAt : kindAt+kindLength])
	return slices.Contains([]string{"ftyp", "moov", "mdat", "wide", "free"}, firstBoxKind)
}

// checkLayout makes sure that both the index (the "moov" box) and the samples (the "mdat" box) are there in
// full. It reports whether the index comes first, which lets a browser play the clip while it downloads.
func checkLayout(clip *io.SectionReader) (indexFirst bool, err error) {
	var hasIndex, hasSamples bool
	for range maxBoxes {
		box, err := mp4.ReadBoxInfo(clip)
		if err != nil {
			return false, errIncomplete
		}
		bytesLeft := uint64(clip.Size()) - box.Offset
		if box.Size < box.HeaderSize || box.Size > bytesLeft {
			return false, errIncomplete
		}
		switch box.Type {
		case mp4.BoxTypeMoov():
			hasIndex = true
			indexFirst = !hasSamples
		case mp4.BoxTypeMdat():
			hasSamples = true
		}
		if hasIndex && hasSamples {
			return indexFirst, nil
		}
		if _, err := box.SeekToEnd(clip); err != nil {
			return false, errIncomplete
		}
	}
	return false, errNotAClip
}
