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
	"camp/views"
)

// sampleTraces matches the names, numbers and colours that only the sample has.
var sampleTraces = regexp.MustCompile(
	`(?i)\b(thar|royal|trsdc|jaisalmer|rajasthan|sam|sample|swiss|khejri|00000|45 km|12,999|support@example|` +
		`f5eee1|ebdfc9|2a2018|8f2f1f|3d1a1e|151b33|d2a24c)\b`,
)

// replaceSampleTexts turns the sample's site.yaml into that of another camp, with a season that includes today.
func replaceSampleTexts(folder siteFolder) {
	const tents = `
tents:
  - name: Moon Dome
    price: Rs. 9500/-
    guests: 3
    size: 400
    image: images/hero-1.jpg
  - name: Mud Hut
    price: ₹ 4,200
    guests: 2
rates:`
	const seasonsFormat = `  seasons:
    - name: Festival
      from: %s
      to: %s
      prices:
        Moon Dome: ₹ 1,25,000
  #`
	today := time.Now().UTC()
	from := today.AddDate(0, 0, -2).Format("2 January")
	to := today.AddDate(0, 0, 2).Format("2 January")

	folder.editSiteFile(
		`Thar Royal Sands Desert Camp`, "Salt Moon Retreat",
		`Thar Royal Sands`, "Salt Moon",
		`tagline: Desert Camp`, "tagline: Retreat",
		`\+91 00000 00001`, "08123456789",
		`    - \+91 00000 00002\n`, "",
		`support@example.com`, "stay@example.org",
		`00 Sample Road, Sam`, "Causeway End",
		`Jaisalmer`, "Bhuj",
		`Rajasthan`, "Gujarat",
		`map: .*`, "map: maps.example.org/salt-moon",
		`url: https://www\.(\w+)\.com/`, "url: https://$1.example.org/salt-moon",
		`desert: Thar`, "desert: White",
		`village: Sam`, "village: Dhordo",
		`45 km`, "80 km",
		`tents: 34`, "tents: 9",
		`founded: 2021`, "founded: 2018",
		`hosted: 500`, "hosted: 900",
		`\d+\+ years`, "Years",
		`number: 5\n`, "number: 8\n",
		`effective: .*`, "effective: 1 March 2027",
		`#f5eee1`, "#f2f6f7",
		`#ebdfc9`, "#dde8ea",
		`#2a2018`, "#14232b",
		`#8f2f1f`, "#0b5563",
		`#3d1a1e`, "#12343b",
		`#151b33`, "#0a1a24",
		`#d2a24c`, "#8fd3c7",
		`(?s)\ntents:\n.*?\nrates:`, tents,
		`  seasons:\n  #`, fmt.Sprintf(seasonsFormat, from, to),
		` The prices for children.*`, "",
		` \(sample\)`, "",
		`The Swiss tents`, "The tents",
		`Swiss tents`, "tents",
		`TRSDC - Video`, "Film",
		`(?s)(    items:) # these three are samples.*?\n(  faq:)`, "$1\n$2",
		`name: Sample (\w+)`, "name: Our $1",
	)
}

