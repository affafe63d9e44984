package signin

import (
	"errors"
	"math"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
)

const owner = "owner@example.org"

// testStore is a Store with a clock that the test moves, and with the inbox of the owner.
type testStore struct {
	Store
	t     *testing.T
	now   time.Time
	inbox []string
}

func newTestStore(t *testing.T) *testStore {
	store := &testStore{t: t, now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	store.Store = Store{Dir: t.TempDir(), Editors: []string{owner}, Now: func() time.Time { return store.now }}
	return store
}

// requestCode asks for a code, and returns the newest code in the inbox.
func (store *testStore) requestCode() string {
	deliver := func(code string) error {
		store.inbox = append(store.inbox, code)
		return nil
	}
	if err := store.MailCode(store.t.Context(), owner, deliver); err != nil {
		store.t.Fatal(err)
	}
	return store.inbox[len(store.inbox)-1]
}

func (store *testStore) advanceClock(d time.Duration) { store.now = store.now.Add(d) }

// enterCode signs the owner in. It returns "" if the code is refused.
func (store *testStore) enterCode(code string) (token string) {
	token, err := store.SignIn(store.t.Context(), " Owner@Example.org", code, "")
	if err != nil && !errors.Is(err, ErrWrongCode) {
		store.t.Fatal(err)
	}
	return token
}

func TestACodeWorksOnceAndBrieflyWhateverElseIsAskedOrGuessed(t *testing.T) {
	store := newTestStore(t)
	first := store.requestCode()
	second := store.requestCode()
	for range 100 {
		for _, guess := range []string{"BBBB-BBBB-BBBB", ""} {
			if store.enterCode(guess) != "" {
				t.Fatalf("the guess %q has worked", guess)
			}
		}
	}
	store.Editors = append(store.Editors, "manager@example.org")
	if token, _ := store.SignIn(t.Context(), "manager@example.org", first, ""); token != "" {
		t.Error("a code works for another editor")
	}
	store.advanceClock(CodeLifetime - time.Second)
	if store.enterCode(first) == "" {
		t.Error("a code does not work just before its lifetime ends")
	}
	if store.enterCode(first) != "" {
		t.Error("a code works twice")
	}
	if store.enterCode(second) != "" {
		t.Error("signing in has not cancelled the other code")
	}
	third := store.requestCode()
	store.advanceClock(CodeLifetime)
	if store.enterCode(third) != "" {
		t.Error("an old code works")
	}
	bits := float64(len(normaliseCode(third))) * math.Log2(float64(len(alphabet)))
	if bits < 64 {
		t.Errorf("a code has %.0f bits, want at least 64", bits)
	}
}

func TestAMailWhoseOutcomeIsUnknownCountsAndItsCodeWorks(t *testing.T) {
	store := newTestStore(t)
	arrived := store.requestCode()
	var unsure []string
	for range 24 * 12 {
		store.advanceClock(4 * time.Minute)
		_ = store.MailCode(t.Context(), owner, func(code string) error {
			unsure = append(unsure, code)
			return &mail.Error{Cause: "no answer", MayHaveGone: true}
		})
	}
	if len(unsure) >= limits.SignInCodes {
		t.Errorf("%d mails may have been sent, want fewer than %d", len(unsure), limits.SignInCodes)
	}
	// The owner's inbox may end with either of these codes.
	for _, code := range []string{arrived, unsure[len(unsure)-1]} {
		stored, _ := store.read()
		record := stored.findCode(owner, code)
		if store.now.Sub(record.Asked) >= CodeLifetime {
			t.Errorf("the code that was made at %s does not work", record.Made)
		}
	}
}

func TestAStrangerWhoKeepsAskingNeitherUsesUpTheMailNorKeepsTheOwnerOut(t *testing.T) {
	store := newTestStore(t)
	for range 24 * 12 {
		store.requestCode()
		store.advanceClock(5 * time.Minute)
	}
	if len(store.inbox) > limits.SignInCodes {
		t.Errorf("mails in a day = %d, want at most %d", len(store.inbox), limits.SignInCodes)
	}
	store.requestCode()
	store.advanceClock(CodeLifetime)
	if store.enterCode(store.requestCode()) == "" {
		t.Error("the newest code in the inbox does not work")
	}
	if store.enterCode(store.requestCode()) == "" {
		t.Error("a second device cannot sign in")
	}
}

func TestCodesThatCouldNotBeMailedDoNotCountAgainstTheOwner(t *testing.T) {
	store := newTestStore(t)
	for range 10 {
		err := store.MailCode(t.Context(), owner, func(string) error { return errors.New("down") })
		if err == nil {
			t.Fatal("the failure is not reported")
		}
		store.advanceClock(time.Minute)
	}
	if store.enterCode(store.requestCode()) == "" {
		t.Error("no code works once mail is back")
	}
}

func TestADeviceEndsAfter90DaysWithoutUse(t *testing.T) {
	store := newTestStore(t)
	token := store.enterCode(store.requestCode())
	for _, unused := range []time.Duration{89, 89, 90} {
		store.advanceClock(unused * 24 * time.Hour)
		_, isSignedIn := store.FindDevice(t.Context(), token)
		if want := unused < 90; isSignedIn != want {
			t.Errorf("signed in after %d unused days = %v, want %v", unused, isSignedIn, want)
		}
	}
}

func TestADeviceEndsAfterAYearHoweverOftenItIsUsed(t *testing.T) {
	store := newTestStore(t)
	token := store.enterCode(store.requestCode())
	for days := 73; days <= 365; days += 73 {
		store.advanceClock(73 * 24 * time.Hour)
		_, isSignedIn := store.FindDevice(t.Context(), token)
		if want := days < 365; isSignedIn != want {
			t.Errorf("signed in after %d days = %v, want %v", days, isSignedIn, want)
		}
	}
}
