package messages

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

func sampleSite(t *testing.T, swaps ...string) *content.Site {
	site, problems := content.Parse([]byte(strings.NewReplacer(swaps...).Replace(string(content.Sample))))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return site
}

func writerOf(site *content.Site) Writer {
	return Writer{Site: site, BaseURL: "https://camp.example", Today: calendar.ParseISO("2027-01-01")}
}

func writeBothMails(t *testing.T, site *content.Site, e enquiry.Enquiry) (notice, thanks mail.Content) {
	e.Reference, e.Received = "K7QM-3XPD", time.Date(2027, 1, 1, 20, 0, 0, 0, time.UTC)
	e.SetFlags(site)
	notice, err := writerOf(site).Notice(e)
	if err != nil {
		t.Fatal(err)
	}
	thanks, err = writerOf(site).Acknowledgement(e)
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
	return doc.Find("body").
			Text(),
		doc.Find("a").
			Map(func(_ int, a *goquery.Selection) string { return a.AttrOr("href", "") })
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
	site := sampleSite(t)
	notice, thanks := writeBothMails(t, site, enquiry.Enquiry{Fields: enquiry.Fields{
		Name:     "शर्मा, राज",
		Email:    "a?b&c@example.org",
		Phone:    "+91 81234-56789",
		Checkin:  "2027-01-15",
		Checkout: "2027-01-28",
		Guests:   "47",
		Tent:     "Swiss Tent",
		Message:  "<script>alert(1)</script> & <img src=x>",
	}})
	if notice.Subject != "New Contact Form Submission - Thar Royal Sands Desert Camp - शर्मा, राज, K7QM-3XPD" ||
		thanks.Subject != "Thank you for contacting Thar Royal Sands Desert Camp!" {
		t.Errorf("subjects %q and %q", notice.Subject, thanks.Subject)
	}
	for _, m := range []mail.Content{notice, thanks} {
		wantInMail(
			t,
			m,
			"शर्मा, राज",
			"K7QM-3XPD",
			"15 January 2027",
			"28 January 2027",
			"47",
			"Swiss Tent",
			"<script>alert(1)</script> & <img src=x>",
		)
	}
	wantInMail(t, notice, "a?b&c@example.org", "+91 81234-56789", "Summary", "13", "2 January 2027, 1:30 AM IST")
	wantInMail(t, thanks, "+91 00000 00001")
	if strings.Contains(notice.Text, site.Words.Mail.Flags) {
		t.Errorf("a sound enquiry is flagged:\n%s", notice.Text)
	}
	_, links := readMail(t, notice)
	if len(links) != 3 || !strings.HasPrefix(links[0], "mailto:a%3Fb") || links[1] != "tel:+918123456789" ||
		!strings.HasPrefix(links[2], "https://wa.me/918123456789?text=Hello") {
		t.Errorf("links %q", links)
	}
}

func TestMailFlagsWhatTheCampShouldCheck(t *testing.T) {
	site := sampleSite(
		t,
		"#  - name: Summer",
		"  - name: Summer",
		"#    from: 1 May",
		"    from: 1 May",
		"#    to: 31 July",
		"    to: 31 July",
	)
	words := site.Words.Mail
	for flag, e := range map[string]enquiry.Enquiry{
		words.FlagReversedDates: {Fields: enquiry.Fields{Checkin: "2027-02-02", Checkout: "2027-02-01"}},
		words.FlagPastDate:      {Fields: enquiry.Fields{Checkin: "2027-01-01"}},
		words.FlagClosedDates:   {Fields: enquiry.Fields{Checkin: "2027-04-29", Checkout: "2027-05-02"}},
		words.FlagDotlessEmail:  {Fields: enquiry.Fields{Email: "someone@gmail"}},
		words.FlagBadPhone:      {Fields: enquiry.Fields{Phone: "81234"}},
		words.FlagSecondEnquiry.Fill("reference", "BBBB-2222"):     {Follows: "BBBB-2222"},
		words.FlagAssumedCountry.Fill("number", "+44 7400 123456"): {Fields: enquiry.Fields{Phone: "447400123456"}},
		words.FlagNoAcknowledgement:                                {Acknowledgement: outbox.Delivery{State: outbox.Withheld}},
	} {
		if e.Email == "" {
			e.Email = "guest@example.org"
		}
		notice, _ := writeBothMails(t, site, e)
		wantInMail(t, notice, flag)
		if strings.Count(notice.Text, "\n- ") != 1 {
			t.Errorf("want only %q in:\n%s", flag, notice.Text)
		}
	}
}

func TestMailToTheGuestIsNoUseToASpammer(t *testing.T) {
	const bait = "https://spam.example/a www.spam.example SPAM。EXAMPLE me@spam.example 192.0.2.7/x spam.\u200bexample "
	_, thanks := writeBothMails(
		t,
		sampleSite(t),
		enquiry.Enquiry{Fields: enquiry.Fields{Name: bait, Tent: bait, Message: strings.Repeat(bait, 50)}},
	)
	shown, links := readMail(t, thanks)
	if !slices.Equal(
		links,
		[]string{
			"https://camp.example",
			"tel:+910000000001",
			"https://wa.me/910000000001?text=Hello%2C%20I%20am%20writing%20about%20my%20enquiry%20K7QM-3XPD.",
		},
	) {
		t.Errorf("links %q", links)
	}
	live := regexp.MustCompile(`(?i)spam[.。]\S|://spam|www\.\S|192\.0\.2\.7`)
	if found := live.FindString(shown + thanks.Text); found != "" || len(thanks.Text) > 1600 {
		t.Errorf("found %q in %d bytes:\n%s", found, len(thanks.Text), thanks.Text)
	}
}

