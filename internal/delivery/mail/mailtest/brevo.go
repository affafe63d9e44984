// Package mailtest provides mail providers on loopback for tests.
package mailtest

import (
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"
)

// BrevoKey is the only key that the stand-in accepts.
const BrevoKey = "test-key-0000"

// Party is a sender or recipient in Brevo's API.
type Party struct {
	Email string
	Name  *string

	ContactPixelTrackingConsent *bool
}

// BrevoMail is the body of a request to /v3/smtp/email.
type BrevoMail struct {
	Sender      Party
	To          []Party
	ReplyTo     *Party
	Subject     string
	HTMLContent string
	TextContent string
	Headers     map[string]string
}

// Fault answers a request in Brevo's place. Calling accept queues the mail and
// returns the normal answer, which the fault may send or lose.
type Fault func(w http.ResponseWriter, r *http.Request, m BrevoMail, accept func() http.HandlerFunc)

// Brevo is a stand-in that enforces the rules Brevo documents.
type Brevo struct {
	URL string

	mu       sync.Mutex
	fault    Fault
	calls    int
	accepted []BrevoMail
	keys     map[string]bool
	quota    int
	blocked  []string
}

// NewBrevo starts a stand-in that lives as long as the test.
func NewBrevo(t testing.TB) *Brevo {
	b := &Brevo{keys: map[string]bool{}, quota: math.MaxInt}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /v3/smtp/email", b.serve)
	routes.HandleFunc("GET /v3/smtp/blockedContacts", b.listBlocked)
	server := httptest.NewServer(routes)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	b.URL = server.URL
	return b
}

// Break routes later requests through fault; nil mends the stand-in.
func (b *Brevo) Break(fault Fault) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.fault = fault
}

// Allow sets how many mails the account may send in all.
func (b *Brevo) Allow(quota int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.quota = quota
}

// Block replaces the list of contacts who have unsubscribed.
func (b *Brevo) Block(addresses ...string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.blocked = addresses
}

func (b *Brevo) listBlocked(w http.ResponseWriter, r *http.Request) {
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	offset, _ := strconv.Atoi(r.FormValue("offset"))
	if r.Header.Get("api-key") != BrevoKey || limit > 100 {
		Answer(http.StatusBadRequest, "bad_request", "a wrong key or limit")(w, r)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	var contacts []any
	for _, address := range b.blocked[min(offset, len(b.blocked)):min(offset+limit, len(b.blocked))] {
		contacts = append(contacts, map[string]any{
			"email":     address,
			"blockedAt": "2027-01-01T12:00:00Z",
			"reason":    map[string]string{"code": "unsubscribedViaEmail"},
		})
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"count": len(b.blocked), "contacts": contacts})
}

// Accepted returns the queued mails in order.
func (b *Brevo) Accepted() []BrevoMail {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.accepted)
}

// Calls counts the requests to send so far.
func (b *Brevo) Calls() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.calls
}

// Refuse is a fault that answers every request with one error.
func Refuse(status int, code, message string) Fault {
	return func(w http.ResponseWriter, r *http.Request, _ BrevoMail, _ func() http.HandlerFunc) {
		Answer(status, code, message)(w, r)
	}
}

// Hold is a fault that keeps every request waiting until release is closed.
func Hold(release <-chan struct{}) Fault {
	return func(w http.ResponseWriter, r *http.Request, _ BrevoMail, accept func() http.HandlerFunc) {
		select {
		case <-release:
			accept()(w, r)
		case <-r.Context().Done():
		}
	}
}

// Answer writes a response in Brevo's form.
func Answer(status int, code, message string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		body := map[string]string{"code": code, "message": message}
		if status == http.StatusCreated {
			body = map[string]string{"messageId": message}
		}
		_ = json.NewEncoder(w).Encode(body)
	}
}

func (b *Brevo) serve(w http.ResponseWriter, r *http.Request) {
	var m BrevoMail
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if decoder.Decode(&m) != nil || r.Header.Get("Content-Type") != "application/json" {
		Answer(http.StatusBadRequest, "bad_request", "Input must be a valid JSON object")(w, r)
		return
	}
	b.mu.Lock()
	b.calls++
	fault := b.fault
	b.mu.Unlock()
	accept := func() http.HandlerFunc { return b.accept(r.Header.Get("api-key"), m) }
	if fault != nil {
		fault(w, r, m, accept)
		return
	}
	accept()(w, r)
}

func (b *Brevo) accept(apiKey string, m BrevoMail) http.HandlerFunc {
	if apiKey != BrevoKey {
		return Answer(http.StatusUnauthorized, "unauthorized", "Key not found")
	}
	if code, message := m.mistake(); code != "" {
		return Answer(http.StatusBadRequest, code, message)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	key := m.Headers["idempotencyKey"]
	if key != "" && b.keys[key] {
		return Answer(
			http.StatusBadRequest,
			"duplicate_parameter",
			"Email for the idempotency key has already been processed",
		)
	}
	// Brevo does not say whether a refusal uses up the key, so the stand-in does the worse.
	b.keys[key] = true
	if len(b.accepted) >= b.quota {
		return Answer(http.StatusPaymentRequired, "not_enough_credits", "The daily limit is reached")
	}
	b.accepted = append(b.accepted, m)
	return Answer(http.StatusCreated, "", "<"+uuid.NewString()+"@example.com>")
}

var (
	fullAddress = regexp.MustCompile(`^[^\s@]+@[^\s@]+\.[^\s@]+$`)
	templateTag = regexp.MustCompile(`\{[{%#]`)
)

func (m BrevoMail) mistake() (code, message string) {
	if len(m.To) == 0 || m.Subject == "" || m.HTMLContent == "" {
		return "missing_parameter", "to, subject and htmlContent are required"
	}
	parties := map[string][]Party{"sender": {m.Sender}, "to": m.To}
	if m.ReplyTo != nil {
		parties["replyTo"] = []Party{*m.ReplyTo}
	}
	for field, list := range parties {
		for _, p := range list {
			switch {
			case !fullAddress.MatchString(p.Email):
				return "invalid_parameter", "email is not valid in " + field
			case p.Name != nil && *p.Name == "":
				return "missing_parameter", "name is missing in " + field
			case p.Name != nil && len(*p.Name) > 70:
				return "invalid_parameter", "name is too long in " + field
			}
		}
	}
	if key, set := m.Headers["idempotencyKey"]; set && uuid.Validate(key) != nil {
		return "invalid_parameter", "idempotencyKey must be a UUID"
	}
	// The real service would run the tag; refusing makes a test notice.
	if templateTag.MatchString(strings.Join([]string{m.Subject, m.HTMLContent, m.TextContent}, " ")) {
		return "template_error", "the content holds a template tag"
	}
	return "", ""
}
