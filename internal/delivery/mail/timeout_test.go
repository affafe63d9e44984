package mail

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestASendMayWaitTenMinutesOnlyForItsConfirmation(t *testing.T) {
	for handed, want := range map[bool]time.Duration{false: 15 * time.Second, true: 10 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := WithSendTimeout(t.Context(), nil)
			defer cancel()
			if handed {
				handOver(ctx)
			}
			start := time.Now()
			if <-ctx.Done(); time.Since(start) != want {
				t.Errorf("it gave up after %v, want %v", time.Since(start), want)
			}
		})
	}
}
