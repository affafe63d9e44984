package alert

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
)

// testTopic has a limit that is high enough for every test that is not about limits.
var testTopic = topic{name: "test", perDay: 100}

func testAlert(name string) alert {
	return alert{id: name, subject: "subject " + name, opening: "opening " + name, text: "text " + name}
}

// notify passes the complete list of a topic's current alerts to the Notifier.
func (f *fixture) notify(topic topic, alerts ...alert) (hasLasted bool) {
	return f.notifier.notifyNew(f.t.Context(), topic, alerts, forgetMissing)
}

func TestAnAlertIsSentOnceOnEachChannel(t *testing.T) {
	f := newFixture(t)
	f.notify(testTopic, testAlert("a"))
	f.advance(2 * limits.Day)
	f.notify(testTopic, testAlert("a"))

	wantMessage(t, f.onlyMail(), "subject a", "opening a", "text a")
	if got := len(f.queued(outbox.Telegram)); got != 1 {
		t.Errorf("Telegram messages = %d, want 1", got)
	}
}

func TestAnAlertIsNotSentAgainAfterARestart(t *testing.T) {
	f := newFixture(t)
	f.notify(testTopic, testAlert("a"))
	f.restart()

	// The outbox ignores a repeat of the very same message. Another text shows that the Notifier itself remembers.
	reworded := testAlert("a")
	reworded.text = "another text"
	f.notify(testTopic, reworded)
	f.wantMailCount("after a restart", 1)
}

func TestAnAlertIsNotSentAgainAfterACrashBeforeTheStateWasSaved(t *testing.T) {
	f := newFixture(t)
	f.notify(testTopic, testAlert("a"))
	if err := os.Remove(f.notifier.statePath()); err != nil {
		t.Fatal(err)
	}
	f.advance(time.Minute)
	f.restart()
	f.notify(testTopic, testAlert("a"))
	f.wantMailCount("after a crash", 1)
}

func TestAnAlertIsSentAgainIfItGoesAwayAndComesBack(t *testing.T) {
	f := newFixture(t)
	f.notify(testTopic, testAlert("a"))
	f.notify(testTopic)
	f.wantMailCount("after the alert went away", 1)

	f.restart()
	f.notify(testTopic, testAlert("a"))
	f.wantMailCount("after the alert came back", 2)
}

func TestAnAlertWaitsForItsDelay(t *testing.T) {
	f := newFixture(t)
	delayed := testAlert("a")
	delayed.delay = time.Minute
	f.notify(testTopic, delayed)

	f.advance(time.Minute - time.Second)
	if hasLasted := f.notify(testTopic, delayed); hasLasted {
		t.Error("just before the end of the delay: hasLasted = true, want false")
	}
	f.wantMailCount("just before the end of the delay", 0)

	f.advance(time.Second)
	if hasLasted := f.notify(testTopic, delayed); !hasLasted {
		t.Error("at the end of the delay: hasLasted = false, want true")
	}
	f.wantMailCount("at the end of the delay", 1)

	if hasLasted := f.notify(testTopic, delayed); !hasLasted {
		t.Error("after the alert was sent: hasLasted = false, want true")
	}
}

func TestTheDelayStartsAgainIfAnAlertGoesAwayAndComesBack(t *testing.T) {
	f := newFixture(t)
	delayed := testAlert("a")
	delayed.delay = time.Minute
	f.notify(testTopic, delayed)
	f.notify(testTopic)

	f.advance(time.Minute)
	f.notify(testTopic, delayed)
	f.wantMailCount("when the alert comes back", 0)

	f.advance(time.Minute)
	f.notify(testTopic, delayed)
	f.wantMailCount("a minute after the alert came back", 1)
}

func TestAlertsOverTheDailyLimitWaitAndAreThenSentTogether(t *testing.T) {
	f := newFixture(t)
	limited := topic{name: "limited", perDay: 2}
	var alerts []alert
	for _, name := range []string{"a", "b", "c", "d"} {
		alerts = append(alerts, testAlert(name))
		f.notify(limited, alerts...)
	}
	f.wantMailCount("after four alerts", 2)

	f.restart()
	f.advance(limits.Day - time.Second)
	f.notify(limited, alerts...)
	f.wantMailCount("after a restart within the day", 2)

	f.advance(time.Second)
	f.notify(limited, alerts...)
	f.wantMailCount("after a day", 3)
	wantMessage(t, f.queued(outbox.Mail)[2], "subject c", "opening c", "text c", "text d")
}

