package library

import (
	"context"
	"slices"
	"time"

	"camp/internal/media/photo"
)

func (l *Library) SetReserve(bytes int64) { l.cache.reserve = bytes }

func (l *Library) SetIdle(d time.Duration) { l.converter.idleTimeout = d }

func (l *Library) SetRecheck(d time.Duration) { l.recheckInterval = d }

func (l *Library) Plan() []WantedVariant { return slices.Collect(l.plan(l.Catalog())) }

func (l *Library) PrepareOne(ctx context.Context, p Photo, v photo.Variant) error {
	return l.preparePhoto(ctx, l.Catalog().pictures[p.ID], []photo.Variant{v})
}
