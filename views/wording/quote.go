package wording

import (
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

// QuoteRow is one line of a quote, in words. The pages, the mails, the chats and the editor all show these rows.
type QuoteRow struct {
	Label  string // It says what is charged, such as the tent or "Extra adult".
	Name   string // It qualifies the label, for example with the owner's name for a season.
	Sum    string // It shows the calculation, such as "2 tents × 3 nights × ₹5,999".
	Amount string
}

// String writes the row as plain text.
func (r QuoteRow) String() string {
	label := JoinNonEmpty(", ", r.Label, r.Name)
	if r.Sum != "" {
		label += " (" + r.Sum + ")"
	}
	return content.PlainText(label) + ": " + r.Amount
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
	isRate := line.Kind == tariff.TentNights || line.Kind == tariff.GuestNights || line.Kind == tariff.Single
	if isRate && quote.IsPackage {
		// One night's share of a package need not be whole rupees, so it would not multiply to the amount.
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

// QuoteTerms says what a total covers: the nights, the guests, the tents and the tax.
// A legacy quote holds only its nights and its tax.
func QuoteTerms(site *content.Site, quote tariff.Quote) string {
	words := site.Words.Estimate
	terms := []string{site.Plural(words.Nights, quote.Nights), Guests(site, quote.Guests)}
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
		if len(quotes) > maxItemised {
			continue
		}
		for _, row := range QuoteRows(site, quote) {
			lines = append(lines, "· "+row.String())
		}
	}
	if note := UnpricedNote(site, quotes); note != "" {
		lines = append(lines, note)
	}
	return lines
}

// UnpricedNote returns the note that the children are not in the price, or "" if everybody is priced.
func UnpricedNote(site *content.Site, quotes []tariff.Quote) string {
	if len(quotes) == 0 || quotes[0].Unpriced == 0 {
		return ""
	}
	return site.Words.Estimate.Unpriced
}

// Party writes the number of guests as it was typed. It adds the children's ages and the number of tents, if the
// guest gave them.
func Party(site *content.Site, typed enquiry.Fields) string {
	words := site.Words.Estimate
	party := typed.Party()
	parts := []string{typed.Guests}
	if len(party.Children) > 0 {
		children := content.Phrase(site.Plural(words.Children, len(party.Children)))
		parts = append(parts, children.Fill("ages", joinAges(party.Children)))
	}
	if party.Tents > 0 {
		parts = append(parts, site.Plural(words.Tents, party.Tents))
	}
	return JoinNonEmpty("; ", parts...)
}

func joinAges(ages []int) string {
	var texts []string
	for _, age := range ages {
		texts = append(texts, strconv.Itoa(age))
	}
	return strings.Join(texts, ", ")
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
