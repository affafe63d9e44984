package live_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/live"
	"camp/internal/text/validation"
	"camp/views"
)

func pageFile(title, text string) string { return "---\ntitle: " + title + "\n---\n" + text }

// wantText lets the site settle, and checks the text of one of the owner's pages. "" means that it must not exist.
func (s *liveSite) wantText(name, want string) {
	s.t.Helper()
	s.settle()
	got := ""
	for _, article := range s.server.Snapshot().Site.Articles() {
		if string(article.Name) == name {
			got = article.Body
		}
	}
	if got != want {
		s.t.Errorf("/%s says %q, want %q", name, got, want)
	}
}

func TestAnErrorGivesOneAlertAfterAMinuteAndAgainIfItIsMadeAgain(t *testing.T) {
	s := newLiveSite(t)
	for range 2 {
		s.edit(`12,999`, "14,000 + GST")
		s.settle()
		s.wantDegraded(strings.TrimSuffix(s.errorPrefixAt("14,000 + GST"), ": error: ") + " has a mistake")
		s.pollAfter(50 * time.Second)
		s.wantNoAlert()
		s.pollAfter(10 * time.Second)
		prefix := s.errorPrefixAt("14,000 + GST")
		s.wantAlert("held back", prefix, "Write digits only", "The line reads: price: 14,000 + GST")

		s.edit(`\ncamp:`, "\n\ncamp:") // This moves the line with the error.
		s.settle()
		s.start()
		s.pollAfter(time.Hour)
		s.wantOnPage("/", "₹12,999")
		s.wantNoAlert()

		s.edit(`14,000 \+ GST`, "12,999")
		s.settle()
		s.wantHealthy()
	}
}

func TestAnErrorFixedWithinAMinuteGivesNoAlert(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`12,999`, "lots")
	s.settle()
	s.edit(`price: lots`, "price: 12,999")
	s.settle()
	s.pollAfter(time.Hour)
	s.wantNoAlert()
}

func TestAWarningGivesAnAlertButHoldsNothingBack(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`- Curtained veranda`, " - Shaded veranda")
	s.wantOnPage("/tent-facilities", "Shaded veranda")
	s.pollAfter(time.Minute)
	s.wantAlert("needs a look", "Put its dash right under")
	s.wantHealthy()
}

func TestEveryChangeOfPriceGivesAnAlertWithOldAndNew(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`12,999`, "1,300")
	s.edit(`\n  tax:`, "\n  tax: [{percent: 18}]")
	s.edit(`  extras:`, "  extras:\n    - {name: Gala dinner, price: 3500}")
	const diwali = "{name: Diwali, from: 1 November, to: 5 November, prices: {Deluxe Swiss Tent: 7777}}"
	s.edit(`  seasons:\n  #`, "  seasons:\n    - "+diwali+"\n  #")
	s.settle()
	s.wantAlert(
		"Premium Swiss Tent: was ₹12,999, now ₹1,300",
		"Deluxe Swiss Tent, Diwali (1 November to 5 November): new, ₹7,777",
		"GST: new, 18%",
	)

	s.edit(`7777`, "777", `    - \{name: Gala.*`, "") // The server is down during this edit.
	s.start()
	s.wantAlert("was ₹7,777, now ₹777", "Gala dinner: was ₹3,500, now removed")
	s.edit(`Our Story`, "Our Tale")
	s.start()
	s.wantOnPage("/about", "Our Tale")
	s.wantNoAlert()
}

func TestAnAlertThatCannotBeQueuedIsQueuedLater(t *testing.T) {
	s := newLiveSite(t)
	s.queueErr = errors.New("the disk is full")
	s.edit(`12,999`, "1,300")
	s.wantOnPage("/", "₹1,300")
	s.wantLoggedOnce("the disk is full")
	s.queueErr = nil
	s.settle()
	s.wantAlert("now ₹1,300")
}

type refusingServer struct{ live.Server }

func (refusingServer) Publish(*live.Snapshot) error { return errors.New("cannot render") }

func TestAPublishThatFailedIsTriedAgain(t *testing.T) {
	s := newLiveSite(t)
	s.watcher.Server = refusingServer{s.server}
	s.edit(`12,999`, "13,999")
	s.wantOnPage("/", "₹12,999")
	s.wantDegraded("the site cannot be updated")
	s.wantLoggedOnce("cannot render")
	s.watcher.Server = s.server
	s.wantOnPage("/", "₹13,999")
	s.wantHealthy()
}

