package main

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"camp/internal/enquiry"
	"camp/internal/mail/mailtest"
	"camp/views"
)

var (
	tokenInForm     = regexp.MustCompile(`name="csrf" value="([^"]+)"`)
	outcomeInForm   = regexp.MustCompile(`data-outcome="([^"]+)"`)
	referenceInForm = regexp.MustCompile(`class="outcome.*?\b([A-Z][A-Z\d]{3}-[A-Z\d]{4})\b`)
)

// enquire sends the form as a new visitor. The outcome is empty when the server died first.
func (p *process) enquire(typed ...string) (outcome views.Outcome, reference string) {
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}
	fragment := func(method string, form url.Values) string {
		request, _ := http.NewRequest(method, p.url+"/contact", strings.NewReader(form.Encode()))
		request.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}}
		response, err := client.Do(request)
		if err != nil {
			return ""
		}
		defer response.Body.Close()
		html, _ := io.ReadAll(response.Body)
		return string(html)
	}
	find := func(pattern *regexp.Regexp, html string) string {
		return append(pattern.FindStringSubmatch(html), "", "")[1]
	}
	form := url.Values{"name": {"Guest"}, "email": {"guest@example.org"}, "csrf": {find(tokenInForm, fragment(http.MethodGet, nil))}}
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	html := fragment(http.MethodPost, form)
	return views.Outcome(find(outcomeInForm, html)), find(referenceInForm, html)
}

func (p *process) wantOutcome(t *testing.T, want views.Outcome, typed ...string) (reference string) {
	t.Helper()
	got, reference := p.enquire(typed...)
	if got != want {
		t.Fatalf("the outcome is %q, want %q; log:\n%s", got, want, p.log())
	}
	return reference
}

func (i install) enquiries() (all []enquiry.Enquiry) {
	if err := json.Unmarshal([]byte(i.run("enquiries", "list", "--json")), &all); err != nil || all == nil {
		i.t.Fatalf("no JSON array: %v", err)
	}
	return all
}

func TestTheOperatorReadsEnquiriesSafelyWhileTheServerRuns(t *testing.T) {
	const escapes = "hi\x1b]0;title\x07\u009b2J\u202e\nsecond line"
	camp := newInstall(t, "TZ=America/Los_Angeles")
	server := camp.serve()
	if len(camp.enquiries()) != 0 {
		t.Fatal("a new store is not empty")
	}
	reference := server.wantOutcome(t, views.Sent, "name", "शर्मा, राज", "phone", "+91 81234 56789", "checkin", "2027-01-15", "message", escapes)
	server.wantOutcome(t, views.Sent, "name", "=1+1\x1b[2J", "phone", "08123456789", "tent", "\u200b@SUM(1)", "message", "-2+3")

	if first := camp.enquiries()[0]; first.Reference != reference || first.Message != escapes || first.Checkin != "2027-01-15" {
		t.Errorf("JSON gives %+v", first)
	}
	for _, args := range [][]string{{"list"}, {"list", "--json"}, {"show", strings.ToLower(reference)}, {"export"}} {
		out := camp.run(append([]string{"enquiries"}, args...)...)
		if !strings.Contains(out, "शर्मा, राज") || !strings.Contains(out, reference) || strings.ContainsAny(out, "\x1b\x07\u009b\u202e") {
			t.Errorf("%v prints %q", args, out)
		}
	}

	text, marked := strings.CutPrefix(camp.run("enquiries", "export"), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != 3 || rows[1][4] != "'+91 81234 56789" {
		t.Fatalf("CSV %q, %v", text, err)
	}
	for _, column := range []int{2, 4, 9, 10} {
		if !strings.HasPrefix(rows[2][column], "'") {
			t.Errorf("a spreadsheet would compute %q", rows[2][column])
		}
	}
	if personal := regexp.MustCompile(`शर्मा|guest@|81234|second line`).FindString(server.log()); personal != "" {
		t.Errorf("the log holds %q", personal)
	}
}

func TestEraseRemovesOnePersonAndABackupRestoresThem(t *testing.T) {
	camp := newInstall(t)
	server := camp.serve()
	erased := server.wantOutcome(t, views.Sent)
	kept := server.wantOutcome(t, views.Sent, "email", "other@example.org")
	restored := newInstall(t)
	camp.run("backup", filepath.Join(restored.dataDir, enquiry.File))

	if out := camp.run("enquiries", "erase", "Guest@Example.org"); !strings.Contains(out, erased) {
		t.Errorf("erase prints %q", out)
	}
	files, _ := os.ReadDir(filepath.Join(camp.dataDir, "mail"))
	if left := camp.enquiries(); len(left) != 1 || len(files) != 2 || !strings.Contains(files[0].Name(), kept) {
		t.Errorf("left %+v and %v", left, files)
	}
	if again := restored.serve().wantOutcome(t, views.Sent); again != erased || len(restored.enquiries()) != 2 {
		t.Errorf("the restored server takes %s for %s", erased, again)
	}
	for _, args := range [][]string{{"erase", "guest@example.org"}, {"show", erased}, {"retry", erased}} {
		if _, stderr, ok := camp.try(append([]string{"enquiries"}, args...)...); ok || !strings.Contains(stderr, args[1]) {
			t.Errorf("%v: %q", args, stderr)
		}
	}
	if _, stderr, ok := newInstall(t).try("enquiries", "list"); ok || !strings.Contains(stderr, "DATA_DIR") {
		t.Errorf("with the wrong folder: %q", stderr)
	}
}

func TestRetryReachesARunningServer(t *testing.T) {
	camp, brevo := withBrevo(t)
	brevo.Break(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	reference := camp.serve().wantOutcome(t, views.Saved)
	mailtest.Eventually(t, "the mails are postponed", func() bool {
		e := camp.enquiries()[0]
		return e.Acknowledgement.Next.After(e.Received)
	})
	brevo.Break(nil)
	if out := camp.run("enquiries", "retry", reference); !strings.HasPrefix(out, "2 mails") {
		t.Errorf("retry prints %q", out)
	}
	mailtest.Eventually(t, "both mails arrive", func() bool { return len(brevo.Accepted()) == 2 })
}
