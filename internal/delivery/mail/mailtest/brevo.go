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

// BrevoKey is the only key that the fake Brevo accepts.
const BrevoKey = "test-key-0000"

// BrevoAddress is a sender or recipient in Brevo's API.
type BrevoAddress struct {
	Email string
	Name  *string

	ContactPixelTrackingConsent *bool
}

// BrevoMail is the body of a request to /v3/smtp/email.
type BrevoMail struct {
	Sender      BrevoAddress
	To          []BrevoAddress
	ReplyTo     *BrevoAddress
	Subject     string
	HTMLContent string
	TextContent string
	Headers     map[string]string
}

// Failure simulates a failure by answering a request in Brevo's place. If it calls accept, the mail is accepted as usual,
// and accept returns the normal answer. The Failure may then send that answer or leave it out.
type Failure func(w http.ResponseWriter, r *http.Request, m BrevoMail, accept func() http.HandlerFunc)

// Brevo is a fake of Brevo's API, which enforces the rules that Brevo documents.
type Brevo struct {
	URL string

	mu       sync.Mutex
	failure  Failure
	calls    int
	accepted []BrevoMail
	usedKeys map[string]bool
	quota    int
	blocked  []string
}

// NewBrevo starts a fake Brevo that lives as long as the test.
func NewBrevo(t testing.TB) *Brevo {
	b := &Brevo{usedKeys: map[string]bool{}, quota: math.MaxInt}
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

// FailWith makes failure answer all later requests to send a mail. FailWith(nil) makes the server work normally again.
func (b *Brevo) FailWith(failure Failure) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.failure = failure
}

// SetQuota sets how many mails the account may send in all.
func (b *Brevo) SetQuota(quota int) {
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
	start := min(offset, len(b.blocked))
	end := min(offset+limit, len(b.blocked))
	for _, address := range b.blocked[start:end] {
		contacts = append(contacts, map[string]any{
			"email":     address,
			"blockedAt": "2027-01-01T12:00:00Z",
			"reason":    map[string]string{"code": "unsubscribedViaEmail"},
		})
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"count": len(b.blocked), "contacts": contacts})
}

// Accepted returns the accepted mails in order.
func (b *Brevo) Accepted() []BrevoMail {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.accepted)
}

// Calls returns how many requests to send a mail have arrived.
func (b *Brevo) Calls() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.calls
}

// Refuse returns a Failure that answers every request with one error.
func Refuse(status int, code, message string) Failure {
	return func(w http.ResponseWriter, r *http.Request, _ BrevoMail, _ func() http.HandlerFunc) {
		Answer(status, code, message)(w, r)
	}
}

// Hold returns a Failure that keeps every request waiting until release is closed.
func Hold(release <-chan struct{}) Failure {
	return func(w http.ResponseWriter, r *http.Request, _ BrevoMail, accept func() http.HandlerFunc) {
		select {
		case <-release:
			accept()(w, r)
		case <-r.Context().Done():
		}
	}
}

// Answer returns a handler that writes a response in Brevo's form.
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
	err := decoder.Decode(&m)
	if err != nil || r.Header.Get("Content-Type") != "application/json" {
		Answer(http.StatusBadRequest, "bad_request", "Input must be a valid JSON object")(w, r)
		return
	}
	b.mu.Lock()
	b.calls++
	failure := b.failure
	b.mu.Unlock()
	accept := func() http.HandlerFunc { return b.accept(r.Header.Get("api-key"), m) }
	if failure != nil {
		failure(w, r, m, accept)
		return
	}
	accept()(w, r)
}

func (b *Brevo) accept(apiKey string, m BrevoMail) http.HandlerFunc {
	if apiKey != BrevoKey {
		return Answer(http.StatusUnauthorized, "unauthorized", "Key not found")
	}
	if code, message := m.validate(); code != "" {
		return Answer(http.StatusBadRequest, code, message)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	key := m.Headers["idempotencyKey"]
	if key != "" && b.usedKeys[key] {
		const message = "Email for the idempotency key has already been processed"
		return Answer(http.StatusBadRequest, "duplicate_parameter", message)
	}
	// Brevo does not say whether a refusal uses up the key, so the fake assumes that it does.
	b.usedKeys[key] = true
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

// validate returns the code and the message with which Brevo would refuse the mail. Both are empty for a valid mail.
func (m BrevoMail) validate() (code, message string) {
	if len(m.To) == 0 || m.Subject == "" || m.HTMLContent == "" {
		return "missing_parameter", "to, subject and htmlContent are required"
	}
	parties := map[string][]BrevoAddress{"sender": {m.Sender}, "to": m.To}
	if m.ReplyTo != nil {
		parties["replyTo"] = []BrevoAddress{*m.ReplyTo}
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
	// The real Brevo would run the tag. The fake refuses the mail instead, so that a test fails.
	if templateTag.MatchString(strings.Join([]string{m.Subject, m.HTMLContent, m.TextContent}, " ")) {
		return "template_error", "the content holds a template tag"
	}
	return "", ""
}
