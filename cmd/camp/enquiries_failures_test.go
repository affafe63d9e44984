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

// wantDeliveredOnce checks that the provider got each stored enquiry's mails exactly once, and that every reference
// that a guest was promised is stored.
func wantDeliveredOnce(t *testing.T, stored []enquiry.Enquiry, brevo *mailtest.Brevo, promised []string) {
	t.Helper()
	// The pattern finds the reference in a single mail, and each reference in a digest.
	referenceLine := regexp.MustCompile(`(?m)(?:^Reference: |· )(\w{4}-\w{4})$`)
	type delivery struct{ reference, recipient string }
	arrived := map[delivery]int{}
	for _, mail := range brevo.Accepted() {
		for _, match := range referenceLine.FindAllStringSubmatch(mail.TextContent, -1) {
			arrived[delivery{match[1], mail.To[0].Email}]++
		}
	}
	isStored := map[string]bool{}
	for _, e := range stored {
		isStored[e.Reference] = true
		acknowledgements := 1
		if e.Acknowledgement.State == outbox.Withheld {
			acknowledgements = 0
		}
		wantEqual(t, "notices of "+e.Reference, arrived[delivery{e.Reference, "inbox@example.com"}], 1)
		wantEqual(t, "acknowledgements of "+e.Reference, arrived[delivery{e.Reference, e.Email}], acknowledgements)
	}
	for _, reference := range promised {
		if !isStored[reference] {
			t.Errorf("%q was promised and is lost", reference)
		}
	}
}

// randomFailures makes about one call in six to Brevo fail. Each mail fails twice at most, so that the outbox's own
// retries end within seconds. A call that hangs sends on kill, so that the server is killed while it waits.
func randomFailures(seed uint64, kill chan<- struct{}) mailtest.Failure {
	var mu sync.Mutex
	dice := rand.New(rand.NewPCG(seed, seed))
	calls := map[string]int{}
	return func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		mu.Lock()
		roll := dice.IntN(100)
		acceptsAnyway := dice.IntN(2) == 0
		calls[m.TextContent]++
		spared := calls[m.TextContent] > 2
		mu.Unlock()
		if roll >= 16 || spared {
			accept()(w, r)
			return
		}
		isRateLimited := roll >= 6 && roll < 8
		if acceptsAnyway && !isRateLimited {
			accept() // This is the worst case: Brevo has the mail, and the server never learns that.
		}
		switch {
		case roll < 6:
			http.Error(w, "<html>Internal Server Error</html>", http.StatusInternalServerError)
		case isRateLimited:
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

// restartableServer is a server that guests can keep using while the test kills and restarts it.
type restartableServer struct {
	camp    install
	mu      sync.RWMutex
	current *process
}

func (s *restartableServer) restart() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.current.kill()
	s.current = s.camp.serve()
}

// enquireUntilAnswered sends the form again and again, as a guest does who gets no answer. It returns the reference.
func (s *restartableServer) enquireUntilAnswered(t *testing.T, email string) string {
	for t.Context().Err() == nil {
		s.mu.RLock()
		server := s.current
		s.mu.RUnlock()
		sent, err := server.enquire(t, "email", email)
		if err == nil && sent.reference != "" {
			return sent.reference
		}
	}
	return ""
}

func TestNoEnquiryIsLostOrSentTwiceThroughFailuresAndKills(t *testing.T) {
	t.Parallel()
	const seed = 2021
	const guests = 500
	camp, brevo := withBrevo(t)
	camp = camp.with("NOTICES_PER_DAY=300")
	kill := make(chan struct{})
	brevo.FailWith(randomFailures(seed, kill))
	server := &restartableServer{camp: camp, current: camp.serve()}

	promised := make([]string, guests)
	allAnswered := make(chan struct{})
	go func() {
		defer close(allAnswered)
		var group errgroup.Group
		group.SetLimit(6)
		dice := rand.New(rand.NewPCG(seed, 0))
		for n := range guests {
			group.Go(func() error {
				promised[n] = server.enquireUntilAnswered(t, fmt.Sprintf("guest%d@example.org", n))
				return nil
			})
			if dice.IntN(50) == 0 {
				kill <- struct{}{}
			}
		}
		_ = group.Wait()
	}()
	for running := true; running; {
		select {
		case <-kill:
			server.restart()
		case <-allAnswered:
			running = false
		}
	}

	// The failures go on, and the outbox must retry by itself. Only the last digest gets help from
	// `camp enquiries retry`, because it would not be due for half an hour.
	awaitsRetry := func(e enquiry.Enquiry) bool { return hasUnsentMail(e) && e.Notice.State != outbox.Held }
	var stored []enquiry.Enquiry
	mailtest.Eventually(t, "the outbox is empty", func() bool {
		select {
		case <-kill:
			server.restart()
		default:
		}
		stored = camp.enquiries()
		if !slices.ContainsFunc(stored, awaitsRetry) {
			camp.run("enquiries", "retry")
		}
		return !slices.ContainsFunc(stored, hasUnsentMail)
	})
	wantDeliveredOnce(t, stored, brevo, promised)
	wantEqual(t, "stored enquiries", len(stored), guests)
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
		group.Go(func() error {
			sent, err := servers[n%2].enquire(t, "email", fmt.Sprintf("guest%d@example.org", n/2))
			promised[n] = sent.reference
			return err
		})
	}
	noError(t, group.Wait())
	wantDeliveredOnce(t, camp.awaitEmptyOutbox(), brevo, promised)
	// Brevo drops a repeated mail by itself, but SMTP does not. The number of calls shows that none was repeated.
	wantEqual(t, "calls to Brevo", brevo.Calls(), 2*guests)
}

func TestAFullDiskIsNeverASuccess(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	server := camp.with("TEST_FILE_LIMIT=600000").serve()
	var promised []string
	for n := 1; ; n++ {
		sent, err := server.enquire(t, "adults", strconv.Itoa(n), "message", strings.Repeat("र", 5000))
		noError(t, err)
		if sent.outcome == views.NotStored && n > 1 {
			break
		}
		if sent.outcome != views.Sent && sent.outcome != views.Saved {
			t.Fatalf("outcome of enquiry %d = %q, want it sent or saved; log:\n%s", n, sent.outcome, server.log())
		}
		if n == 100 {
			t.Fatalf("the disk is still not full after %d enquiries", n)
		}
		promised = append(promised, sent.reference)
	}
	awaitMail(t, brevo, "is full")
	readiness := browsertest.New(t, server.url).Get("/readyz").HTML
	wantPrefix(t, "/readyz", readiness, "degraded: enquiries cannot be stored: the disk")
	server.kill()
	camp.serve()
	all := camp.awaitEmptyOutbox()
	wantDeliveredOnce(t, all, brevo, promised)
	wantEqual(t, "stored enquiries", len(all), len(promised))
}

func TestAClosedLogDoesNotEndTheServer(t *testing.T) {
	t.Parallel()
	cmd := newInstall(t).command(t.Context(), "serve")
	log, err := cmd.StderrPipe()
	noError(t, err)
	noError(t, cmd.Start())
	defer func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}()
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
