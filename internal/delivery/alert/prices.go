package alert

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/limits"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// price is an amount that guests are quoted, and what it is for.
type price struct {
	For, Amount string
	Terms       string `json:",omitempty"` // what the amount is charged for, and when
	Key         string `json:",omitempty"` // of a tent's price, which stays the same price when the tent is renamed
}

// editingSession is a run of saves in the editor. It ends after a pause, or when it has gone on for long.
type editingSession struct{ began, ends time.Time }

const (
	editingSessionPause = 15 * time.Minute
	maxEditingSession   = 2 * time.Hour
)

// DelayPriceAlert holds back the news of prices until the editor's sitting is over, so that one message has all of it.
func (t *Notifier) DelayPriceAlert() {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.Now()
	if !now.Before(t.editingSession.ends) {
		t.editingSession.began = now
	}
	t.editingSession.ends = t.editingSession.began.Add(min(now.Sub(t.editingSession.began)+editingSessionPause, maxEditingSession))
}

// PriceChanges tells how the site's prices differ from those that the owner knows. Past the day's allowance, changes gather into one message.
func (t *Notifier) PriceChanges(ctx context.Context) {
	t.mu.Lock()
	defer t.mu.Unlock()
	site := t.Site()
	if site == t.pricedSite || t.Now().Before(t.editingSession.ends) {
		return
	}
	w, prices := site.Words.Alerts, pricesOf(site)
	if changes := priceChanges(w, t.state.Prices, prices); t.state.Prices != nil && changes != nil &&
		!t.send(
			ctx,
			topic{name: "prices", perDay: limits.PriceAlerts},
			w.PricesSubject,
			w.PricesText+"\n\n"+strings.Join(changes, "\n"),
		) {
		return
	}
	t.state.Prices, t.pricedSite = prices, site
	t.save()
}

// pricesOf is never nil.
func pricesOf(site *content.Site) []price {
	prices, seen := []price{}, map[string]int{}
	w, rates := site.Words, site.Rates
	add := func(label, amount string) {
		if seen[label]++; seen[label] > 1 {
			label = fmt.Sprintf("%s (%d)", label, seen[label])
		}
		prices = append(prices, price{For: label, Amount: amount})
	}
	addForTent := func(tent content.Tent, when string, amount tariff.Rupees) {
		add(tent.Name+when, site.FormatPrice(amount))
		if added := &prices[len(prices)-1]; tent.HasLastingID() {
			added.Key = string(tent.ID) + strings.TrimPrefix(added.For, tent.Name)
		}
	}
	setTerms := func(terms string) { prices[len(prices)-1].Terms = terms }
	percent := func(p tariff.Percent) string { return site.Locale().Number(float64(p)/100) + "%" }
	for _, tent := range site.Tents {
		addForTent(tent, "", tent.Price)
		setTerms(tentTerms(site, tent))
	}
	for _, season := range rates.Seasons {
		when := season.Name
		if season.HasDates() {
			when = strings.TrimSpace(
				when + " (" + w.Tents.Dates.Fill(
					"from",
					site.FormatDate(season.From),
					"to",
					site.FormatDate(season.To),
				) + ")",
			)
		}
		for _, tent := range site.Tents {
			if amount := season.Prices[string(tent.ID)]; amount > 0 {
				addForTent(tent, ", "+when, amount)
			}
		}
	}
	if rates.SinglePercent > 0 {
		add(w.Rates.Single, percent(rates.SinglePercent))
	}
	if rates.ExtraAdult > 0 {
		add(w.Rates.ExtraAdult, site.FormatPrice(rates.ExtraAdult))
	}
	for _, band := range rates.Children {
		add(site.Plural(w.Rates.ChildUpTo, band.UpTo), site.FormatPrice(tariff.Rupees(band.Price)))
	}
	for _, extra := range rates.Extras {
		add(extra.Name, site.FormatPrice(tariff.Rupees(extra.Price)))
		setTerms(extraTerms(site, extra))
		if extra.HasChildPrice {
			add(extra.Name+", "+w.Units.Child, site.FormatPrice(tariff.Rupees(extra.ChildPrice)))
		}
	}
	for _, slab := range rates.Tax {
		label := w.Rates.Tax
		if slab.UpTo > 0 {
			label += ", " + w.Rates.TaxUpTo.Fill("price", site.FormatPrice(slab.UpTo))
		}
		add(label, percent(slab.Percent))
	}
	return prices
}

func tentTerms(site *content.Site, tent content.Tent) string {
	w := site.Words
	if site.Rates.Per == tariff.PerGuest {
		return "(" + w.Tents.Per.Fill("unit", w.Units.Guest) + ")"
	}
	return "(" + w.Tents.Per.Fill(
		"unit",
		w.Units.Tent,
	) + ", " + site.Plural(
		w.Tents.Guests,
		tent.Tariff().IncludedGuests(),
	) + ")"
}

func extraTerms(site *content.Site, extra tariff.Extra) string {
	w := site.Words
	terms := []string{w.Tents.Per.Fill("unit", cmp.Or(extra.Per, "–"))}
	if extra.Required {
		terms = append(terms, w.Rates.Compulsory)
	}
	if extra.Dates != (calendar.Dates{}) {
		day := func(day calendar.Day) string {
			if day.IsZero() {
				return "…"
			}
			return site.FormatDate(day)
		}
		terms = append(terms, w.Tents.Dates.Fill("from", day(extra.From), "to", day(extra.To)))
	}
	return "(" + strings.Join(terms, ", ") + ")"
}

// priceChanges has a line for each difference.
func priceChanges(w content.AlertWords, before, now []price) (lines []string) {
	left := slices.Clone(before)
	for _, p := range now {
		i := slices.IndexFunc(left, func(old price) bool { return p.Key != "" && old.Key == p.Key })
		if i < 0 {
			i = slices.IndexFunc(left, func(old price) bool {
				return old.For == p.For &&
					!slices.ContainsFunc(now, func(other price) bool { return old.Key != "" && other.Key == old.Key })
			})
		}
		if i < 0 {
			lines = append(lines, p.For+": "+w.New+", "+p.Amount)
			continue
		}
		// Prices that an earlier release stored have no terms.
		switch old := left[i]; {
		case old.Terms != "" && old.Terms != p.Terms:
			lines = append(
				lines,
				p.For+": "+w.WasNow.Fill("was", old.Amount+" "+old.Terms, "now", p.Amount+" "+p.Terms),
			)
		case old.Amount != p.Amount:
			lines = append(lines, p.For+": "+w.WasNow.Fill("was", old.Amount, "now", p.Amount))
		}
		left = slices.Delete(left, i, i+1)
	}
	for _, p := range left {
		lines = append(lines, p.For+": "+w.WasNow.Fill("was", p.Amount, "now", w.Removed))
	}
	return lines
}
