package library

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"camp/internal/photo"
)

// Want is a variant that a page refers to.
type Want struct {
	Photo   Photo
	Variant photo.Variant
}

// Prefer names the variants that Run prepares first.
func (l *Library) Prefer(wants []Want) {
	wants = slices.Clone(wants)
	l.preferred.Store(&wants)
	signal(l.photosChanged)
}

func (l *Library) wanted() []Want { return *cmp.Or(l.preferred.Load(), new([]Want)) }

func (l *Library) notifyWorkers() {
	signal(l.photosChanged)
	signal(l.clipsAdded)
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Run works in the background on whatever Scan has found, until ctx ends: it prepares pictures,
// converts clips and removes stale cache entries.
func (l *Library) Run(ctx context.Context) {
	var swept *Catalog
	var wg sync.WaitGroup
	wg.Go(func() {
		l.repeat(ctx, l.photosChanged, func(c *Catalog) error {
			err := l.sweep(swept, c)
			swept = c
			return errors.Join(err, l.prepareAhead(ctx, c))
		})
	})
	l.repeat(ctx, l.clipsAdded, func(c *Catalog) error {
		var errs error
		for _, v := range c.pendingClips {
			if l.failure(v.ID) == "" {
				errs = errors.Join(errs, l.prepareClip(ctx, v))
			}
		}
		return errs
	})
	wg.Wait()
}

// repeat does the work after each change, and a minute after it failed.
func (l *Library) repeat(ctx context.Context, changed <-chan struct{}, work func(*Catalog) error) {
	var retry <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case <-retry:
		}
		retry = nil
		if c := l.catalog.Load(); c != nil {
			if err := work(c); err != nil && ctx.Err() == nil {
				l.log.Warn("preparing media is paused", "error", err)
				retry = time.After(time.Minute)
			}
		}
	}
}

// sweep removes the entries that left the catalog. With no earlier catalog it removes all that
// are unknown; later it leaves those alone, as another process may have seen a file first.
func (l *Library) sweep(before, now *Catalog) error {
	return l.cache.sweep(func(id string) bool {
		return !slices.Contains(now.inUse, id) && (before == nil || slices.Contains(before.inUse, id))
	})
}

// prepareAhead returns early when its plan is out of date.
func (l *Library) prepareAhead(ctx context.Context, c *Catalog) error {
	for _, w := range l.plan(c) {
		if len(l.photosChanged) > 0 {
			return nil
		}
		if l.cache.has(w.Photo.ID, w.Variant.String()) {
			continue
		}
		// A page asks for its pictures in a burst; stay out of its way.
		const quietPeriod = 500 * time.Millisecond
		for ctx.Err() == nil && time.Since(time.Unix(0, l.lastRequest.Load())) < quietPeriod {
			time.Sleep(quietPeriod / 5)
		}
		if err := l.preparePhoto(ctx, c, w); err != nil {
			return err
		}
	}
	return nil
}

// plan orders the work by how soon a visitor will want it: what the pages show on phones, then on
// large screens, then the same for the rest of the gallery, then the pages' rarely used fallbacks.
// Within a stage a picture's variants stay together, so that it is decoded once.
func (l *Library) plan(c *Catalog) []Want {
	var stages [5][]Want
	add := func(w Want, first int) {
		switch v := w.Variant; {
		case v.Crop == photo.Share || v.Crop == photo.Icon || v.Format == photo.AVIF && v.Width <= 800:
			stages[first] = append(stages[first], w)
		case v.Format == photo.AVIF:
			stages[first+1] = append(stages[first+1], w)
		case first == 0:
			stages[4] = append(stages[4], w)
		}
	}
	order := map[string]int{}
	for _, w := range l.wanted() {
		if order[w.Photo.ID] == 0 {
			order[w.Photo.ID] = len(order) + 1
		}
		add(w, 0)
	}
	for _, stage := range stages {
		slices.SortStableFunc(stage, func(a, b Want) int { return order[a.Photo.ID] - order[b.Photo.ID] })
	}
	for _, p := range c.Gallery {
		for _, v := range p.variants(photo.Whole) {
			add(Want{p, v}, 2)
		}
	}
	return slices.Concat(stages[:]...)
}

// preparePhoto fails only for reasons that would stop the next picture too.
func (l *Library) preparePhoto(ctx context.Context, c *Catalog, w Want) error {
	p, ok := c.pictures[w.Photo.ID]
	if !ok || !slices.Contains(p.variants(w.Variant.Crop), w.Variant) || l.cache.has(p.ID, w.Variant.String()) {
		return nil
	}
	if err := cmp.Or(ctx.Err(), l.cache.checkFreeSpace(0)); err != nil {
		return err
	}
	if _, err := l.render(ctx, ctx, p, w.Variant); !errors.Is(err, ErrNotFound) {
		return err
	}
	return nil
}

// Progress is told how many files are done: before the first, and after each.
type Progress func(done, total int)

// PrepareClips converts every clip now, and returns the resulting catalog.
func (l *Library) PrepareClips(ctx context.Context, progress Progress) (*Catalog, error) {
	if err := each(l.Catalog().pendingClips, progress, func(v clip) error { return l.prepareClip(ctx, v) }); err != nil {
		return nil, err
	}
	return l.Scan()
}

// PreparePhotos removes stale cache entries, makes every width of every picture and the crops that
// Prefer named, and returns the resulting catalog.
func (l *Library) PreparePhotos(ctx context.Context, progress Progress) (*Catalog, error) {
	c := l.Catalog()
	if err := l.sweep(nil, c); err != nil {
		return nil, err
	}
	err := each(c.photos, progress, func(p Photo) error {
		variants := p.variants(photo.Whole)
		for _, w := range l.wanted() {
			if w.Photo.ID == p.ID {
				variants = append(variants, w.Variant)
			}
		}
		for _, v := range variants {
			if err := l.preparePhoto(ctx, c, Want{p, v}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return l.Scan()
}

func each[T any](files []T, progress Progress, work func(T) error) error {
	for i, file := range files {
		if i == 0 {
			progress(0, len(files))
		}
		if err := work(file); err != nil {
			return err
		}
		progress(i+1, len(files))
	}
	return nil
}
