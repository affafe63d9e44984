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

func page(title, text string) string { return "---\ntitle: " + title + "\n---\n" + text }

// wantText checks a page of the owner's as it is by then. "" means that there is none.
func (s *liveSite) wantText(name, want string) {
	s.t.Helper()
	s.in3Seconds("/")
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

func TestAMistakeIsToldOnceAfterAMinuteAndAgainIfItIsMadeAgain(t *testing.T) {
	s := newLiveSite(t)
	for range 2 {
		s.edit(`12,999`, "14,000 + GST")
		s.in3Seconds("/")
		s.wantDegraded(strings.TrimSuffix(s.at("14,000 + GST"), ": error: ") + " has a mistake")
		s.wait(50 * time.Second)
		s.wantTold()
		s.wait(10 * time.Second)
		s.wantTold("held back", s.at("14,000 + GST"), "Write digits only", "The line reads: price: 14,000 + GST")

		s.edit(`\ncamp:`, "\n\ncamp:") // moves the line
		s.in3Seconds("/")
		s.start()
		s.wait(time.Hour)
		s.after3Seconds("/", "₹12,999")
		s.wantTold()

		s.edit(`14,000 \+ GST`, "12,999")
		s.in3Seconds("/")
		s.wantDegraded("")
	}
}

func TestASlipMendedWithinAMinuteIsNotTold(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`12,999`, "lots")
	s.in3Seconds("/")
	s.edit(`price: lots`, "price: 12,999")
	s.in3Seconds("/")
	s.wait(time.Hour)
	s.wantTold()
}

func TestAWarningIsToldButHoldsNothingBack(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`- Curtained veranda`, " - Shaded veranda")
	s.after3Seconds("/tent-facilities", "Shaded veranda")
	s.wait(time.Minute)
	s.wantTold("needs a look", "Put its dash right under")
	s.wantDegraded("")
}

func TestEveryChangeOfPriceIsToldWithOldAndNew(t *testing.T) {
	s := newLiveSite(t)
	s.edit(
		`12,999`,
		"1,300",
		`\n  tax:`,
		"\n  tax: [{percent: 18}]",
		`  extras:`,
		"  extras:\n    - {name: Gala dinner, price: 3500}",
		`  seasons:\n  #`,
		`  seasons:
    - {name: Diwali, from: 1 November, to: 5 November, prices: {Deluxe Swiss Tent: 7777}}
  #`,
	)
	s.in3Seconds("/")
	s.wantTold(
		"Premium Swiss Tent: was ₹12,999, now ₹1,300",
		"Deluxe Swiss Tent, Diwali (1 November to 5 November): new, ₹7,777",
		"GST: new, 18%",
	)

	s.edit(`7777`, "777", `    - \{name: Gala.*`, "") // while the server is down
	s.start()
	s.wantTold("was ₹7,777, now ₹777", "Gala dinner: was ₹3,500, now removed")
	s.edit(`Our Story`, "Our Tale")
	s.start()
	s.after3Seconds("/about", "Our Tale")
	s.wantTold()
}

func TestWhatCannotBeToldIsToldLater(t *testing.T) {
	s := newLiveSite(t)
	s.postFault = errors.New("the disk is full")
	s.edit(`12,999`, "1,300")
	s.after3Seconds("/", "₹1,300")
	s.wantLoggedOnce("the disk is full")
	s.postFault = nil
	s.in3Seconds("/")
	s.wantTold("now ₹1,300")
}

type refusingServer struct{ live.Server }

func (refusingServer) Publish(*live.Snapshot) error { return errors.New("cannot render") }

func TestAPublishThatFailedIsTriedAgain(t *testing.T) {
	s := newLiveSite(t)
	s.watcher.Server = refusingServer{s.server}
	s.edit(`12,999`, "13,999")
	s.after3Seconds("/", "₹12,999")
	s.wantDegraded("the site cannot be updated")
	s.wantLoggedOnce("cannot render")
	s.watcher.Server = s.server
	s.after3Seconds("/", "₹13,999")
	s.wantDegraded("")
}

