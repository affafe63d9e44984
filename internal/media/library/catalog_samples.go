package library

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"path"
	"slices"

	"camp/media"
)

// IsSample reports whether a picture, a clip or a poster is still that of the built-in sample. It is false for an
// owner's file that only has the name of a sample.
func (c *Catalog) IsSample(path string) bool {
	name := normalizeName(path)
	return slices.ContainsFunc(c.Samples, func(sample string) bool { return normalizeName(sample) == name })
}

// IsChoosable reports whether a path is exactly that of a picture which is not a clip's poster.
func (c *Catalog) IsChoosable(file string) bool {
	photo, ok := c.Photo(file)
	return ok && photo.Path == file && path.Dir(file) != VideosFolder
}

// OwnPhotos lists the pictures that are neither samples nor posters.
func (c *Catalog) OwnPhotos() []Photo {
	return slices.DeleteFunc(slices.Clone(c.photos), func(photo Photo) bool {
		return !c.IsChoosable(photo.Path) || slices.Contains(c.Samples, photo.Path)
	})
}

// LooksLikeLogo reports whether a picture's transparency or its name suggests a logo.
func (p Photo) LooksLikeLogo() bool { return p.Transparent || brandWord(p.Name) != "" }

// isSample compares only the size of a file that has a sample's name, because another picture will not have both by
// chance. A file that has only a sample's size is read, because it may be a sample that was renamed.
func (f listedFile) isSample() bool {
	if f.unusableReason != "" || !media.HasSize(f.source.size) {
		return false
	}
	if sample, err := fs.Stat(media.Sample, f.path); err == nil && sample.Size() == f.source.size {
		return true
	}
	file, err := f.source.open()
	if err != nil {
		return false
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file.reader())
	return err == nil && media.HasChecksum(hex.EncodeToString(sum.Sum(nil)))
}
