package librarytest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// Secret is the location that JPEG hides in its metadata.
const Secret = "+26.0000+070.0000"

// JPEG returns a sand-coloured photo whose metadata holds Secret.
func JPEG(t testing.TB, width, height int) []byte {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	sand := color.RGBA{R: 210, G: 160, B: 90, A: 255}
	draw.Draw(img, img.Rect, image.NewUniform(sand), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, img, nil); err != nil {
		t.Fatal(err)
	}
	startMarker := encoded.Next(2)
	return slices.Concat(startMarker, exifSegment(), encoded.Bytes())
}

// exifSegment returns a JPEG segment with an EXIF block. The block's only entry is the picture's
// description, which is Secret.
func exifSegment() []byte {
	const block = "Exif\x00\x00" +
		"MM\x00*\x00\x00\x00\x08" + // Numbers are big-endian, and the directory is at offset 8.
		"\x00\x01" + // The directory has one entry.
		"\x01\x0e\x00\x02" + // The entry is the description, and its type is text.
		"\x00\x00\x00\x12\x00\x00\x00\x1a" + // The text has 18 bytes, at offset 26.
		"\x00\x00\x00\x00" + // No further directory follows.
		Secret + "\x00"
	const length = 2 + len(block) // The length counts its own two bytes.
	return append([]byte{0xff, 0xe1, 0, byte(length)}, block...)
}

// Folder returns a new media folder that holds the files, keyed by path.
func Folder(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		Write(t, dir, name, data)
	}
	return dir
}

// Write adds a file to a media folder, or overwrites it in place.
func Write(t testing.TB, dir, name string, data []byte) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// FFmpeg returns the path of ffmpeg, and skips the test if there is none.
func FFmpeg(t testing.TB) string {
	t.Helper()
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Skip("ffmpeg is not installed")
	}
	return path
}
