package media

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"testing"
)

func TestEachSampleFileHasItsChecksum(t *testing.T) {
	names, err := fs.Glob(Sample, "*/*")
	if err != nil {
		t.Fatal(err)
	}
	if len(names) == 0 {
		t.Fatal("the sample has no files")
	}
	for _, name := range names {
		data, err := Sample.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if Checksum(name) != fmt.Sprintf("%x", sha256.Sum256(data)) {
			t.Errorf("%s has changed: run `go generate ./media`", name)
		}
	}
}
