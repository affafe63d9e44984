package live

import (
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/tariff"
)

// price is an amount that guests are quoted, and what it is for.
type price struct{ For, Amount string }

// pricesOf is never nil.
func pricesOf(site *content.Site) []price {
	prices := []price{}
	add := func(label string, amount any) {
		for slices.ContainsFunc(prices, func(p price) bool { return p.For == label }) {
			label += ", again"
		}
		prices = append(prices, price{label, fmt.Sprint(amount)})
	}
	for _, tent := range site.Tents {
		add(tent.Name, tent.Price)
	}
	for _, season := range site.Rates.Seasons {
		when := strings.TrimSpace(fmt.Sprintf("%s (%s to %s)", season.Name, season.From, season.To))
		for _, tent := range site.Tents {
			for name, amount := range season.Prices {
				if tent.IsCalled(name) {
					add(tent.Name+" in "+when, amount)
				}
			}
		}
	}
	for _, extra := range site.Rates.Extras {
		add(extra.Name, tariff.Rupees(extra.Price))
	}
	for _, slab := range site.Rates.Tax {
		label := "Tax"
		if slab.UpTo > 0 {
			label += " up to " + slab.UpTo.String()
		}
		add(label, fmt.Sprint(float64(slab.Percent)/100, "%"))
	}
	return prices
}

// priceChanges has a line for each difference.
func priceChanges(before, now []price) (lines []string) {
	find := func(prices []price, p price) int {
		return slices.IndexFunc(prices, func(other price) bool { return other.For == p.For })
	}
	for _, p := range now {
		if i := find(before, p); i < 0 {
			lines = append(lines, fmt.Sprintf("%s: new, %s", p.For, p.Amount))
		} else if before[i] != p {
			lines = append(lines, fmt.Sprintf("%s: was %s, now %s", p.For, before[i].Amount, p.Amount))
		}
	}
	for _, p := range before {
		if find(now, p) < 0 {
			lines = append(lines, fmt.Sprintf("%s: was %s, now removed", p.For, p.Amount))
		}
	}
	return lines
}
