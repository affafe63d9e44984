package handlers

import (
	"image/png"
	"strings"
	"testing"
	"unicode/utf8"

	qr "github.com/piglig/go-qr"

	"camp/content"
	"camp/internal/enquiries/enquiry"
)

func TestTheQRCodeAsksForWhatIsLeftOfTheAdvance(t *testing.T) {
	withLegalName := withPaymentDetails("#legal_name: Your firm's registered name", "legal_name: Tents & Sons + Co?")
	site := startSite(t, withEditorOn, onDate(stayToday), withLegalName)
	e := site.addStay("hi", premiumStay, asking(8000, "2031-02-03"), paying(500))
	browser := site.visitor()

	file := browser.get(browser.get(pathOf(e)).Texts("#pay img @src")[0])
	file.wantHeader(t, "Cache-Control", "no-store")
	text := must(qr.Decode(must(png.Decode(strings.NewReader(file.HTML)))))
	want := "upi://pay?pa=sands.camp@samplebank&pn=Tents%20%26%20Sons%20%2B%20Co%3F&am=7500.00&cu=INR&tn=" + e.Reference
	wantEqual(t, "the text of the code", text, want)
}

func TestPaymentDetailsAreOnNoPublicPageAndInNoTranslation(t *testing.T) {
	siteYAML := sampleWith(
		"#upi: your-id@yourbank", "upi: sands.camp@samplebank",
		"#bank_details: Your account's name, number and IFSC", "bank_details: Account 5550001234",
	)
	hindi := string(must(content.SampleFolder.ReadFile("translations/hi.yaml")))
	hindi = strings.Replace(hindi, "\ntexts:\n", "\ntexts:\n  - {original: Account 5550001234, text: खाता 666}\n", 1)
	wantContains(t, "the translation", hindi, "खाता 666")
	files := ownerFiles{"site.yaml": siteYAML, "translations/hi.yaml": hindi}
	site := startSite(t, withEditorOn, onDate(stayToday), withFiles(files))
	browser := site.visitor()

	for _, path := range append(site.paths(), "/sitemap.xml", "/robots.txt", "/nowhere") {
		wantLacks(t, path, browser.get(path).HTML, "okbank", "5550001234", "खाता 666", "/stay/")
	}
	page := browser.get(pathOf(site.addStay("hi", premiumStay, asking(8000, stayToday))))
	page.wantTexts(t, pageTexts{".stay-payment__bank": {"Account 5550001234"}})
}

// calendarOf fetches a stay's calendar file, checks how its lines are folded, and returns it unfolded.
func calendarOf(t *testing.T, site *testSite, e enquiry.Enquiry) string {
	t.Helper()
	file := site.visitor().get(pathOf(e) + "/calendar.ics")
	file.wantHeader(t, "Content-Type", "text/calendar; charset=utf-8")
	for line := range strings.SplitSeq(file.HTML, "\r\n") {
		if len(line) > 75 || strings.Contains(line, "\n") || !utf8.ValidString(line) {
			t.Errorf("the line %q is not folded correctly", line)
		}
	}
	return strings.ReplaceAll(file.HTML, "\r\n ", "")
}

func TestTheCalendarFileFollowsTheStay(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday), withSiteYAML("00 Sample Road, Sam", `Plot 4; Road 2, Sam`))
	e := site.addStay("hi", premiumStay, marking(enquiry.Booked))
	uid := "UID:" + e.Reference + "@localhost\r\n"

	file := calendarOf(t, site, e)
	wantContains(t, "the file", file, uid, "SEQUENCE:1\r\n", `Plot 4\; Road 2\, Sam`, `\nप्रीमियम स्विस टेंट\n`)
	wantContains(t, "the file", file, "DTSTART:20310210T073000Z", "DTEND:20310212T043000Z")
	wantLacks(t, "the file", file, e.Token, "₹")

	e = site.changeStay(e, planning(planOf(strings.Replace(premiumStay, "02-12", "02-13", 1))))
	wantContains(t, "the later file", calendarOf(t, site, e), uid, "SEQUENCE:2\r\n", "DTEND:20310213T043000Z")
}

func TestTheCalendarFileOfACampWithoutTimesHasWholeDays(t *testing.T) {
	withoutTimes := withSite(func(site *content.Site) { site.Camp.CheckIn = "" })
	site := startSite(t, withEditorOn, onDate(stayToday), withoutTimes)
	file := calendarOf(t, site, site.addStay("", premiumStay, marking(enquiry.Booked)))
	wantContains(t, "the file", file, "DTSTART;VALUE=DATE:20310210", "DTEND;VALUE=DATE:20310213")
}
