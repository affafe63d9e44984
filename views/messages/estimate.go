package messages

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// maxItemisedTents is the most quotes that a mail itemises. A guest who chose no tent gets a quote for every tent.
const maxItemisedTents = 6

// estimateSections returns the mail's section for the estimate, or nil if the enquiry has no estimate.
func estimateSections(site *content.Site, enq enquiry.Enquiry) []emailSection {
	lines := estimateLines(site, enq, maxItemisedTents)
	if len(lines) == 0 {
		return nil
	}
	return []emailSection{{title: site.Words.Estimate.Title, lines: lines}}
}

// estimateLines writes the quotes, what they do not include, and the note that they are only an estimate.
// Every message uses these lines, so that the owner reads the same conditions as the guest.
func estimateLines(site *content.Site, enq enquiry.Enquiry, maxItemised int) []string {
	if len(enq.Estimate) == 0 {
		return nil
	}
	lines := wording.QuoteLines(site, enq.Estimate, maxItemised)
	if extras := optionalExtrasText(site, enq); extras != "" {
		lines = append(lines, site.Words.Estimate.NotIncluded+": "+extras)
	}
	taxCaveat := content.PlainText(wording.TaxCaveat(site))
	return append(lines, wording.JoinNonEmpty(" ", site.Words.Estimate.Note, taxCaveat))
}

// optionalExtrasText lists the extras that can be had during the stay, and that the estimate leaves out.
func optionalExtrasText(site *content.Site, enq enquiry.Enquiry) string {
	var extras []string
	for _, extra := range site.Rates.OptionalDuring(enq.Stay()) {
		price := wording.JoinNonEmpty(" ", site.FormatPrice(tariff.Rupees(extra.Price)), wording.PerUnit(site, extra))
		details := wording.JoinNonEmpty("; ", price, extra.Note)
		extras = append(extras, content.PlainText(extra.Name+" ("+details+")"))
	}
	return strings.Join(extras, "; ")
}

// NoEstimateText tells the owner that an enquiry has no figure, and why. It returns "" if the enquiry has one, or if
// the site gives no estimates. The enquiry's flags must be set.
func NoEstimateText(site *content.Site, enq enquiry.Enquiry) string {
	line := noEstimateLine(site, enq)
	if line == "" {
		return ""
	}
	sentences := []string{line}
	for _, flag := range enq.Flags {
		if flag.IsAboutStay() {
			sentences = append(sentences, flagText(site, enq, flag))
		}
	}
	return strings.Join(sentences, " ")
}

// noEstimateLine is NoEstimateText without the reasons that the enquiry's flags give.
func noEstimateLine(site *content.Site, enq enquiry.Enquiry) string {
	words := site.Words.Mail
	switch {
	case len(enq.Estimate) > 0 || !site.Rates.Estimate:
		return ""
	case enq.Checkin == "" || enq.Checkout == "":
		return words.NoEstimate + " " + words.NoDates
	case slices.ContainsFunc(enq.Flags, enquiry.Flag.IsAboutStay):
		return words.NoEstimate
	}
	// The tariff has changed since the enquiry arrived.
	return words.NoEstimate + " " + words.NoPriceThen
}
