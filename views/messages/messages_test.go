package messages

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

func TestMailsHoldTheEnquiry(t *testing.T) {
	site := sampleSite(t)
	typed := enquiry.Fields{
		Name:     "शर्मा, राज",
		Email:    "a?b&c@example.org",
		Phone:    "+91 81234-56789",
		Checkin:  "2027-01-15",
		Checkout: "2027-01-28",
		Guests:   "47",
		Tent:     "Swiss Tent",
		Message:  "<script>alert(1)</script> & <img src=x>",
	}
	notice, acknowledgement := writeBothMails(t, site, enquiry.Enquiry{Fields: typed})

	const noticeSubject = "New Contact Form Submission - Thar Royal Sands Desert Camp - शर्मा, राज, K7QM-3XPD"
	if notice.Subject != noticeSubject {
		t.Errorf("subject of the notice = %q, want %q", notice.Subject, noticeSubject)
	}
	if want := "Thank you for contacting Thar Royal Sands Desert Camp!"; acknowledgement.Subject != want {
		t.Errorf("subject of the acknowledgement = %q, want %q", acknowledgement.Subject, want)
	}
	for _, message := range []mail.Content{notice, acknowledgement} {
		wantInMail(t, message, typed.Name, typed.Guests, typed.Tent, typed.Message)
		wantInMail(t, message, "K7QM-3XPD", "15 January 2027", "28 January 2027")
	}
	wantInMail(t, notice, typed.Email, typed.Phone, "Summary", "13", "2 January 2027, 1:30 AM IST")
	wantInMail(t, acknowledgement, "+91 00000 00001")
	if strings.Contains(notice.Text, site.Words.Mail.Flags) {
		t.Errorf("an enquiry with nothing to check is flagged:\n%s", notice.Text)
	}

	_, links := readMail(t, notice)
	if len(links) != 3 {
		t.Fatalf("links of the notice = %q, want 3", links)
	}
	if want := "mailto:a%3Fb"; !strings.HasPrefix(links[0], want) {
		t.Errorf("reply link = %q, want the prefix %q", links[0], want)
	}
	if want := "tel:+918123456789"; links[1] != want {
		t.Errorf("call link = %q, want %q", links[1], want)
	}
	if want := "https://wa.me/918123456789?text=Hello"; !strings.HasPrefix(links[2], want) {
		t.Errorf("WhatsApp link = %q, want the prefix %q", links[2], want)
	}
}

func TestMailFlagsWhatTheCampShouldCheck(t *testing.T) {
	withSummerClosure := []string{
		"#  - name: Summer", "  - name: Summer",
		"#    from: 1 May", "    from: 1 May",
		"#    to: 31 July", "    to: 31 July",
	}
	site := sampleSite(t, withSummerClosure...)
	words := site.Words.Mail
	typed := func(fields enquiry.Fields) enquiry.Enquiry { return enquiry.Enquiry{Fields: fields} }
	tests := []struct {
		flag    string
		enquiry enquiry.Enquiry
	}{
		{words.FlagReversedDates, typed(enquiry.Fields{Checkin: "2027-02-02", Checkout: "2027-02-01"})},
		{words.FlagPastDate, typed(enquiry.Fields{Checkin: "2027-01-01"})},
		{words.FlagClosedDates, typed(enquiry.Fields{Checkin: "2027-04-29", Checkout: "2027-05-02"})},
		{words.FlagDotlessEmail, typed(enquiry.Fields{Email: "someone@gmail"})},
		{words.FlagBadPhone, typed(enquiry.Fields{Phone: "81234"})},
		{words.FlagSecondEnquiry.Fill("reference", "BBBB-2222"), enquiry.Enquiry{Follows: "BBBB-2222"}},
		{words.FlagAssumedCountry.Fill("number", "+44 7400 123456"), typed(enquiry.Fields{Phone: "447400123456"})},
		{words.FlagNoAcknowledgement, enquiry.Enquiry{Acknowledgement: outbox.Delivery{State: outbox.Withheld}}},
	}
	for _, test := range tests {
		if test.enquiry.Email == "" {
			test.enquiry.Email = "guest@example.org"
		}
		notice, _ := writeBothMails(t, site, test.enquiry)
		wantInMail(t, notice, test.flag)
		if flags := strings.Count(notice.Text, "\n- "); flags != 1 {
			t.Errorf("number of flags = %d, want only %q in:\n%s", flags, test.flag, notice.Text)
		}
	}
}

func TestMailToTheGuestIsNoUseToASpammer(t *testing.T) {
	const spam = "https://spam.example/a www.spam.example SPAM。EXAMPLE me@spam.example 192.0.2.7/x spam.\u200bexample "
	typed := enquiry.Fields{Name: spam, Tent: spam, Message: strings.Repeat(spam, 50)}
	_, acknowledgement := writeBothMails(t, sampleSite(t), enquiry.Enquiry{Fields: typed})

	htmlText, links := readMail(t, acknowledgement)
	wantLinks := []string{
		"https://camp.example",
		"tel:+910000000001",
		"https://wa.me/910000000001?text=Hello%2C%20I%20am%20writing%20about%20my%20enquiry%20K7QM-3XPD.",
	}
	if !slices.Equal(links, wantLinks) {
		t.Errorf("links = %q, want %q", links, wantLinks)
	}
	spamLink := regexp.MustCompile(`(?i)spam[.。]\S|://spam|www\.\S|192\.0\.2\.7`)
	if found := spamLink.FindString(htmlText + acknowledgement.Text); found != "" {
		t.Errorf("%q could become a link in:\n%s", found, acknowledgement.Text)
	}
	if size := len(acknowledgement.Text); size > 1600 {
		t.Errorf("size of the text part = %d bytes, want at most 1600", size)
	}
}

