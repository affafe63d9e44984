package library

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"camp/internal/media/photo"
	"camp/internal/text/validation"
)

// MaxClip is the largest clip that can be uploaded, in bytes.
const MaxClip = 500_000_000

// Upload is a file that has been received, checked and freed of its metadata. Close removes it.
type Upload struct {
	File   string // on disk
	Sum    string // of what was sent
	Folder string // of the media folder; for a photo, the gallery's
	name   string
}

// Close removes the file.
func (u Upload) Close() { _ = os.RemoveAll(filepath.Dir(u.File)) }

// Receive reads an upload of at most so many bytes. It refuses one that cannot be used with a validation.Reason,
// before it has read more than it must.
func (l *Library) Receive(ctx context.Context, name string, body io.Reader, most int64) (u Upload, err error) {
	u = Upload{Folder: GalleryFolder, name: name}
	limit, tooLarge, clean := int64(photo.MaxBytes), validation.PhotoTooLarge, l.cleanPhoto
	switch {
	case isClip(name):
		u.Folder, limit, tooLarge, clean = VideosFolder, MaxClip, validation.ClipTooLarge, l.cleanClip
	case isDocument(name):
		u.Folder, limit, tooLarge, clean = DocumentsFolder, MaxDocument, validation.DocumentTooLarge, keepDocument
	case !isPicture(name):
		return u, unsupportedTypeError(name)
	}
	if err := l.cache.checkFreeSpace(3 * min(most, limit)); err != nil {
		return u, err
	}
	dir, err := l.cache.tempDir()
	if err != nil {
		return u, err
	}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(dir)
		}
	}()
	file, err := os.Create(filepath.Join(dir, "sent."+extension(name)))
	if err != nil {
		return u, err
	}
	defer file.Close()
	sum := sha256.New()
	size, err := io.Copy(io.MultiWriter(file, sum), io.LimitReader(body, limit+1))
	if err != nil {
		return u, err
	} else if size > limit {
		return u, validation.New(tooLarge)
	}
	header := inspectedFile{listedFile: listedFile{path: name, source: source{size: size}}}
	if err := header.readHeader(file); err != nil {
		return u, err
	}
	u.Sum = hex.EncodeToString(sum.Sum(nil))
	u.File, err = clean(ctx, file, header)
	return u, err
}

func keepDocument(_ context.Context, file *os.File, _ inspectedFile) (string, error) {
	return file.Name(), nil
}

// cleanPhoto encodes the pixels anew, which leaves nowhere for a location to hide.
func (l *Library) cleanPhoto(ctx context.Context, file *os.File, header inspectedFile) (string, error) {
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	dir, format := filepath.Dir(file.Name()), photo.JPEG
	if header.transparent || extension(header.path) == "png" {
		format = photo.PNG
	}
	var res converterResponse
	l.lastRequest.Store(time.Now().UnixNano())
	err = l.withConverter(ctx, func() (err error) {
		res, err = l.converter.convert(
			ctx,
			picture{Photo{ID: dir}, newSource(folder(dir), info.Name(), info)},
			converterRequest{Copy: format},
		)
		return err
	})
	l.lastRequest.Store(time.Now().UnixNano())
	if _, damaged := errors.AsType[decodeError](err); damaged {
		return "", validation.New(validation.PictureDamaged)
	} else if errors.Is(err, errConverterDied) {
		return "", errors.Join(validation.New(validation.PictureNeedsMemory), err)
	} else if err != nil {
		return "", err
	}
	out := filepath.Join(dir, "clean."+string(format))
	return out, os.WriteFile(out, res.Files[0], 0o600)
}

func (l *Library) cleanClip(ctx context.Context, file *os.File, header inspectedFile) (string, error) {
	if header.whyConvert == "" {
		return file.Name(), nil
	}
	if l.ffmpeg == "" {
		return "", validation.New(validation.ClipNeedsConverter)
	}
	out := filepath.Join(filepath.Dir(file.Name()), "clean.mp4")
	if err := l.ffmpeg.Strip(ctx, file, out); err != nil {
		return "", errors.Join(validation.New(validation.ClipNotConverted), err)
	}
	return out, nil
}

// Name is what an upload is to be called. Unless the owner vouches for it, it has no word that would mark it as a logo.
func (u Upload) Name(vouched bool) string {
	name := stem(path.Base(strings.ReplaceAll(u.name, `\`, "/")))
	if !vouched && brandWord(name) != "" {
		name = ""
	}
	return cmp.Or(PlainName(name), "photo") + filepath.Ext(u.File)
}

var notInName = regexp.MustCompile(`[^\pL\pM\pN_]+`)

// PlainName is a typed name as a file can have it, and as a link can name it. It has no ending.
func PlainName(typed string) string {
	return strings.Trim(fmt.Sprintf("%.60s", notInName.ReplaceAllString(norm.NFC.String(typed), "-")), "-")
}
