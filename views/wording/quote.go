package wording

import (
	"strings"

	"camp/content"
	"camp/internal/pricing/tariff"
)

// QuoteRow is one line of a quote, in words. The pages, the mails, the chats and the editor all show these rows.
type QuoteRow struct {
	Label  string // It says what is charged, such as the tent or "Extra adult".
	Name   string // It qualifies the label, for example with the owner's name for a season.
	Sum    string // It shows the calculation, such as "2 tents × 3 nights × ₹5,999".
	Amount string // It is "" in a stay whose total was agreed.
}

// String writes the row as plain text.
func (r QuoteRow) String() string {
	label := JoinNonEmpty(", ", r.Label, r.Name)
	if r.Sum != "" {
		label += " (" + r.Sum + ")"
	}
	return JoinNonEmpty(": ", content.PlainText(label), r.Amount)
}

// QuoteRows puts each line of a quote into words.
func QuoteRows(site *content.Site, quote tariff.Quote) []QuoteRow {
	var rows []QuoteRow
	for _, line := range quote.Lines {
		rows = append(rows, quoteRow(site, quote, line))
	}
	return rows
}

func quoteRow(site *content.Site, quote tariff.Quote, line tariff.Line) QuoteRow {
	words := site.Words
	rateName := site.RateName(line.Name)
	row := QuoteRow{Name: rateName, Sum: sumText(site, quote, line), Amount: Charge(site, tariff.Charge(line.Amount))}
	switch line.Kind {
	case tariff.TentNights, tariff.GuestNights:
		row.Label = quotedTentName(site, quote)
	case tariff.Single:
		row.Label = words.Rates.Single
	case tariff.ExtraAdult:
		row.Label = words.Rates.ExtraAdult
	case tariff.Child:
		row.Label = site.Plural(words.Rates.ChildUpTo, line.UpTo)
	case tariff.FreeChild:
		row.Label = words.Estimate.FreeChild
	case tariff.RequiredExtra:
		row.Label = rateName
		row.Name = ""
	case tariff.ChildExtra:
		row.Label = rateName
		row.Name = words.Units.Child
	case tariff.Tax:
		row.Label = words.Estimate.Tax.Fill("percent", site.Locale().Number(line.Percent))
	}
	return row
}

// sumText shows how a line's amount was calculated. It returns "" for a line that has no calculation, such as tax.
func sumText(site *content.Site, quote tariff.Quote, line tariff.Line) string {
	if line.Nights <= 0 {
		if line.Kind == tariff.FreeChild {
			return countText(site, line)
		}
		return ""
	}
	nights := site.Plural(site.Words.Estimate.Nights, line.Nights)
	isExtra := line.Kind == tariff.RequiredExtra || line.Kind == tariff.ChildExtra
	if isExtra && line.Nights == 1 {
		nights = ""
	}
	if quote.HasRoundedPrice(line) {
		return JoinNonEmpty(" × ", countText(site, line), nights)
	}
	return JoinNonEmpty(" × ", countText(site, line), nights, Charge(site, tariff.Charge(line.Price)))
}

// countText says how many tents, guests or other things a line is for.
func countText(site *content.Site, line tariff.Line) string {
	switch line.Kind {
	case tariff.TentNights, tariff.Single:
		return site.Plural(site.Words.Estimate.Tents, line.Count)
	case tariff.GuestNights:
		return Guests(site, line.Count)
	default:
		return site.FormatNumber(line.Count)
	}
}

// quotedTentName returns the name of the quote's tent in the site's language, or the stored name if the tent is gone.
func quotedTentName(site *content.Site, quote tariff.Quote) string {
	if tent, ok := site.Tent(quote.Tent); ok {
		return tent.Name
	}
	return quote.Tent
}

