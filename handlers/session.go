package handlers

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/alexedwards/scs/v2"
	lru "github.com/hashicorp/golang-lru/v2"

	"camp/internal/enquiries/enquiry"
)

// sessions holds the form's CSRF token, the reference of the visitor's first enquiry, and the stay of their last.
type sessions struct{ *scs.SessionManager }

func newSessions(https bool, fail func(http.ResponseWriter, *http.Request, error)) sessions {
	cookie := scs.SessionCookie{
		Name:     "session",
		Path:     "/",
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Persist:  true,
	}
	if https {
		cookie.Name, cookie.Secure = "__Host-session", true
	}
	// Not scs.New, which starts the sweeper of a store that we do not use.
	return sessions{&scs.SessionManager{
		Lifetime: 24 * time.Hour, Store: newSessionStore(), Codec: scs.GobCodec{}, Cookie: cookie, ErrorFunc: fail,
	}}
}

// A first POST without a cookie may only mean that it expired. The token that
// answers it carries this mark; if that comes back without a cookie too, they are blocked.
const cookieRetrySuffix = ".retry"

// csrfToken stays the same for a whole session, so that every open tab's is good.
func (s sessions) csrfToken(ctx context.Context) string {
	token := s.GetString(ctx, "csrf")
	if token == "" {
		token = rand.Text()
		s.Put(ctx, "csrf", token)
	}
	return token
}

func (s sessions) isValidToken(ctx context.Context, posted string) bool {
	token := s.GetString(ctx, "csrf")
	return token != "" &&
		subtle.ConstantTimeCompare([]byte(token), []byte(strings.TrimSuffix(posted, cookieRetrySuffix))) == 1
}

// rememberSentStay keeps an enquiry's stay for its success page, which anyone who has the reference can open.
func (s sessions) rememberSentStay(ctx context.Context, reference string, fields enquiry.Fields) {
	s.Put(ctx, "last", reference)
	s.Put(ctx, "stay", fields.StayQuery())
}

func (s sessions) sentStay(ctx context.Context, reference string) enquiry.Fields {
	if s.GetString(ctx, "last") != reference {
		return enquiry.Fields{}
	}
	stay, _ := url.ParseQuery(s.GetString(ctx, "stay"))
	return enquiry.FromForm(stay)
}

func (s sessions) hasCookie(r *http.Request) bool {
	_, err := r.Cookie(s.Cookie.Name)
	return err == nil
}

const maxSessions = 12_000

// sessionStore keeps the most recently used sessions in memory, so a flood of cookieless
// requests costs a fixed amount of memory, and a visitor at worst a renewed token.
type sessionStore struct {
	recent *lru.Cache[string, storedSession]
}

type storedSession struct {
	data   []byte
	expiry time.Time
}

func newSessionStore() sessionStore {
	recent, _ := lru.New[string, storedSession](maxSessions) // fails only on a size below 1
	return sessionStore{recent}
}

func (s sessionStore) Find(token string) ([]byte, bool, error) {
	session, found := s.recent.Get(token)
	return session.data, found && time.Now().Before(session.expiry), nil
}

func (s sessionStore) Commit(token string, data []byte, expiry time.Time) error {
	// The encoder's buffer is larger than its content.
	s.recent.Add(token, storedSession{bytes.Clone(data), expiry})
	return nil
}

func (s sessionStore) Delete(token string) error {
	s.recent.Remove(token)
	return nil
}
