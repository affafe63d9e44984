package messages

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
)

// sampleSite parses the sample's site.yaml, with each old text replaced by the new one that follows it.
func sampleSite(t *testing.T, replacements ...string) *content.Site {
	t.Helper()
	text := strings.NewReplacer(replacements...).Replace(string(content.Sample))
	site, problems := content.Parse([]byte(text))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return site
}

func writerOf(site *content.Site) Writer {
	return Writer{Site: site, BaseURL: "https://camp.example", Today: calendar.ParseISO("2027-01-01")}
}

// writeBothMails gives the enquiry a reference, a time and its flags, and writes the two mails about it.
func writeBothMails(t *testing.T, site *content.Site, enq enquiry.Enquiry) (notice, acknowledgement mail.Content) {
	t.Helper()
	enq.Reference = "K7QM-3XPD"
	enq.Received = time.Date(2027, 1, 1, 20, 0, 0, 0, time.UTC)
	enq.SetFlags(site)
	notice, err := writerOf(site).Notice(enq)
	if err != nil {
		t.Fatal(err)
	}
	acknowledgement, err = writerOf(site).Acknowledgement(enq)
	if err != nil {
		t.Fatal(err)
	}
	return notice, acknowledgement
}

// writeDigest writes a digest that is not brief, and returns it with the number of enquiries in it.
func writeDigest(t *testing.T, site *content.Site, enquiries ...enquiry.Enquiry) (mail.Content, int) {
	t.Helper()
	digest, count, err := writerOf(site).Digest(slices.Values(enquiries), false)
	if err != nil {
		t.Fatal(err)
	}
	return digest, count
}

func parseHTML(t *testing.T, message mail.Content) *goquery.Document {
	t.Helper()
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(message.HTML))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// readMail returns the text and the links of a mail's HTML part. It also checks that no typed text became markup.
func readMail(t *testing.T, message mail.Content) (text string, links []string) {
	t.Helper()
	doc := parseHTML(t, message)
	if doc.Find("script, img").Length() > 0 {
		t.Errorf("typed text became markup in %q", message.Subject)
	}
	links = doc.Find("a").Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") })
	return doc.Find("body").Text(), links
}

// wantInMail checks that both the HTML part and the text part of a mail hold each of the texts.
func wantInMail(t *testing.T, message mail.Content, wants ...string) {
	t.Helper()
	htmlText, _ := readMail(t, message)
	for _, want := range wants {
		if !strings.Contains(htmlText, want) {
			t.Errorf("the HTML part of %q lacks %q:\n%s", message.Subject, want, htmlText)
		}
		if !strings.Contains(message.Text, want) {
			t.Errorf("the text part of %q lacks %q:\n%s", message.Subject, want, message.Text)
		}
	}
}
