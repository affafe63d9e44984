package checkout

import (
	"context"
	"errors"
	"time"
)

// Follow fetches at once, and then at intervals until ctx ends. It calls report with the outcome of each fetch.
func (c *Checkout) Follow(ctx context.Context, interval time.Duration, report func(error)) {
	backoff := interval
	for {
		err := c.Fetch(ctx)
		if ctx.Err() != nil {
			return
		}
		report(err)
		// After a failed download the next fetch downloads everything again, so each retry waits longer.
		wait := interval
		if errors.Is(err, errDownload) {
			wait = backoff
			backoff = min(2*backoff, 32*interval)
		} else {
			backoff = interval
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}
