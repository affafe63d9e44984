package health

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery"
)

// Failure is a kind of failure that only the operator can fix. The editor has a sentence for each kind,
// and the server's log has the cause.
type Failure int

// The kinds of failure, in the order in which the editor shows them.
const (
	NotStoring Failure = iota
	NotDelivering
	AddressBlocked
	NoCertificate
	LostEnquiries
	NotSaving
	NearlyFull
	NotUpdating
)

// Check looks for one failure.
type Check struct {
	Failure Failure
	// Run returns the cause, or nil if all is well. /readyz shows the cause in public, so it may hold no secret.
	Run func(context.Context) error
	// EditorOnly marks a failure that stops the owner from saving but does not affect guests. /readyz leaves it out.
	EditorOnly bool
}

// Monitor runs the checks.
type Monitor struct {
	Checks   []Check
	Stamps   Stamps
	Routing  delivery.Routing
	Site     func() *content.Site
	IsPublic bool                       // BASE_URL is an address that guests can reach.
	IsSecure func(context.Context) bool // It reports whether browsers get the site over HTTPS that they trust.
	Log      *slog.Logger
}

// Ready is the answer of /readyz. It returns the causes of all failures on one line, or nil if there are none.
func (m *Monitor) Ready(ctx context.Context) error {
	var causes []string
	for _, check := range m.Checks {
		if check.EditorOnly {
			continue
		}
		if err := check.Run(ctx); err != nil {
			causes = append(causes, err.Error())
		}
	}
	if len(causes) == 0 {
		return nil
	}
	return errors.New(strings.Join(causes, "; "))
}

// Status is what the editor shows about the server.
type Status struct {
	Failures []Failure
	Public   bool
	Secure   bool
	Inbox    []string  // These addresses get the enquiries.
	MailSent time.Time // It is zero until a provider has taken a mail.
	BackedUp time.Time // It is zero until the first backup.
}

// Status runs every check for the editor. The owner sees only the kinds of failure, so the causes are logged.
func (m *Monitor) Status(ctx context.Context) Status {
	status := Status{
		Failures: m.failures(ctx),
		Public:   m.IsPublic,
		Secure:   m.IsSecure(ctx),
		Inbox:    m.Routing.Inbox(m.Site()),
		BackedUp: m.Stamps.LastBackup(),
	}
	if m.Routing.Provider.IsSet {
		status.MailSent = m.Stamps.Mail.Time()
	}
	return status
}

func (m *Monitor) failures(ctx context.Context) []Failure {
	var failures []Failure
	for _, check := range m.Checks {
		if check.Failure == NotUpdating {
			// The editor lists the problems in the owner's files itself, each with a link to its form.
			continue
		}
		if err := check.Run(ctx); err != nil {
			m.Log.Warn("a health check failed, and the editor shows that to the owner", "error", err)
			failures = append(failures, check.Failure)
		}
	}
	slices.Sort(failures)
	return slices.Compact(failures)
}
