package library

import (
	"context"
	"errors"
	"sync"
	"time"
)

// Run works in the background on whatever Scan has found, until ctx ends: it prepares pictures,
// converts clips and removes stale cache entries.
func (l *Library) Run(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() { l.runWorker(ctx, l.photosChanged, l.sweepAndPreparePhotos) })
	l.runWorker(ctx, l.clipsAdded, l.preparePendingClips)
	wg.Wait()
}

func (l *Library) notifyWorkers() {
	wakeWorker(l.photosChanged)
	wakeWorker(l.clipsAdded)
}

// wakeWorker never blocks. If a signal is waiting in the channel already, that one is enough.
func wakeWorker(changed chan<- struct{}) {
	select {
	case changed <- struct{}{}:
	default:
	}
}

// runWorker calls work after each change. It also calls work at intervals, because somebody may have
// deleted the cache. After a failure, the next interval is a minute long.
func (l *Library) runWorker(ctx context.Context, changed <-chan struct{}, work func(context.Context, *Catalog) error) {
	var nextRun <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case <-nextRun:
		}
		nextRun = time.After(l.recheckInterval)
		catalog := l.catalog.Load()
		if catalog == nil {
			continue
		}
		if err := work(ctx, catalog); err != nil && ctx.Err() == nil {
			l.log.Warn("preparing media is paused after a failure, and will be retried in a minute", "error", err)
			nextRun = time.After(time.Minute)
		}
	}
}

func (l *Library) preparePendingClips(ctx context.Context, catalog *Catalog) error {
	var allErrors error
	for _, pending := range catalog.pendingClips {
		if l.failures.get(pending.ID).reason == "" {
			allErrors = errors.Join(allErrors, l.prepareClip(ctx, pending))
		}
	}
	return allErrors
}

func (l *Library) sweepAndPreparePhotos(ctx context.Context, catalog *Catalog) error {
	sweepErr := l.cache.sweep(catalog.inUse)
	prepareErr := l.preparePlannedVariants(ctx, catalog)
	return errors.Join(sweepErr, prepareErr)
}

// preparePlannedVariants makes the variants in the plan. It returns early when the plan is out of date.
func (l *Library) preparePlannedVariants(ctx context.Context, catalog *Catalog) error {
	for p, variants := range l.batches(catalog, l.plan(catalog)) {
		planIsOutOfDate := len(l.photosChanged) > 0
		if planIsOutOfDate {
			return nil
		}
		l.waitForPauseInRequests(ctx)
		if err := l.preparePhoto(ctx, p, variants); err != nil {
			return err
		}
	}
	return nil
}

// waitForPauseInRequests waits until no visitor has needed the converter for a moment. A page asks for its
// pictures in a burst, and background work between those requests would delay the page.
func (l *Library) waitForPauseInRequests(ctx context.Context) {
	const quietPeriod = 500 * time.Millisecond
	for ctx.Err() == nil {
		lastRequest := time.Unix(0, l.lastRequest.Load())
		if time.Since(lastRequest) >= quietPeriod {
			return
		}
		time.Sleep(quietPeriod / 5)
	}
}
