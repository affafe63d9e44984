package library

import (
	"context"
	"errors"
	"slices"

	"camp/internal/media/photo"
)

// Progress is called with the number of files that are done: before the first file, and after each file.
type Progress func(done, total int)

// PrepareClips converts every clip before it returns, and returns the resulting catalog.
func (l *Library) PrepareClips(ctx context.Context, progress Progress) (*Catalog, error) {
	prepare := func(c clip) error { return l.prepareClip(ctx, c) }
	if err := forEachWithProgress(l.Catalog().pendingClips, progress, prepare); err != nil {
		return nil, err
	}
	return l.Scan()
}

// PreparePhotos removes stale cache entries, and then makes every width of every picture and the crops that
// Prioritise was given. It returns the resulting catalog.
func (l *Library) PreparePhotos(ctx context.Context, progress Progress) (*Catalog, error) {
	catalog := l.Catalog()
	if err := l.cache.sweep(catalog.inUse); err != nil {
		return nil, err
	}
	prepare := func(p Photo) error { return l.prepareAllVariants(ctx, catalog, p) }
	if err := forEachWithProgress(catalog.photos, progress, prepare); err != nil {
		return nil, err
	}
	return l.Scan()
}

// prepareAllVariants makes the prioritised crops of one picture, and then every variant of the whole picture.
func (l *Library) prepareAllVariants(ctx context.Context, catalog *Catalog, p Photo) error {
	var wanted []WantedVariant
	for _, prioritised := range l.prioritisedVariants() {
		if prioritised.Photo.ID == p.ID && prioritised.Variant.Crop != photo.Whole {
			wanted = append(wanted, prioritised)
		}
	}
	for _, variant := range p.variants(photo.Whole) {
		wanted = append(wanted, WantedVariant{Photo: p, Variant: variant})
	}
	for batchPicture, variants := range l.batches(catalog, slices.Values(wanted)) {
		if err := l.preparePhoto(ctx, batchPicture, variants); err != nil {
			return err
		}
	}
	return nil
}

// preparePhoto makes variants that no visitor is waiting for. It fails only for reasons that would stop the
// next picture too.
func (l *Library) preparePhoto(ctx context.Context, p picture, variants []photo.Variant) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := l.cache.checkFreeSpace(0); err != nil {
		return err
	}
	err := l.withConverter(ctx, func() error { return l.render(ctx, p, variants) })
	if errors.Is(err, errChanged) {
		return nil // The next scan finds the new version of the file.
	}
	return err
}

func forEachWithProgress[T any](files []T, progress Progress, work func(T) error) error {
	if len(files) > 0 {
		progress(0, len(files))
	}
	for i, file := range files {
		if err := work(file); err != nil {
			return err
		}
		progress(i+1, len(files))
	}
	return nil
}
