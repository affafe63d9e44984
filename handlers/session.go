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

// sessions keeps a few values for each visitor of the contact page.
type sessions struct{ *scs.SessionManager }

// These are the keys of the values in a session.
const (
	csrfTokenKey      = "csrf"
	firstReferenceKey = "first" // The value is the reference of the visitor's first enquiry.
	lastReferenceKey  = "last"  // The value is the reference of their latest enquiry.
	lastStayKey       = "stay"  // The value is the stay of their latest enquiry, as a query string.
)

func newSessions(isHTTPS bool, onError func(http.ResponseWriter, *http.Request, error)) sessions {
	cookie := scs.SessionCookie{
		Name:     "session",
		Path:     "/",
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Persist:  true,
	}
	if isHTTPS {
		cookie.Name = "__Host-session"
		cookie.Secure = true
	}
	// scs.New is not used, because it starts a goroutine that cleans up the default store, which we replace.
	return sessions{&scs.SessionManager{
		Lifetime:  24 * time.Hour,
		Store:     newSessionStore(),
		Codec:     scs.GobCodec{},
		Cookie:    cookie,
		ErrorFunc: onError,
	}}
}

// cookieRetrySuffix tells an expired cookie from a browser that blocks cookies. A post without a cookie may only
// mean that the cookie has expired, so it gets the form back, with this suffix on the CSRF token. If that token
// is also posted without a cookie, the browser blocks cookies.
const cookieRetrySuffix = ".retry"

// csrfToken returns the session's CSRF token, and creates it if there is none. The token stays the same for the
// whole session, so that the form works in every open tab.
func (s sessions) csrfToken(ctx context.Context) string {
	token := s.GetString(ctx, csrfTokenKey)
	if token == "" {
		token = rand.Text()
		s.Put(ctx, csrfTokenKey, token)
	}
	return token
}

// isValidToken reports whether a posted CSRF token is the session's.
func (s sessions) isValidToken(ctx context.Context, posted string) bool {
	token := s.GetString(ctx, csrfTokenKey)
	posted = strings.TrimSuffix(posted, cookieRetrySuffix)
	return token != "" && subtle.ConstantTimeCompare([]byte(token), []byte(posted)) == 1
}

// firstReference returns the reference of the session's first enquiry, or "" if it has sent none.
func (s sessions) firstReference(ctx context.Context) string {
	return s.GetString(ctx, firstReferenceKey)
}

// rememberIfFirst keeps the reference of an enquiry, unless the session has sent an earlier one.
func (s sessions) rememberIfFirst(ctx context.Context, reference string) {
	if !s.Exists(ctx, firstReferenceKey) {
		s.Put(ctx, firstReferenceKey, reference)
	}
}

// rememberSentStay keeps an enquiry's stay for its confirmation page. That page does not read the stay from the
// database, because anyone who knows the reference can open it.
func (s sessions) rememberSentStay(ctx context.Context, reference string, fields enquiry.Fields) {
	s.Put(ctx, lastReferenceKey, reference)
	s.Put(ctx, lastStayKey, fields.StayQuery())
}

// sentStay returns the stay of an enquiry if that is the session's latest one, and otherwise empty fields.
func (s sessions) sentStay(ctx context.Context, reference string) enquiry.Fields {
	if s.GetString(ctx, lastReferenceKey) != reference {
		return enquiry.Fields{}
	}
	stay, _ := url.ParseQuery(s.GetString(ctx, lastStayKey))
	return enquiry.FromForm(stay)
}

func (s sessions) hasCookie(r *http.Request) bool {
	_, err := r.Cookie(s.Cookie.Name)
	return err == nil
}

const maxSessions = 12_000

// sessionStore keeps the most recently used sessions in memory. A flood of requests without cookies therefore
// costs a fixed amount of memory. At worst a real visitor loses their session, and gets the form back with a new token.
type sessionStore struct {
	recent *lru.Cache[string, storedSession]
}

type storedSession struct {
	data   []byte
	expiry time.Time
}

func newSessionStore() sessionStore {
	recent, _ := lru.New[string, storedSession](maxSessions) // It fails only for a size below 1.
	return sessionStore{recent}
}

func (s sessionStore) Find(token string) ([]byte, bool, error) {
	session, found := s.recent.Get(token)
	return session.data, found && time.Now().Before(session.expiry), nil
}

func (s sessionStore) Commit(token string, data []byte, expiry time.Time) error {
	// The data is copied, because the encoder's buffer is larger than its content.
	s.recent.Add(token, storedSession{data: bytes.Clone(data), expiry: expiry})
	return nil
}

func (s sessionStore) Delete(token string) error {
	s.recent.Remove(token)
	return nil
}
