package views

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"camp/content"
	"camp/internal/enquiry"
	"camp/internal/mail"
	"camp/internal/outbox"
)

func mailSite(t *testing.T, swaps ...string) *content.Site {
	site, problems := content.Parse([]byte(strings.NewReplacer(swaps...).Replace(string(content.Sample))))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return site
}

func bothMails(t *testing.T, site *content.Site, e enquiry.Enquiry) (notice, thanks mail.Content) {
	e.Reference, e.Received = "K7QM-3XPD", time.Date(2027, 1, 1, 20, 0, 0, 0, time.UTC)
	e.RaiseFlags(site)
	notice, err := NoticeMail(site, e)
	if err != nil {
		t.Fatal(err)
	}
	thanks, err = AcknowledgementMail(site, "https://camp.example", e)
	if err != nil {
		t.Fatal(err)
	}
	return notice, thanks
}

func readMail(t *testing.T, m mail.Content) (text string, links []string) {
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(m.HTML))
	if err != nil {
		t.Fatal(err)
	}
	if doc.Find("script, img").Length() > 0 {
		t.Errorf("typed text became markup in %q", m.Subject)
	}
	return doc.Find("body").Text(), doc.Find("a").Map(func(_ int, a *goquery.Selection) string { return a.AttrOr("href", "") })
}

func wantInMail(t *testing.T, m mail.Content, wants ...string) {
	t.Helper()
	shown, _ := readMail(t, m)
	for _, want := range wants {
		if !strings.Contains(shown, want) || !strings.Contains(m.Text, want) {
			t.Errorf("%q lacks %q in one of its parts:\n%s", m.Subject, want, m.Text)
		}
	}
}

func TestMailsHoldTheEnquiry(t *testing.T) {
	site := mailSite(t)
	notice, thanks := bothMails(t, site, enquiry.Enquiry{Fields: enquiry.Fields{
		Name: "शर्मा, राज", Email: "a?b&c@example.org", Phone: "+91 81234-56789", Checkin: "2027-01-15", Checkout: "2027-01-28",
		Guests: "47", Tent: "Swiss Tent", Message: "<script>alert(1)</script> & <img src=x>",
	}})
	if notice.Subject != "New Contact Form Submission - Thar Royal Sands Desert Camp - शर्मा, राज, K7QM-3XPD" || thanks.Subject != "Thank you for contacting Thar Royal Sands Desert Camp!" {
		t.Errorf("subjects %q and %q", notice.Subject, thanks.Subject)
	}
	for _, m := range []mail.Content{notice, thanks} {
		wantInMail(t, m, "शर्मा, राज", "K7QM-3XPD", "15 January 2027", "28 January 2027", "47", "Swiss Tent", "<script>alert(1)</script> & <img src=x>")
	}
	wantInMail(t, notice, "a?b&c@example.org", "+91 81234-56789", "Summary", "13", "2 January 2027, 1:30 AM IST")
	wantInMail(t, thanks, "+91 00000 00001")
	if strings.Contains(notice.Text, site.Words.Mail.Flags) {
		t.Errorf("a sound enquiry is flagged:\n%s", notice.Text)
	}
	_, links := readMail(t, notice)
	if len(links) != 3 || !strings.HasPrefix(links[0], "mailto:a%3Fb") || links[1] != "tel:+918123456789" || !strings.HasPrefix(links[2], "https://wa.me/918123456789?text=Hello") {
		t.Errorf("links %q", links)
	}
}

func TestMailFlagsWhatTheCampShouldCheck(t *testing.T) {
	site := mailSite(t, "#  - name: Summer", "  - name: Summer", "#    from: 1 May", "    from: 1 May", "#    to: 31 July", "    to: 31 July")
	words := site.Words.Mail
	for flag, e := range map[string]enquiry.Enquiry{
		words.FlagReversedDates:     {Fields: enquiry.Fields{Checkin: "2027-02-02", Checkout: "2027-02-01"}},
		words.FlagPastDate:          {Fields: enquiry.Fields{Checkin: "2027-01-01"}},
		words.FlagClosedDates:       {Fields: enquiry.Fields{Checkin: "2027-04-29", Checkout: "2027-05-02"}},
		words.FlagDotlessEmail:      {Fields: enquiry.Fields{Email: "someone@gmail"}},
		words.FlagBadPhone:          {Fields: enquiry.Fields{Phone: "81234"}},
		words.FlagNoAcknowledgement: {Acknowledgement: outbox.Delivery{State: outbox.Withheld}},
	} {
		if e.Email == "" {
			e.Email = "guest@example.org"
		}
		notice, _ := bothMails(t, site, e)
		wantInMail(t, notice, flag)
		if strings.Count(notice.Text, "\n- ") != 1 {
			t.Errorf("want only %q in:\n%s", flag, notice.Text)
		}
	}
}

func TestMailToTheGuestIsNoUseToASpammer(t *testing.T) {
	const bait = "https://spam.example/a www.spam.example SPAM。EXAMPLE me@spam.example 192.0.2.7/x spam.\u200bexample "
	_, thanks := bothMails(t, mailSite(t), enquiry.Enquiry{Fields: enquiry.Fields{Name: bait, Tent: bait, Message: strings.Repeat(bait, 50)}})
	shown, links := readMail(t, thanks)
	if !slices.Equal(links, []string{"https://camp.example", "tel:+910000000001", "https://wa.me/910000000001?text=Hello%2C%20I%20am%20writing%20about%20my%20enquiry%20K7QM-3XPD."}) {
		t.Errorf("links %q", links)
	}
	live := regexp.MustCompile(`(?i)spam[.。]\S|://spam|www\.\S|192\.0\.2\.7`)
	if found := live.FindString(shown + thanks.Text); found != "" || len(thanks.Text) > 1600 {
		t.Errorf("found %q in %d bytes:\n%s", found, len(thanks.Text), thanks.Text)
	}
}

func TestMailsOfAnotherCampHoldNoTraceOfTheSample(t *testing.T) {
	site := mailSite(t, "Thar Royal Sands", "Pine Hollow", "00000 00001", "00000 00009", "#8f2f1f", "#12451a", "support@", "hello@")
	notice, thanks := bothMails(t, site, enquiry.Enquiry{Fields: enquiry.Fields{Name: "Guest", Email: "guest@example.org"}})
	for _, m := range []mail.Content{notice, thanks} {
		all := m.Subject + m.Text + m.HTML
		if trace := regexp.MustCompile(`Thar|Jaisalmer|00001|8f2f1f|support@`).FindString(all); trace != "" || !strings.Contains(all, "background:#12451a") {
			t.Errorf("%q holds %q, or lacks the camp's colour", m.Subject, trace)
		}
	}
}
