package main

import (
	"net/url"
	"strings"
	"testing"

	"camp/internal/browsertest"
)

func (o *owner) search(query string) browsertest.Page {
	return o.Get("/edit/search?q=" + url.QueryEscape(query))
}

func TestTheSearchLeadsFromWordsOnTheSiteToTheirField(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	wantContains(t, o.search("zebra").Find("main").Text(), "not found")
	o.save("/edit/site/name", "camp.short_name", "Zebra Camp")
	o.save("/edit/site/tents", "tents.0.description", "The **café** at {short_name} isn’t [far](/contact).")
	o.save("/edit/site/prices", "tents.1.price", "7654")
	o.save("/edit/page/terms", "text", "## Pets\n\n- No *llamas* at {short_name}.\n- No yaks.")
	o.save("/edit/site/captions", "captions.0.value", "An okapi at dusk")

	for query, want := range map[string]string{
		"the CAFE at zebra camp isn't far": "/edit/site/tents?at=tents.0.description",
		"₹7,654":                           "/edit/site/tents?at=tents.1.price",
		"no llamas at Zebra Camp":          "/edit/page/terms?at=text",
		"okapi":                            "/edit/media?file=",
		"Get directions":                   "/edit/site/menu-words?at=words.buttons.directions",
		"Rated 4 out of 5":                 "/edit/site/menu-words?at=words.",
		"Hello Zebra Camp, I would like":   "/edit/site/menu-words?at=words.",
	} {
		links := o.search(query).Texts(".found-texts a @href")
		wantPrefix(t, "the results for "+query, strings.Join(links, " "), want)
	}
	form := o.Get(o.search("Get directions").Texts(".found-texts a @href")[0])
	wantNoDiff(t, "the focused field", form.Texts("[data-focus] input @name"), []string{"words.buttons.directions"})
	wantLen(t, "the results for a common letter", o.search("e").Texts(".found-texts li"), 30)

	wantLen(t, "the screens for a price", o.search("₹7,654 per night").Texts("[data-found-screens] a"), 0)
	for query, want := range map[string]string{"sold-out nights": "/edit/site/sold-out", "history": "/edit/history"} {
		wantContains(t, strings.Join(o.search(query).Texts("[data-found-screens] a @href"), " "), want)
	}
}

func TestTheSearchLeadsFromATranslationToItsBoxAndItsOriginal(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/tents", "tents.0.features.1", "A hammock")
	o.save("/edit/translate/hi", o.Get("/edit/translate/hi").Texts(".translation textarea @name")[0], "ज़ेबरा झूला")

	links := o.search("जेबरा झूला").Texts(".found-texts a @href")
	wantLen(t, "links", links, 2)
	wantNoDiff(t, "the focused box", o.Get(links[0]).Texts("[data-focus] textarea"), []string{"ज़ेबरा झूला"})
	wantEqual(t, "the link to the original", links[1], "/edit/site/tents?at=tents.0.features.1")
	wantContains(t, o.search("दिसंबर").Find(".found-texts").Text(), "This translation is built in")
}
