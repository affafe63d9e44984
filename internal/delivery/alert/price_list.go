package alert

import (
	"cmp"
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// price is one amount that guests are quoted, written out as the owner reads it. Prices are stored in told.json.
type price struct {
	// Label says what the price is for, such as a tent in a season. No two prices of a site have the same label.
	Label  string `json:"For"`
	Amount string
	// Terms say how and when the amount is charged, such as "(per tent, 2 guests)".
	Terms string `json:",omitempty"`
	// Key identifies a tent's price even after the tent has been renamed. Other prices have no key.
	Key string `json:",omitempty"`
}

func (p price) hasSameKey(other price) bool { return p.Key != "" && p.Key == other.Key }

func (p price) amountWithTerms() string { return p.Amount + " " + p.Terms }

// listPrices lists all prices of a site. The result is never nil, because nil in notifierState.Prices means that no
// site has been seen yet.
func listPrices(site *content.Site) []price {
	list := priceList{site: site, prices: []price{}, labelCounts: map[string]int{}}
	list.addTents()
	list.addSeasons()
	list.addGuestRates()
	list.addExtras()
	list.addTaxes()
	return list.prices
}

// priceList collects the prices of one site.
type priceList struct {
	site        *content.Site
	prices      []price
	labelCounts map[string]int
}

func (l *priceList) addTents() {
	for _, tent := range l.site.Tents {
		tentPrice := l.newTentPrice(tent, tent.Name, tent.Price)
		tentPrice.Terms = tentTerms(l.site, tent)
		l.prices = append(l.prices, tentPrice)
	}
}

func (l *priceList) addSeasons() {
	for _, season := range l.site.Rates.Seasons {
		seasonLabel := season.Name
		if season.HasDates() {
			from := l.site.FormatDate(season.From)
			to := l.site.FormatDate(season.To)
			dates := l.site.Words.Tents.Dates.Fill("from", from, "to", to)
			seasonLabel = strings.TrimSpace(season.Name + " (" + dates + ")")
		}
		for _, tent := range l.site.Tents {
			if amount := season.Prices[string(tent.ID)]; amount > 0 {
				l.prices = append(l.prices, l.newTentPrice(tent, tent.Name+", "+seasonLabel, amount))
			}
			if amount := season.WeekendPrices[string(tent.ID)]; amount > 0 {
				label := tent.Name + ", " + seasonLabel + ", " + weekendNights(l.site)
				l.prices = append(l.prices, l.newTentPrice(tent, label, amount))
			}
			if season.PercentOff > 0 && season.AppliesToTent(tent.Tariff()) {
				l.addPercentOff(tent, tent.Name+", "+seasonLabel, season)
			}
		}
	}
}

// addPercentOff adds an offer's discount for one tent, with the shortest stay that gets it.
func (l *priceList) addPercentOff(tent content.Tent, label string, offer tariff.Season) {
	discount := l.newTentPrice(tent, label, 0)
	discount.Amount = "−" + l.formatPercent(offer.PercentOff)
	discount.Terms = "(≥ " + l.site.Plural(l.site.Words.Estimate.Nights, max(offer.ForNights, 1)) + ")"
	l.prices = append(l.prices, discount)
}

// weekendNights names the days of the week that take a season's weekend prices.
func weekendNights(site *content.Site) string {
	var names []string
	for weekday, name := range site.Words.Formats.Weekdays() {
		if site.Rates.IsWeekend(calendar.Weekday(weekday)) {
			names = append(names, name)
		}
	}
	return strings.Join(names, "/")
}

// addGuestRates adds the prices for a single guest, for an extra adult and for children.
func (l *priceList) addGuestRates() {
	rates := l.site.Rates
	words := l.site.Words.Rates
	if rates.SinglePercent > 0 {
		l.add(words.Single, l.formatPercent(rates.SinglePercent), "")
	}
	if rates.ExtraAdult > 0 {
		l.add(words.ExtraAdult, l.site.FormatPrice(rates.ExtraAdult), "")
	}
	for _, band := range rates.Children {
		label := l.site.Plural(words.ChildUpTo, band.UpTo)
		l.add(label, l.site.FormatPrice(tariff.Rupees(band.Price)), "")
	}
}

func (l *priceList) addExtras() {
	for _, extra := range l.site.Rates.Extras {
		l.add(extra.Name, l.site.FormatPrice(tariff.Rupees(extra.Price)), extraTerms(l.site, extra))
		if extra.HasChildPrice {
			label := extra.Name + ", " + l.site.Words.Units.Child
			l.add(label, l.site.FormatPrice(tariff.Rupees(extra.ChildPrice)), "")
		}
	}
}

func (l *priceList) addTaxes() {
	words := l.site.Words.Rates
	for _, slab := range l.site.Rates.Tax {
		label := words.Tax
		if slab.UpTo > 0 {
			label += ", " + words.TaxUpTo.Fill("price", l.site.FormatPrice(slab.UpTo))
		}
		l.add(label, l.formatPercent(slab.Percent), "")
	}
}

func (l *priceList) add(label, amount, terms string) {
	l.prices = append(l.prices, price{Label: l.uniqueLabel(label), Amount: amount, Terms: terms})
}

// newTentPrice returns a price whose label starts with the tent's name. Its key is the label with the tent's id in
// place of that name.
func (l *priceList) newTentPrice(tent content.Tent, label string, amount tariff.Rupees) price {
	tentPrice := price{Label: l.uniqueLabel(label), Amount: l.site.FormatPrice(amount)}
	if tent.HasLastingID() {
		tentPrice.Key = string(tent.ID) + strings.TrimPrefix(tentPrice.Label, tent.Name)
	}
	return tentPrice
}

// uniqueLabel adds a number to a label that has been used before, as in "Dinner (2)".
func (l *priceList) uniqueLabel(label string) string {
	l.labelCounts[label]++
	if count := l.labelCounts[label]; count > 1 {
		return fmt.Sprintf("%s (%d)", label, count)
	}
	return label
}

func (l *priceList) formatPercent(percent tariff.Percent) string {
	return l.site.Locale().Number(float64(percent)/100) + "%"
}

// tentTerms says whether a tent's price is per guest or per tent, and how many guests a price per tent includes.
// For a package, it also says how many nights the price is for.
func tentTerms(site *content.Site, tent content.Tent) string {
	words := site.Words
	var terms []string
	if site.Rates.Per == tariff.PerGuest {
		terms = append(terms, words.Tents.Per.Fill("unit", words.Units.Guest))
	} else {
		terms = append(terms, words.Tents.Per.Fill("unit", words.Units.Tent))
		terms = append(terms, site.Plural(words.Tents.Guests, tent.Tariff().IncludedGuests()))
	}
	if tent.Tariff().IsPackage() {
		terms = append(terms, site.Plural(words.Estimate.Nights, tent.Nights))
	}
	return "(" + strings.Join(terms, ", ") + ")"
}

// extraTerms says what an extra is charged per, whether it is compulsory, and on which dates it applies.
func extraTerms(site *content.Site, extra tariff.Extra) string {
	words := site.Words
	terms := []string{words.Tents.Per.Fill("unit", cmp.Or(extra.Per, "–"))}
	if extra.Required {
		terms = append(terms, words.Rates.Compulsory)
	}
	if extra.Dates != (calendar.Dates{}) {
		from := formatOptionalDate(site, extra.From)
		to := formatOptionalDate(site, extra.To)
		terms = append(terms, words.Tents.Dates.Fill("from", from, "to", to))
	}
	return "(" + strings.Join(terms, ", ") + ")"
}

func formatOptionalDate(site *content.Site, day calendar.Day) string {
	if day.IsZero() {
		return "…"
	}
	return site.FormatDate(day)
}
