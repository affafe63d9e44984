package signin

import (
	"context"
	"log/slog"
	"sync"
)

// CodeMailer mails codes in the background, so that neither the answer to a request nor its speed tells whose address it was.
type CodeMailer struct {
	store    Store
	requests map[string]chan string // by address: the language of a request that waits
}

// NewCodeMailer sends nothing until it runs.
func NewCodeMailer(book Store) CodeMailer {
	p := CodeMailer{book, map[string]chan string{}}
	for _, email := range book.Editors {
		p.requests[email] = make(chan string, 1)
	}
	return p
}

// Request returns at once.
func (p CodeMailer) Request(typedEmail, language string) {
	email, _ := p.store.FindEditor(typedEmail)
	select {
	case p.requests[email] <- language:
	default: // the address is unknown, or one request is waiting already
	}
}

// Run works until ctx ends.
func (p CodeMailer) Run(ctx context.Context, send func(email, language, code string) error, log *slog.Logger) {
	var workers sync.WaitGroup
	defer workers.Wait()
	for email, asked := range p.requests {
		workers.Go(func() {
			for {
				select {
				case <-ctx.Done():
					return
				case language := <-asked:
					err := p.store.MailCode(ctx, email, func(code string) error { return send(email, language, code) })
					if err != nil {
						log.Error("a sign-in code was not mailed; camp sign-in prints one", "error", err)
					}
				}
			}
		})
	}
}
