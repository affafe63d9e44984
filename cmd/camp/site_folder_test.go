package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/mail/mailtest"
	"camp/views"
)

func TestAnOwnerMakesTheSiteWhollyTheirOwnWhileItRuns(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	camp, brevo := withBrevo(t)
	camp = camp.with(own.env()...)
	server := camp.serve()
	today := time.Now().UTC()

	own.editSiteFile(
		`Thar Royal Sands Desert Camp`,
		"Salt Moon Retreat",
		`Thar Royal Sands`,
		"Salt Moon",
		`tagline: Desert Camp`,
		"tagline: Retreat",
		`\+91 00000 00001`,
		"08123456789",
		`    - \+91 00000 00002\n`,
		"",
		`support@example.com`,
		"stay@example.org",
		`00 Sample Road, Sam`,
		"Causeway End",
		`Jaisalmer`,
		"Bhuj",
		`Rajasthan`,
		"Gujarat",
		`map: .*`,
		"map: maps.example.org/salt-moon",
		`url: https://www\.(\w+)\.com/`,
		"url: https://$1.example.org/salt-moon",
		`desert: Thar`,
		"desert: White",
		`village: Sam`,
		"village: Dhordo",
		`45 km`,
		"80 km",
		`tents: 34`,
		"tents: 9",
		`founded: 2021`,
		"founded: 2018",
		`hosted: 500`,
		"hosted: 900",
		`\d+\+ years`,
		"Years",
		`number: 5\n`,
		"number: 8\n",
		`effective: .*`,
		"effective: 1 March 2027",
		`#f5eee1`,
		"#f2f6f7",
		`#ebdfc9`,
		"#dde8ea",
		`#2a2018`,
		"#14232b",
		`#8f2f1f`,
		"#0b5563",
		`#3d1a1e`,
		"#12343b",
		`#151b33`,
		"#0a1a24",
		`#d2a24c`,
		"#8fd3c7",
		`(?s)\ntents:\n.*?\nrates:`,
		`
tents:
  - name: Moon Dome
    price: Rs. 9500/-
    guests: 3
    size: 400
    image: images/hero-1.jpg
  - name: Mud Hut
    price: ₹ 4,200
    guests: 2
rates:`,
		`  seasons:\n  #`,
		fmt.Sprintf(
			"  seasons:\n    - name: Festival\n      from: %s\n      to: %s\n      prices:\n        Moon Dome: ₹ 1,25,000\n  #",
			today.AddDate(0, 0, -2).Format("2 January"),
			today.AddDate(0, 0, 2).Format("2 January"),
		),
		` The prices for children.*`,
		"",
		` \(sample\)`,
		"",
		`The Swiss tents`,
		"The tents",
		`Swiss tents`,
		"tents",
		`TRSDC - Video`,
		"Film",
		`(?s)(    items:) # these three are samples.*?\n(  faq:)`,
		"$1\n$2",
		`name: Sample (\w+)`,
		"name: Our $1",
	)
	server.awaitText(t, "/tent-facilities", "₹1,25,000")

	// Three typical mistakes: a slip in a key, a date that reads two ways, a picture that is not there.
	own.editSiteFile(
		`price: ₹ 4,200`,
		"prize: ₹ 4,500",
		`updated: January 1, 2024`,
		"updated: 01/02/2027",
		`logo: images/logo.png`,
		"logo: images/Our Logo.jpg",
	)
	report, _, ok := camp.tryRun("check")
	for _, want := range []string{
		own.errorPrefixAt("prize:") + `unknown key "prize". Did you mean "price"?`,
		own.errorPrefixAt("01/02/2027") + `privacy.updated: "01/02/2027" is ambiguous`,
		own.errorPrefixAt("Our Logo") + `the picture "images/Our Logo.jpg" is not in the media folder`,
	} {
		if ok || !strings.Contains(report, want) {
			t.Errorf("camp check does not fail with %s:\n%s", want, report)
		}
	}
	mailtest.Eventually(
		t,
		"the mistake is logged",
		func() bool { return strings.Contains(server.log(), own.errorPrefixAt("prize:")) },
	)
	server.awaitText(t, "/tent-facilities", "₹4,200")

	for _, sample := range []string{"media", "pages", "translations"} {
		noError(t, os.RemoveAll(filepath.Join(own.dir, sample)))
	}
	own.editSiteFile(`\n  - hi\n`, "\n")
	for _, name := range []string{"images/Our Logo.jpg", "images/camp.jpg", "gallery-images/शाम 1.JPG"} {
		own.addPhoto(name)
	}
	own.editSiteFile(
		`prize:`,
		"price:",
		`01/02/2027`,
		"1 February 2027",
		`(image|panorama): \S+`,
		"$1: images/camp.jpg",
		`(?s)\ncaptions:\n.*?\n\n`,
		"\ncaptions:\n  gallery-images/शाम 1.JPG: Evening on the salt\n",
		`(?s)\nfocus:\n.*?\n\n`,
		"\n",
	)
	server.awaitText(t, "/tent-facilities", "₹4,500")
	server.awaitText(t, "/gallery", "Evening on the salt")
	server.awaitText(t, "/", "tel:+918123456789")
	if report := camp.run("check"); report != "No errors, 0 warnings.\n" {
		t.Errorf("camp check says:\n%s", report)
	}

	server.wantOutcome(t, views.Sent, "tent", "Moon Dome")
	shown := map[string]string{}
	for _, path := range append(builtInPaths(), "/nowhere", "/sitemap.xml") {
		shown[path] = server.request(t, http.MethodGet, path).body
	}
	for _, mail := range brevo.Accepted() {
		shown[mail.Subject] = *mail.Sender.Name + mail.Subject + mail.HTMLContent + mail.TextContent
	}
	if !strings.Contains(shown["Thank you for contacting Salt Moon Retreat!"], "+91 81234 56789") {
		t.Errorf("the guest's mail lacks the new name or phone: %v", brevo.Accepted())
	}
	trace := regexp.MustCompile(
		`(?i)\b(thar|royal|trsdc|jaisalmer|rajasthan|sam|sample|swiss|khejri|00000|45 km|12,999|support@example|` +
			`f5eee1|ebdfc9|2a2018|8f2f1f|3d1a1e|151b33|d2a24c)\b`,
	)
	for where, text := range shown {
		if found := trace.FindAllString(text, 3); found != nil {
			t.Errorf("%s still has %q", where, found)
		}
	}
}

