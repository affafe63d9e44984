package health

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/delivery"
)

func passingCheck(failure Failure) Check {
	return Check{Failure: failure, Run: func(context.Context) error { return nil }}
}

func failingCheck(failure Failure, cause string) Check {
	return Check{Failure: failure, Run: func(context.Context) error { return errors.New(cause) }}
}

func editorOnly(check Check) Check {
	check.EditorOnly = true
	return check
}

func newMonitor(t *testing.T, checks ...Check) *Monitor {
	return &Monitor{
		Checks:   checks,
		Stamps:   StampsIn(t.TempDir()),
		Routing:  delivery.Routing{MailTo: []string{"desk@example.org"}},
		Site:     func() *content.Site { return &content.Site{} },
		IsSecure: func(context.Context) bool { return false },
		Log:      slog.New(slog.DiscardHandler),
	}
}

func TestReadyIsNilWhenEveryCheckPasses(t *testing.T) {
	monitor := newMonitor(t, passingCheck(NotStoring), passingCheck(NotDelivering))
	if err := monitor.Ready(t.Context()); err != nil {
		t.Errorf("Ready = %q, want nil", err)
	}
}

func TestReadyNamesEveryCauseOnOneLineInTheOrderOfTheChecks(t *testing.T) {
	monitor := newMonitor(t,
		failingCheck(NotUpdating, "site.yaml is missing"),
		passingCheck(NoCertificate),
		failingCheck(NotStoring, "the disk is full"),
	)
	const want = "site.yaml is missing; the disk is full"
	if err := monitor.Ready(t.Context()); err == nil || err.Error() != want {
		t.Errorf("Ready = %v, want %q", err, want)
	}
}

func TestReadyIgnoresFailuresThatAffectOnlyTheEditor(t *testing.T) {
	monitor := newMonitor(t, editorOnly(failingCheck(NotSaving, "the folder is read-only")))
	if err := monitor.Ready(t.Context()); err != nil {
		t.Errorf("Ready = %q, want nil", err)
	}
}

func TestStatusListsEachKindOfFailureOnceAndInOrder(t *testing.T) {
	monitor := newMonitor(t,
		failingCheck(NotDelivering, "the inbox is blocked"),
		editorOnly(failingCheck(NearlyFull, "little room is left")),
		passingCheck(NoCertificate),
		failingCheck(NotStoring, "the disk is full"),
		failingCheck(NotDelivering, "the provider refuses"),
	)
	want := []Failure{NotStoring, NotDelivering, NearlyFull}
	if diff := cmp.Diff(want, monitor.Status(t.Context()).Failures); diff != "" {
		t.Errorf("Failures (-want +got):\n%s", diff)
	}
}

func TestStatusLeavesProblemsInTheOwnersFilesToTheEditor(t *testing.T) {
	monitor := newMonitor(t, failingCheck(NotUpdating, "site.yaml is missing"))
	if got := monitor.Status(t.Context()).Failures; len(got) > 0 {
		t.Errorf("Failures = %v, want none", got)
	}
}

func TestStatusLogsTheCauseOfAFailure(t *testing.T) {
	const cause = "the provider refuses"
	var log bytes.Buffer
	monitor := newMonitor(t, failingCheck(NotDelivering, cause))
	monitor.Log = slog.New(slog.NewTextHandler(&log, nil))
	monitor.Status(t.Context())
	if !strings.Contains(log.String(), cause) {
		t.Errorf("log = %q, want it to contain %q", &log, cause)
	}
}

func TestStatusDescribesAServerThatIsFullySetUp(t *testing.T) {
	mailSent := testNow.Add(-time.Hour)
	backedUp := testNow.Add(-day)
	monitor := newMonitor(t)
	monitor.IsPublic = true
	monitor.IsSecure = func(context.Context) bool { return true }
	monitor.Routing.Provider.IsSet = true
	writeStamp(t, monitor.Stamps.Mail, mailSent)
	writeStamp(t, monitor.Stamps.Backup, backedUp)

	want := Status{
		Public:   true,
		Secure:   true,
		Inbox:    []string{"desk@example.org"},
		MailSent: mailSent,
		BackedUp: backedUp,
	}
	if diff := cmp.Diff(want, monitor.Status(t.Context())); diff != "" {
		t.Errorf("Status (-want +got):\n%s", diff)
	}
}

func TestStatusShowsNoSentMailOnceTheProviderIsRemoved(t *testing.T) {
	monitor := newMonitor(t)
	writeStamp(t, monitor.Stamps.Mail, testNow)
	if got := monitor.Status(t.Context()).MailSent; !got.IsZero() {
		t.Errorf("MailSent = %v, want the zero time", got)
	}
}