func TestAPageWithAMistakeKeepsItsLastGoodVersionWhileTheOthersGoLive(t *testing.T) {
	s := newLiveSite(t)
	s.write("pages/safari.md", page("Safari", "By camel"))
	s.wantText("safari", "By camel")

	s.write("pages/safari.md", page("Safari", "By jeep\n\n![Dunes](images/nowhere.jpg)"))
	s.write("pages/food.md", page("Food", "Dal"))
	s.write("pages/new.md", "No title")
	s.edit(`Our Story`, "Our Tale")
	for range 2 {
		s.wantText("safari", "By camel")
		s.wantText("food", "Dal")
		s.wantText("new", "")
		s.after3Seconds("/about", "Our Tale")
		s.wantDegraded("pages/new.md:1 has a mistake; pages/safari.md:6 has a mistake")
		s.start()
	}

	noError(t, os.Remove(filepath.Join(s.dir, "pages/safari.md")))
	s.wantText("safari", "")
}

func TestAMistakeInATranslationHoldsBackOnlyThatLanguage(t *testing.T) {
	s := newLiveSite(t)
	tagline := func(text string) string { return "camp:\n  tagline: " + text + "\n" }
	s.edit(`\n  - hi\n`, "\n  - hi\n  - fr\n")
	s.write("site.hi.yaml", tagline("शिविर"))
	s.write("site.fr.yaml", tagline("Camp"))
	s.in3Seconds("/")

	s.write("site.hi.yaml", tagline("डेरा: नया"))
	s.write("site.fr.yaml", tagline("Bivouac"))
	s.edit(`12,999`, "13,999")
	for range 2 {
		s.in3Seconds("/")
		var got []string
		for _, site := range s.server.Snapshot().Site.Versions() {
			got = append(got, fmt.Sprint(site.Camp.Tagline, " ", site.Tents[0].Price))
		}
		if want := "Desert Camp ₹13,999, शिविर ₹13,999, Bivouac ₹13,999"; strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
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
	s.after3Seconds("/", "₹12,999")
}

func TestCheckFoldsTheDeletedSamplesAndCountsWhatIsNotTranslated(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.RemoveAll(s.media))
	s.addPhoto("images/own.jpg")
	s.edit(`\n  - hi\n`, "\n  - hi\n  - fr\n")
	s.write("pages/safari.md", page("Safari", "{nowhere}"))
	s.in3Seconds("/")
	source, err := s.origin.Read()
	noError(t, err)
	_, problems := s.origin.Check(source, s.server.Snapshot().Media, s.server.Snapshot().Assets, views.PageTable{})

	var pictures validation.Problems
	for _, p := range problems {
		if p.File == s.siteFile &&
			(strings.Contains(p.FileSentence("en"), "media folder") || strings.Contains(p.FileSentence("en"), "caption describes")) {
			pictures = append(pictures, p)
		}
	}
	if len(pictures) > 4 || len(pictures.Errors()) == 0 {
		t.Errorf("the deleted samples give: %v", pictures)
	}
	for _, want := range []string{"no longer in the media folder", "translations/fr.yaml: warning: not yet translated into fr", "pages/safari.md:4: error"} {
		if !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("no problem says %q: %v", want, problems)
		}
	}
}

func TestAPageThatCannotBeReadStaysAsItWasAndHoldsNothingElseBack(t *testing.T) {
	s := newLiveSite(t)
	s.write("pages/safari.md", page("Safari", "By camel"))
	s.wantText("safari", "By camel")

	path := filepath.Join(s.dir, "pages/safari.md")
	noError(t, errors.Join(os.Remove(path), os.Symlink("nowhere", path)))
	s.edit(`Our Story`, "Our Tale")
	for range 2 {
		s.wantText("safari", "By camel")
		s.after3Seconds("/about", "Our Tale")
		s.wantDegraded("pages/safari.md has a mistake")
		s.start()
	}
	s.wait(time.Minute)
	s.wantTold("pages/safari.md: error: the server cannot read this")

	s.write("pages/safari.md", page("Safari", "By camel"))
	s.in3Seconds("/")
	s.wantDegraded("")
}

func TestAMisnamedFileIsTold(t *testing.T) {
	s := newGitSite(t)
	s.write("site.fr.yml", "camp:\n  tagline: Camp\n")
	s.write("pages/safari.md.txt", page("Safari", "By camel"))
	s.push()
	s.wantTold("site.fr.yml: warning: left out", "pages/safari.md.txt: warning")
	s.wantDegraded("")
}

