package library

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"time"

	"camp/media"
)

const (
	// renderVersion is part of every ID. Change it when the same file would be rendered differently, because
	// browsers keep what they have downloaded for a year.
	renderVersion = "1"
	// heifRenderVersion does the same for HEIC files alone.
	heifRenderVersion = "2"
)

// SampleTime is the modification time to give to a copy of a sample file. The copy then keeps the ID of the
// sample file, and so everything that was converted for that file.
var SampleTime = time.Unix(1_000_000_000, 0)

// idPattern matches what newID returns.
var idPattern = regexp.MustCompile(`^[0-9a-f]{10}$`)

// computeID returns an ID that changes when the file does.
func (f listedFile) computeID() string {
	var version any = f.source.modified
	if checksum := sampleChecksum(f.source); checksum != "" {
		version = checksum
	}
	if isHEIF(f.path) {
		return newID(f.path, f.source.size, version, heifRenderVersion)
	}
	return newID(f.path, f.source.size, version)
}

// sampleChecksum returns the checksum of a file of the sample, or "" for any other file. The sample is
// embedded in the program, so its files have no modification time that could show a change.
func sampleChecksum(file source) string {
	isEmbedded := file.modified == time.Time{}.UnixNano()
	isCopyOfSample := file.modified == SampleTime.UnixNano()
	if !isEmbedded && !isCopyOfSample {
		return ""
	}
	return media.Checksum(file.name)
}

// newID hashes the parts and renderVersion into ten hexadecimal digits.
func newID(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln([]byte(renderVersion), parts...))
	return hex.EncodeToString(sum[:5])
}
