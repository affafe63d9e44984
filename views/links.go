package views

import (
	"net/url"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// Href puts an address of this site, such as "/contact#enquiry", into the view's language.
func (v *View) Href(address string) string { return v.links.Href(address) }

// RedirectTarget returns where a redirect leads today, or "" if it leads to an offer that has ended.
func RedirectTarget(view *View, redirect content.Redirect) string {
	return view.links.RedirectTarget(redirect)
}

// tentEnquiryAddress returns the address of the enquiry form with a tent already chosen.
func tentEnquiryAddress(tent content.Tent) string {
	return ContactPath + "?tent=" + url.QueryEscape(tent.MainName()) + "#enquiry"
}

// tentBookingAddress returns where a tent's Book Now button leads: the booking section of the home page.
// The buttons for booking directly then ask about that tent.
func tentBookingAddress(tent content.Tent) string {
	return HomePath + "?tent=" + string(tent.ID) + "#booking-sites"
}

// enquireHref returns the link to the enquiry form. It names the tent or offer that the visitor is looking at.
func enquireHref(view *View) string {
	switch {
	case view.visit.tent != nil:
		return view.Href(tentEnquiryAddress(*view.visit.tent))
	case view.visit.offer != nil:
		return view.Href(ContactPath + "?offer=" + string(view.visit.offer.Name) + "#enquiry")
	}
	return view.Href(enquiryLink)
}

// bookHref returns the link of the Book Now button. It names the tent or offer that the visitor is looking at.
func bookHref(view *View) string {
	switch {
	case view.visit.tent != nil:
		return view.Href(tentBookingAddress(*view.visit.tent))
	case view.visit.offer != nil:
		return view.Href(HomePath + "?offer=" + string(view.visit.offer.Name) + "#booking-sites")
	}
	return view.Href(bookingLink)
}

// forTent returns the view for a visitor who is looking at a tent.
func forTent(view *View, tent content.Tent) *View {
	chat := view.Site.Words.Form.Tent + ": " + tent.Name
	return view.withVisit(visit{tent: &tent, chat: chat})
}

// isOffer reports whether one of the owner's pages has dates or a card on the home page.
func isOffer(article content.Article) bool {
	return article.Home || article.Dates != (calendar.Dates{})
}

// forArticle returns the view for a visitor who is reading one of the owner's pages. Only an offer changes the view.
func forArticle(view *View, article content.Article) *View {
	if !isOffer(article) {
		return view
	}
	chat := view.Site.Words.Form.About + ": " + content.PlainText(article.Title)
	return view.withVisit(visit{offer: &article, chat: chat})
}

// ViewForQuery returns the view for an address whose query names a tent or an offer. The key is a query that
// identifies the choice, such as "?tent=deluxe". If the query names neither, the view is unchanged and the key is "".
func ViewForQuery(view *View, query url.Values) (chosen *View, key string) {
	if tent, ok := view.Site.Tent(query.Get("tent")); ok {
		chosen = forTent(view, tent)
		key = "?tent=" + string(tent.ID)
	} else if offer, ok := currentOffer(view, query.Get("offer")); ok {
		chosen = forArticle(view, offer)
		key = "?offer=" + string(offer.Name)
	} else {
		return view, ""
	}
	chosen.visit.query = key + "#booking-sites"
	return chosen, key
}

// currentOffer finds an offer by its name, if today is within its dates.
func currentOffer(view *View, name string) (content.Article, bool) {
	for _, article := range view.Site.Articles() {
		if string(article.Name) == name && article.Contains(view.Today) && isOffer(article) {
			return article, true
		}
	}
	return content.Article{}, false
}

// OfferMessagePrefix returns the first line of the message of a guest who came to the form from an offer.
func OfferMessagePrefix(view *View, name string) string {
	chosen, _ := ViewForQuery(view, url.Values{"offer": {name}})
	return chosen.visit.chat
}