func TestAnOwnerMakesTheSiteWhollyTheirOwnWhileItRuns(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	camp, brevo := withBrevo(t)
	camp = camp.with(folder.env()...)
	server := camp.serve()

	replaceSampleTexts(folder)
	server.awaitText(t, "/tent-facilities", "₹1,25,000")

	// These are three typical errors: a typo in a key, a date that reads two ways, and a picture that is missing.
	folder.editSiteFile(
		`price: ₹ 4,200`, "prize: ₹ 4,500",
		`updated: January 1, 2024`, "updated: 01/02/2027",
		`logo: images/logo.png`, "logo: images/Our Logo.jpg",
	)
	wantContains(t, camp.runFailing("check").stdout,
		folder.errorPrefixAt("prize:")+`unknown key "prize". Did you mean "price"?`,
		folder.errorPrefixAt("01/02/2027")+`privacy.updated: "01/02/2027" is ambiguous`,
		folder.errorPrefixAt("Our Logo")+`the picture "images/Our Logo.jpg" is not in the media folder`,
	)
	server.awaitLog(t, folder.errorPrefixAt("prize:"))
	server.awaitText(t, "/tent-facilities", "₹4,200")

	for _, sample := range []string{"media", "pages", "translations"} {
		noError(t, os.RemoveAll(filepath.Join(folder.dir, sample)))
	}
	folder.editSiteFile(`\n  - hi\n`, "\n")
	for _, name := range []string{"images/Our Logo.jpg", "images/camp.jpg", "gallery-images/शाम 1.JPG"} {
		folder.addPhoto(name)
	}
	folder.editSiteFile(
		`prize:`, "price:",
		`01/02/2027`, "1 February 2027",
		`(image|panorama): \S+`, "$1: images/camp.jpg",
		`(?s)\ncaptions:\n.*?\n\n`, "\ncaptions:\n  gallery-images/शाम 1.JPG: Evening on the salt\n",
		`(?s)\nfocus:\n.*?\n\n`, "\n",
	)
	server.awaitText(t, "/tent-facilities", "₹4,500")
	server.awaitText(t, "/gallery", "Evening on the salt")
	server.awaitText(t, "/", "tel:+918123456789")
	// Only descriptions are left, and the owner confirms them with the lines that the check offers.
	wantContains(t, camp.run("check"), "values (last-look) are still the sample's")
	confirmations := "\ntrue_of_my_camp:\n"
	for line := range strings.Lines(camp.run("check", "--samples")) {
		_, item, _ := strings.Cut(line, "under true_of_my_camp:")
		confirmations += item
	}
	folder.editSiteFile(`\nredirects:`, confirmations+"redirects:")
	wantEqual(t, "output of check", camp.run("check"), "No errors, 0 warnings.\n")

	server.wantOutcome(t, views.Sent, "tent", "Moon Dome")
	shown := map[string]string{}
	for _, path := range append(builtInPaths(), "/nowhere", "/sitemap.xml") {
		shown[path] = server.request(t, http.MethodGet, path).body
	}
	for _, mail := range brevo.Accepted() {
		shown[mail.Subject] = *mail.Sender.Name + mail.Subject + mail.HTMLContent + mail.TextContent
	}
	wantContains(t, shown["Thank you for contacting Salt Moon Retreat!"], "+91 81234 56789")
	for where, text := range shown {
		if found := sampleTraces.FindAllString(text, 3); found != nil {
			t.Errorf("%s still has %q", where, found)
		}
	}
}

func TestInitNeverOverwrites(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	wantNoDiff(t, "site.yaml after init", folder.readSiteFile(), string(content.Sample))
	folder.editSiteFile(`12,999`, "1")
	edited := folder.readSiteFile()
	wantContains(t, newInstall(t).runFailing("init", folder.dir).stderr, "already exists")
	noError(t, os.RemoveAll(folder.mediaDir))
	wantContains(t, newInstall(t).runFailing("init", folder.dir).stderr, "already exists")
	wantNoDiff(t, "site.yaml after a refused init", folder.readSiteFile(), edited)
	if fileExists(folder.mediaDir) {
		t.Error("a refused init made the media folder")
	}
}

func TestCheckPassesTheSampleAndListsWhatToReplace(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	folder.addPhoto("images/story.jpg")
	folder.addPhoto("gallery-images/agoda-badge.jpg")
	report := newInstall(t, folder.env()...).run("check")
	wantContains(t, report,
		`camp.phones: "+91 00000 00002" is a sample placeholder`,
		"camp.email",
		"platforms.url",
		"Sample guest",
		"Sample chef",
		"images/hero-1.jpg",
		"describes the sample that was called images/story.jpg",
		"agoda-badge.jpg: warning: left out",
		"No errors",
	)
	newInstall(t, "MEDIA_DIR=").run("check")
}

func TestAPublicSiteLogsItsSampleContentAtStart(t *testing.T) {
	t.Parallel()
	const warning = "is a sample placeholder"
	camp := newInstall(t, "MAIL_DIR="+t.TempDir())
	wantContains(t, camp.with("BASE_URL=https://camp.example.com").serve().log(), warning)
	wantNotContains(t, camp.serve().log(), warning)
}

func TestTranslateWritesATableToFillInAndLosesNoText(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	camp := newInstall(t)
	table := func(language string) string {
		return string(readFile(t, filepath.Join(folder.dir, "translations", language+".yaml")))
	}
	wantContains(t, camp.run("translate", "de", folder.dir), `add de under "languages"`)
	wantContains(t, table("de"), "  - original: Our Story\n    text: \"\"\n", `january: "" # January`)
	before := table("hi")
	camp.run("translate", "hi", folder.dir)
	wantNoDiff(t, "a table that was up to date", table("hi"), before)
	folder.editSiteFile(`Our Story`, "Our Own Story")
	camp.run("translate", "hi", folder.dir)
	wantContains(t, table("hi"), "# Was: Our Story", "- original: Our Own Story", "- original: Our Story")
	wantContains(t, camp.runFailing("translate", "en", folder.dir).stderr, "main language")
	wantContains(t, camp.runFailing("translate", "../x", folder.dir).stderr, "not a language code")
	wantContains(t, camp.run("words", "fr"), "    january: janvier\n")
}
