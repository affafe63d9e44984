package alert

// This file has the alerts about guests whose enquiries did not go the usual way.

import (
	"context"
	"fmt"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/text/invisible"
)

// Guest is what an alert says about the sender of one enquiry.
type Guest struct {
	Name      string // It is as the guest typed it.
	Reference string
	Phones    []string
}

// safeName is the name, cut short and without characters that could reorder the text around it.
func (g Guest) safeName() string { return fmt.Sprintf("%.60s", invisible.EscapeControls(g.Name)) }

// RateLimited notifies the owner that enquiries were refused, because more than perHour came from one internet address.
// The alert is sent once for each day on which that happened.
func (n *Notifier) RateLimited(ctx context.Context, lastRefusal time.Time, perHour int) {
	site := n.Site()
	words := site.Words.Alerts
	rateLimitTopic := topic{name: "turned-away", perDay: limits.RateLimitAlerts}
	refused := alert{
		id:      site.Today(lastRefusal).ISO(),
		subject: words.TurnedAwaySubject,
		text:    site.Plural(words.TurnedAwayText, perHour),
	}
	n.notifyNew(ctx, rateLimitTopic, []alert{refused}, forgetMissing)
}

// UnreachableGuests asks the owner to phone guests whom mail does not reach. The list holds all such guests of the
// recent enquiries.
func (n *Notifier) UnreachableGuests(ctx context.Context, guests []Guest) {
	words := n.Site().Words.Alerts
	var alerts []alert
	for _, guest := range guests {
		// The subject does not name the guest, because the outbox keeps subjects after an enquiry has been erased.
		subject := words.RefusedSubject.Fill("reference", guest.Reference)
		text := words.RefusedText.Fill("guest", guest.safeName(), "reference", guest.Reference)
		for _, phone := range guest.Phones {
			text += "\n" + phone
		}
		alerts = append(alerts, alert{id: guest.Reference, subject: subject, text: text})
	}
	unreachableTopic := topic{name: "unreachable", perDay: limits.UnreachableGuestAlerts}
	n.notifyNew(ctx, unreachableTopic, alerts, forgetMissing)
}
