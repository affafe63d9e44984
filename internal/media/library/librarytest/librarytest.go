package librarytest

import (
	"fmt"
	"os"
	"testing"

	"camp/internal/media/library"
	"camp/media"
)

const converterArg = "run-as-converter"

// Main is the body of TestMain in a package that converts pictures. It runs the tests, or the converter if
// the library has started the test binary as its child process.
func Main(m *testing.M) {
	isConverter := len(os.Args) == 2 && os.Args[1] == converterArg
	if !isConverter {
		os.Exit(m.Run())
	}
	if err := library.RunConverter(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Options returns the options for a media folder, or for the sample if dir is empty, with an
// empty cache and no ffmpeg.
func Options(t testing.TB, dir string) library.Options {
	t.Helper()
	testBinary, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return library.Options{
		Dir:       dir,
		Sample:    media.Sample,
		CacheDir:  t.TempDir(),
		Converter: []string{testBinary, converterArg},
	}
}

// Open returns a scanned library that is closed when the test ends.
func Open(t testing.TB, options library.Options) *library.Library {
	t.Helper()
	lib, err := library.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { lib.Close() })
	if _, err := lib.Scan(); err != nil {
		t.Fatal(err)
	}
	return lib
}
