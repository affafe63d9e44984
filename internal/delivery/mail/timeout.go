package mail

import (
	"context"
	"time"
)

// SendTimeout bounds a send until the message has been handed over. ConfirmTimeout is how long a server may then
// take to confirm it (RFC 5321, 4.5.3.2.6). Giving up sooner sends it twice.
const (
	SendTimeout    = 15 * time.Second
	ConfirmTimeout = 10 * time.Minute
)

type handOverKey struct{}

// WithSendTimeout bounds one send. If handed is not nil, it is called when all that is left is to wait for the confirmation.
func WithSendTimeout(ctx context.Context, handed func()) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(SendTimeout, cancel)
	ctx = context.WithValue(ctx, handOverKey{}, func() {
		if timer.Reset(ConfirmTimeout); handed != nil {
			handed()
		}
	})
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}

func handOver(ctx context.Context) {
	if handed, ok := ctx.Value(handOverKey{}).(func()); ok {
		handed()
	}
}
