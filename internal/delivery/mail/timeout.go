package mail

import (
	"context"
	"time"
)

const (
	// SendTimeout limits an attempt until the whole mail has been handed over to the server.
	SendTimeout = 15 * time.Second

	// ConfirmTimeout is how long an SMTP server may then take to confirm the mail (RFC 5321, 4.5.3.2.6). If we gave up
	// sooner, the retry could deliver the mail a second time.
	ConfirmTimeout = 10 * time.Minute
)

// handOverKey is the context key of the function that reportHandOver calls.
type handOverKey struct{}

// WithSendTimeout returns the context for one attempt. It ends after SendTimeout, or ConfirmTimeout after the mail has
// been handed over. If onHandOver is not nil, it is called at that moment, when only the confirmation is still missing.
func WithSendTimeout(ctx context.Context, onHandOver func()) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(SendTimeout, cancel)
	ctx = context.WithValue(ctx, handOverKey{}, func() {
		timer.Reset(ConfirmTimeout)
		if onHandOver != nil {
			onHandOver()
		}
	})
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}

// reportHandOver signals to a context from WithSendTimeout that the whole mail has been handed over to the server.
func reportHandOver(ctx context.Context) {
	if onHandOver, ok := ctx.Value(handOverKey{}).(func()); ok {
		onHandOver()
	}
}
