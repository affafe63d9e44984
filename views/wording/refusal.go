package wording

import (
	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Refusal says why a stay has no price. It returns "" if the reason has no sentence of its own.
func Refusal(site *content.Site, refusal tariff.Refusal, stay calendar.Stay, today calendar.Day) string {
	words := site.Words.Estimate
	switch refusal.Reason {
	case tariff.Closed:
		if closure, closed := enquiry.ComingClosure(site, stay, today); closed {
			return ClosureHint(site, closure)
		}
	case tariff.SoldOutNight:
		return words.SoldOut.Fill("dates", Dates(site, refusal.From, refusal.To))
	case tariff.TooShort:
		return site.Plural(words.TooShort, refusal.Limit)
	case tariff.TooLong:
		return site.Plural(words.TooLong, refusal.Limit)
	case tariff.TooManyPeople:
		return site.Plural(words.TooManyPeople, refusal.Limit)
	case tariff.TooManyTents:
		return site.Plural(words.TooManyTents, refusal.Limit)
	case tariff.WrongLength:
		return site.Plural(words.WrongLength, refusal.Limit)
	case tariff.TooFewAdults:
		return site.Plural(words.TooFewAdults, refusal.Limit)
	}
	return ""
}

// ClosureHint tells a guest who is filling in the form that the camp is closed on their dates.
func ClosureHint(site *content.Site, closure calendar.Period) string {
	words := site.Words.FormHints
	return closureText(site, closure, words.ClosedDates, words.ClosedDay)
}

// ClosureAfterSending tells a guest who has sent the form that the camp is closed on their dates.
// It is "" if the camp is open.
func ClosureAfterSending(site *content.Site, stay calendar.Stay, today calendar.Day) string {
	closure, closed := enquiry.ComingClosure(site, stay, today)
	if !closed {
		return ""
	}
	words := site.Words.FormOutcomes
	return closureText(site, closure, words.ClosedDates, words.ClosedDay)
}

func closureText(site *content.Site, closure calendar.Period, severalDays, oneDay content.Phrase) string {
	if closure.From == closure.To {
		return oneDay.Fill("date", site.FormatDate(closure.From))
	}
	return severalDays.Fill("from", site.FormatDate(closure.From), "to", site.FormatDate(closure.To))
}
