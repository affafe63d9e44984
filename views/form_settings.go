package views

// formSettings is what the contact island needs besides the markup. islands/contact/settings.ts has its type.
func (s *Snapshot) formSettings() map[string]any {
	type words = map[string]string
	form, hints := s.Site.Words.Form, s.Site.Words.FormHints

	closed := []words{}
	for _, period := range s.Site.Rates.From(s.Today).Closed {
		hint := hints.ClosedDates.With("from", period.From, "to", period.To)
		closed = append(closed, words{"from": period.From.ISO(), "to": period.To.ISO(), "hint": hint})
	}
	return map[string]any{
		"today":  s.Today.ISO(),
		"closed": closed,
		"hints":  words{"reversedDates": hints.ReversedDates, "pastDate": hints.PastDate, "dotlessEmail": hints.DotlessEmail},
		"labels": words{"tent": form.Tent, "checkin": form.Checkin, "checkout": form.Checkout, "guests": form.Guests, "dismiss": form.Dismiss},
		"status": words{"sending": form.Sending, "sent": form.Sent, "failed": form.Failed},
		"toasts": map[string]words{
			"sent":   {"title": form.SentTitle, "text": form.SentText},
			"failed": {"title": form.FailedTitle, "text": form.FailedText},
		},
	}
}
