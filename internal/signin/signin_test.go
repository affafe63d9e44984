package signin

import (
	"errors"
	"testing"
	"time"
)

const owner = "owner@example.org"

type phone struct {
	Book
	t     *testing.T
	now   time.Time
	inbox []string
}

func newPhone(t *testing.T) *phone {
	p := &phone{t: t, now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	p.Book = Book{Dir: t.TempDir(), Editors: []string{owner}, Now: func() time.Time { return p.now }}
	return p
}

// ask returns the newest code in the inbox.
func (p *phone) ask() string {
	if err := p.Mail(p.t.Context(), owner, func(code string) error { p.inbox = append(p.inbox, code); return nil }); err != nil {
		p.t.Fatal(err)
	}
	return p.inbox[len(p.inbox)-1]
}

func (p *phone) wait(d time.Duration) { p.now = p.now.Add(d) }

func (p *phone) enter(code string) (token string) {
	token, err := p.SignIn(p.t.Context(), " Owner@Example.org", code, "")
	if err != nil && !errors.Is(err, ErrWrongCode) {
		p.t.Fatal(err)
	}
	return token
}

func TestACodeWorksOnceAndBrieflyWhateverElseIsAskedOrGuessed(t *testing.T) {
	p := newPhone(t)
	first, second := p.ask(), p.ask()
	for range 100 {
		if p.enter("BBBB-BBBB-BBBB") != "" || p.enter("") != "" {
			t.Fatal("a guess has worked")
		}
	}
	p.Editors = append(p.Editors, "manager@example.org")
	if token, _ := p.SignIn(t.Context(), "manager@example.org", first, ""); token != "" {
		t.Error("a code works for another editor")
	}
	if p.wait(CodeLasts - time.Second); p.enter(first) == "" || p.enter(first) != "" {
		t.Error("the code does not work exactly once")
	}
	if p.wait(time.Second); p.enter(second) != "" {
		t.Error("an old code works")
	}
}

func TestAStrangerWhoKeepsAskingNeitherUsesUpTheMailNorKeepsTheOwnerOut(t *testing.T) {
	p := newPhone(t)
	for range 24 * 12 {
		p.ask()
		p.wait(5 * time.Minute)
	}
	if len(p.inbox) > 25 {
		t.Errorf("%d mails in a day", len(p.inbox))
	}
	p.ask()
	if p.wait(CodeLasts); p.enter(p.ask()) == "" {
		t.Error("the newest code in the inbox does not work")
	}
	if p.enter(p.ask()) == "" {
		t.Error("a second device cannot sign in")
	}
}

func TestCodesThatCouldNotBeMailedDoNotCountAgainstTheOwner(t *testing.T) {
	p := newPhone(t)
	for range 10 {
		if p.Mail(t.Context(), owner, func(string) error { return errors.New("down") }) == nil {
			t.Fatal("the failure is not reported")
		}
		p.wait(time.Minute)
	}
	if p.enter(p.ask()) == "" {
		t.Error("no code works once mail is back")
	}
}

func TestADeviceEndsAfter90DaysWithoutUse(t *testing.T) {
	p := newPhone(t)
	token := p.enter(p.ask())
	for _, unused := range []time.Duration{89, 89, 90} {
		p.wait(unused * 24 * time.Hour)
		if _, isIn := p.Device(t.Context(), token); isIn != (unused < 90) {
			t.Errorf("after %d days: signed in is %v", unused, isIn)
		}
	}
}
