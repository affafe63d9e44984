package content

import (
	"archive/zip"
	"bytes"
	"io/fs"
)

// Pack returns the source as a zip file, from which Unpack gives the same site again.
func (s Source) Pack() ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	s = s.withPairingsFile()
	for _, name := range s.Names() {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(s.Files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

// Unpack reads the zip file that Pack has made. dir and site are as for ReadSource.
func Unpack(packed fs.FS, dir, site string) (Source, error) {
	source, err := ReadSource(packed, dir, site)
	if err != nil {
		return Source{}, err
	}
	source.restorePairings(packed)
	return source, nil
}
