package views

import (
	"net/url"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// Href is an address of this site, such as "/contact#enquiry", in the snapshot's language.
func (v *View) Href(address string) string {
	prefix, rest := v.Site.PathPrefix(), strings.TrimPrefix(address, "/")
	if v.table != nil && v.preview != nil {
		prefix = v.preview.Root + prefix
	}
	if isHome := rest == "" || rest[0] == '#' || rest[0] == '?'; isHome && prefix != "" {
		return prefix + rest
	}
	return prefix + address
}

// linkHref keeps an owner's link in the visitor's language. It is "" while its page is out of its dates, or gone.
func linkHref(v *View, link content.Link) string {
	if href := pageHref(v, link); href != "" && (link.URL().RawQuery == "" || link.LocalPath() == "") {
		return href
	}
	if r, ok := v.Site.Redirect(link.URL()); ok && (r.From.Query != "" || pageHref(v, link) == "") {
		if _, place, named := strings.Cut(string(link), "#"); named && !strings.Contains(string(r.To), "#") {
			r.To += content.Link("#" + place)
		}
		link = r.To
	}
	return pageHref(v, link)
}

func pageHref(v *View, link content.Link) string {
	path := link.LocalPath()
	_, isPage := v.byPath[path]
	_, namesItsLanguage := v.byPath[v.Site.WithoutPathPrefix(path)]
	switch {
	case isPage:
		return v.Href(string(link))
	case path == "" || content.IsFileRoute(path) || namesItsLanguage:
		return string(link)
	}
	return ""
}

// textHref is linkHref for a text that may stand on any page. There, a place alone is on Home.
func textHref(v *View, link content.Link) string {
	if strings.HasPrefix(string(link), "#") {
		link = HomePath + link
	}
	return linkHref(v, link)
}

// RedirectTarget is where a redirect leads today, or "" if that is an offer which has ended.
func RedirectTarget(v *View, r content.Redirect) string {
	if strings.HasPrefix(string(r.To), "#") {
		r.To = HomePath + r.To
	}
	return pageHref(v, r.To)
}

func enquireAbout(tent content.Tent) string {
	return ContactPath + "?tent=" + url.QueryEscape(tent.MainName()) + "#enquiry"
}

// bookTent is where a tent's Book Now leads: Home, where the direct buttons then ask about that tent.
func bookTent(tent content.Tent) string {
	return HomePath + "?tent=" + string(tent.ID) + "#booking-sites"
}

// enquireHref and bookHref take along what the visitor is looking at.
func enquireHref(v *View) string {
	switch {
	case v.visit.tent != nil:
		return v.Href(enquireAbout(*v.visit.tent))
	case v.visit.offer != nil:
		return v.Href(ContactPath + "?offer=" + string(v.visit.offer.Name) + "#enquiry")
	}
	return v.Href(enquiryLink)
}

func bookHref(v *View) string {
	switch {
	case v.visit.tent != nil:
		return v.Href(bookTent(*v.visit.tent))
	case v.visit.offer != nil:
		return v.Href(HomePath + "?offer=" + string(v.visit.offer.Name) + "#booking-sites")
	}
	return v.Href(bookingLink)
}

func forTent(v *View, tent content.Tent) *View {
	return v.with(visit{tent: &tent, chat: v.Site.Words.Form.Tent + ": " + tent.Name})
}

// forArticle names an offer: a page that has dates, or a card on Home.
func forArticle(v *View, article content.Article) *View {
	if !article.Home && article.Dates == (calendar.Dates{}) {
		return v
	}
	return v.with(visit{offer: &article, chat: v.Site.Words.Form.About + ": " + content.PlainText(article.Title)})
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