func TestEachTopicHasItsOwnDailyLimit(t *testing.T) {
	f := newFixture(t)
	f.notify(topic{name: "first", perDay: 1}, testAlert("a"))
	f.notify(topic{name: "second", perDay: 1}, testAlert("a"))
	f.wantMailCount("after one alert in each of two topics", 2)
}

func TestTheDailyLimitCountsRecipientsButAllowsOneMessage(t *testing.T) {
	tests := []struct{ inboxSize, wantMails int }{
		{inboxSize: 0, wantMails: 4},
		{inboxSize: 2, wantMails: 2},
		{inboxSize: 3, wantMails: 1},
		{inboxSize: 5, wantMails: 1},
	}
	for _, test := range tests {
		t.Run(fmt.Sprint(test.inboxSize, " addresses"), func(t *testing.T) {
			f := newFixture(t)
			f.notifier.InboxSize = test.inboxSize
			for i := range 6 {
				f.notify(topic{name: "limited", perDay: 4}, testAlert(fmt.Sprint(i)))
			}
			f.wantMailCount("after six alerts", test.wantMails)
		})
	}
}

func TestAnAlertThatCannotBeQueuedIsRetriedAndLoggedOnce(t *testing.T) {
	f := newFixture(t)
	// With this limit, the retry also shows that a failure uses up none of it.
	limited := topic{name: "limited", perDay: 1}
	fixOutbox := f.breakOutbox()
	f.notify(limited, testAlert("a"))
	f.notify(limited, testAlert("a"))
	f.wantMailCount("while the outbox is broken", 0)
	if got := strings.Count(f.log.String(), "level=ERROR"); got != 1 {
		t.Errorf("errors in the log = %d, want 1:\n%s", got, f.log.String())
	}

	fixOutbox()
	f.notify(limited, testAlert("a"))
	f.wantMailCount("after the outbox was fixed", 1)
}

func TestManyAlertsAreGatheredInOneMessage(t *testing.T) {
	tests := []struct {
		alerts, wantShown int
		wantEnd           string
	}{
		{alerts: 2, wantShown: 2, wantEnd: "text 1\n\n" + testBaseURL},
		{alerts: 9, wantShown: 9, wantEnd: "text 8\n\n" + testBaseURL},
		{alerts: 10, wantShown: 8, wantEnd: "text 7\n\nThere are 2 more."},
	}
	for _, test := range tests {
		t.Run(fmt.Sprint(test.alerts, " alerts"), func(t *testing.T) {
			f := newFixture(t)
			var alerts []alert
			for i := range test.alerts {
				alerts = append(alerts, testAlert(fmt.Sprint(i)))
			}
			f.notify(testTopic, alerts...)
			// The alerts that were only counted must not come in a second message.
			f.notify(testTopic, alerts...)

			got := f.onlyMail()
			if got.Subject != "subject 0" {
				t.Errorf("subject = %q, want that of the first alert", got.Subject)
			}
			if shown := strings.Count(got.Text, "text "); shown != test.wantShown {
				t.Errorf("alerts shown = %d, want %d", shown, test.wantShown)
			}
			wantContains(t, "the text", got.Text, test.wantEnd)
		})
	}
}

func TestAlertsWithTheSameIDAreSentAsOne(t *testing.T) {
	f := newFixture(t)
	f.notify(testTopic, testAlert("a"), testAlert("a"))
	wantMessage(t, f.onlyMail(), "subject a", "opening a", "text a")
}

// Servers have told.json on disk. If its names or the form of an id changed, an upgrade would repeat their alerts.
func TestTheStoredStateKeepsItsFormat(t *testing.T) {
	f := newFixture(t)
	f.notifier.state.Prices = []price{{Label: "Tent", Amount: "₹1", Terms: "(per tent)", Key: "tent"}}
	f.notifier.MissingDatabase(t.Context())

	got, err := os.ReadFile(f.notifier.statePath())
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"Messages":1,"Standing":{"lost":["56bb7ffbcf7166a9"]},` +
		`"Sent":{"lost":["2027-01-01T12:00:00+05:30"]},` +
		`"Prices":[{"For":"Tent","Amount":"₹1","Terms":"(per tent)","Key":"tent"}]}`
	if string(got) != want {
		t.Errorf("told.json = %s, want %s", got, want)
	}
}
