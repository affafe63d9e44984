package library

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"

	"camp/internal/media/photo"
)

// WantedVariant is a variant that a page refers to.
type WantedVariant struct {
	Photo   Photo
	Variant photo.Variant
}

// Prioritise names the variants that Run prepares first.
func (l *Library) Prioritise(wants []WantedVariant) {
	wants = slices.Clone(wants)
	l.prioritised.Store(&wants)
	signal(l.photosChanged)
}

func (l *Library) prioritisedVariants() []WantedVariant {
	return *cmp.Or(l.prioritised.Load(), new([]WantedVariant))
}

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
	var wg sync.WaitGroup
	wg.Go(func() {
		l.repeat(ctx, l.photosChanged, func(c *Catalog) error {
			return errors.Join(l.cache.sweep(c.inUse), l.prepareAhead(ctx, c))
		})
	})
	l.repeat(ctx, l.clipsAdded, func(c *Catalog) error {
		var errs error
		for _, v := range c.pendingClips {
			if l.failures.get(v.ID).reason == "" {
				errs = errors.Join(errs, l.prepareClip(ctx, v))
			}
		}
		return errs
	})
	wg.Wait()
}

// repeat does the work after each change, and now and then without one, as the cache may have been
// deleted. After a failure it waits a minute.
func (l *Library) repeat(ctx context.Context, changed <-chan struct{}, work func(*Catalog) error) {
	var retry <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case <-retry:
		}
		retry = time.After(l.recheckInterval)
		if c := l.catalog.Load(); c != nil {
			if err := work(c); err != nil && ctx.Err() == nil {
				l.log.Warn("preparing media is paused", "error", err)
				retry = time.After(time.Minute)
			}
		}
	}
}

// prepareAhead returns early when its plan is out of date.
func (l *Library) prepareAhead(ctx context.Context, c *Catalog) error {
	for p, variants := range l.batches(c, l.plan(c)) {
		if len(l.photosChanged) > 0 {
			return nil
		}
		// A page asks for its pictures in a burst; stay out of its way.
		const quietPeriod = 500 * time.Millisecond
		for ctx.Err() == nil && time.Since(time.Unix(0, l.lastRequest.Load())) < quietPeriod {
			time.Sleep(quietPeriod / 5)
		}
		if err := l.preparePhoto(ctx, p, variants); err != nil {
			return err
		}
	}
	return nil
}

// batches yields the wants that are not in the cache, in their order. Neighbours that one run of
// ffmpeg can make come together, as long as they need no more memory than the largest variant alone.
func (l *Library) batches(c *Catalog, wants iter.Seq[WantedVariant]) iter.Seq2[picture, []photo.Variant] {
	return func(yield func(picture, []photo.Variant) bool) {
		var current picture
		var batch []photo.Variant
		for w := range wants {
			p, ok := c.pictures[w.Photo.ID]
			if !ok || !l.isPending(p.ID, w.Variant) || !p.hasVariant(w.Variant) ||
				p.ID == current.ID && slices.Contains(batch, w.Variant) {
				continue
			}
			if len(batch) > 0 && (p.ID != current.ID || !l.fitOneFFmpegRun(p, append(batch, w.Variant))) {
				if !yield(current, batch) {
					return
				}
				batch = nil
			}
			current, batch = p, append(batch, w.Variant)
		}
		if len(batch) > 0 {
			yield(current, batch)
		}
	}
}

func (l *Library) fitOneFFmpegRun(p picture, variants []photo.Variant) bool {
	const encoderOverhead = 250_000 // each encoder's fixed memory, counted in pixels
	area := 0
	for _, v := range variants {
		if !l.usesFFmpeg(v) {
			return false
		}
		width, height := p.Size(v.Crop, v.Width)
		area += width*height + encoderOverhead
	}
	return area <= photo.MaxArea
}

// A stage says how soon a visitor will want a variant.
type stage int

const (
	forPhones stage = iota
	forLargeScreens
	forOldBrowsers // the fallbacks
)

func stageOf(v photo.Variant) stage {
	switch {
	case v.Crop == photo.Share || v.Crop == photo.Icon || v.Format == photo.AVIF && v.Width <= photo.PhoneWidth:
		return forPhones
	case v.Format == photo.AVIF:
		return forLargeScreens
	default:
		return forOldBrowsers
	}
}

// plan orders the work: what the pages show, stage by stage, then the gallery without its fallbacks.
// Within a stage a picture's variants stay together, so that it is decoded once. It is no list,
// because that of a large gallery would take more memory than all else in the server.
func (l *Library) plan(c *Catalog) iter.Seq[WantedVariant] {
	pages, order := slices.Clone(l.prioritisedVariants()), map[string]int{}
	for _, w := range pages {
		order[w.Photo.ID] = cmp.Or(order[w.Photo.ID], len(order)+1)
	}
	slices.SortStableFunc(pages, func(a, b WantedVariant) int {
		return cmp.Or(cmp.Compare(stageOf(a.Variant), stageOf(b.Variant)), order[a.Photo.ID]-order[b.Photo.ID])
	})
	return func(yield func(WantedVariant) bool) {
		for _, w := range pages {
			if !yield(w) {
				return
			}
		}
		for _, now := range []stage{forPhones, forLargeScreens} {
			for _, p := range c.Gallery {
				for _, v := range p.variants(photo.Whole) {
					if stageOf(v) == now && !yield(WantedVariant{p, v}) {
						return
					}
				}
			}
		}
	}
}

// preparePhoto fails only for reasons that would stop the next picture too.
func (l *Library) preparePhoto(ctx context.Context, p picture, variants []photo.Variant) error {
	if err := cmp.Or(ctx.Err(), l.cache.checkFreeSpace(0)); err != nil {
		return err
	}
	if err := l.withConverter(ctx, func() error { return l.render(ctx, p, variants) }); !errors.Is(err, errChanged) {
		return err
	}
	return nil
}

// Progress is told how many files are done: before the first, and after each.
type Progress func(done, total int)

// PrepareClips converts every clip now, and returns the resulting catalog.
func (l *Library) PrepareClips(ctx context.Context, progress Progress) (*Catalog, error) {
	if err := forEachWithProgress(
		l.Catalog().pendingClips,
		progress,
		func(v clip) error { return l.prepareClip(ctx, v) },
	); err != nil {
		return nil, err
	}
	return l.Scan()
}

// PreparePhotos removes stale cache entries, makes every width of every picture and the crops that
// Prefer named, and returns the resulting catalog.
func (l *Library) PreparePhotos(ctx context.Context, progress Progress) (*Catalog, error) {
	c := l.Catalog()
	if err := l.cache.sweep(c.inUse); err != nil {
		return nil, err
	}
	err := forEachWithProgress(c.photos, progress, func(p Photo) error {
		wants := slices.DeleteFunc(
			slices.Clone(l.prioritisedVariants()),
			func(w WantedVariant) bool { return w.Photo.ID != p.ID || w.Variant.Crop == photo.Whole },
		)
		for _, v := range p.variants(photo.Whole) {
			wants = append(wants, WantedVariant{p, v})
		}
		for picture, variants := range l.batches(c, slices.Values(wants)) {
			if err := l.preparePhoto(ctx, picture, variants); err != nil {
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

func forEachWithProgress[T any](files []T, progress Progress, work func(T) error) error {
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