func TestAPageWithAnErrorKeepsItsLastGoodVersionWhileTheOthersGoLive(t *testing.T) {
	s := newLiveSite(t)
	s.write("pages/safari.md", pageFile("Safari", "By camel"))
	s.wantText("safari", "By camel")

	s.write("pages/safari.md", pageFile("Safari", "By jeep\n\n![Dunes](images/nowhere.jpg)"))
	s.write("pages/food.md", pageFile("Food", "Dal"))
	s.write("pages/new.md", "No title")
	s.edit(`Our Story`, "Our Tale")
	for range 2 {
		s.wantText("safari", "By camel")
		s.wantText("food", "Dal")
		s.wantText("new", "")
		s.wantOnPage("/about", "Our Tale")
		s.wantDegraded("pages/new.md:1 has a mistake; pages/safari.md:6 has a mistake")
		s.start()
	}

	noError(t, os.Remove(filepath.Join(s.dir, "pages/safari.md")))
	s.wantText("safari", "")
}

func TestAnErrorInATranslationHoldsBackOnlyThatLanguage(t *testing.T) {
	s := newLiveSite(t)
	tagline := func(text string) string { return "camp:\n  tagline: " + text + "\n" }
	s.edit(`\n  - hi\n`, "\n  - hi\n  - fr\n")
	s.write("site.hi.yaml", tagline("शिविर"))
	s.write("site.fr.yaml", tagline("Camp"))
	s.settle()

	s.write("site.hi.yaml", tagline("डेरा: नया"))
	s.write("site.fr.yaml", tagline("Bivouac"))
	s.edit(`12,999`, "13,999")
	for range 2 {
		s.settle()
		var got []string
		for _, site := range s.server.Snapshot().Site.Versions() {
			got = append(got, fmt.Sprint(site.Camp.Tagline, " ", site.Tents[0].Price))
		}
		if want := "Desert Camp ₹13,999, शिविर ₹13,999, Bivouac ₹13,999"; strings.Join(got, ", ") != want {
			t.Errorf("tagline and price in each language = %q, want %s", got, want)
		}
		s.wantDegraded("site.hi.yaml:2 has a mistake")
		s.start()
	}
}

func TestADamagedLastGoodCopyIsReplaced(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.WriteFile(s.origin.LastGoodFile(), []byte("PK"), 0o600))
	noError(t, os.WriteFile(filepath.Join(s.dataDir, "told.json"), []byte("{"), 0o600))
	s.start()
	s.edit(`12,999`, "lots")
	s.start()
	s.wantOnPage("/", "₹12,999")
}

func TestCheckGroupsTheDeletedSamplesAndCountsWhatIsNotTranslated(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.RemoveAll(s.media))
	s.addPhoto("images/own.jpg")
	s.edit(`\n  - hi\n`, "\n  - hi\n  - fr\n")
	s.write("pages/safari.md", pageFile("Safari", "{nowhere}"))
	s.settle()
	source, err := s.origin.Read()
	noError(t, err)
	_, problems := s.origin.Check(source, s.server.Snapshot().Media, s.server.Snapshot().Assets, views.PageTable{})

	var pictures validation.Problems
	for _, p := range problems {
		sentence := p.FileSentence("en")
		isAboutPicture := strings.Contains(sentence, "media folder") || strings.Contains(sentence, "caption describes")
		if p.File == s.siteFile && isAboutPicture {
			pictures = append(pictures, p)
		}
	}
	if len(pictures) > 4 {
		t.Errorf("problems about the deleted samples = %d, want at most 4: %v", len(pictures), pictures)
	}
	if len(pictures.Errors()) == 0 {
		t.Errorf("the deleted samples give no error: %v", pictures)
	}
	for _, want := range []string{
		"no longer in the media folder",
		"translations/fr.yaml: warning: not yet translated into fr",
		"pages/safari.md:4: error",
	} {
		if !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("no problem says %q: %v", want, problems)
		}
	}
}

func TestAPageThatCannotBeReadStaysAsItWasAndHoldsNothingElseBack(t *testing.T) {
	s := newLiveSite(t)
	s.write("pages/safari.md", pageFile("Safari", "By camel"))
	s.wantText("safari", "By camel")

	path := filepath.Join(s.dir, "pages/safari.md")
	noError(t, errors.Join(os.Remove(path), os.Symlink("nowhere", path)))
	s.edit(`Our Story`, "Our Tale")
	for range 2 {
		s.wantText("safari", "By camel")
		s.wantOnPage("/about", "Our Tale")
		s.wantDegraded("pages/safari.md has a mistake")
		s.start()
	}
	s.pollAfter(time.Minute)
	s.wantAlert("pages/safari.md: error: the server cannot read this")

	s.write("pages/safari.md", pageFile("Safari", "By camel"))
	s.settle()
	s.wantHealthy()
}