func TestRemovingAFactThatAPageUsesIsHeldBack(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`\nfacts:\n`, "\nfacts:\n  ride: camel\n")
	s.write("pages/safari.md", page("Safari", "By {ride}"))
	s.wantText("safari", "By camel")

	s.edit(`  ride: camel\n`, "")
	s.wantText("safari", "By camel")
	s.wait(time.Minute)
	s.wantTold("held back", "would break pages/safari.md", "line 4", "{ride}")

	s.write("pages/safari.md", page("Safari", "By jeep"))
	s.wantText("safari", "By jeep")
	s.wantDegraded("")
}

func TestATranslationGivesWayToTheOriginalWhenItsFactIsRemoved(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`\nfacts:\n`, "\nfacts:\n  ride: camel\n")
	s.write("site.hi.yaml", "camp:\n  tagline: डेरा {ride}\n")
	s.after3Seconds("/hi", "डेरा camel")
	s.edit(`  ride: camel\n`, "")
	if body := s.in3Seconds(
		"/hi",
	).Body.String(); strings.Contains(body, "{ride}") ||
		!strings.Contains(body, "Desert Camp") {
		t.Error("the Hindi page does not show the original tagline")
	}
	s.wait(time.Minute)
	s.wantTold("site.hi.yaml:2: error: {ride} is not a known fact")
}

func TestDeletedSamplesAreNotToldAgainWhenTheirLinesMove(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.RemoveAll(filepath.Join(s.media, "images")))
	s.in3Seconds("/")
	s.wait(time.Minute)
	s.wantTold("no longer in the media folder")
	s.edit(`\ncamp:`, "\n\ncamp:")
	s.in3Seconds("/")
	s.wait(time.Minute)
	s.wantTold()
}

func TestNewsNeverUsesUpTheAllowanceForFaults(t *testing.T) {
	s := newLiveSite(t)
	for i := range 9 {
		s.edit(`price: \S+ # rupees`, fmt.Sprintf("price: %d # rupees", 13000+i))
		s.in3Seconds("/")
	}
	if len(s.told) != limits.PriceAlerts {
		t.Errorf("the owner was told of prices %d times", len(s.told))
	}
	s.told = nil
	s.edit(`8,999`, "8,999 + GST")
	s.in3Seconds("/")
	s.wait(time.Minute)
	s.wantTold("8,999 + GST")
	s.wait(24 * time.Hour)
	s.wantTold("was ₹13,002, now ₹13,008")
}

func TestAnOldDeadLinkIsNotToldAgainAndHoldsNothingBack(t *testing.T) {
	s := newLiveSite(t)
	s.write("pages/safari.md", "---\ntitle: Safari\n---\nSee [the dunes](/dunes).\n")
	s.write("pages/dunes.md", "---\ntitle: Dunes\n---\nSand.\n")
	s.after3Seconds("/safari", "the dunes")
	noError(t, os.Remove(filepath.Join(s.dir, "pages/dunes.md")))
	s.in3Seconds("/")
	s.wait(time.Hour)
	s.wantTold("/dunes")

	s.write("pages/dune.md", "---\ntitle: A dune\n---\nSand.\n") // the message would now suggest it
	s.edit(`\ntents:\n`, "\ntents:\n  - {name: Mud Hut, price: 4200}\n")
	s.after3Seconds("/rates", "Mud Hut")
	s.wait(time.Hour)
	if told := strings.Join(s.told, ""); strings.Contains(told, "/dunes") {
		t.Errorf("the owner was told again: %s", told)
	}
}

func TestAChangedOriginalAndAnEndedNoticeAreToldOnce(t *testing.T) {
	s := newLiveSite(t)
	s.edit(
		`Our Story`,
		"Our Tale",
		`\nnotices:\n`,
		"\nnotices:\n  - {text: Holi offer, from: 1 March 2029, to: 20 March 2029}\n",
	)
	s.after3Seconds("/hi/about", `lang="en-IN">Our Tale`)
	s.wait(time.Hour)
	s.wantTold("Our Tale", "20 March 2029")
	s.start()
	s.wait(time.Hour)
	s.wantTold()
}