func TestMailsOfAnotherCampHoldNoTraceOfTheSample(t *testing.T) {
	anotherCamp := []string{
		"Thar Royal Sands", "Pine Hollow",
		"00000 00001", "00000 00009",
		"#8f2f1f", "#12451a",
		"support@", "hello@",
	}
	typed := enquiry.Fields{Name: "Guest", Email: "guest@example.org"}
	notice, acknowledgement := writeBothMails(t, sampleSite(t, anotherCamp...), enquiry.Enquiry{Fields: typed})

	sampleText := regexp.MustCompile(`Thar|Jaisalmer|00001|8f2f1f|support@`)
	for _, message := range []mail.Content{notice, acknowledgement} {
		whole := message.Subject + message.Text + message.HTML
		if trace := sampleText.FindString(whole); trace != "" {
			t.Errorf("%q holds %q from the sample", message.Subject, trace)
		}
		if !strings.Contains(whole, "background:#12451a") {
			t.Errorf("%q lacks the camp's colour", message.Subject)
		}
	}
}

func TestTheNoticesSubjectTakesTheGuestTheDateAndTheReference(t *testing.T) {
	site := sampleSite(t, "\ncamp:\n", "\nwords: {mail: {notice_subject: '{reference} {Guest} {checkin}'}}\ncamp:\n")
	typed := enquiry.Fields{Name: "{checkin}\u202e", Checkin: "2027-01-15"}
	notice, _ := writeBothMails(t, site, enquiry.Enquiry{Fields: typed})
	if want := "K7QM-3XPD {checkin} Fri 15 January 2027"; notice.Subject != want {
		t.Errorf("subject = %q, want %q", notice.Subject, want)
	}
}

func TestEveryMessageShowsTheEstimateAndTheOwnerIsToldTheLanguage(t *testing.T) {
	site := sampleSite(t)
	enq := enquiry.Enquiry{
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
	notice, acknowledgement := writeBothMails(t, site, enq)
	enq.SetFlags(site)
	digest, _ := writeDigest(t, site, enq)
	telegramNotice := writerOf(site).TelegramNotice(enq)

	hindi := site.Versions()[1]
	wantInMail(t, acknowledgement, ": ₹1,25,000", enq.Message, hindi.Camp.PaymentNote, hindi.Words.Estimate.Note)
	wantInMail(t, notice, site.Words.Mail.ReplyButtonHint, "Call +91 74001 23456", "Call +44 7400 123456")
	for _, message := range []mail.Content{notice, digest, mail.PlainContent("Telegram", telegramNotice.Text)} {
		wantInMail(t, message, "Asha", enq.Message, "हिन्दी", "so +44 7400 123456 is our guess")
		wantInMail(t, message, "Swiss Tent: ₹1,25,000", site.Words.Estimate.Note)
	}
	buttonURL := telegramNotice.Button.URL
	if want := "https://wa.me/917400123456?text="; !strings.HasPrefix(buttonURL, want) {
		t.Errorf("Telegram button = %q, want the prefix %q", buttonURL, want)
	}
	if !strings.Contains(buttonURL, "Asha") {
		t.Errorf("Telegram button = %q, want the guest's name in it", buttonURL)
	}
}

func TestReferencesStayWholeAndButtonsAreCells(t *testing.T) {
	notice, acknowledgement := writeBothMails(t, sampleSite(t), enquiry.Enquiry{Follows: "BBBB-2222"})
	tests := []struct {
		message      mail.Content
		wantUnbroken string
	}{
		{notice, "BBBB-2222K7QM-3XPD"},
		{acknowledgement, "K7QM-3XPD"},
	}
	for _, test := range tests {
		subject := test.message.Subject
		doc := parseHTML(t, test.message)
		if unbroken := doc.Find(`[style="white-space:nowrap"]`).Text(); unbroken != test.wantUnbroken {
			t.Errorf("%s: text that is kept on one line = %q, want %q", subject, unbroken, test.wantUnbroken)
		}
		links := doc.Find("a").Length()
		if linksInCells := doc.Find(`td[bgcolor][style*=padding] > a`).Length(); linksInCells != links {
			t.Errorf("%s: links in coloured cells = %d, want all %d", subject, linksInCells, links)
		}
	}
}

func TestADigestIsInFullThenBriefThenEnds(t *testing.T) {
	const held = 5000
	enq := enquiry.Enquiry{Reference: "K7QM-3XPD", Fields: enquiry.Fields{
		Name:    strings.Repeat("र", 200),
		Email:   strings.Repeat("a", 240) + "@example.org",
		Message: strings.Repeat("<script>र\n", 500),
	}}
	digest, count := writeDigest(t, sampleSite(t), slices.Repeat([]enquiry.Enquiry{enq}, held)...)

	// readMail fails the test if a message has become markup.
	readMail(t, digest)
	fullEntries := strings.Count(digest.Text, "\nEmail: ")
	if fullEntries < 50 {
		t.Errorf("enquiries in full = %d, want at least 50", fullEntries)
	}
	others := count - fullEntries
	if others < 500 {
		t.Errorf("enquiries that are not in full = %d, want at least 500", others)
	}
	if shortLines := strings.Count(digest.Text, "K7QM-3XPD ·"); shortLines != others {
		t.Errorf("short lines = %d, want %d", shortLines, others)
	}
	if count == held {
		t.Errorf("the digest took all %d enquiries, want it to end before that", held)
	}
	if size := len(digest.Text + digest.HTML); size > 3<<20 {
		t.Errorf("size = %d bytes, want at most 3 MiB", size)
	}
}
