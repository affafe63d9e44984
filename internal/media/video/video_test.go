package video

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func readFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func inspectBytes(data []byte) (string, error) {
	return Inspect(bytes.NewReader(data), int64(len(data)))
}

// reasonByFixture says why each file in testdata must be converted. It is "" for a web-ready file.
var reasonByFixture = map[string]conversionReason{
	"ready.mov":      "",
	"silent.mp4":     "",
	"index-last.mp4": indexLast,
	"location.mov":   hasMetadata,
	"location.mp4":   hasMetadata,
	"apple-keys.mov": hasMetadata,
	"data-track.mov": hasMetadata,
	"ten-bit.mp4":    otherCodec,
	"mp3-sound.mp4":  otherCodec,
	"iphone.mov":     otherCodec,
	"other.webm":     notPlainMP4,
}

func TestOnlyPlainH264IsServedAsItIs(t *testing.T) {
	for name, want := range reasonByFixture {
		got, err := inspectBytes(readFile(t, "testdata/"+name))
		if err != nil {
			t.Errorf("inspecting %s failed: %v", name, err)
		}
		if got != string(want) {
			t.Errorf("reason to convert %s = %q, want %q", name, got, want)
		}
	}
}

func TestNothingCanHideAroundTheSamples(t *testing.T) {
	box := func(kind, body string) []byte {
		size := binary.BigEndian.AppendUint32(nil, uint32(8+len(body)))
		return append(size, kind+body...)
	}
	tests := map[string]struct {
		appended     []byte
		wantWebReady bool
	}{
		"blank padding":   {box("free", "\x00\x00\x00\x00"), true},
		"an erased tag":   {box("free", "+26.0000+070.0000/"), false},
		"XMP":             {box("uuid", "0123456789abcdef<exif:GPSLatitude>"), false},
		"a maker trailer": {[]byte("+26.0000+070.0000/"), false},
	}
	for name, test := range tests {
		reason, err := inspectBytes(slices.Concat(readFile(t, "testdata/ready.mov"), test.appended))
		if err != nil {
			t.Errorf("%s: inspecting failed: %v", name, err)
		}
		if webReady := reason == ""; webReady != test.wantWebReady {
			t.Errorf("%s: web-ready = %t, want %t; reason: %q", name, webReady, test.wantWebReady, reason)
		}
	}
}

func TestHalfCopiedClipsAreRefused(t *testing.T) {
	for _, name := range []string{"ready.mov", "iphone.mov"} {
		data := readFile(t, "testdata/"+name)
		for size := range data {
			if _, err := inspectBytes(data[:size]); !errors.Is(err, errIncomplete) {
				t.Fatalf("%s cut to %d of %d bytes: error = %v, want errIncomplete", name, size, len(data), err)
			}
		}
	}
	if _, err := inspectBytes([]byte("#EXTM3U\nanother-file.mp4\n")); !errors.Is(err, errNotAClip) {
		t.Errorf("a playlist: error = %v, want errNotAClip", err)
	}
}

// Inspect runs inside the server, so no file may make it panic or hang.
func FuzzInspect(f *testing.F) {
	for name := range reasonByFixture {
		f.Add(readFile(f, "testdata/"+name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		reason, err := inspectBytes(data)
		isWebReady := reason == "" && err == nil
		if isWebReady && !bytes.Contains(data, []byte("avcC")) {
			t.Error("accepted a clip without H.264")
		}
	})
}

func findFFmpeg(t *testing.T) FFmpeg {
	t.Helper()
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Skip("ffmpeg is not installed")
	}
	return FFmpeg(path)
}

func openFile(t *testing.T, name string) *os.File {
	t.Helper()
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file
}

