package views

import (
	"net/url"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// Href is an address of this site, such as "/contact#enquiry", in the view's language.
func (v *View) Href(address string) string { return v.links.Href(address) }

// RedirectTarget is where a redirect leads today, or "" if it leads to an offer that has ended.
func RedirectTarget(view *View, redirect content.Redirect) string {
	return view.links.RedirectTarget(redirect)
}

func tentEnquiryAddress(tent content.Tent) string {
	return ContactPath + "?tent=" + url.QueryEscape(tent.MainName()) + "#enquiry"
}

// tentBookingAddress is where a tent's Book Now leads: Home, where the direct buttons then ask about that tent.
func tentBookingAddress(tent content.Tent) string {
	return HomePath + "?tent=" + string(tent.ID) + "#booking-sites"
}

// enquireHref and bookHref take along what the visitor is looking at.
func enquireHref(view *View) string {
	switch {
	case view.visit.tent != nil:
		return view.Href(tentEnquiryAddress(*view.visit.tent))
	case view.visit.offer != nil:
		return view.Href(ContactPath + "?offer=" + string(view.visit.offer.Name) + "#enquiry")
	}
	return view.Href(enquiryLink)
}

func bookHref(view *View) string {
	switch {
	case view.visit.tent != nil:
		return view.Href(tentBookingAddress(*view.visit.tent))
	case view.visit.offer != nil:
		return view.Href(HomePath + "?offer=" + string(view.visit.offer.Name) + "#booking-sites")
	}
	return view.Href(bookingLink)
}

func forTent(view *View, tent content.Tent) *View {
	return view.withVisit(visit{tent: &tent, chat: view.Site.Words.Form.Tent + ": " + tent.Name})
}

// forArticle names an offer: a page that has dates, or a card on Home.
func forArticle(view *View, article content.Article) *View {
	if !article.Home && article.Dates == (calendar.Dates{}) {
		return view
	}
	return view.withVisit(
		visit{offer: &article, chat: view.Site.Words.Form.About + ": " + content.PlainText(article.Title)},
	)
}

// Choosing is the view for an address that names a tent or an offer. The key is "" if it names neither.
func Choosing(view *View, query url.Values) (chosen *View, key string) {
	if tent, ok := view.Site.Tent(query.Get("tent")); ok {
		chosen, key = forTent(view, tent), "?tent="+string(tent.ID)
		chosen.visit.query = key + "#booking-sites"
		return chosen, key
	}
	for _, article := range view.Site.Articles() {
		if string(article.Name) == query.Get("offer") && article.Contains(view.Today) &&
			forArticle(view, article) != view {
			chosen, key = forArticle(view, article), "?offer="+string(article.Name)
			chosen.visit.query = key + "#booking-sites"
			return chosen, key
		}
	}
	return view, ""
}

// AboutOffer begins the message of a guest who came from an offer.
func AboutOffer(view *View, name string) string {
	chosen, _ := Choosing(view, url.Values{"offer": {name}})
	return chosen.visit.chat
}
