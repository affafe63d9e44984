package checkout

import (
	"context"
	"errors"
	"time"
)

// Follow fetches at once and then at intervals until ctx ends, and reports each outcome.
func (c *Checkout) Follow(ctx context.Context, interval time.Duration, report func(error)) {
	for pause := interval; ; {
		err := c.Fetch(ctx)
		if ctx.Err() != nil {
			return
		}
		report(err)
		// After a failed download the next one takes everything again, so repeated tries are spaced out.
		wait := interval
		if errors.Is(err, errDownload) {
			wait, pause = pause, min(2*pause, 32*interval)
		} else {
			pause = interval
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}
