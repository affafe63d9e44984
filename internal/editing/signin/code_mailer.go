package signin

import (
	"context"
	"log/slog"
	"sync"
)

// CodeMailer mails codes in the background. So neither the answer to a request nor its speed reveals whether the
// address is an editor's.
type CodeMailer struct {
	store Store
	// requests has a channel for each editor's address. It holds the language of the request that is waiting, if any.
	requests map[string]chan string
}

// NewCodeMailer returns a CodeMailer, which sends nothing until Run is called.
func NewCodeMailer(store Store) CodeMailer {
	requests := map[string]chan string{}
	for _, email := range store.Editors {
		requests[email] = make(chan string, 1)
	}
	return CodeMailer{store: store, requests: requests}
}

// Request asks for a code to be mailed to an address, and returns at once.
func (m CodeMailer) Request(typedEmail, language string) {
	email, _ := m.store.FindEditor(typedEmail)
	select {
	case m.requests[email] <- language:
	default: // The address is unknown, so its channel is nil, or a request is already waiting.
	}
}

// SendFunc sends the mail with a code to an editor.
type SendFunc func(email, language, code string) error

// Run mails the requested codes until ctx ends. Each editor has a goroutine, so a slow mail delays no other editor.
func (m CodeMailer) Run(ctx context.Context, send SendFunc, log *slog.Logger) {
	var workers sync.WaitGroup
	defer workers.Wait()
	for email := range m.requests {
		workers.Go(func() { m.runForEditor(ctx, email, send, log) })
	}
}

func (m CodeMailer) runForEditor(ctx context.Context, email string, send SendFunc, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case language := <-m.requests[email]:
			err := m.store.MailCode(ctx, email, func(code string) error { return send(email, language, code) })
			if err != nil {
				log.Error("a sign-in code was not mailed; run camp sign-in to print a code instead", "error", err)
			}
		}
	}
}
