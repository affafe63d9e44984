package certs

import (
	"crypto/x509"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"
)

const day = 24 * time.Hour

var now = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)

func testClient(directory, dir string) *client {
	return newClient(Config{Directory: directory, Dir: dir, Log: slog.New(slog.DiscardHandler)}, "camp.test")
}

// This only sets certmagic up, and sends nothing.
func TestOnlyTheConfiguredAuthorityIsKnown(t *testing.T) {
	c := testClient(DefaultDirectory, t.TempDir())
	if len(c.magic.Issuers) != 1 {
		t.Errorf("issuers = %d, want 1", len(c.magic.Issuers))
	}
	if c.issuer.TestCA != "" {
		t.Errorf("retries would go to %s", c.issuer.TestCA)
	}
	if !c.magic.OCSP.DisableStapling {
		t.Error("an OCSP host would be asked")
	}
}

func TestTheFirstOrderAsksNothingOnTheTerminal(t *testing.T) {
	authority := httptest.NewServer(http.NotFoundHandler())
	defer authority.Close()
	output, err := os.Create(filepath.Join(t.TempDir(), "stdout"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()

	stdout := os.Stdout
	os.Stdout = output
	_, _ = testClient(authority.URL, t.TempDir()).obtainOrRenew(t.Context())
	os.Stdout = stdout
	if printed, _ := os.ReadFile(output.Name()); len(printed) > 0 {
		t.Errorf("certmagic printed %q", printed)
	}
}

func TestAFolderThatCannotBeWrittenIsNamedAsTheCause(t *testing.T) {
	authority := httptest.NewServer(http.NotFoundHandler())
	defer authority.Close()
	file := filepath.Join(t.TempDir(), "not-a-folder")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := testClient(authority.URL, file).obtainOrRenew(t.Context())
	if cause := publicCause(err); cause != errStorage.Error() {
		t.Errorf("cause of %v = %q, want %q", err, cause, errStorage)
	}
}

func TestARenewalIsOverdueInTheLastQuarterOfAnyLifetime(t *testing.T) {
	for _, c := range []struct {
		lifetime, left time.Duration
		want           bool
	}{
		{90 * day, 23 * day, false},
		{90 * day, 22 * day, true},
		{64 * day, 17 * day, false},
		{64 * day, 15 * day, true},
		{45 * day, 14 * day, false},
		{45 * day, 11 * day, true},
		{6 * day, 2 * day, false},
		{6 * day, day, true},
		{45 * day, -day, true},
	} {
		leaf := &x509.Certificate{NotBefore: now.Add(c.left - c.lifetime), NotAfter: now.Add(c.left)}
		if got := isOverdue(leaf, now); got != c.want {
			t.Errorf("%v left of %v: overdue = %v, want %v", c.left, c.lifetime, got, c.want)
		}
	}
}

func TestTheWaitGrowsWithEachFailureAndObeysRetryAfter(t *testing.T) {
	for _, c := range []struct {
		count      int
		retryAfter string
		want       time.Duration
	}{
		{1, "", 5 * time.Minute},
		{2, "", 20 * time.Minute},
		{3, "", time.Hour},
		{26, "", time.Hour},
		{27, "", 6 * time.Hour},
		{1, "10", 5 * time.Minute},
		{1, "7200", 2 * time.Hour},
		{1, "Tue, 02 Mar 2027 12:00:00 GMT", day},
		{1, "4000000000", 7 * day},
		{1, "soon", 5 * time.Minute},
	} {
		f := failures{Count: c.count, Last: now, RetryAfter: parseRetryAfter(c.retryAfter, now)}
		if got := f.nextTry().Sub(now); got != c.want {
			t.Errorf("failure %d with Retry-After %q: the wait is %v, want %v", c.count, c.retryAfter, got, c.want)
		}
	}
}
