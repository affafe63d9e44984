package views

import (
	"net/url"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// Href is an address of this site, such as "/contact#enquiry", in the view's language.
func (v *View) Href(address string) string { return v.links.Href(address) }

// RedirectTarget is where a redirect leads today, or "" if it leads to an offer that has ended.
func RedirectTarget(v *View, redirect content.Redirect) string {
	return v.links.RedirectTarget(redirect)
}

func tentEnquiryAddress(tent content.Tent) string {
	return ContactPath + "?tent=" + url.QueryEscape(tent.MainName()) + "#enquiry"
}

// tentBookingAddress is where a tent's Book Now leads: Home, where the direct buttons then ask about that tent.
func tentBookingAddress(tent content.Tent) string {
	return HomePath + "?tent=" + string(tent.ID) + "#booking-sites"
}

// enquireHref and bookHref take along what the visitor is looking at.
func enquireHref(v *View) string {
	switch {
	case v.visit.tent != nil:
		return v.Href(tentEnquiryAddress(*v.visit.tent))
	case v.visit.offer != nil:
		return v.Href(ContactPath + "?offer=" + string(v.visit.offer.Name) + "#enquiry")
	}
	return v.Href(enquiryLink)
}

func bookHref(v *View) string {
	switch {
	case v.visit.tent != nil:
		return v.Href(tentBookingAddress(*v.visit.tent))
	case v.visit.offer != nil:
		return v.Href(HomePath + "?offer=" + string(v.visit.offer.Name) + "#booking-sites")
	}
	return v.Href(bookingLink)
}

func forTent(v *View, tent content.Tent) *View {
	return v.withVisit(visit{tent: &tent, chat: v.Site.Words.Form.Tent + ": " + tent.Name})
}

// forArticle names an offer: a page that has dates, or a card on Home.
func forArticle(v *View, article content.Article) *View {
	if !article.Home && article.Dates == (calendar.Dates{}) {
		return v
	}
	return v.withVisit(visit{offer: &article, chat: v.Site.Words.Form.About + ": " + content.PlainText(article.Title)})
}

// Choosing is the view for an address that names a tent or an offer. The key is "" if it names neither.
func Choosing(v *View, query url.Values) (chosen *View, key string) {
	if tent, ok := v.Site.Tent(query.Get("tent")); ok {
		chosen, key = forTent(v, tent), "?tent="+string(tent.ID)
		chosen.visit.query = key + "#booking-sites"
		return chosen, key
	}
	for _, article := range v.Site.Articles() {
		if string(article.Name) == query.Get("offer") && article.Contains(v.Today) && forArticle(v, article) != v {
			chosen, key = forArticle(v, article), "?offer="+string(article.Name)
			chosen.visit.query = key + "#booking-sites"
			return chosen, key
		}
	}
	return v, ""
}

// AboutOffer begins the message of a guest who came from an offer.
func AboutOffer(v *View, name string) string {
	chosen, _ := Choosing(v, url.Values{"offer": {name}})
	return chosen.visit.chat
}
