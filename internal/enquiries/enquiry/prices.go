package enquiry

import (
	"fmt"
	"math"
	"net/url"
	"regexp"
	"strconv"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Stay is the dates, as far as they are given.
func (f Fields) Stay() calendar.Stay { return calendar.StayOf(f.Checkin, f.Checkout) }

// Party is who is coming.
func (f Fields) Party() tariff.Party {
	return tariff.Party{Guests: parseCount(f.Guests), Children: parseAges(f.Children), Tents: parseCount(f.Tents)}
}

// parseCount is 0 for anything but a whole number from 1 up. A number input also lets "2.0" and "1e1" through.
func parseCount(value string) int {
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || !browserNumber.MatchString(value) || n < 1 || n != math.Trunc(n) {
		return 0
	}
	return int(min(n, 1e6))
}

var (
	agePattern = regexp.MustCompile(
		`(?i)(\d+)(?:\.\d\b|½)?(?: ?(months?|mois|महीन[ेा]|माह)| ?(?:years?|yrs?|y|ans?\b|साल|वर्ष))?(?: old)?`,
	)
	// Other words could turn a count into an age, as in "2 kids".
	betweenAges = regexp.MustCompile(`(?i)^(?:[\s,;/&+.।،]|and|et|और)*$`)
)

// parseAges reads "4, 9", "4 and 9 years" and "8 months". It is nil for anything else.
func parseAges(typed string) (years []int) {
	if !betweenAges.MatchString(agePattern.ReplaceAllString(typed, "")) {
		return nil
	}
	for _, match := range agePattern.FindAllStringSubmatch(typed, -1) {
		n, err := strconv.Atoi(match[1])
		if match[2] != "" {
			n /= 12
		}
		if err != nil || n > 25 {
			return nil
		}
		years = append(years, n)
	}
	return years
}

// TentsAsked is the tent that was chosen, or else all.
func (f Fields) TentsAsked(site *content.Site) []content.Tent {
	if tent, ok := site.Tent(f.Tent); ok {
		return []content.Tent{tent}
	}
	return site.Tents
}

// TentPrice is one tent's quote, or the reason that it has none.
type TentPrice struct {
	Tent    content.Tent
	Quote   tariff.Quote
	Refusal tariff.Refusal
}

// PriceTents answers for each tent that was asked about. There is no answer for dates that are missing, reversed or past,
// or for a party that cannot be read. Without "estimate: yes" there are only the reasons that concern the dates.
func (f Fields) PriceTents(site *content.Site, today calendar.Day) (answers []TentPrice) {
	stay, problems := f.Stay(), f.Validate()
	if stay.Nights() == 0 || stay.IsPast(today) || problems["guests"]+problems["children"]+problems["tents"] != "" {
		return nil
	}
	for _, tent := range f.TentsAsked(site) {
		quote, refusal := site.Main().Rates.Quote(tent.Tariff(), stay, f.Party())
		if site.Rates.Estimate || refusal.IsAboutDates() {
			answers = append(answers, TentPrice{tent, quote, refusal})
		}
	}
	if len(answers) < len(f.TentsAsked(site)) {
		return nil // some tent can be had
	}
	return answers
}

// Quotes leaves out the tents that have none.
func Quotes(answers []TentPrice) (quotes []tariff.Quote) {
	for _, answer := range answers {
		if answer.Refusal.Reason == "" {
			quotes = append(quotes, answer.Quote)
		}
	}
	return quotes
}

// FirstRefusal is the first reason, if no tent has a quote.
func FirstRefusal(answers []TentPrice) tariff.Refusal {
	if len(answers) == 0 || Quotes(answers) != nil {
		return tariff.Refusal{}
	}
	return answers[0].Refusal
}

// Refusal is why the stay has no price, by the site's rates and the day on which it was asked for.
func (e Enquiry) Refusal(site *content.Site) tariff.Refusal {
	return FirstRefusal(e.FieldsWithTentID().PriceTents(site, site.Today(e.Received)))
}

// StayQuery is the fields that decide the price, as the query of an address.
func (f Fields) StayQuery() string {
	query := url.Values{}
	for _, name := range StayFields {
		if value := f.Get(name); value != "" {
			query.Set(name, fmt.Sprintf("%.200s", value))
		}
	}
	return query.Encode()
}