func TestInitNeverOverwrites(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	if own.readSiteFile() != string(content.Sample) {
		t.Error("init did not write the sample")
	}
	own.editSiteFile(`12,999`, "1")
	mine := own.readSiteFile()
	refused := func() {
		t.Helper()
		if _, message, ok := newInstall(t).tryRun("init", own.dir); ok || !strings.Contains(message, "already exists") {
			t.Errorf("init said %q", message)
		}
	}
	refused()
	noError(t, os.RemoveAll(own.mediaDir))
	refused()
	if _, err := os.Stat(own.mediaDir); own.readSiteFile() != mine || err == nil {
		t.Error("a refused init wrote something")
	}
}

func TestCheckPassesTheSampleAndListsWhatToReplace(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	own.addPhoto("images/story.jpg")
	own.addPhoto("gallery-images/agoda-badge.jpg")
	report := newInstall(t, own.env()...).run("check")
	for _, want := range []string{
		`camp.phones: "+91 00000 00002" is a sample placeholder`, "camp.email", "platforms.url", "Sample guest", "Sample chef",
		"images/hero-1.jpg", "describes the sample that was called images/story.jpg", "agoda-badge.jpg: warning: left out", "No errors",
	} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
	newInstall(t, "MEDIA_DIR=").run("check")
}

func TestAPublicSiteLogsItsSampleContentAtStart(t *testing.T) {
	t.Parallel()
	const warning = "is a sample placeholder"
	camp := newInstall(t, "MAIL_DIR="+t.TempDir())
	if log := camp.with("BASE_URL=https://camp.example.com").serve().log(); !strings.Contains(log, warning) {
		t.Errorf("no warning in:\n%s", log)
	}
	if log := camp.serve().log(); strings.Contains(log, warning) {
		t.Errorf("a local site warns:\n%s", log)
	}
}

func TestTranslateWritesATableToFillInAndLosesNoText(t *testing.T) {
	t.Parallel()
	own, camp := initFolder(t), newInstall(t)
	table := func(language string) string {
		data, err := os.ReadFile(filepath.Join(own.dir, "translations", language+".yaml"))
		noError(t, err)
		return string(data)
	}
	wantContains(t, camp.run("translate", "de", own.dir), `add de under "languages"`)
	wantContains(t, table("de"), "  - original: Our Story\n    text: \"\"\n", `january: "" # January`)
	before := table("hi")
	if camp.run("translate", "hi", own.dir); table("hi") != before {
		t.Error("a table that was up to date has changed")
	}
	own.editSiteFile(`Our Story`, "Our Own Story")
	camp.run("translate", "hi", own.dir)
	wantContains(t, table("hi"), "# Was: Our Story", "- original: Our Own Story", "- original: Our Story")
	for language, why := range map[string]string{"en": "main language", "../x": "not a language code"} {
		if _, message, ok := camp.tryRun("translate", language, own.dir); ok || !strings.Contains(message, why) {
			t.Errorf("%s: %q", language, message)
		}
	}
	wantContains(t, camp.run("words", "fr"), "    january: janvier\n")
}
