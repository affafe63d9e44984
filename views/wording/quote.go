package wording

import (
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

// QuoteRow is a line of a quote in words. Pages, mails, chats and the editor all show these.
type QuoteRow struct {
	Label, Name string // the name is the owner's, of a season or an extra
	Sum, Amount string
}

func (r QuoteRow) String() string {
	label := JoinNonEmpty(", ", r.Label, r.Name)
	if r.Sum != "" {
		label += " (" + r.Sum + ")"
	}
	return content.PlainText(label) + ": " + r.Amount
}

func QuoteRows(site *content.Site, q tariff.Quote) (rows []QuoteRow) {
	w := site.Words
	for _, line := range q.Lines {
		row := QuoteRow{Name: site.RateName(line.Name), Amount: Charge(site, tariff.Charge(line.Amount))}
		count, nights := site.FormatNumber(line.Count), site.Plural(w.Estimate.Nights, line.Nights)
		switch line.Kind {
		case tariff.TentNights:
			row.Label, count = quotedTentName(site, q), site.Plural(w.Estimate.Tents, line.Count)
		case tariff.GuestNights:
			row.Label, count = quotedTentName(site, q), Guests(site, line.Count)
		case tariff.Single:
			row.Label, count = w.Rates.Single, site.Plural(w.Estimate.Tents, line.Count)
		case tariff.ExtraAdult:
			row.Label = w.Rates.ExtraAdult
		case tariff.Child:
			row.Label = site.Plural(w.Rates.ChildUpTo, line.UpTo)
		case tariff.FreeChild:
			row.Label, row.Sum = w.Estimate.FreeChild, count
		case tariff.ChildsExtra, tariff.Required:
			if row.Label, row.Name = row.Name, ""; line.Kind == tariff.ChildsExtra {
				row.Name = w.Units.Child
			}
			if line.Nights == 1 {
				nights = ""
			}
		case tariff.Tax:
			row.Label = w.Estimate.Tax.Fill("percent", site.Locale().Number(line.Percent))
		}
		if line.Nights > 0 {
			row.Sum = JoinNonEmpty(" × ", count, nights, Charge(site, tariff.Charge(line.Price)))
		}
		rows = append(rows, row)
	}
	return rows
}

// quotedTentName is the tent's name in the site's language.
func quotedTentName(site *content.Site, quote tariff.Quote) string {
	if tent, ok := site.Tent(quote.Tent); ok {
		return tent.Name
	}
	return quote.Tent
}

// QuoteTerms is what a total is for. One from an earlier release knows only its nights and its tax.
func QuoteTerms(site *content.Site, q tariff.Quote) string {
	w := site.Words.Estimate
	terms := []string{site.Plural(w.Nights, q.Nights), Guests(site, q.Guests)}
	if q.Tents > 0 {
		terms = append(terms, site.Plural(w.Tents, q.Tents))
	}
	if q.Tax > 0 {
		terms = append(terms, w.WithTax.Fill("tax", site.FormatPrice(tariff.Rupees(q.Tax))))
	}
	return JoinNonEmpty(", ", terms...)
}

// QuoteLines words quotes as plain text: each total, and under it its lines unless there are more quotes than that.
func QuoteLines(site *content.Site, quotes []tariff.Quote, mostItemised int) (lines []string) {
	for _, q := range quotes {
		lines = append(
			lines,
			content.PlainText(
				quotedTentName(site, q),
			)+": "+site.FormatPrice(
				tariff.Rupees(q.Total),
			)+" ("+QuoteTerms(
				site,
				q,
			)+")",
		)
		for _, row := range QuoteRows(site, q) {
			if len(quotes) <= mostItemised {
				lines = append(lines, "· "+row.String())
			}
		}
	}
	return append(lines, NonEmpty(Unpriced(site, quotes))...)
}

func Unpriced(site *content.Site, quotes []tariff.Quote) string {
	if len(quotes) == 0 || quotes[0].Unpriced == 0 {
		return ""
	}
	return site.Words.Estimate.Unpriced
}

// Party is the number of guests as it was typed, with the children's ages and the tents that were asked for.
func Party(site *content.Site, typed enquiry.Fields) string {
	parts, party := []string{typed.Guests}, typed.Party()
	if n := len(party.Children); n > 0 {
		parts = append(
			parts,
			content.Phrase(site.Plural(site.Words.Estimate.Children, n)).
				Fill("ages", strings.ReplaceAll(strings.Trim(fmt.Sprint(party.Children), "[]"), " ", ", ")),
		)
	}
	if party.Tents > 0 {
		parts = append(parts, site.Plural(site.Words.Estimate.Tents, party.Tents))
	}
	return JoinNonEmpty("; ", parts...)
}

// TaxCaveat is the owner's word on tax, for an estimate that has none in it.
func TaxCaveat(site *content.Site) string {
	if len(site.Rates.Tax) > 0 {
		return ""
	}
	return site.Rates.TaxNote
}

// PerUnit is what follows an extra's price, such as "per guest".
func PerUnit(site *content.Site, extra tariff.Extra) string {
	per := site.Words.Tents.Per
	if unit := site.Unit(extra.Per); unit != "" {
		return per.Fill("unit", unit)
	}
	if extra.Per == "" || strings.Contains(strings.ToLower(extra.Per), per.Fill("unit", "")) ||
		site.IsUntranslated(extra.Per) && strings.HasPrefix(extra.Per, "per ") {
		return extra.Per
	}
	if site.IsUntranslated(extra.Per) { // so that it is all in one language
		per = site.Main().Words.Tents.Per
	}
	return per.Fill("unit", extra.Per)
}

func Charge(site *content.Site, charge tariff.Charge) string {
	if charge == 0 {
		return site.Words.Tents.Free
	}
	return site.FormatPrice(tariff.Rupees(charge))
}

func Guests(site *content.Site, n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return site.Words.Tents.OneGuest
	}
	return site.Plural(site.Words.Tents.Guests, n)
}
