package handlers

// These tests follow a guest whose browser runs no scripts. What such a guest sees on the screen, such as whether the
// reference is in view, is tested with a real browser in the folder e2e.

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
	"camp/views"
)

// follow opens the first link that matches the selector.
func (v *visitor) follow(t *testing.T, page testPage, selector string) testPage {
	t.Helper()
	href, found := page.Find(selector).Attr("href")
	if !found {
		t.Fatalf("%s: no link matches %s", page.URL.RequestURI(), selector)
	}
	return v.get(must(page.URL.Parse(href)).RequestURI())
}

// pressSeeTheCost types into the enquiry form and presses the button with that label, which asks for the estimate.
func (v *visitor) pressSeeTheCost(t *testing.T, form testPage, label string, typed ...string) testPage {
	t.Helper()
	form.wantTexts(t, pageTexts{"button.form__estimate": {label}})
	action, _, _ := strings.Cut(form.Texts("button.form__estimate @formaction")[0], "#")
	return v.request(http.MethodPost, action, form.EnquiryFormValues(typed...).Encode())
}

// description returns the text that a screen reader reads after the label of the field with that id.
func (page testPage) description(id string) string {
	var texts []string
	for describingID := range strings.FieldsSeq(page.Find("#"+id).AttrOr("aria-describedby", "")) {
		texts = append(texts, page.Texts("#"+describingID)...)
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}

// chatText returns the message that a WhatsApp link starts with.
func chatText(link string) string {
	return must(url.Parse(link)).Query().Get("text")
}

// sharedChatText returns the message that all of the page's WhatsApp links start with.
func (page testPage) sharedChatText(t *testing.T) string {
	t.Helper()
	var texts []string
	for _, link := range page.Texts("a[href*='wa.me'] @href") {
		texts = append(texts, chatText(link))
	}
	if len(texts) <= 3 {
		t.Fatalf("WhatsApp links = %d, want more than 3", len(texts))
	}
	distinct := slices.Compact(texts)
	if len(distinct) != 1 {
		t.Fatalf("the WhatsApp links have different texts: %q", distinct)
	}
	return distinct[0]
}

func wantMatch(t *testing.T, what, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("%s = %q, want a match for %q", what, text, pattern)
	}
}

// stayForThree returns the fields of a guest who asks for two nights for three people, followed by the changes.
func stayForThree(changes ...string) []string {
	stay := guestFields("phone", "+91 00000 00001", "adults", "3", "checkin", "2090-01-15", "checkout", "2090-01-17")
	return append(stay, changes...)
}

func TestAGuestGoesFromATentToASentEnquiryAndARefreshSendsNothingTwice(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	tents := browser.follow(t, browser.get("/"), "#menu a:contains('Tent Facilities')")
	form := browser.follow(t, tents, "a[aria-label='Enquire: Super Deluxe Swiss Tent']")
	wantEqual(t, "the chosen tent", form.EnquiryFormValues().Get("tent"), "Super Deluxe Swiss Tent")

	refused := browser.submit(form, guestFields("name", " ")...).wantOutcome(t, 422, views.Invalid)
	wantEqual(t, "the description of the Name field", refused.description("name"), "Please fill this in.")
	wantEqual(t, "the Email field", refused.EnquiryFormValues().Get("email"), "guest@example.org")

	sent := browser.submit(refused, "name", "Sample Guest").wantOutcome(t, 200, views.Sent)
	browser.get(sent.URL.RequestURI())
	site.wantStored(1, 2)
	mails := site.brevo.Accepted()
	wantMatch(t, "the notice's subject", mails[0].Subject, "^New Contact Form Submission")
	wantMatch(t, "the acknowledgement's subject", mails[1].Subject, "^Thank you for contacting")
}

func TestAFamilySeesItsOwnTotalAndItIsStored(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	browser.get("/about?utm_source=instagram")
	tentPage := browser.get("/tent-facilities/deluxe-swiss-tent")
	form := browser.follow(t, tentPage, ".bar a:contains('Enquire')")
	wantEqual(t, "the chosen tent", form.EnquiryFormValues().Get("tent"), "Deluxe Swiss Tent")

	family := stayForThree(
		"checkin",
		"2090-12-30",
		"checkout",
		"2091-01-01",
		"adults",
		"2",
		"child_count",
		"1",
		"children",
		"9",
	)
	priced := browser.pressSeeTheCost(t, form, "See the cost", family...)
	wantEqual(t, "the total", priced.Find(".estimate .price").First().Text(), "₹23,748")

	sent := browser.submit(priced).wantOutcome(t, 200, views.Sent)
	reloaded := browser.get(sent.URL.RequestURI())
	wantEqual(t, "the Name field after a reload", reloaded.EnquiryFormValues().Get("name"), "")

	stored := site.wantStored(1, 2)[0]
	wantEqual(t, "the stored children", stored.Children, "9")
	// Only a script remembers the campaign from an earlier page.
	wantEqual(t, "the stored source", stored.Source, "")
	if len(stored.Estimate) != 1 {
		t.Fatalf("stored quotes = %d, want 1", len(stored.Estimate))
	}
	wantEqual(t, "the stored total", stored.Estimate[0].Total, 23748)
}

