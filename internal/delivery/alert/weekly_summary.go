package alert

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/limits"
	"camp/internal/pricing/tariff"
	"camp/internal/text/invisible"
)

// Week holds the figures of one week's enquiries.
type Week struct {
	Count   int
	Booked  int
	Worth   int            // It is in rupees.
	Sources map[string]int // It counts the enquiries by where the guests came from.
	Waiting []Guest        // These are the first few guests who have had no answer.
}

// WeeklySummary sums up the last week on Monday from eight in the morning, if it had enquiries.
func (t *Notifier) WeeklySummary(ctx context.Context, readWeek func(from, before time.Time) (Week, error)) error {
	site := t.Site()
	now := t.Now().In(site.Camp.TimeZone.Location)
	if now.Weekday() != time.Monday || now.Hour() < 8 || t.lastSummaryDay == t.today() {
		return nil
	}
	end := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
	week, err := readWeek(end.AddDate(0, 0, -7), end)
	if err != nil {
		return err
	}
	a := alert{
		id:      t.today(),
		subject: site.Plural(site.Words.Alerts.WeekSubject, week.Count),
		text:    t.weekText(site, week),
	}
	t.notifyNew(ctx, topic{name: "week", perDay: limits.WeekAlerts}, alertIf(week.Count > 0, a), true)
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.lastQueueFailed {
		t.lastSummaryDay = a.id
	}
	return nil
}

func (t *Notifier) weekText(site *content.Site, week Week) string {
	w := site.Words.Alerts
	parts := []string{site.Plural(w.WeekSubject, week.Count)}
	if week.Worth > 0 {
		parts = append(parts, w.WeekWorth.Fill("price", site.FormatPrice(tariff.Rupees(week.Worth))))
	}
	sources := slices.SortedFunc(
		maps.Keys(week.Sources),
		func(a, b string) int { return cmp.Or(week.Sources[b]-week.Sources[a], cmp.Compare(a, b)) },
	)
	lines := []string{w.WeekSources}
	for _, source := range sources[:min(len(sources), 10)] {
		lines = append(
			lines,
			"· "+cmp.Or(invisible.EscapeControls(source), w.NoSource)+": "+site.FormatNumber(week.Sources[source]),
		)
	}
	if parts = append(parts, strings.Join(lines, "\n")); t.NeedsArchive == nil {
		return strings.Join(parts, "\n\n")
	}

	parts, lines = append(parts, site.Plural(w.WeekBooked, week.Booked)), []string{w.WeekWaiting}
	for _, guest := range week.Waiting {
		lines = append(lines, "· "+guest.safeName()+", "+guest.Reference)
	}
	if len(week.Waiting) > 0 {
		parts = append(parts, strings.Join(append(lines, t.BaseURL+"/edit/enquiries"), "\n"))
	}
	if t.NeedsArchive(t.Now()) {
		parts = append(parts, w.WeekArchive)
	}
	return strings.Join(parts, "\n\n")
}