func TestConvertedClipsAreWebReadyUprightAndClean(t *testing.T) {
	ffmpeg := findFFmpeg(t)
	for _, name := range []string{"iphone.mov", "apple-keys.mov", "data-track.mov", "other.webm", "apac-first.mov"} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			clip := filepath.Join(dir, "clip")
			preview := filepath.Join(dir, "preview")
			poster := filepath.Join(dir, "poster")
			err := ffmpeg.Convert(t.Context(), openFile(t, "testdata/"+name), clip)
			if errors.Is(err, MissingFeatureError("zscale")) {
				t.Skip(err)
			}
			if err != nil {
				t.Fatal(err)
			}
			converted := openFile(t, clip)
			description := ffmpeg.describe(t.Context(), converted)
			if !strings.Contains(description, "(tv, bt709, progressive)") {
				t.Errorf("the clip's colours are not tagged as BT.709: %s", description)
			}
			if err := ffmpeg.Preview(t.Context(), converted, preview); err != nil {
				t.Fatalf("making the preview failed: %v", err)
			}
			if err := ffmpeg.Poster(t.Context(), converted, poster); err != nil {
				t.Fatalf("making the poster failed: %v", err)
			}

			wantWebReady(t, clip)
			wantWebReady(t, preview)
			originalHasSound := name != "other.webm"
			if got := hasSound(t, clip); got != originalHasSound {
				t.Errorf("the clip has sound = %t, want %t", got, originalHasSound)
			}
			if hasSound(t, preview) {
				t.Error("the preview has sound, want none")
			}
			if name == "iphone.mov" { // It was filmed upright, so its left side is the top.
				checkPoster(t, poster, image.Pt(96, 128), image.Pt(80, 16))
			} else {
				checkPoster(t, poster, image.Pt(128, 96), image.Pt(16, 80))
			}
		})
	}
}

// wantWebReady checks that a file can be served as it is, and that it holds none of the fixtures' metadata.
func wantWebReady(t *testing.T, path string) {
	t.Helper()
	data := readFile(t, path)
	reason, err := inspectBytes(data)
	if err != nil {
		t.Errorf("inspecting %s failed: %v", path, err)
	}
	if reason != "" {
		t.Errorf("%s %s", path, reason)
	}
	for _, metadata := range []string{"+26.0000", "ExamplePhone"} {
		if bytes.Contains(data, []byte(metadata)) {
			t.Errorf("%s holds the metadata %q", path, metadata)
		}
	}
}

func hasSound(t *testing.T, path string) bool {
	t.Helper()
	return bytes.Contains(readFile(t, path), []byte("mp4a"))
}

// checkPoster checks the size of a poster, and that the pixel at redAt is a strong red.
func checkPoster(t *testing.T, path string, wantSize, redAt image.Point) {
	t.Helper()
	poster, err := jpeg.Decode(openFile(t, path))
	if err != nil {
		t.Fatal(err)
	}
	if got := poster.Bounds().Size(); got != wantSize {
		t.Errorf("size of the poster = %v, want %v", got, wantSize)
	}
	red, green, blue, _ := poster.At(redAt.X, redAt.Y).RGBA()
	if red>>8 < 140 {
		t.Errorf("red = %d, want at least 140", red>>8)
	}
	// HDR that was not tone-mapped is pale: its red is less than twice its green.
	if 2*red < 5*green {
		t.Errorf("red = %d, want at least 2.5 times the green of %d", red>>8, green>>8)
	}
	if 2*red < 5*blue {
		t.Errorf("red = %d, want at least 2.5 times the blue of %d", red>>8, blue>>8)
	}
}

func TestOblongPixelsBecomeSquare(t *testing.T) {
	poster := filepath.Join(t.TempDir(), "poster")
	if err := findFFmpeg(t).Poster(t.Context(), openFile(t, "testdata/anamorphic.mov"), poster); err != nil {
		t.Fatal(err)
	}
	config, err := jpeg.DecodeConfig(openFile(t, poster))
	if err != nil {
		t.Fatal(err)
	}
	if got := image.Pt(config.Width, config.Height); got != image.Pt(170, 96) {
		t.Errorf("size of the poster = %v, want (170,96)", got)
	}
}
