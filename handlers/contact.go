package handlers

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"camp/internal/enquiry"
	"camp/internal/mail"
	"camp/internal/outbox"
	"camp/views"
)

// mailWait is how long a guest waits to hear that their mails have gone.
const mailWait = 8 * time.Second

// contact is the enquiry form.
type contact struct {
	*Server
	sessions sessions
	origins  *http.CrossOriginProtection

	// storing makes one step of checking the rate, storing and counting.
	storing sync.Mutex
	rate    *httprate.RateLimiter
}

func (s *Server) mountContact(r chi.Router) {
	base := s.Snapshot().BaseURL
	c := &contact{
		Server:   s,
		sessions: newSessions(strings.HasPrefix(base, "https://")),
		origins:  http.NewCrossOriginProtection(),
		rate:     httprate.NewRateLimiter(s.EnquiriesPerHour, time.Hour, httprate.WithResponseHeaders(httprate.ResponseHeaders{})),
	}
	// Behind a proxy that rewrites Host, an older browser's Origin matches only this.
	if err := c.origins.AddTrustedOrigin(base); err != nil {
		s.Log.Warn("the base URL is not an origin", "error", err)
	}
	r = r.With(c.sessions.LoadAndSave)
	r.Get(views.ContactPath, c.show)
	r.Post(views.ContactPath, c.submit)
}

func (c *contact) show(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	form := views.Form{Fields: enquiry.Fields{Tent: query.Get("tent")}}
	// The store, not the session, vouches for it, so a refresh or a restart still shows it.
	if reference := query.Get("sent"); reference != "" {
		if result, _ := c.Outbox.Result(r.Context(), reference); result == outbox.Delivered {
			form.Outcome, form.Reference = views.Sent, reference
		}
	}
	c.answer(w, r, form)
}

func (c *contact) submit(w http.ResponseWriter, r *http.Request) {
	posted, readErr := readForm(w, r)
	trapped := posted.Get("trap") != ""
	// Once the trap is gone it stays gone, or autofill would spring it again.
	form := views.Form{Fields: enquiry.FromForm(posted), NoTrap: trapped || !posted.Has("trap")}

	switch problems := form.Fields.Check(); {
	case errors.Is(readErr, errFormTooLarge):
		form.Outcome = views.TooLarge
	case readErr != nil:
		form.Outcome = views.NotStored
	case c.origins.Check(r) != nil:
		form.Outcome = views.CrossSite
	case !c.sessions.hasCookie(r) && strings.HasSuffix(posted.Get("csrf"), cookieRetry):
		form.Outcome = views.NoCookies
	case !c.sessions.accepts(r.Context(), posted.Get("csrf")):
		form.Outcome = views.Expired
	case len(problems) > 0:
		form.Outcome, form.Problems = views.Invalid, problems
	case trapped:
		form.Outcome = views.Trapped
	default:
		form.Outcome, form.Reference = c.deliver(w, r, form.Fields)
	}

	switch {
	case form.Outcome != views.Sent:
		c.answer(w, r, form)
	case fromIsland(r):
		c.answer(w, r, views.Form{Outcome: views.Sent, Reference: form.Reference})
	default:
		w.Header().Set("Cache-Control", "no-store")
		http.Redirect(w, r, views.ContactPath+"?sent="+form.Reference+"#enquiry", http.StatusSeeOther)
	}
}

func (c *contact) deliver(w http.ResponseWriter, r *http.Request, fields enquiry.Fields) (views.Outcome, string) {
	ctx, cancel := context.WithTimeout(r.Context(), mailWait)
	defer cancel()
	reference, err := c.store(w, r, fields)
	if errors.Is(err, errTooMany) {
		c.logFor(w).Warn("enquiry refused: one client address is over ENQUIRIES_PER_HOUR")
		w.Header().Set("Retry-After", "3600")
		return views.TooMany, ""
	}
	if err != nil {
		c.logFor(w).Error("enquiry not stored", "error", err)
		return views.NotStored, ""
	}
	switch c.Outbox.Await(ctx, reference) {
	case outbox.Delivered:
		return views.Sent, reference
	case outbox.BadAddress:
		return views.BadAddress, reference
	default:
		return views.Saved, reference
	}
}

var errTooMany = errors.New("too many enquiries")

// store counts only new enquiries against the rate: typos and repeats are free.
func (c *contact) store(w http.ResponseWriter, r *http.Request, fields enquiry.Fields) (string, error) {
	client := httprate.CanonicalizeIP(middleware.GetClientIP(r.Context()))
	snapshot := c.Snapshot()
	c.storing.Lock()
	defer c.storing.Unlock()
	reference, isNew, err := c.Outbox.Submit(r.Context(), fields, func(e enquiry.Enquiry) (notice, thanks mail.Content, err error) {
		if _, used, _ := c.rate.Status(client); c.EnquiriesPerHour > 0 && used+0.5 >= float64(c.EnquiriesPerHour) {
			return notice, thanks, errTooMany
		}
		if notice, err = views.NoticeMail(snapshot.Site, e); err == nil {
			thanks, err = views.AcknowledgementMail(snapshot.Site, snapshot.BaseURL, e)
		}
		return notice, thanks, err
	})
	if err == nil && isNew {
		c.rate.OnLimit(w, r, client)
	}
	return reference, err
}

// answer gives the island the form alone, and everyone else the whole page.
func (c *contact) answer(w http.ResponseWriter, r *http.Request, form views.Form) {
	form.Token, form.Demo = c.sessions.token(r.Context()), c.Outbox.Demo()
	if r.Method == http.MethodPost && !c.sessions.hasCookie(r) {
		form.Token += cookieRetry
	}
	var fragments []any
	if fromIsland(r) {
		fragments = append(fragments, views.FormFragment)
	}
	w.Header().Set("Cache-Control", "no-store")
	c.render(w, r, statusOf(form.Outcome), func(s *views.Snapshot) templ.Component { return s.Contact(form) }, fragments...)
}

func fromIsland(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

func statusOf(outcome views.Outcome) int {
	switch outcome {
	case views.Expired, views.NoCookies, views.CrossSite:
		return http.StatusForbidden
	case views.TooLarge:
		return http.StatusRequestEntityTooLarge
	case views.Invalid, views.Trapped:
		return http.StatusUnprocessableEntity
	case views.TooMany:
		return http.StatusTooManyRequests
	case views.Saved, views.BadAddress, views.NotStored:
		return http.StatusServiceUnavailable
	default:
		return http.StatusOK
	}
}

// ready answers 200 even when degraded: a mail outage must not take the pages out of rotation.
func (s *Server) ready(w http.ResponseWriter, r *http.Request) {
	if err := s.Outbox.Health(r.Context()); err != nil {
		plain(w, http.StatusOK, "degraded: "+err.Error())
		return
	}
	plain(w, http.StatusOK, "ok")
}
