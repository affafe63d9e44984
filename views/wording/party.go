package wording

import (
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

// Party writes who is coming, such as "2 adults, 2 children aged 4 and 9; 2 tents asked for". Ages that cannot be
// read are repeated as the guest typed them.
func Party(site *content.Site, typed enquiry.Fields) string {
	var tents string
	if count := typed.Party().Tents; count > 0 {
		tents = site.Plural(site.Words.Estimate.TentsAsked, count)
	}
	return JoinNonEmpty("; ", typedPeople(site, typed), tents)
}

func typedPeople(site *content.Site, typed enquiry.Fields) string {
	words := site.Words
	party := typed.Party()
	guests := Guests(site, party.Guests)
	switch {
	case typed.HasUnreadableAges():
		if typed.Adults != "" {
			guests = site.Plural(words.Estimate.Adults, typed.AdultCount())
		}
		return JoinNonEmpty("; ", guests, words.Form.Children+": “"+StripControls(typed.Children)+"”")
	case party.Guests == 0:
		return children(site, words.Estimate.ChildrenAged, party.Children)
	case typed.AdultCount() == 0:
		// The number of guests leaves no room for an adult.
		return JoinNonEmpty(", ", guests, children(site, words.Estimate.Children, party.Children))
	}
	return adultsAndChildren(site, typed.AdultCount(), party.Children)
}

// quotedParty writes whom a quote is for. A legacy quote knows only the number of guests.
func quotedParty(site *content.Site, quote tariff.Quote) string {
	if quote.Adults == 0 {
		return Guests(site, quote.Guests)
	}
	return adultsAndChildren(site, quote.Adults, quote.ChildAges)
}

func adultsAndChildren(site *content.Site, adults int, ages []int) string {
	words := site.Words.Estimate
	return JoinNonEmpty(", ", site.Plural(words.Adults, adults), children(site, words.ChildrenAged, ages))
}

// children fills a phrase with the number of children and their ages. It returns "" if there are no children.
func children(site *content.Site, phrase content.Phrase, ages []int) string {
	if len(ages) == 0 {
		return ""
	}
	var texts []string
	for _, age := range ages {
		texts = append(texts, Age(site, age))
	}
	last := len(texts) - 1
	list := texts[last]
	if last > 0 {
		list = site.Words.Estimate.LastAge.Fill("ages", strings.Join(texts[:last], ", "), "last", texts[last])
	}
	return content.Phrase(site.Plural(phrase, len(ages))).Fill("ages", list)
}

// Age writes a child's age in years.
func Age(site *content.Site, age int) string {
	switch age {
	case enquiry.MissingAge:
		return "?"
	case 0:
		return site.Words.Estimate.UnderOne
	}
	return site.FormatNumber(age)
}
