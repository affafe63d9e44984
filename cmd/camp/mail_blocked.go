package main

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"camp/content"
	"camp/internal/alert"
	"camp/internal/mail"
)

// blocks lists the camp's inboxes that the provider has stopped delivering to. Only Brevo's API can say.
func (s mailSettings) blocks(ctx context.Context, site *content.Site) ([]mail.Block, error) {
	brevo, ok := s.sender.(*mail.Brevo)
	if !ok {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_, inbox := s.addresses(site)
	return brevo.Blocks(ctx, inbox)
}

// blockedError names no address, as /readyz is public.
func blockedError(block mail.Block) error {
	return fmt.Errorf("the camp's inbox is blocked in Brevo (%s), so notices are accepted and dropped; "+
		"remove it from Brevo's blocked transactional contacts", block.Reason.Code)
}

// blockWatch notices a blocked inbox, which no answer to a mail shows.
type blockWatch struct {
	settings mailSettings
	site     func() *content.Site
	alerts   *alert.Teller
	log      *slog.Logger
	found    atomic.Pointer[mail.Block]
}

func (w *blockWatch) Health(context.Context) error {
	if block := w.found.Load(); block != nil {
		return blockedError(*block)
	}
	return nil
}

// Run asks now and once a day; more often until the answer is good, so that /readyz sees a cure.
func (w *blockWatch) Run(ctx context.Context) {
	for ctx.Err() == nil {
		wait := 24 * time.Hour
		if err := w.check(ctx); err != nil && ctx.Err() == nil {
			w.log.Warn("the check for a blocked inbox did not pass", "cause", err)
			wait = time.Hour
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

func (w *blockWatch) check(ctx context.Context) error {
	site := w.site()
	blocks, err := w.settings.blocks(ctx, site)
	if err != nil {
		return err
	}
	w.alerts.Blocked(ctx, blocks)
	if len(blocks) == 0 {
		w.found.Store(nil)
		return nil
	}
	w.found.Store(&blocks[0])
	return blockedError(blocks[0])
}