func TestAMisnamedFileGivesAnAlert(t *testing.T) {
	s := newGitSite(t)
	s.write("site.fr.yml", "camp:\n  tagline: Camp\n")
	s.write("pages/safari.md.txt", pageFile("Safari", "By camel"))
	s.push()
	s.wantAlert("site.fr.yml: warning: left out", "pages/safari.md.txt: warning")
	s.wantHealthy()
}

func TestRemovingAFactThatAPageUsesIsHeldBack(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`\nfacts:\n`, "\nfacts:\n  ride: camel\n")
	s.write("pages/safari.md", pageFile("Safari", "By {ride}"))
	s.wantText("safari", "By camel")

	s.edit(`  ride: camel\n`, "")
	s.wantText("safari", "By camel")
	s.pollAfter(time.Minute)
	s.wantAlert("held back", "would break pages/safari.md", "line 4", "{ride}")

	s.write("pages/safari.md", pageFile("Safari", "By jeep"))
	s.wantText("safari", "By jeep")
	s.wantHealthy()
}

func TestATranslationGivesWayToTheOriginalWhenItsFactIsRemoved(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`\nfacts:\n`, "\nfacts:\n  ride: camel\n")
	s.write("site.hi.yaml", "camp:\n  tagline: डेरा {ride}\n")
	s.wantOnPage("/hi", "डेरा camel")
	s.edit(`  ride: camel\n`, "")
	body := s.getPage("/hi")
	if strings.Contains(body, "{ride}") {
		t.Error("the Hindi page shows the name of the removed fact")
	}
	if !strings.Contains(body, "Desert Camp") {
		t.Error("the Hindi page does not show the original tagline")
	}
	s.pollAfter(time.Minute)
	s.wantAlert("site.hi.yaml:2: error: {ride} is not a known fact")
}

func TestDeletedSamplesGiveNoSecondAlertWhenTheirLinesMove(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.RemoveAll(filepath.Join(s.media, "images")))
	s.settle()
	s.pollAfter(time.Minute)
	s.wantAlert("no longer in the media folder")
	s.edit(`\ncamp:`, "\n\ncamp:")
	s.settle()
	s.pollAfter(time.Minute)
	s.wantNoAlert()
}

func TestPriceAlertsDoNotUseUpTheLimitForProblemAlerts(t *testing.T) {
	s := newLiveSite(t)
	for i := range 9 {
		s.edit(`price: \S+ # rupees`, fmt.Sprintf("price: %d # rupees", 13000+i))
		s.settle()
	}
	if len(s.alerts) != limits.PriceAlerts {
		t.Errorf("price alerts = %d, want %d", len(s.alerts), limits.PriceAlerts)
	}
	s.alerts = nil
	s.edit(`8,999`, "8,999 + GST")
	s.settle()
	s.pollAfter(time.Minute)
	s.wantAlert("8,999 + GST")
	s.pollAfter(24 * time.Hour)
	s.wantAlert("was ₹13,002, now ₹13,008")
}

func TestAnOldDeadLinkGivesNoSecondAlertAndHoldsNothingBack(t *testing.T) {
	s := newLiveSite(t)
	s.write("pages/safari.md", "---\ntitle: Safari\n---\nSee [the dunes](/dunes).\n")
	s.write("pages/dunes.md", "---\ntitle: Dunes\n---\nSand.\n")
	s.wantOnPage("/safari", "the dunes")
	noError(t, os.Remove(filepath.Join(s.dir, "pages/dunes.md")))
	s.settle()
	s.pollAfter(time.Hour)
	s.wantAlert("/dunes")

	s.write("pages/dune.md", "---\ntitle: A dune\n---\nSand.\n") // The error would suggest this page.
	s.edit(`\ntents:\n`, "\ntents:\n  - {name: Mud Hut, price: 4200}\n")
	s.wantOnPage("/rates", "Mud Hut")
	s.pollAfter(time.Hour)
	if alerts := strings.Join(s.alerts, ""); strings.Contains(alerts, "/dunes") {
		t.Errorf("the owner got a second alert about the dead link: %s", alerts)
	}
}

func TestAChangedOriginalAndAnEndedNoticeGiveOneAlert(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`Our Story`, "Our Tale")
	s.edit(`\nnotices:\n`, "\nnotices:\n  - {text: Holi offer, from: 1 March 2029, to: 20 March 2029}\n")
	s.wantOnPage("/hi/about", `lang="en-IN">Our Tale`)
	s.pollAfter(time.Hour)
	s.wantAlert("Our Tale", "20 March 2029")
	s.start()
	s.pollAfter(time.Hour)
	s.wantNoAlert()
}
