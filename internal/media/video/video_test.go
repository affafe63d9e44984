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

func read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func inspect(data []byte) (string, error) { return Inspect(bytes.NewReader(data), int64(len(data))) }

var fixtures = map[string]conversionReason{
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
	for name, want := range fixtures {
		if got, err := inspect(read(t, "testdata/"+name)); err != nil || got != string(want) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestNothingCanHideAroundTheSamples(t *testing.T) {
	box := func(kind, content string) []byte {
		return append(binary.BigEndian.AppendUint32(nil, uint32(8+len(content))), kind+content...)
	}
	for name, c := range map[string]struct {
		tail  []byte
		ready bool
	}{
		"blank padding":   {box("free", "\x00\x00\x00\x00"), true},
		"an erased tag":   {box("free", "+26.0000+070.0000/"), false},
		"XMP":             {box("uuid", "0123456789abcdef<exif:GPSLatitude>"), false},
		"a maker trailer": {[]byte("+26.0000+070.0000/"), false},
	} {
		if got, err := inspect(
			slices.Concat(read(t, "testdata/ready.mov"), c.tail),
		); err != nil ||
			(got == "") != c.ready {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestHalfCopiedClipsAreRefused(t *testing.T) {
	for _, name := range []string{"ready.mov", "iphone.mov"} {
		data := read(t, "testdata/"+name)
		for size := range data {
			if _, err := inspect(data[:size]); !errors.Is(err, errIncomplete) {
				t.Fatalf("%s cut to %d of %d bytes: got %v", name, size, len(data), err)
			}
		}
	}
	if _, err := inspect([]byte("#EXTM3U\nanother-file.mp4\n")); !errors.Is(err, errNotAClip) {
		t.Errorf("a playlist: got %v", err)
	}
}

// Inspect runs inside the server, so no file may make it panic or hang.
func FuzzInspect(f *testing.F) {
	for name := range fixtures {
		f.Add(read(f, "testdata/"+name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if why, err := inspect(data); why == "" && err == nil && !bytes.Contains(data, []byte("avcC")) {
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

func open(t *testing.T, name string) *os.File {
	t.Helper()
	f, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { f.Close() })
	return f
}

func TestConvertedClipsAreWebReadyUprightAndClean(t *testing.T) {
	ffmpeg := findFFmpeg(t)
	for _, name := range []string{"iphone.mov", "apple-keys.mov", "data-track.mov", "other.webm", "apac-first.mov"} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			clip, preview, poster := filepath.Join(
				dir,
				"clip",
			), filepath.Join(
				dir,
				"preview",
			), filepath.Join(
				dir,
				"poster",
			)
			if err := ffmpeg.Convert(
				t.Context(),
				open(t, "testdata/"+name),
				clip,
			); errors.Is(
				err,
				MissingFeatureError("zscale"),
			) {
				t.Skip(err)
			} else if err != nil {
				t.Fatal(err)
			}
			in := open(t, clip)
			if description, _ := ffmpeg.run(
				t.Context(),
				in,
				"info",
			); !strings.Contains(
				description,
				"(tv, bt709, progressive)",
			) {
				t.Errorf("its colours are not tagged as BT.709: %s", description)
			}
			if err := errors.Join(
				ffmpeg.Preview(t.Context(), in, preview),
				ffmpeg.Poster(t.Context(), in, poster),
			); err != nil {
				t.Fatal(err)
			}
			for file, wantSound := range map[string]bool{clip: name != "other.webm", preview: false} {
				data := read(t, file)
				if why, err := inspect(data); why != "" || err != nil {
					t.Errorf("%s: %q, %v", file, why, err)
				}
				if bytes.Contains(data, []byte("+26.0000")) || bytes.Contains(data, []byte("ExamplePhone")) {
					t.Errorf("%s has metadata", file)
				}
				if bytes.Contains(data, []byte("mp4a")) != wantSound {
					t.Errorf("%s: sound should be %t", file, wantSound)
				}
			}

			frame, err := jpeg.Decode(open(t, poster))
			if err != nil {
				t.Fatal(err)
			}
			size, redAt := image.Pt(128, 96), image.Pt(16, 80)
			if name == "iphone.mov" { // filmed upright, so its left side is the top
				size, redAt = image.Pt(96, 128), image.Pt(80, 16)
			}
			// HDR that was not tone-mapped is pale: its red is less than twice its green.
			r, g, b, _ := frame.At(redAt.X, redAt.Y).RGBA()
			if frame.Bounds().Size() != size || r>>8 < 140 || 2*r < 5*g || 2*r < 5*b {
				t.Errorf("the poster is %v and its red is %d, %d, %d", frame.Bounds(), r>>8, g>>8, b>>8)
			}
		})
	}
}

func TestOblongPixelsBecomeSquare(t *testing.T) {
	poster := filepath.Join(t.TempDir(), "poster")
	if err := findFFmpeg(t).Poster(t.Context(), open(t, "testdata/anamorphic.mov"), poster); err != nil {
		t.Fatal(err)
	}
	if got, err := jpeg.DecodeConfig(open(t, poster)); err != nil || got.Width != 170 || got.Height != 96 {
		t.Errorf("the poster is %d×%d, %v; want 170×96", got.Width, got.Height, err)
	}
}
