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

const (
	// summaryHour is the hour on Monday, by the camp's time, from which the weekly summary is sent.
	summaryHour = 8

	maxSourcesInSummary = 10
)

// Week holds the figures of one week's enquiries.
type Week struct {
	Count   int
	Booked  int
	Worth   int            // It is in rupees.
	Sources map[string]int // It counts the enquiries by where the guests came from.
	Waiting []Guest        // These are the first few guests who have had no answer.
	Coming  []Booking      // These are all booked and held stays that have not ended, whenever they were asked for.
}

// Booking is a stay that is booked or held.
type Booking struct {
	Guest
	Email string
	Stay  string // It says the dates, the party, the tents and the money.
}

// WeeklySummary sends the figures of the past week and the coming bookings, on Monday from eight in the morning. It
// sends nothing if there are neither enquiries nor bookings. It calls readWeek only when a summary is due, so it is
// cheap to call often.
func (n *Notifier) WeeklySummary(ctx context.Context, readWeek func(from, before time.Time) (Week, error)) error {
	site := n.Site()
	now := n.Now().In(site.Camp.TimeZone.Location)
	today := n.today()
	isSummaryTime := now.Weekday() == time.Monday && now.Hour() >= summaryHour
	if !isSummaryTime || n.lastSummaryDay == today {
		return nil
	}

	midnight := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
	week, err := readWeek(midnight.AddDate(0, 0, -7), midnight)
	if err != nil {
		return err
	}
	weekTopic := topic{name: "week", perDay: limits.WeekAlerts}
	summary := alert{
		id:      today,
		subject: site.Plural(site.Words.Alerts.WeekSubject, week.Count),
		text:    n.weekText(site, week),
	}
	if week.Count == 0 {
		summary.subject = site.Plural(site.Words.Alerts.WeekComingSubject, len(week.Coming))
	}
	n.notifyNew(ctx, weekTopic, alertIf(week.Count > 0 || len(week.Coming) > 0, summary), forgetMissing)

	n.mu.Lock()
	defer n.mu.Unlock()
	// If the summary could not be queued, the next call reads the week again and retries.
	if !n.lastQueueFailed {
		n.lastSummaryDay = today
	}
	return nil
}

func (n *Notifier) weekText(site *content.Site, week Week) string {
	words := site.Words.Alerts
	paragraphs := []string{site.Plural(words.WeekSubject, week.Count)}
	if week.Worth > 0 {
		worth := site.FormatPrice(tariff.Rupees(week.Worth))
		paragraphs = append(paragraphs, words.WeekWorth.Fill("price", worth))
	}
	if week.Count > 0 {
		paragraphs = append(paragraphs, sourcesParagraph(site, week.Sources))
	}

	// Only in the editor can the owner mark an enquiry as answered or booked, and download an archive.
	hasEditor := n.NeedsArchive != nil
	if hasEditor {
		if week.Count > 0 {
			paragraphs = append(paragraphs, site.Plural(words.WeekBooked, week.Booked))
		}
		if len(week.Waiting) > 0 {
			paragraphs = append(paragraphs, n.waitingParagraph(site, week.Waiting))
		}
		if n.NeedsArchive(n.Now()) {
			paragraphs = append(paragraphs, words.WeekArchive)
		}
	}
	if len(week.Coming) > 0 {
		paragraphs = append(paragraphs, words.WeekComing)
	}
	for _, booking := range week.Coming {
		paragraphs = append(paragraphs, booking.paragraph())
	}
	return strings.Join(paragraphs, "\n\n")
}

// paragraph has the booking's reference, by which an erasure finds the messages that name the guest.
func (b Booking) paragraph() string {
	guest := append([]string{b.Reference, b.safeName()}, b.Phones...)
	if len(b.Phones) == 0 {
		guest = append(guest, b.Email)
	}
	// A typed text must not begin a paragraph of its own, which would lack the reference.
	oneLine := func(text string) string { return strings.Join(strings.Fields(invisible.EscapeControls(text)), " ") }
	return oneLine(strings.Join(guest, " · ")) + "\n" + oneLine(b.Stay)
}

// sourcesParagraph lists where the guests came from, with the most frequent source first.
func sourcesParagraph(site *content.Site, counts map[string]int) string {
	sources := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		if counts[a] != counts[b] {
			return cmp.Compare(counts[b], counts[a])
		}
		return cmp.Compare(a, b)
	})
	if len(sources) > maxSourcesInSummary {
		sources = sources[:maxSourcesInSummary]
	}

	words := site.Words.Alerts
	lines := []string{words.WeekSources}
	for _, source := range sources {
		name := cmp.Or(invisible.EscapeControls(source), words.NoSource)
		lines = append(lines, "· "+name+": "+site.FormatNumber(counts[source]))
	}
	return strings.Join(lines, "\n")
}

// waitingParagraph lists the guests who have had no answer, and links to the editor's list of enquiries.
func (n *Notifier) waitingParagraph(site *content.Site, guests []Guest) string {
	lines := []string{site.Words.Alerts.WeekWaiting}
	for _, guest := range guests {
		lines = append(lines, "· "+guest.safeName()+", "+guest.Reference)
	}
	lines = append(lines, n.BaseURL+"/edit/enquiries")
	return strings.Join(lines, "\n")
}
