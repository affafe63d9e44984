package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"camp/internal/media/photo"
)

// VariantUnavailableError is the error for a variant that this machine cannot make. The picture has others.
type VariantUnavailableError struct{ Instead photo.Variant }

func (d VariantUnavailableError) Error() string {
	return "the variant cannot be made: use " + d.Instead.String()
}

// OpenPhoto returns a variant of a picture, and converts it first if need be.
func (l *Library) OpenPhoto(ctx context.Context, id string, v photo.Variant) (io.ReadSeekCloser, error) {
	p, ok := l.Catalog().pictures[id]
	if !ok || !p.hasVariant(v) {
		return nil, ErrNotFound
	}
	if f := l.openConverted(id, v); f != nil {
		return f, nil
	}
	l.lastRequest.Store(time.Now().UnixNano())
	// A visitor who leaves gives up their place in the queue, but work that has begun is finished.
	err := l.withConverter(ctx, func() error { return l.render(context.WithoutCancel(ctx), p, []photo.Variant{v}) })
	l.lastRequest.Store(time.Now().UnixNano())
	if f := l.openConverted(id, v); f != nil {
		if err != nil {
			l.log.Warn("picture served but not cached", "path", p.Path, "error", err)
		}
		return f, nil
	}
	if err != nil {
		return nil, err
	}
	failed := l.failures.get(id)
	p.dropped = failed.dropped
	if instead, ok := p.substitute(v); ok && failed.reason == "" {
		return nil, VariantUnavailableError{instead}
	}
	return nil, ErrNotFound
}

// NeedsConversion reports whether a variant is on offer, but OpenPhoto would have to convert it first.
func (l *Library) NeedsConversion(id string, v photo.Variant) bool {
	p, ok := l.Catalog().pictures[id]
	return ok && p.hasVariant(v) && l.isPending(id, v) && l.unsaved.get(id, v) == nil
}

// isPending reports whether a variant is neither in the cache nor known to fail.
func (l *Library) isPending(id string, v photo.Variant) bool {
	failed := l.failures.get(id)
	return failed.reason == "" && !failed.dropped.has(v) && !l.cache.has(id, v.String())
}

// openConverted returns nil if the variant has not been made.
func (l *Library) openConverted(id string, v photo.Variant) io.ReadSeekCloser {
	if f, err := os.Open(l.cache.path(id, v.String())); err == nil {
		return f
	}
	if data := l.unsaved.get(id, v); data != nil {
		return readSeekCloser{bytes.NewReader(data), io.NopCloser(nil)}
	}
	return nil
}

// withConverter waits until the converter is free, or ctx ends.
func (l *Library) withConverter(ctx context.Context, work func() error) error {
	select {
	case l.converterSlot <- struct{}{}:
		defer func() { <-l.converterSlot }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// render makes the variants that nobody made while the caller waited for its turn. What is the
// picture's fault is recorded in l.failures; an error is one that would stop the next picture too.
func (l *Library) render(ctx context.Context, p picture, variants []photo.Variant) error {
	variants = slices.DeleteFunc(slices.Clone(variants), func(v photo.Variant) bool { return !l.isPending(p.ID, v) })
	if len(variants) == 0 {
		return nil
	}
	if data := l.unsaved.get(p.ID, variants[0]); data != nil {
		// The disk may have room again.
		return errors.Join(l.cache.put(p.ID, variants[0].String(), data), l.render(ctx, p, variants[1:]))
	}

	files, err := l.convert(ctx, p, variants)
	if errors.Is(err, errConverterDied) { // once may be bad luck or somebody's kill; twice is the file
		l.log.Warn("the converter died; trying once more", "path", p.Path, "error", err)
		if len(variants) > 1 {
			return errors.Join(l.render(ctx, p, variants[:1]), l.render(ctx, p, variants[1:]))
		}
		files, err = l.convert(ctx, p, variants)
	}
	if reason, damaged := errors.AsType[decodeError](err); damaged {
		l.recordFailure(p.ID, damageFile, string(reason))
		return nil
	}
	switch {
	case errors.Is(err, errWhileDecoding):
		l.recordFailure(p.ID, failureFile, outOfMemoryReason(p.Photo, err))
		return nil
	case errors.Is(err, errConverterDied):
		l.dropVariant(p.Photo, variants[0], err)
		return nil
	case err != nil:
		return err
	}
	return l.save(p.ID, variants, files)
}

func outOfMemoryReason(p Photo, death error) string {
	return fmt.Sprintf(
		"%v, probably because %.0f megapixels need more memory than this machine has: export it smaller, as JPEG",
		death,
		float64(p.Width*p.Height)/1e6,
	)
}

// dropVariant gives up one variant, and the picture only when no browser could be shown anything of it.
func (l *Library) dropVariant(p Photo, v photo.Variant, death error) {
	l.log.Warn(
		"one size of a picture is dropped, probably for lack of memory",
		"path",
		p.Path,
		"variant",
		v.String(),
		"error",
		death,
	)
	p.dropped = l.failures.drop(p.ID, v)
	if len(p.OfferedWidths(photo.Whole, p.Fallback())) == 0 {
		l.recordFailure(p.ID, failureFile, outOfMemoryReason(p, death))
	}
}

func (l *Library) convert(ctx context.Context, p picture, variants []photo.Variant) ([][]byte, error) {
	req := converterRequest{Variants: variants}
	if l.usesFFmpeg(variants[0]) {
		// On a disk with no room even for this, the built-in encoder still works.
		if dir, err := l.cache.tempDir(); err == nil {
			defer os.RemoveAll(dir)
			req.FFmpeg, req.WorkDir = string(l.ffmpeg), dir
		}
	}
	res, err := l.converter.convert(ctx, p, req)
	if res.FFmpegError != "" {
		l.ffmpegWarning.Do(func() {
			l.log.Warn(
				"ffmpeg made no AVIF, so the slower built-in encoder is used: install ffmpeg 5.1 or later with libaom",
				"error",
				res.FFmpegError,
			)
		})
	}
	return res.Files, err
}

func (l *Library) usesFFmpeg(v photo.Variant) bool { return l.ffmpeg != "" && v.Format == photo.AVIF }

// save puts variants in the cache, and keeps in memory those that it has no room for.
func (l *Library) save(id string, variants []photo.Variant, files [][]byte) error {
	l.cache.forgetFailure(id)
	var failed error
	for i, v := range variants {
		if err := l.cache.put(id, v.String(), files[i]); err != nil {
			l.unsaved.add(id, v, files[i])
			failed = err
		}
	}
	return failed
}
