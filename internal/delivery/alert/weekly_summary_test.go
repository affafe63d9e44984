package alert

import (
	"errors"
	"testing"
	"time"
)

const mondayMorning = "2027-01-04 08:00"

// summariseAt calls WeeklySummary at a time, with a week that can be read. It reports whether the week was read.
func (f *fixture) summariseAt(campTime string, week Week) (wasRead bool) {
	f.t.Helper()
	f.now = f.campTime(campTime).UTC()
	err := f.notifier.WeeklySummary(f.t.Context(), func(_, _ time.Time) (Week, error) {
		wasRead = true
		return week, nil
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return wasRead
}

func TestTheWeeklySummaryIsSentOnceOnMondayFromEight(t *testing.T) {
	f := newFixture(t)
	steps := []struct {
		campTime  string
		wantRead  bool
		wantMails int
	}{
		{campTime: "2027-01-03 12:00", wantRead: false, wantMails: 0},
		{campTime: "2027-01-04 07:59", wantRead: false, wantMails: 0},
		{campTime: "2027-01-04 08:00", wantRead: true, wantMails: 1},
		{campTime: "2027-01-04 23:00", wantRead: false, wantMails: 1},
		{campTime: "2027-01-05 09:00", wantRead: false, wantMails: 1},
		{campTime: "2027-01-11 15:00", wantRead: true, wantMails: 2},
	}
	for _, step := range steps {
		if wasRead := f.summariseAt(step.campTime, Week{Count: 1}); wasRead != step.wantRead {
			t.Errorf("%s: the week was read = %v, want %v", step.campTime, wasRead, step.wantRead)
		}
		f.wantMailCount(step.campTime, step.wantMails)
	}
}

func TestTheWeeklySummaryIsNotSentAgainAfterARestart(t *testing.T) {
	f := newFixture(t)
	f.summariseAt(mondayMorning, Week{Count: 1})
	f.restart()
	f.summariseAt("2027-01-04 09:00", Week{Count: 2})
	f.wantMailCount("after a restart", 1)
}

func TestAWeekWithoutEnquiriesHasNoSummary(t *testing.T) {
	f := newFixture(t)
	f.summariseAt(mondayMorning, Week{})
	f.wantMailCount("on Monday", 0)
}

func TestTheWeeklySummaryCoversMondayToSundayAtTheCamp(t *testing.T) {
	f := newFixture(t)
	f.now = f.campTime(mondayMorning).UTC()
	var gotFrom, gotBefore time.Time
	err := f.notifier.WeeklySummary(t.Context(), func(from, before time.Time) (Week, error) {
		gotFrom = from
		gotBefore = before
		return Week{}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if want := f.campTime("2026-12-28 00:00"); !gotFrom.Equal(want) {
		t.Errorf("from = %v, want %v", gotFrom, want)
	}
	if want := f.campTime("2027-01-04 00:00"); !gotBefore.Equal(want) {
		t.Errorf("before = %v, want %v", gotBefore, want)
	}
}

func TestTheWeeklySummaryIsRetriedAfterAFailure(t *testing.T) {
	f := newFixture(t)
	f.now = f.campTime(mondayMorning)
	errUnreadable := errors.New("unreadable")
	err := f.notifier.WeeklySummary(t.Context(), func(_, _ time.Time) (Week, error) { return Week{}, errUnreadable })
	if !errors.Is(err, errUnreadable) {
		t.Errorf("error = %v, want %v", err, errUnreadable)
	}

	fixOutbox := f.breakOutbox()
	f.summariseAt("2027-01-04 08:01", Week{Count: 1})
	fixOutbox()
	f.summariseAt("2027-01-04 08:02", Week{Count: 1})
	f.wantMailCount("after both failures ended", 1)
}

func TestTheWeeklySummaryListsBookingsAndWaitingGuestsOnlyWithTheEditor(t *testing.T) {
	week := Week{
		Count:   5,
		Booked:  1,
		Worth:   25000,
		Sources: map[string]int{"instagram": 3, "google": 1, "": 1},
		Waiting: []Guest{{Name: "Asha", Reference: "K7QM-3XPD"}},
	}
	site := sampleWith(t)
	words := site.Words.Alerts
	subject := site.Plural(words.WeekSubject, 5)
	worth := words.WeekWorth.Fill("price", "₹25,000")
	sources := words.WeekSources + "\n· instagram: 3\n· " + words.NoSource + ": 1\n· google: 1"
	booked := site.Plural(words.WeekBooked, 1)
	waiting := words.WeekWaiting + "\n· Asha, K7QM-3XPD\n" + testBaseURL + "/edit/enquiries"

	tests := []struct {
		name         string
		needsArchive func(time.Time) bool
		want         []string
	}{
		{
			name: "without the editor",
			want: []string{subject, worth, sources},
		},
		{
			name:         "with the editor",
			needsArchive: func(time.Time) bool { return false },
			want:         []string{subject, worth, sources, booked, waiting},
		},
		{
			name:         "with saves that are in no archive",
			needsArchive: func(time.Time) bool { return true },
			want:         []string{subject, worth, sources, booked, waiting, words.WeekArchive},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := newFixture(t)
			f.notifier.NeedsArchive = test.needsArchive
			f.summariseAt(mondayMorning, week)
			wantMessage(t, f.onlyMail(), subject, test.want...)
		})
	}
}
