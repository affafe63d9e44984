package media

import (
	"embed"
	"strings"
)

// Sample has the same folders as an owner's media folder.
//
//go:embed images gallery-images Videos
var Sample embed.FS

//go:generate sh -c "shasum -a 256 Videos/* gallery-images/* images/* > SHA256SUMS"
//go:embed SHA256SUMS
var checksums string

// Checksum returns the SHA-256 of a file of Sample, in hex, or "" if Sample has no such file.
// `go generate` computes the checksums, because reading the files at start would keep all of them in memory.
func Checksum(name string) string {
	for line := range strings.Lines(checksums) {
		if sum, found := strings.CutSuffix(line, "  "+name+"\n"); found {
			return sum
		}
	}
	return ""
}
