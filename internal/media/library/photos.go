package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"slices"
	"time"

	"camp/internal/media/photo"
)

// VariantUnavailableError is the error for a variant that this machine cannot make. Instead is another
// variant of the same picture.
type VariantUnavailableError struct{ Instead photo.Variant }

func (e VariantUnavailableError) Error() string {
	return "the variant cannot be made: use " + e.Instead.String()
}

// OpenPhoto returns a variant of a picture. If the variant has not been made yet, OpenPhoto makes it first.
func (l *Library) OpenPhoto(ctx context.Context, id string, variant photo.Variant) (io.ReadSeekCloser, error) {
	p, ok := l.Catalog().pictures[id]
	if !ok || !p.hasVariant(variant) {
		return nil, ErrNotFound
	}
	if file := l.openConverted(id, variant); file != nil {
		return file, nil
	}
	err := l.withConverterForRequest(ctx, func() error {
		// A visitor who leaves gives up their place in the queue, but work that has begun is finished.
		return l.render(context.WithoutCancel(ctx), p, []photo.Variant{variant})
	})
	if file := l.openConverted(id, variant); file != nil {
		if err != nil {
			l.log.Warn("a picture was served, but could not be saved in the cache", "path", p.Path, "error", err)
		}
		return file, nil
	}
	if err != nil {
		return nil, err
	}
	return nil, l.missingVariantError(p.Photo, variant)
}

// missingVariantError returns the error for a variant that the converter could not make. The error names
// a substitute if the picture has one.
func (l *Library) missingVariantError(p Photo, variant photo.Variant) error {
	failed := l.failures.get(p.ID)
	if failed.reason != "" {
		return ErrNotFound
	}
	p.dropped = failed.dropped // This may be newer than what the catalog knows.
	if substitute, ok := p.substitute(variant); ok {
		return VariantUnavailableError{Instead: substitute}
	}
	return ErrNotFound
}

// NeedsConversion reports whether the catalog offers a variant, but OpenPhoto would have to make it first.
func (l *Library) NeedsConversion(id string, variant photo.Variant) bool {
	p, ok := l.Catalog().pictures[id]
	isOffered := ok && p.hasVariant(variant)
	return isOffered && l.isPending(id, variant) && l.unsaved.get(id, variant) == nil
}

// isPending reports whether a variant is neither in the cache nor known to fail.
func (l *Library) isPending(id string, variant photo.Variant) bool {
	failed := l.failures.get(id)
	isKnownToFail := failed.reason != "" || failed.dropped.has(variant)
	return !isKnownToFail && !l.cache.has(id, variant.String())
}

// openConverted opens a variant from the cache or from memory. It returns nil if the variant has not been made.
func (l *Library) openConverted(id string, variant photo.Variant) io.ReadSeekCloser {
	if file, err := os.Open(l.cache.path(id, variant.String())); err == nil {
		return file
	}
	if data := l.unsaved.get(id, variant); data != nil {
		return readSeekCloser{bytes.NewReader(data), io.NopCloser(nil)}
	}
	return nil
}

