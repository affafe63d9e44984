package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/views"
)

// wantDeliveredOnce checks the store against the provider, and both against what guests were promised.
func wantDeliveredOnce(t *testing.T, all []enquiry.Enquiry, brevo *mailtest.Brevo, promised []string) {
	t.Helper()
	reference := regexp.MustCompile(`(?m)(?:^Reference: |· )(\w{4}-\w{4})$`) // in a single mail or a digest
	arrived := map[string]int{}
	for _, m := range brevo.Accepted() {
		for _, found := range reference.FindAllStringSubmatch(m.TextContent, -1) {
			arrived[found[1]+m.To[0].Email]++
		}
	}
	for _, e := range all {
		wantThanks := 1
		if e.Acknowledgement.State == outbox.Withheld {
			wantThanks = 0
		}
		if notices, thanks := arrived[e.Reference+"inbox@example.com"], arrived[e.Reference+e.Email]; notices != 1 ||
			thanks != wantThanks {
			t.Errorf("%s: %d notices and %d acknowledgements", e.Reference, notices, thanks)
		}
	}
	for _, reference := range promised {
		if !slices.ContainsFunc(all, func(e enquiry.Enquiry) bool { return e.Reference == reference }) {
			t.Errorf("%q was promised and is lost", reference)
		}
	}
}

// randomFailures fails about one call in six, and one mail twice at most, so that the worker's
// own schedule ends within seconds. A call that hangs asks for the server to be killed meanwhile.
func randomFailures(seed uint64, kill chan<- struct{}) mailtest.Fault {
	var mu sync.Mutex
	dice := rand.New(rand.NewPCG(seed, seed))
	calls := map[string]int{}
	return func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		mu.Lock()
		roll, queued := dice.IntN(100), dice.IntN(2) == 0
		calls[m.TextContent]++
		spared := calls[m.TextContent] > 2
		mu.Unlock()
		if roll >= 16 || spared {
			accept()(w, r)
			return
		}
		if queued && (roll < 6 || roll >= 8) {
			accept() // The worst case: Brevo has the mail, and we never learn it.
		}
		switch {
		case roll < 6:
			http.Error(w, "<html>Internal Server Error</html>", http.StatusInternalServerError)
		case roll < 8:
			w.Header().Set("x-sib-ratelimit-reset", "1")
			w.WriteHeader(http.StatusTooManyRequests)
		case roll < 14:
			panic(http.ErrAbortHandler)
		default:
			select {
			case kill <- struct{}{}:
				<-r.Context().Done()
			case <-r.Context().Done():
			}
			panic(http.ErrAbortHandler)
		}
	}
}

func TestNoEnquiryIsLostOrSentTwiceThroughFaultsAndKills(t *testing.T) {
	t.Parallel()
	const seed, guests = 2021, 500
	camp, brevo := withBrevo(t)
	camp = camp.with("NOTICES_PER_DAY=300")
	kill, finished := make(chan struct{}), make(chan struct{})
	brevo.Break(randomFailures(seed, kill))

	var restarting sync.RWMutex
	server := camp.serve()
	promised := make([]string, guests)
	go func() {
		defer close(finished)
		var group errgroup.Group
		group.SetLimit(6)
		dice := rand.New(rand.NewPCG(seed, 0))
		for n := range guests {
			// A guest who gets no answer sends again.
			group.Go(func() error {
				for promised[n] == "" && t.Context().Err() == nil {
					restarting.RLock()
					current := server
					restarting.RUnlock()
					if _, reference, err := current.enquire(
						t,
						"email",
						fmt.Sprintf("guest%d@example.org", n),
					); err == nil {
						promised[n] = reference
					}
				}
				return nil
			})
			if dice.IntN(50) == 0 {
				kill <- struct{}{}
			}
		}
		_ = group.Wait()
	}()
	kills := 0
	restart := func() {
		restarting.Lock()
		defer restarting.Unlock()
		server.kill()
		server = camp.serve()
		kills++
	}
	for running := true; running; {
		select {
		case <-kill:
			restart()
		case <-finished:
			running = false
		}
	}

	// The faults go on. Nobody tells the worker to try again, but the last digest would take half an hour.
	var all []enquiry.Enquiry
	mailtest.Eventually(t, "the outbox is empty", func() bool {
		select {
		case <-kill:
			restart()
		default:
		}
		all = camp.enquiries()
		if !slices.ContainsFunc(
			all,
			func(e enquiry.Enquiry) bool { return hasUnsentMail(e) && e.Notice.State != outbox.Held },
		) {
			camp.run("enquiries", "retry")
		}
		return !slices.ContainsFunc(all, hasUnsentMail)
	})
	wantDeliveredOnce(t, all, brevo, promised)
	if len(all) != guests {
		t.Errorf("%d enquiries are stored", len(all))
	}
	t.Logf("%d kills; %d calls delivered %d mails", kills, brevo.Calls(), len(brevo.Accepted()))
}