func TestAHindiEnquiryGoesThroughWithItsEstimate(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	form := browser.get("/hi/contact?tent=deluxe-swiss-tent")
	priced := browser.pressSeeTheCost(t, form, "ख़र्च देखें", stayForThree("name", "अतिथि")...)
	wantMatch(t, "the estimate", priced.Texts(".estimate")[0], `2 रातें, 3 वयस्क, 1 टेंट\s*₹15,998`)
	chat := chatText(priced.Texts("[data-part=whatsapp] @href")[0])
	wantMatch(t, "the WhatsApp text", chat, `(?s)^नमस्ते.*टेंट: डीलक्स स्विस टेंट\nचेक-इन: 15 जनवरी 2090`)

	sent := browser.submit(priced).wantOutcome(t, 200, views.Sent)
	wantContains(t, "the answer", sent.Find(".outcome").Text(), "आपका संदेश भेज दिया गया!")
	stored := site.wantStored(1, 2)[0]
	wantEqual(t, "the stored name", stored.Name, "अतिथि")
	wantEqual(t, "the stored language", stored.Language, "hi")
	wantEqual(t, "the stored tent", stored.Tent, "Deluxe Swiss Tent")
}

func TestWhenMailFailsTheChatLinksCarryTheStayAndTheReference(t *testing.T) {
	site := startSite(t)
	site.brevo.FailWith(mailtest.Refuse(500, "", ""))
	browser := site.visitor()
	form := browser.get("/contact?tent=Deluxe+Swiss+Tent")
	wantMatch(t, "the WhatsApp text before sending", form.sharedChatText(t), `\.\nTent: Deluxe Swiss Tent$`)

	saved := browser.submit(form, stayForThree()...).wantOutcome(t, 200, views.Saved)
	want := `
Tent: Deluxe Swiss Tent
Check-in: 15 January 2090
Check-out: 17 January 2090
Adults: 3
Estimate: Deluxe Swiss Tent: ₹15,998 (2 nights, 3 adults, 1 tent)
· Deluxe Swiss Tent (1 tent × 2 nights × ₹5,999): ₹11,998
· Extra adult (1 × 2 nights × ₹2,000): ₹4,000
Reference: ` + saved.Texts(".reference")[0]
	wantContains(t, "the WhatsApp text after sending", saved.sharedChatText(t), want)
}

func TestThePhoneFieldAsksForTheCountryCode(t *testing.T) {
	form := startSite(t).visitor().get("/contact")
	wantContains(t, "the description of the Phone field", form.description("phone"), "country code")
}

func TestATentsBookNowGivesTheDirectButtonsThatTent(t *testing.T) {
	browser := startSite(t).visitor()
	home := browser.follow(t, browser.get("/tent-facilities"), ".tent:nth-child(2) a:contains('Book Now')")
	chatLink := home.Texts("#booking-sites .direct a @href")[0]
	wantMatch(t, "the first direct button's link", chatLink, `wa\.me.*Super%20Deluxe%20Swiss%20Tent$`)
	form := browser.follow(t, home, "#booking-sites .direct a:last-of-type")
	form.wantTexts(t, pageTexts{"#tent [selected]": {"Super Deluxe Swiss Tent"}})
}

func TestAnOffersLinkToTheFormNamesTheOfferInTheMessage(t *testing.T) {
	offer := ownerFiles{"pages/offer.md": "---\ntitle: Diwali offer\nmenu: header\nhome: true\n---\nA sample page.\n"}
	browser := startSite(t, withFiles(offer)).visitor()
	links := browser.get("/offer").Texts("main a[href*=contact] @href")
	form := browser.get(links[len(links)-1])
	wantContains(t, "the Message field", form.EnquiryFormValues().Get("message"), "Diwali offer")
}

func TestTheGallerysPhotosAndVideosArePlainLinks(t *testing.T) {
	withClips := startSite(t).visitor()
	gallery := withClips.get("/gallery")
	withClips.Header.Set("Range", "bytes=0-99")
	clip := withClips.follow(t, gallery, "[data-part=video]")
	clip.wantStatus(t, http.StatusPartialContent)
	clip.wantHeader(t, "Content-Type", "video/mp4")
	wantEqual(t, "bytes of the clip", len(clip.HTML), 100)

	withManyPhotos := startSite(t, withPhotos(t, numberedPhotos(40)...)).visitor()
	longer := withManyPhotos.follow(t, withManyPhotos.get("/gallery"), "a:contains('Load More Images')")
	photo := withManyPhotos.follow(t, longer, "#card-17 [data-part=photo]")
	wantMatch(t, "the photo's path", photo.URL.Path, "^/gallery-images/")
	wantMatch(t, "the photo's Content-Type", photo.Header.Get("Content-Type"), "^image/")
}