// withConverter waits until the converter is free, and then runs work. It stops waiting when ctx ends.
func (l *Library) withConverter(ctx context.Context, work func() error) error {
	select {
	case l.converterSlot <- struct{}{}:
		defer func() { <-l.converterSlot }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// withConverterForRequest is withConverter for work that a person is waiting for. It records the time before
// and after the work, which makes the background work pause.
func (l *Library) withConverterForRequest(ctx context.Context, work func() error) error {
	l.lastRequest.Store(time.Now().UnixNano())
	err := l.withConverter(ctx, work)
	l.lastRequest.Store(time.Now().UnixNano())
	return err
}

// render makes and saves variants of a picture. The caller holds the converter's slot. A failure that the
// picture caused is recorded in l.failures. An error is returned only if it would stop the next picture too.
func (l *Library) render(ctx context.Context, p picture, variants []photo.Variant) error {
	// Another request may have made some of the variants while the caller waited for the converter.
	variants = slices.DeleteFunc(slices.Clone(variants), func(v photo.Variant) bool { return !l.isPending(p.ID, v) })
	if len(variants) == 0 {
		return nil
	}
	first := variants[0]
	rest := variants[1:]
	if data := l.unsaved.get(p.ID, first); data != nil {
		saveErr := l.cache.put(p.ID, first.String(), data) // The disk may have room again.
		return errors.Join(saveErr, l.render(ctx, p, rest))
	}

	files, err := l.convertVariants(ctx, p, variants)
	if errors.Is(err, errConverterDied) {
		// One death may be bad luck, or somebody may have killed the process. Only a second death is blamed
		// on the picture. Several variants are retried apart, to find the one that is the cause.
		l.log.Warn("the converter died; trying once more", "path", p.Path, "error", err)
		if len(rest) > 0 {
			firstErr := l.render(ctx, p, []photo.Variant{first})
			return errors.Join(firstErr, l.render(ctx, p, rest))
		}
		files, err = l.convertVariants(ctx, p, variants)
	}
	if err != nil {
		return l.handleConversionError(p.Photo, first, err)
	}
	return l.saveVariants(p.ID, variants, files)
}

// handleConversionError records a failure that the picture caused, and returns any other error.
func (l *Library) handleConversionError(p Photo, variant photo.Variant, err error) error {
	damage, isDamaged := errors.AsType[decodeError](err)
	switch {
	case isDamaged:
		l.recordFailure(p.ID, damageFile, string(damage))
	case errors.Is(err, errWhileDecoding):
		l.recordFailure(p.ID, failureFile, outOfMemoryReason(p.dimensions(), err))
	case errors.Is(err, errConverterDied):
		l.dropVariant(p, variant, err)
	default:
		return err
	}
	return nil
}

// outOfMemoryReason explains why a picture that killed the converter is skipped.
func outOfMemoryReason(size image.Point, converterErr error) string {
	const format = "%v, probably because %.0f megapixels need more memory than this machine has: " +
		"export it smaller, as JPEG"
	megapixels := float64(size.X*size.Y) / 1e6
	return fmt.Sprintf(format, converterErr, megapixels)
}

// dropVariant stops offering one variant. It gives up the whole picture only when no width is left in the
// format that every browser can show.
func (l *Library) dropVariant(p Photo, variant photo.Variant, converterErr error) {
	const message = "one size of a picture could not be made and is not offered, probably for lack of memory"
	l.log.Warn(message, "path", p.Path, "variant", variant.String(), "error", converterErr)
	p.dropped = l.failures.drop(p.ID, variant)
	if len(p.OfferedWidths(photo.Whole, p.Fallback())) == 0 {
		l.recordFailure(p.ID, failureFile, outOfMemoryReason(p.dimensions(), converterErr))
	}
}

// convertVariants sends one request to the converter, and returns one file for each variant.
func (l *Library) convertVariants(ctx context.Context, p picture, variants []photo.Variant) ([][]byte, error) {
	request := converterRequest{Variants: variants}
	if l.usesFFmpeg(variants[0]) {
		// If the disk has no room even for a folder, the built-in encoder still works.
		if dir, err := l.cache.tempDir(); err == nil {
			defer os.RemoveAll(dir)
			request.FFmpeg = string(l.ffmpeg)
			request.WorkDir = dir
		}
	}
	response, err := l.converter.convert(ctx, p, request)
	if response.FFmpegError != "" {
		const message = "ffmpeg made no AVIF, so the slower built-in encoder is used: " +
			"install ffmpeg 5.1 or later with libaom"
		l.ffmpegWarning.Do(func() { l.log.Warn(message, "error", response.FFmpegError) })
	}
	return response.Files, err
}

func (l *Library) usesFFmpeg(variant photo.Variant) bool {
	return l.ffmpeg != "" && variant.Format == photo.AVIF
}

// saveVariants puts variants in the cache, and keeps in memory those that the cache has no room for.
func (l *Library) saveVariants(id string, variants []photo.Variant, files [][]byte) error {
	l.cache.forgetFailure(id)
	var lastErr error
	for i, variant := range variants {
		if err := l.cache.put(id, variant.String(), files[i]); err != nil {
			l.unsaved.add(id, variant, files[i])
			lastErr = err
		}
	}
	return lastErr
}
