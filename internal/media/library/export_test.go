package library

import (
	"context"
	"slices"
	"time"

	"camp/internal/media/photo"
)

// These methods give the tests in package library_test access to the library's internals.

func (l *Library) SetDiskReserve(bytes int64) { l.cache.reserve = bytes }

func (l *Library) SetIdleTimeout(timeout time.Duration) { l.converter.idleTimeout = timeout }

func (l *Library) SetRecheckInterval(interval time.Duration) { l.recheckInterval = interval }

func (l *Library) Plan() []WantedVariant { return slices.Collect(l.plan(l.Catalog())) }

func (l *Library) PrepareVariant(ctx context.Context, p Photo, variant photo.Variant) error {
	return l.preparePhoto(ctx, l.Catalog().pictures[p.ID], []photo.Variant{variant})
}
