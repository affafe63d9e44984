package alert

import (
	"context"
	"sync/atomic"
	"time"

	"camp/internal/mail"
)

// BlockWatch notices an inbox that Brevo has stopped delivering to, which no answer to a mail shows.
type BlockWatch struct {
	Teller *Teller
	Ask    func(context.Context) ([]mail.Block, error)
	found  atomic.Pointer[mail.Block]
}

// Health says that the inbox is blocked, if so.
func (w *BlockWatch) Health(context.Context) error {
	if block := w.found.Load(); block != nil {
		return block.Err()
	}
	return nil
}

// Run asks now and once a day; more often until the answer is good, so that /readyz sees a cure.
func (w *BlockWatch) Run(ctx context.Context) {
	for ctx.Err() == nil {
		wait := 24 * time.Hour
		if err := w.check(ctx); err != nil && ctx.Err() == nil {
			w.Teller.Log.Warn("the check for a blocked inbox did not pass", "cause", err)
			wait = time.Hour
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

func (w *BlockWatch) check(ctx context.Context) error {
	blocks, err := w.Ask(ctx)
	if err != nil {
		return err
	}
	_, words := w.Teller.words()
	var alerts []alert
	for _, block := range blocks {
		alerts = append(alerts, alert{id: block.Email + block.BlockedAt, subject: words.BlockedSubject, text: words.BlockedText.With("address", block.Email)})
	}
	w.Teller.stand(ctx, topic{name: "blocked", perDay: 1}, alerts, true)
	if len(blocks) == 0 {
		w.found.Store(nil)
		return nil
	}
	w.found.Store(&blocks[0])
	return blocks[0].Err()
}
