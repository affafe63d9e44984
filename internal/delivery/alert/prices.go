package alert

import (
	"context"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/limits"
)

// editingSession is a series of saves in the editor. It ends editingSessionPause after the last save, but no later
// than maxEditingSession after the first.
type editingSession struct{ start, end time.Time }

const (
	editingSessionPause = 15 * time.Minute
	maxEditingSession   = 2 * time.Hour
)

func (s editingSession) isActive(now time.Time) bool { return now.Before(s.end) }

// DelayPriceAlert notes a save in the editor. The alert about prices waits until the editing session is over, so that
// one message has all the changes.
func (n *Notifier) DelayPriceAlert() {
	n.mu.Lock()
	defer n.mu.Unlock()
	now := n.Now()
	session := &n.editingSession
	if !session.isActive(now) {
		session.start = now
	}
	length := min(now.Sub(session.start)+editingSessionPause, maxEditingSession)
	session.end = session.start.Add(length)
}

// PriceChanges notifies the owner of how the site's prices differ from those that the owner last heard of. Once the
// daily limit is reached, further changes are gathered in one later message.
func (n *Notifier) PriceChanges(ctx context.Context) {
	n.mu.Lock()
	defer n.mu.Unlock()
	site := n.Site()
	if site == n.pricedSite || n.editingSession.isActive(n.Now()) {
		return
	}

	words := site.Words.Alerts
	prices := listPrices(site)
	changes := describePriceChanges(words, n.state.Prices, prices)
	isFirstSite := n.state.Prices == nil
	if !isFirstSite && len(changes) > 0 {
		pricesTopic := topic{name: "prices", perDay: limits.PriceAlerts}
		text := words.PricesText + "\n\n" + strings.Join(changes, "\n")
		wasSent := n.send(ctx, pricesTopic, words.PricesSubject, text)
		if !wasSent {
			// The old prices are kept, so the next call finds these changes again.
			return
		}
	}
	n.state.Prices = prices
	n.pricedSite = site
	n.saveState()
}

// describePriceChanges returns one line for each price that is new, changed or removed.
func describePriceChanges(words content.AlertWords, oldPrices, newPrices []price) []string {
	var lines []string
	unmatched := slices.Clone(oldPrices)
	for _, current := range newPrices {
		i := indexOfOldPrice(current, unmatched, newPrices)
		if i < 0 {
			lines = append(lines, current.Label+": "+words.New+", "+current.Amount)
			continue
		}
		old := unmatched[i]
		unmatched = slices.Delete(unmatched, i, i+1)

		// Legacy prices were stored without terms, so missing terms are no change.
		termsChanged := old.Terms != "" && old.Terms != current.Terms
		switch {
		case termsChanged:
			lines = append(lines, wasNowLine(words, current.Label, old.amountWithTerms(), current.amountWithTerms()))
		case old.Amount != current.Amount:
			lines = append(lines, wasNowLine(words, current.Label, old.Amount, current.Amount))
		}
	}
	for _, removed := range unmatched {
		lines = append(lines, wasNowLine(words, removed.Label, removed.Amount, words.Removed))
	}
	return lines
}

// indexOfOldPrice finds the earlier version of a price among oldPrices, or returns -1. It looks for the same key
// first, and then for the same label. An old price is not matched by its label if one of newPrices has its key,
// because it then belongs to a tent that has been renamed.
func indexOfOldPrice(current price, oldPrices, newPrices []price) int {
	if i := slices.IndexFunc(oldPrices, current.hasSameKey); i >= 0 {
		return i
	}
	return slices.IndexFunc(oldPrices, func(old price) bool {
		return old.Label == current.Label && !slices.ContainsFunc(newPrices, old.hasSameKey)
	})
}

func wasNowLine(words content.AlertWords, label, was, now string) string {
	return label + ": " + words.WasNow.Fill("was", was, "now", now)
}