// QuoteTerms says what a total covers: the nights, the party, the tents and the tax.
// A legacy quote holds only its nights and its tax.
func QuoteTerms(site *content.Site, quote tariff.Quote) string {
	words := site.Words.Estimate
	terms := []string{site.Plural(words.Nights, quote.Nights), quotedParty(site, quote)}
	if quote.Tents > 0 {
		terms = append(terms, site.Plural(words.Tents, quote.Tents))
	}
	if quote.Tax > 0 {
		terms = append(terms, words.WithTax.Fill("tax", site.FormatPrice(tariff.Rupees(quote.Tax))))
	}
	return JoinNonEmpty(", ", terms...)
}

// QuoteLines writes quotes as plain text. Each quote gets a line with its total. Its rows follow that line, unless
// there are more than maxItemised quotes.
func QuoteLines(site *content.Site, quotes []tariff.Quote, maxItemised int) []string {
	var lines []string
	for _, quote := range quotes {
		tent := content.PlainText(quotedTentName(site, quote))
		total := site.FormatPrice(tariff.Rupees(quote.Total))
		lines = append(lines, tent+": "+total+" ("+QuoteTerms(site, quote)+")")
		if note := MoreTentsNote(site, quote); note != "" {
			lines = append(lines, "· "+note)
		}
		if len(quotes) > maxItemised {
			continue
		}
		for _, row := range QuoteRows(site, quote) {
			lines = append(lines, "· "+row.String())
		}
	}
	if note := ChildrenNote(site, quotes); note != "" {
		lines = append(lines, note)
	}
	return lines
}

// MoreTentsNote says why a quote is for more tents than the guest asked for. It returns "" if it is not.
func MoreTentsNote(site *content.Site, quote tariff.Quote) string {
	if quote.Sleeps == 0 {
		return ""
	}
	words := site.Words.Estimate
	note := content.Phrase(site.Plural(words.MoreTents, quote.Sleeps))
	return note.Fill("tents", site.Plural(words.Tents, quote.Tents))
}

// ChildrenNote says that children are priced as adults, or that they are not in the price. It returns "" if neither
// is the case.
func ChildrenNote(site *content.Site, quotes []tariff.Quote) string {
	if len(quotes) == 0 {
		return ""
	}
	words := site.Words.Estimate
	var notes []string
	if age := quotes[0].AdultFrom; age > 0 {
		notes = append(notes, site.Plural(words.AdultFrom, age))
	}
	if quotes[0].Unpriced > 0 {
		notes = append(notes, words.Unpriced)
	}
	return strings.Join(notes, " ")
}

// TaxCaveat returns the owner's note on tax. It returns "" if the tariff has tax slabs, because the estimate then
// includes the tax.
func TaxCaveat(site *content.Site) string {
	if len(site.Rates.Tax) > 0 {
		return ""
	}
	return site.Rates.TaxNote
}

// PerUnit returns the words that follow an extra's price, such as "per guest".
func PerUnit(site *content.Site, extra tariff.Extra) string {
	per := site.Words.Tents.Per
	if unit := site.Unit(extra.Per); unit != "" {
		return per.Fill("unit", unit)
	}
	if extra.Per == "" {
		return ""
	}
	isUntranslated := site.IsUntranslated(extra.Per)
	hasOwnPer := strings.Contains(strings.ToLower(extra.Per), per.Fill("unit", ""))
	hasEnglishPer := isUntranslated && strings.HasPrefix(extra.Per, "per ")
	if hasOwnPer || hasEnglishPer {
		// The owner has already written the word "per".
		return extra.Per
	}
	if isUntranslated {
		// The unit is in the main language, so the word before it must be too.
		per = site.Main().Words.Tents.Per
	}
	return per.Fill("unit", extra.Per)
}

// Charge writes a price, or the word "free" if the price is 0.
func Charge(site *content.Site, charge tariff.Charge) string {
	if charge == 0 {
		return site.Words.Tents.Free
	}
	return site.FormatPrice(tariff.Rupees(charge))
}

// Guests writes a number of guests, such as "2 guests". It returns "" for 0.
func Guests(site *content.Site, count int) string {
	switch count {
	case 0:
		return ""
	case 1:
		return site.Words.Tents.OneGuest
	}
	return site.Plural(site.Words.Tents.Guests, count)
}
