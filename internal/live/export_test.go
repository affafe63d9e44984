package live

import (
	"context"
	"time"
)

// The tests are in package live_test, because they use the real server, which imports this package.

// PollAt polls once, at a time that the test chooses.
func (w *Watcher) PollAt(ctx context.Context, now time.Time) { w.poll(ctx, now) }

// RecordFetch gives the watcher the outcome of a fetch that the test has made.
func (w *Watcher) RecordFetch(err error) { w.recordFetch(err) }

func (o Origin) CheckoutDir() string { return o.StateDir.path(checkoutFolder) }

func (o Origin) LastGoodFile() string { return o.StateDir.path(lastGoodFile) }
