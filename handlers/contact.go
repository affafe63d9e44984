package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/views"
	"camp/views/messages"
)

// mailWait is how long a guest waits to hear that their mails have gone.
const mailWait = 8 * time.Second

func (e *languageSite) mountContact(path string) {
	r := e.routes.With(e.findClientAddress(), e.sessions.LoadAndSave)
	r.Get(path, e.handle(e.showContactForm))
	r.Post(path, e.handle(e.submitContactForm))
	e.get(e.view.Href(views.EstimatePath), e.showEstimate)
}

// withLinkedStay lays a link's query over some fields. It takes only what is well formed, because the page repeats it in WhatsApp links.
func (e *languageSite) withLinkedStay(r *http.Request, fields url.Values) enquiry.Fields {
	query := r.URL.Query()
	linked := enquiry.FromForm(query)
	tent, _ := e.view.Site.Tent(linked.Tent)
	linked.Tent = tent.MainName()
	for _, name := range enquiry.StayFields {
		if value := linked.Get(name); value != "" && linked.Validate()[name] == "" {
			fields.Set(name, value)
		}
	}
	return enquiry.FromForm(fields)
}

func (e *languageSite) showEstimate(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Robots-Tag", "noindex")
	return Render(
		w,
		r,
		http.StatusOK,
		views.Estimate(e.view, e.withLinkedStay(r, url.Values{"children": r.URL.Query()["children"]})),
	)
}

func (e *languageSite) showContactForm(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	fields := url.Values{
		"source":  {cmp.Or(query.Get("source"), query.Get("utm_source"))},
		"message": {views.AboutOffer(e.view, query.Get("offer"))},
	}
	fields.Set("children", query.Get("children")) // ages that cannot be read must not pass for no children
	form := views.Form{Fields: e.withLinkedStay(r, fields)}
	// The store, not the session, vouches for it, so a refresh or a restart still shows it.
	if reference := query.Get("sent"); reference != "" {
		if outcome, _ := e.Intake.Status(r.Context(), reference); outcome != intake.NotStored {
			form.Outcome, form.Reference = formOutcomes[outcome], strings.ToUpper(strings.TrimSpace(reference))
			form.Sent = e.sessions.sentStay(r.Context(), reference)
		}
	}
	return e.renderContactForm(w, r, form)
}

func (e *languageSite) submitContactForm(w http.ResponseWriter, r *http.Request) error {
	posted, readErr := readForm(w, r)
	trapped := posted.Get("trap") != ""
	// Once the trap is gone it stays gone, or autofill would spring it again.
	form := views.Form{
		Fields:   enquiry.FromForm(posted),
		Corrects: fmt.Sprintf("%.20s", posted.Get("corrects")),
		NoTrap:   trapped || !posted.Has("trap"),
	}
	// Without scripts, a second button asks for the estimate. Nothing is sent.
	if r.URL.Query().Has("estimate") && readErr == nil {
		form.Fields = e.withLinkedStay(r, posted)
		return e.renderContactForm(w, r, form)
	}

	if form.Outcome = e.checkPost(r, posted.Get("csrf"), readErr); form.Outcome == "" {
		result := e.submitEnquiry(r, form, trapped)
		form.Outcome, form.FieldErrors, form.Reference = formOutcomes[result.Outcome], result.FieldErrors, result.Reference
	}
	// A guest whose address was refused keeps the form, to correct it.
	if !form.Outcome.IsStored() || form.Outcome == views.BadAddress {
		return e.renderContactForm(w, r, form)
	}
	e.sessions.rememberSentStay(r.Context(), form.Reference, form.Fields)
	if IsIslandRequest(r) {
		return e.renderContactForm(
			w,
			r,
			views.Form{Outcome: form.Outcome, Reference: form.Reference, Sent: form.Fields},
		)
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, r.URL.Path+"?sent="+form.Reference+"#outcome", http.StatusSeeOther)
	return nil
}

// checkPost says why a post must not reach the intake, or is empty.
func (e *languageSite) checkPost(r *http.Request, token string, readErr error) views.Outcome {
	switch {
	case errors.Is(readErr, errFormTooLarge):
		return views.TooLarge
	case readErr != nil:
		return views.NotStored
	case e.origins.Check(r) != nil:
		return views.CrossSite
	case !e.sessions.hasCookie(r) && strings.HasSuffix(token, cookieRetrySuffix):
		return views.NoCookies
	case !e.sessions.isValidToken(r.Context(), token):
		return views.Expired
	}
	return ""
}

func (e *languageSite) submitEnquiry(r *http.Request, form views.Form, trapped bool) intake.Result {
	ctx, cancel := context.WithTimeout(r.Context(), mailWait)
	defer cancel()
	result, err := e.Intake.Submit(ctx, intake.Submission{
		Fields:         form.Fields,
		Corrects:       form.Corrects,
		FilledHoneypot: trapped,
		Client:         httprate.CanonicalizeIP(middleware.GetClientIP(r.Context())),
		Earlier:        e.sessions.GetString(ctx, "first"),
		Site:           e.view.Site,
		Writer:         messages.NewWriter(e.view.Snapshot),
	})
	if err != nil {
		e.logFor(r).Error("enquiry not stored", "error", err)
	}
	if result.Reference != "" && !e.sessions.Exists(ctx, "first") {
		e.sessions.Put(ctx, "first", result.Reference)
	}
	if result.Outcome == intake.TooMany {
		e.logFor(r).Warn("enquiry refused: one client address is over ENQUIRIES_PER_HOUR")
	}
	return result
}

var formOutcomes = map[intake.Outcome]views.Outcome{
	intake.NotStored:  views.NotStored,
	intake.Invalid:    views.Invalid,
	intake.Trapped:    views.Trapped,
	intake.TooMany:    views.TooMany,
	intake.Waiting:    views.Saved,
	intake.Delivered:  views.Sent,
	intake.BadAddress: views.BadAddress,
}

// renderContactForm gives the island the form alone, and everyone else the whole page.
func (e *languageSite) renderContactForm(w http.ResponseWriter, r *http.Request, form views.Form) error {
	if form.Outcome == views.BadAddress {
		form.Corrects = form.Reference
	}
	form.Token, form.Demo = e.sessions.csrfToken(r.Context()), e.Demo
	if r.Method == http.MethodPost && !e.sessions.hasCookie(r) {
		form.Token += cookieRetrySuffix
	}
	var fragments []any
	if IsIslandRequest(r) {
		fragments = append(fragments, views.FormFragment)
	}
	w.Header().Set("Cache-Control", "no-store")
	if form.Outcome == views.TooMany {
		w.Header().Set("Retry-After", "3600")
	}
	return Render(w, r, statusOf(form.Outcome), views.Contact(e.view, form), fragments...)
}

// IsIslandRequest reports a request that wants a fragment.
func IsIslandRequest(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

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
	case views.NotStored:
		return http.StatusServiceUnavailable
	default:
		return http.StatusOK
	}
}
