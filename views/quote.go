package views

import (
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

// quoteRow is a line of a quote in words. Pages, mails, chats and the editor all show these.
type quoteRow struct {
	Label, Name string // the name is the owner's, of a season or an extra
	Sum, Amount string
}

func (r quoteRow) String() string {
	label := Joined(", ", r.Label, r.Name)
	if r.Sum != "" {
		label += " (" + r.Sum + ")"
	}
	return content.PlainText(label) + ": " + r.Amount
}

func quoteRows(site *content.Site, q tariff.Quote) (rows []quoteRow) {
	w := site.Words
	for _, line := range q.Lines {
		row := quoteRow{Name: site.RateName(line.Name), Amount: chargeText(site, tariff.Charge(line.Amount))}
		count, nights := site.FormatNumber(line.Count), site.Plural(w.Estimate.Nights, line.Nights)
		switch line.Kind {
		case tariff.TentNights:
			row.Label, count = quotedTent(site, q), site.Plural(w.Estimate.Tents, line.Count)
		case tariff.GuestNights:
			row.Label, count = quotedTent(site, q), guestsText(site, line.Count)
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
			row.Sum = Joined(" × ", count, nights, chargeText(site, tariff.Charge(line.Price)))
		}
		rows = append(rows, row)
	}
	return rows
}

// quotedTent is the tent's name in the site's language.
func quotedTent(site *content.Site, quote tariff.Quote) string {
	if tent, ok := site.Tent(quote.Tent); ok {
		return tent.Name
	}
	return quote.Tent
}

// quoteTerms is what a total is for. One from an earlier release knows only its nights and its tax.
func quoteTerms(site *content.Site, q tariff.Quote) string {
	w := site.Words.Estimate
	terms := []string{site.Plural(w.Nights, q.Nights), guestsText(site, q.Guests)}
	if q.Tents > 0 {
		terms = append(terms, site.Plural(w.Tents, q.Tents))
	}
	if q.Tax > 0 {
		terms = append(terms, w.WithTax.Fill("tax", site.FormatPrice(tariff.Rupees(q.Tax))))
	}
	return Joined(", ", terms...)
}

// QuoteLines words quotes as plain text: each total, and under it its lines unless there are more quotes than that.
func QuoteLines(site *content.Site, quotes []tariff.Quote, mostItemised int) (lines []string) {
	for _, q := range quotes {
		lines = append(
			lines,
			content.PlainText(
				quotedTent(site, q),
			)+": "+site.FormatPrice(
				tariff.Rupees(q.Total),
			)+" ("+quoteTerms(
				site,
				q,
			)+")",
		)
		for _, row := range quoteRows(site, q) {
			if len(quotes) <= mostItemised {
				lines = append(lines, "· "+row.String())
			}
		}
	}
	return append(lines, nonEmpty(unpricedText(site, quotes))...)
}

func unpricedText(site *content.Site, quotes []tariff.Quote) string {
	if len(quotes) == 0 || quotes[0].Unpriced == 0 {
		return ""
	}
	return site.Words.Estimate.Unpriced
}

// PartyText is the number of guests as it was typed, with the children's ages and the tents that were asked for.
func PartyText(site *content.Site, typed enquiry.Fields) string {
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
	return Joined("; ", parts...)
}

// taxCaveat is the owner's word on tax, for an estimate that has none in it.
func taxCaveat(site *content.Site) string {
	if len(site.Rates.Tax) > 0 {
		return ""
	}
	return site.Rates.TaxNote
}