func TestMailsOfAnotherCampHoldNoTraceOfTheSample(t *testing.T) {
	site := sampleSite(
		t,
		"Thar Royal Sands",
		"Pine Hollow",
		"00000 00001",
		"00000 00009",
		"#8f2f1f",
		"#12451a",
		"support@",
		"hello@",
	)
	notice, thanks := writeBothMails(
		t,
		site,
		enquiry.Enquiry{Fields: enquiry.Fields{Name: "Guest", Email: "guest@example.org"}},
	)
	for _, m := range []mail.Content{notice, thanks} {
		all := m.Subject + m.Text + m.HTML
		if trace := regexp.MustCompile(`Thar|Jaisalmer|00001|8f2f1f|support@`).
			FindString(all); trace != "" ||
			!strings.Contains(all, "background:#12451a") {
			t.Errorf("%q holds %q, or lacks the camp's colour", m.Subject, trace)
		}
	}
}

func TestTheNoticesSubjectTakesTheGuestTheDateAndTheReference(t *testing.T) {
	site := sampleSite(t, "\ncamp:\n", "\nwords: {mail: {notice_subject: '{reference} {Guest} {checkin}'}}\ncamp:\n")
	notice, _ := writeBothMails(
		t,
		site,
		enquiry.Enquiry{Fields: enquiry.Fields{Name: "{checkin}\u202e", Checkin: "2027-01-15"}},
	)
	if notice.Subject != "K7QM-3XPD {checkin} Fri 15 January 2027" {
		t.Errorf("subject %q", notice.Subject)
	}
}

func TestEveryMessageShowsTheEstimateAndTheOwnersNameTheLanguage(t *testing.T) {
	site := sampleSite(t)
	e := enquiry.Enquiry{
		Fields: enquiry.Fields{
			Name:    "Asha",
			Email:   "a@example.org",
			Phone:   "07400 123456 / 447400123456",
			Message: "From 15.01.2027, for 2.5 days",
		},
		Language:  "hi",
		Estimate:  []tariff.Quote{{Tent: "Swiss Tent", Nights: 2, Total: 125000}},
		FromInbox: true,
	}
	notice, thanks := writeBothMails(t, site, e)
	e.SetFlags(site)
	digest, _, err := writerOf(site).Digest(slices.Values([]enquiry.Enquiry{e}), false)
	if err != nil {
		t.Fatal(err)
	}
	pushed := writerOf(site).TelegramNotice(e)
	hindi := site.Versions()[1]
	wantInMail(t, thanks, ": ₹1,25,000", e.Message, hindi.Camp.PaymentNote, hindi.Words.Estimate.Note)
	wantInMail(t, notice, site.Words.Mail.ReplyButtonHint, "Call +91 74001 23456", "Call +44 7400 123456")
	for _, m := range []mail.Content{notice, digest, mail.PlainContent("push", pushed.Text)} {
		wantInMail(
			t,
			m,
			"Asha",
			"Swiss Tent: ₹1,25,000",
			e.Message,
			site.Words.Estimate.Note,
			"हिन्दी",
			"so +44 7400 123456 is our guess",
		)
	}
	if !strings.HasPrefix(pushed.Button.URL, "https://wa.me/917400123456?text=") ||
		!strings.Contains(pushed.Button.URL, "Asha") {
		t.Errorf("the button is %+v", pushed.Button)
	}
}

func TestReferencesStayWholeAndButtonsAreCells(t *testing.T) {
	notice, thanks := writeBothMails(t, sampleSite(t), enquiry.Enquiry{Follows: "BBBB-2222"})
	for m, want := range map[mail.Content]string{notice: "BBBB-2222K7QM-3XPD", thanks: "K7QM-3XPD"} {
		doc, err := goquery.NewDocumentFromReader(strings.NewReader(m.HTML))
		if err != nil {
			t.Fatal(err)
		}
		if whole := doc.Find(`[style="white-space:nowrap"]`).
			Text(); whole != want ||
			doc.Find("a").Length() != doc.Find(`td[bgcolor][style*=padding] > a`).Length() {
			t.Errorf("%s keeps %q whole, or has a button that is no cell", m.Subject, whole)
		}
	}
}

func TestADigestIsInFullThenBriefThenEnds(t *testing.T) {
	e := enquiry.Enquiry{Reference: "K7QM-3XPD", Fields: enquiry.Fields{
		Name: strings.Repeat(
			"र",
			200,
		),
		Email:   strings.Repeat("a", 240) + "@example.org",
		Message: strings.Repeat("<script>र\n", 500),
	}}
	digest, n, err := writerOf(sampleSite(t)).Digest(slices.Values(slices.Repeat([]enquiry.Enquiry{e}, 5000)), false)
	readMail(t, digest)
	full := strings.Count(digest.Text, "\nEmail: ")
	if err != nil || full < 50 || n < full+500 || n == 5000 || strings.Count(digest.Text, "K7QM-3XPD ·") != n-full ||
		len(digest.Text+digest.HTML) > 3<<20 {
		t.Errorf("%d enquiries, %d in full, in %d bytes; %v", n, full, len(digest.Text+digest.HTML), err)
	}
}
