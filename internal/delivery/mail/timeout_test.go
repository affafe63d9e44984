package mail

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestASendMayWaitTenMinutesOnlyForItsConfirmation(t *testing.T) {
	tests := []struct {
		isHandedOver bool
		want         time.Duration
	}{
		{isHandedOver: false, want: 15 * time.Second},
		{isHandedOver: true, want: 10 * time.Minute},
	}
	for _, test := range tests {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := WithSendTimeout(t.Context(), nil)
			defer cancel()
			if test.isHandedOver {
				reportHandOver(ctx)
			}
			start := time.Now()
			<-ctx.Done()
			if got := time.Since(start); got != test.want {
				t.Errorf("with isHandedOver %v, the timeout = %v, want %v", test.isHandedOver, got, test.want)
			}
		})
	}
}
