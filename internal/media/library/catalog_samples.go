package library

import (
	"io/fs"
	"slices"

	"camp/media"
)

// IsSample reports whether a picture, a clip or a poster is still that of the built-in sample. It is false for an
// owner's file that only has the name of a sample.
func (c *Catalog) IsSample(path string) bool {
	name := normalizeName(path)
	return slices.ContainsFunc(c.Samples, func(sample string) bool { return normalizeName(sample) == name })
}

// isSample compares only the name and the size, because another picture with the same name will not have the same
// size by chance.
func (f listedFile) isSample() bool {
	sample, err := fs.Stat(media.Sample, f.path)
	return err == nil && sample.Size() == f.source.size
}