func TestTwoServersOnOneDataDirSendNothingTwice(t *testing.T) {
	t.Parallel()
	const guests = 30
	camp, brevo := withBrevo(t)
	servers := []*process{camp.serve(), camp.serve()}
	promised := make([]string, 2*guests)
	var group errgroup.Group
	group.SetLimit(6)
	for n := range promised {
		// Each guest's double click lands on both servers.
		group.Go(func() (err error) {
			_, promised[n], err = servers[n%2].enquire(t, "email", fmt.Sprintf("guest%d@example.org", n/2))
			return err
		})
	}
	noError(t, group.Wait())
	wantDeliveredOnce(t, camp.awaitEmptyOutbox(), brevo, promised)
	// Counting calls leaves nothing to Brevo's idempotency, which SMTP lacks.
	if brevo.Calls() != 2*guests {
		t.Errorf("%d calls for %d mails", brevo.Calls(), 2*guests)
	}
}

func TestAFullDiskIsNeverASuccess(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	server := camp.with("TEST_FILE_LIMIT=600000").serve()
	var promised []string
	for n := 1; ; n++ {
		outcome, reference, err := server.enquire(t, "guests", strconv.Itoa(n), "message", strings.Repeat("र", 5000))
		noError(t, err)
		if outcome == views.NotStored && n > 1 {
			break
		}
		if outcome != views.Sent && outcome != views.Saved || n == 100 {
			t.Fatalf("enquiry %d: %q; log:\n%s", n, outcome, server.log())
		}
		promised = append(promised, reference)
	}
	mailtest.Eventually(t, "the owner is told", func() bool {
		return slices.ContainsFunc(
			brevo.Accepted(),
			func(m mailtest.BrevoMail) bool { return strings.Contains(m.TextContent, "is full") },
		)
	})
	if ready := browsertest.New(t, server.url).
		Get("/readyz").
		HTML; !strings.HasPrefix(
		ready,
		"degraded: enquiries cannot be stored: the disk",
	) {
		t.Errorf("/readyz: %q", ready)
	}
	server.kill()
	camp.serve()
	all := camp.awaitEmptyOutbox()
	wantDeliveredOnce(t, all, brevo, promised)
	if len(all) != len(promised) {
		t.Errorf("%d stored, %d promised", len(all), len(promised))
	}
}

func TestAClosedLogDoesNotEndTheServer(t *testing.T) {
	t.Parallel()
	cmd := newInstall(t).command(t.Context(), "serve")
	log, err := cmd.StderrPipe()
	noError(t, err)
	noError(t, cmd.Start())
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	var listening []string
	for lines := bufio.NewScanner(log); listening == nil && lines.Scan(); {
		listening = listeningLine.FindStringSubmatch(lines.Text())
	}
	if listening == nil {
		t.Fatal("the server ended before it listened")
	}
	log.Close()
	wantEnquiry(t, browsertest.New(t, "http://"+listening[1]), "guest@example.org", views.Sent)
}
