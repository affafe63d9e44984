package views

import (
	"cmp"
	"slices"

	"camp/content"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// offerNotices returns a site notice for each offer that is announced today.
func offerNotices(view *View) []content.Notice {
	var notices []content.Notice
	for _, announcement := range view.Site.Rates.Announcements(content.Tariffs(view.Site.Tents), view.Today) {
		notice := content.Notice{Text: announcementText(view, announcement)}
		if view.Site.HasRatesPage() {
			notice.Link = RatesPath
		}
		notices = append(notices, notice)
	}
	return notices
}

// announcementText gives an offer's name, saving, dates and conditions.
func announcementText(view *View, announcement tariff.Announcement) string {
	site := view.Site
	words := site.Words.Rates
	offer := announcement.Offer
	parts := []string{
		words.Announcement.Fill("name", cmp.Or(offer.Name, words.Offer), "saving", offerSavingText(view, announcement)),
		wording.Dates(site, announcement.From, announcement.To),
		daysText(site, announcement.Days),
	}
	if offer.ForNights > 1 {
		parts = append(parts, site.Plural(words.ForNights, offer.ForNights))
	}
	parts = append(parts, offerTentsText(site, announcement.Tents))
	for _, leftOut := range announcement.LeftOut {
		if text := leftOutText(site, leftOut); !slices.Contains(parts, text) {
			parts = append(parts, text)
		}
	}
	return wording.JoinNonEmpty(" · ", parts...)
}

// offerSavingText says what an offer saves: its per cent, or else the amounts by which its prices are lower.
func offerSavingText(view *View, announcement tariff.Announcement) string {
	if percent := announcement.Offer.PercentOff; percent > 0 {
		return percentOffText(view, percent)
	}
	words := view.Site.Words.Rates
	perNight := savingRangeText(view.Site, announcement.NightSaving, words.OffANight)
	perPackage := savingRangeText(view.Site, announcement.PackageSaving, words.OffAPackage)
	return wording.JoinNonEmpty(", ", perNight, perPackage)
}

// savingRangeText puts a saving into a phrase. It returns "" if nothing is saved.
func savingRangeText(site *content.Site, saving tariff.SavingRange, phrase content.Phrase) string {
	if saving.Most == 0 {
		return ""
	}
	amount := site.FormatPrice(saving.Most)
	if saving.Least < saving.Most {
		amount = site.Words.Rates.UpTo.Fill("price", amount)
	}
	return phrase.Fill("price", amount)
}

// offerTentsText says which tents an offer is for. It returns "" if the offer is for everything that the camp has.
func offerTentsText(site *content.Site, tents []tariff.Tent) string {
	nightly, _ := splitPackages(site.Tents)
	switch {
	case len(tents) == len(site.Tents):
		return ""
	case len(tents) == len(nightly) && !slices.ContainsFunc(tents, tariff.Tent.IsPackage):
		return site.Words.Rates.NotPackages
	}
	return site.Words.Rates.OnlyTents.Fill("tents", tentNamesText(site, tents))
}

// leftOutText names nights on which an offer does not apply.
func leftOutText(site *content.Site, leftOut tariff.LeftOut) string {
	words := site.Words.Rates
	nights := wording.Dates(site, leftOut.From, leftOut.To)
	if leftOut.From.IsZero() || leftOut.From != leftOut.To {
		nights = wording.JoinNonEmpty(", ", daysText(site, leftOut.Days), nights)
	}
	tents := tentNamesText(site, leftOut.Tents)
	switch {
	case tents == "":
		return words.NotOn.Fill("nights", nights)
	case nights == "":
		return words.NotFor.Fill("tents", tents)
	}
	return words.NotOnFor.Fill("nights", nights, "tents", tents)
}
