package alert

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/tariff"
)

// price is an amount that guests are quoted, and what it is for.
type price struct {
	For, Amount string
	Key         string `json:",omitempty"` // of a tent's price, which stays the same price when the tent is renamed
}

// Prices tells how the site's prices differ from those that the owner knows. Past the day's allowance, changes gather into one message.
func (t *Teller) Prices(ctx context.Context) {
	t.mu.Lock()
	defer t.mu.Unlock()
	site := t.Site()
	if site == t.priced {
		return
	}
	w, prices := site.Words.Alerts, pricesOf(site)
	if changes := priceChanges(w, t.told.Prices, prices); t.told.Prices != nil && changes != nil &&
		!t.send(ctx, topic{name: "prices", perDay: 6}, w.PricesSubject, w.PricesText+"\n\n"+strings.Join(changes, "\n")) {
		return
	}
	t.told.Prices, t.priced = prices, site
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
		add(tent.Name+when, site.Price(amount))
		if added := &prices[len(prices)-1]; tent.HasLastingID() {
			added.Key = string(tent.ID) + strings.TrimPrefix(added.For, tent.Name)
		}
	}
	percent := func(p tariff.Percent) string { return site.Locale().Number(float64(p)/100) + "%" }
	for _, tent := range site.Tents {
		addForTent(tent, "", tent.Price)
	}
	for _, season := range rates.Seasons {
		when := season.Name
		if season.HasDates() {
			when = strings.TrimSpace(when + " (" + w.Tents.Dates.With("from", site.Date(season.From), "to", site.Date(season.To)) + ")")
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
		add(w.Rates.ExtraAdult, site.Price(rates.ExtraAdult))
	}
	for _, band := range rates.Children {
		add(site.Count(w.Rates.ChildUpTo, band.UpTo), site.Price(tariff.Rupees(band.Price)))
	}
	for _, extra := range rates.Extras {
		if add(extra.Name, site.Price(tariff.Rupees(extra.Price))); extra.HasChildPrice {
			add(extra.Name+", "+w.Units.Child, site.Price(tariff.Rupees(extra.ChildPrice)))
		}
	}
	for _, slab := range rates.Tax {
		label := w.Rates.Tax
		if slab.UpTo > 0 {
			label += ", " + w.Rates.TaxUpTo.With("price", site.Price(slab.UpTo))
		}
		add(label, percent(slab.Percent))
	}
	return prices
}

// priceChanges has a line for each difference.
func priceChanges(w content.AlertWords, before, now []price) (lines []string) {
	left := slices.Clone(before)
	for _, p := range now {
		i := slices.IndexFunc(left, func(old price) bool { return p.Key != "" && old.Key == p.Key })
		if i < 0 {
			i = slices.IndexFunc(left, func(old price) bool {
				return old.For == p.For && !slices.ContainsFunc(now, func(other price) bool { return old.Key != "" && other.Key == old.Key })
			})
		}
		if i < 0 {
			lines = append(lines, p.For+": "+w.New+", "+p.Amount)
			continue
		}
		if left[i].Amount != p.Amount {
			lines = append(lines, p.For+": "+w.WasNow.With("was", left[i].Amount, "now", p.Amount))
		}
		left = slices.Delete(left, i, i+1)
	}
	for _, p := range left {
		lines = append(lines, p.For+": "+w.WasNow.With("was", p.Amount, "now", w.Removed))
	}
	return lines
}
