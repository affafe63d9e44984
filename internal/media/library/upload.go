package library

import (
	"bufio"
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

	"golang.org/x/text/unicode/norm"

	"camp/internal/media/photo"
	"camp/internal/text/validation"
)

// MaxClip is the largest clip that can be uploaded, in bytes.
const MaxClip = 500_000_000

// Upload is a file that has been received and checked, and whose metadata has been removed.
// The caller must call Close.
type Upload struct {
	File   string // The path of the cleaned file, in a temporary folder.
	Sum    string // The SHA-256 checksum of the bytes that were sent.
	Folder string // The folder that this kind of file belongs in. For a photo it is GalleryFolder.

	sentName string
}

// Close removes the file.
func (u Upload) Close() { _ = os.RemoveAll(filepath.Dir(u.File)) }

// uploadRules says how one kind of upload is treated: a photo, a clip or a document.
type uploadRules struct {
	folder       string
	maxBytes     int64
	tooLargeCode validation.Code
	// clean returns the path of a version of the file without metadata, in the same folder as the file.
	clean func(ctx context.Context, file *os.File, header inspectedFile) (string, error)
}

// uploadRulesFor chooses the rules by the extension of a file's name.
func (l *Library) uploadRulesFor(name string) (uploadRules, error) {
	switch {
	case isPicture(name):
		return uploadRules{GalleryFolder, photo.MaxBytes, validation.PhotoTooLarge, l.cleanPhoto}, nil
	case isClip(name):
		return uploadRules{VideosFolder, MaxClip, validation.ClipTooLarge, l.cleanClip}, nil
	case isDocument(name):
		return uploadRules{DocumentsFolder, MaxDocument, validation.DocumentTooLarge, keepDocument}, nil
	default:
		return uploadRules{}, unsupportedTypeError(name)
	}
}

// Receive reads an upload, which the caller knows to be at most maxSize bytes long. It refuses a file that
// cannot be used with a validation.Reason, and reads no more of that file than it must.
func (l *Library) Receive(ctx context.Context, name string, body io.Reader, maxSize int64) (Upload, error) {
	buffered := bufio.NewReaderSize(body, signatureLength)
	firstBytes, err := buffered.Peek(signatureLength)
	if err != nil && err != io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
		return Upload{}, err
	}
	name = nameByContents(name, firstBytes)
	rules, err := l.uploadRulesFor(name)
	if err != nil {
		return Upload{}, err
	}
	// The file needs room three times: as it was sent, cleaned, and in the media folder.
	if err := l.cache.checkFreeSpace(3 * min(maxSize, rules.maxBytes)); err != nil {
		return Upload{}, err
	}
	dir, err := l.cache.tempDir()
	if err != nil {
		return Upload{}, err
	}
	upload, err := rules.receiveInto(ctx, dir, name, buffered)
	if err != nil {
		_ = os.RemoveAll(dir)
		return Upload{}, err
	}
	return upload, nil
}

// receiveInto writes the body to a file in dir, checks that file and cleans it.
func (r uploadRules) receiveInto(ctx context.Context, dir, name string, body io.Reader) (Upload, error) {
	file, err := os.Create(filepath.Join(dir, "sent."+extension(name)))
	if err != nil {
		return Upload{}, err
	}
	defer file.Close()
	hash := sha256.New()
	// One byte more than the limit is enough to know that the file is too large.
	size, err := io.Copy(io.MultiWriter(file, hash), io.LimitReader(body, r.maxBytes+1))
	if err != nil {
		return Upload{}, err
	}
	if size > r.maxBytes {
		return Upload{}, validation.New(r.tooLargeCode)
	}
	header := inspectedFile{listedFile: listedFile{path: name, source: source{size: size}}}
	if err := header.readHeader(file); err != nil {
		return Upload{}, err
	}
	cleanPath, err := r.clean(ctx, file, header)
	if err != nil {
		return Upload{}, err
	}
	return Upload{File: cleanPath, Sum: hex.EncodeToString(hash.Sum(nil)), Folder: r.folder, sentName: name}, nil
}

// keepDocument leaves a PDF as it is.
func keepDocument(_ context.Context, file *os.File, _ inspectedFile) (string, error) {
	return file.Name(), nil
}

// cleanPhoto encodes the pixels into a new file, so that no location can be left in it.
func (l *Library) cleanPhoto(ctx context.Context, file *os.File, header inspectedFile) (string, error) {
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	format := photo.JPEG
	if header.transparent || extension(header.path) == "png" {
		format = photo.PNG
	}
	dir := filepath.Dir(file.Name())
	// The converter needs a unique ID for the picture, and the path of the temporary folder is unique.
	sent := picture{Photo: Photo{ID: dir}, source: newSource(folder(dir), info.Name(), info)}
	var response converterResponse
	err = l.withConverterForRequest(ctx, func() (err error) {
		response, err = l.converter.convert(ctx, sent, converterRequest{Copy: format})
		return err
	})
	_, isDamaged := errors.AsType[decodeError](err)
	switch {
	case isDamaged:
		return "", validation.New(validation.PictureDamaged)
	case errors.Is(err, errConverterDied):
		return "", errors.Join(validation.New(validation.PictureNeedsMemory), err)
	case err != nil:
		return "", err
	}
	cleanPath := filepath.Join(dir, "clean."+string(format))
	return cleanPath, os.WriteFile(cleanPath, response.Files[0], 0o600)
}

// cleanClip lets ffmpeg remove the metadata. A web-ready clip has none, so it is left as it is.
func (l *Library) cleanClip(ctx context.Context, file *os.File, header inspectedFile) (string, error) {
	if header.conversionReason == "" {
		return file.Name(), nil
	}
	if l.ffmpeg == "" {
		return "", validation.New(validation.ClipNeedsConverter)
	}
	cleanPath := filepath.Join(filepath.Dir(file.Name()), "clean.mp4")
	if err := l.ffmpeg.Strip(ctx, file, cleanPath); err != nil {
		return "", errors.Join(validation.New(validation.ClipNotConverted), err)
	}
	return cleanPath, nil
}

// Name returns the file name to store the upload under. Unless allowBrandWord is set, a name with a word that
// would mark the picture as a logo is replaced by "photo".
func (u Upload) Name(allowBrandWord bool) string {
	sentPath := strings.ReplaceAll(u.sentName, `\`, "/") // A browser on Windows may send a whole path.
	sentStem := stem(path.Base(sentPath))
	name := PlainName(sentStem)
	wouldBeTakenForLogo := !allowBrandWord && brandWord(sentStem) != ""
	if name == "" || wouldBeTakenForLogo {
		name = "photo"
	}
	return name + filepath.Ext(u.File)
}

// unsafeInName matches everything but letters, their accents, digits and underscores.
var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN_]+`)

// PlainName turns a name that somebody typed into one that is safe both for a file and in a link. The result
// has at most 60 characters and no extension.
func PlainName(typed string) string {
	name := unsafeInName.ReplaceAllString(norm.NFC.String(typed), "-")
	name = fmt.Sprintf("%.60s", name)
	return strings.Trim(name, "-")
}
