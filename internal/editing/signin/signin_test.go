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

type testStore struct {
	Store
	t     *testing.T
	now   time.Time
	inbox []string
}

func newTestStore(t *testing.T) *testStore {
	p := &testStore{t: t, now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	p.Store = Store{Dir: t.TempDir(), Editors: []string{owner}, Now: func() time.Time { return p.now }}
	return p
}

// requestCode returns the newest code in the inbox.
func (p *testStore) requestCode() string {
	if err := p.MailCode(
		p.t.Context(),
		owner,
		func(code string) error { p.inbox = append(p.inbox, code); return nil },
	); err != nil {
		p.t.Fatal(err)
	}
	return p.inbox[len(p.inbox)-1]
}

func (p *testStore) advanceClock(d time.Duration) { p.now = p.now.Add(d) }

func (p *testStore) enterCode(code string) (token string) {
	token, err := p.SignIn(p.t.Context(), " Owner@Example.org", code, "")
	if err != nil && !errors.Is(err, ErrWrongCode) {
		p.t.Fatal(err)
	}
	return token
}

func TestACodeWorksOnceAndBrieflyWhateverElseIsAskedOrGuessed(t *testing.T) {
	p := newTestStore(t)
	first, second := p.requestCode(), p.requestCode()
	for range 100 {
		if p.enterCode("BBBB-BBBB-BBBB") != "" || p.enterCode("") != "" {
			t.Fatal("a guess has worked")
		}
	}
	p.Editors = append(p.Editors, "manager@example.org")
	if token, _ := p.SignIn(t.Context(), "manager@example.org", first, ""); token != "" {
		t.Error("a code works for another editor")
	}
	if p.advanceClock(CodeLifetime - time.Second); p.enterCode(first) == "" || p.enterCode(first) != "" {
		t.Error("the code does not work exactly once")
	}
	if p.enterCode(second) != "" {
		t.Error("signing in has not cancelled the other code")
	}
	third := p.requestCode()
	if p.advanceClock(CodeLifetime); p.enterCode(third) != "" {
		t.Error("an old code works")
	}
	if bits := float64(len(normaliseCode(third))) * math.Log2(float64(len(alphabet))); bits < 64 {
		t.Errorf("a code has %.0f bits", bits)
	}
}

func TestAMailWhoseOutcomeIsUnknownCountsAndItsCodeWorks(t *testing.T) {
	p := newTestStore(t)
	arrived := p.requestCode()
	var lost []string
	for range 24 * 12 {
		p.advanceClock(4 * time.Minute)
		_ = p.MailCode(t.Context(), owner, func(code string) error {
			lost = append(lost, code)
			return &mail.Error{Cause: "no answer", MayHaveGone: true}
		})
	}
	if len(lost) >= limits.SignInCodes {
		t.Errorf("%d mails may have gone", len(lost))
	}
	// The owner's inbox may end with either.
	for _, code := range []string{arrived, lost[len(lost)-1]} {
		s, _ := p.read()
		if c := s.Codes[s.findCode(owner, code)]; p.now.Sub(c.Asked) >= CodeLifetime {
			t.Errorf("the code of %s does not work", c.Made)
		}
	}
}

func TestAStrangerWhoKeepsAskingNeitherUsesUpTheMailNorKeepsTheOwnerOut(t *testing.T) {
	p := newTestStore(t)
	for range 24 * 12 {
		p.requestCode()
		p.advanceClock(5 * time.Minute)
	}
	if len(p.inbox) > limits.SignInCodes {
		t.Errorf("%d mails in a day", len(p.inbox))
	}
	p.requestCode()
	if p.advanceClock(CodeLifetime); p.enterCode(p.requestCode()) == "" {
		t.Error("the newest code in the inbox does not work")
	}
	if p.enterCode(p.requestCode()) == "" {
		t.Error("a second device cannot sign in")
	}
}

func TestCodesThatCouldNotBeMailedDoNotCountAgainstTheOwner(t *testing.T) {
	p := newTestStore(t)
	for range 10 {
		if p.MailCode(t.Context(), owner, func(string) error { return errors.New("down") }) == nil {
			t.Fatal("the failure is not reported")
		}
		p.advanceClock(time.Minute)
	}
	if p.enterCode(p.requestCode()) == "" {
		t.Error("no code works once mail is back")
	}
}

func TestADeviceEndsAfter90DaysWithoutUse(t *testing.T) {
	p := newTestStore(t)
	token := p.enterCode(p.requestCode())
	for _, unused := range []time.Duration{89, 89, 90} {
		p.advanceClock(unused * 24 * time.Hour)
		if _, isIn := p.FindDevice(t.Context(), token); isIn != (unused < 90) {
			t.Errorf("after %d days: signed in is %v", unused, isIn)
		}
	}
}

func TestADeviceEndsAfterAYearHoweverOftenItIsUsed(t *testing.T) {
	p := newTestStore(t)
	token := p.enterCode(p.requestCode())
	for days := 73; days <= 365; days += 73 {
		p.advanceClock(73 * 24 * time.Hour)
		if _, isIn := p.FindDevice(t.Context(), token); isIn != (days < 365) {
			t.Errorf("after %d days: signed in is %v", days, isIn)
		}
	}
}
