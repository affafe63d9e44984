package media

import (
	"io/fs"
	"strings"
	"sync"
)

// HasChecksum reports whether a file of Sample has this SHA-256, in hex.
func HasChecksum(sum string) bool { return strings.Contains("\n"+checksums, "\n"+sum+"  ") }

// HasSize reports whether a file of Sample has this size in bytes.
func HasSize(size int64) bool { return sizes()[size] }

var sizes = sync.OnceValue(func() map[int64]bool {
	found := map[int64]bool{}
	names, _ := fs.Glob(Sample, "*/*") // Glob fails only on an invalid pattern.
	for _, name := range names {
		if info, err := fs.Stat(Sample, name); err == nil {
			found[info.Size()] = true
		}
	}
	return found
})
