package handlers

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"camp/internal/calendar"
	"camp/internal/enquiry"
	"camp/internal/intake"
	"camp/views"
)

// mailWait is how long a guest waits to hear that their mails have gone.
const mailWait = 8 * time.Second

func (e *edition) mountContact(path string) {
	r := e.routes.With(e.clientAddress(), e.sessions.LoadAndSave)
	r.Get(path, e.handle(e.showForm))
	r.Post(path, e.handle(e.submitForm))
	e.get(e.snapshot.Href(views.EstimatePath), e.showEstimate)
}

// stayIn reads a link's query. It takes only what is well formed, because the page repeats it in WhatsApp links.
func (e *edition) stayIn(r *http.Request) (stay enquiry.Fields) {
	query := r.URL.Query()
	if tent, ok := e.snapshot.Site.Tent(query.Get("tent")); ok {
		stay.Tent = tent.MainName()
	}
	if day, ok := enquiry.Date(query.Get("checkin")); ok {
		stay.Checkin = day.Format(time.DateOnly)
	}
	if day, ok := enquiry.Date(query.Get("checkout")); ok {
		stay.Checkout = day.Format(time.DateOnly)
	}
	if guests := queryCount(r, "guests"); guests > 0 {
		stay.Guests = strconv.Itoa(guests)
	}
	return stay
}

func (e *edition) showEstimate(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Robots-Tag", "noindex")
	return e.render(w, r, http.StatusOK, e.snapshot.Estimate(e.stayIn(r)))
}

func (e *edition) showForm(w http.ResponseWriter, r *http.Request) error {
	form := views.Form{Fields: e.stayIn(r)}
	// The store, not the session, vouches for it, so a refresh or a restart still shows it.
	if reference := r.URL.Query().Get("sent"); reference != "" {
		if e.Intake.Reached(r.Context(), reference) {
			form.Outcome, form.Reference = views.Sent, reference
			form.SentStay = e.sessions.sentStay(r.Context(), reference)
		}
	}
	return e.answerForm(w, r, form)
}

func (e *edition) submitForm(w http.ResponseWriter, r *http.Request) error {
	posted, readErr := readForm(w, r)
	trapped := posted.Get("trap") != ""
	// Once the trap is gone it stays gone, or autofill would spring it again.
	form := views.Form{Fields: enquiry.FromForm(posted), NoTrap: trapped || !posted.Has("trap")}
	// Without scripts, a second button asks for the estimate. Nothing is sent.
	if r.URL.Query().Has("estimate") && readErr == nil {
		return e.answerForm(w, r, form)
	}

	if form.Outcome = e.refusal(r, posted.Get("csrf"), readErr); form.Outcome == "" {
		result := e.takeEnquiry(r, form.Fields, trapped)
		form.Outcome, form.Problems, form.Reference = outcomes[result.Outcome], result.Problems, result.Reference
	}
	if form.Outcome != views.Sent {
		return e.answerForm(w, r, form)
	}
	e.sessions.noteSent(r.Context(), form.Reference, form.Fields)
	if fromIsland(r) {
		stay := calendar.StayOf(form.Fields.Checkin, form.Fields.Checkout)
		return e.answerForm(w, r, views.Form{Outcome: views.Sent, Reference: form.Reference, SentStay: stay})
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, r.URL.Path+"?sent="+form.Reference+"#enquiry", http.StatusSeeOther)
	return nil
}

// refusal says why a post must not reach the intake, or is empty.
func (e *edition) refusal(r *http.Request, token string, readErr error) views.Outcome {
	switch {
	case errors.Is(readErr, errFormTooLarge):
		return views.TooLarge
	case readErr != nil:
		return views.NotStored
	case e.origins.Check(r) != nil:
		return views.CrossSite
	case !e.sessions.hasCookie(r) && strings.HasSuffix(token, cookieRetry):
		return views.NoCookies
	case !e.sessions.accepts(r.Context(), token):
		return views.Expired
	}
	return ""
}

func (e *edition) takeEnquiry(r *http.Request, fields enquiry.Fields, trapped bool) intake.Result {
	ctx, cancel := context.WithTimeout(r.Context(), mailWait)
	defer cancel()
	result, err := e.Intake.Submit(ctx, intake.Submission{
		Fields:  fields,
		Trapped: trapped,
		Client:  httprate.CanonicalizeIP(middleware.GetClientIP(r.Context())),
		Earlier: e.sessions.GetString(ctx, "first"),
		Site:    e.snapshot.Site,
		Writer:  e.snapshot,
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

var outcomes = map[intake.Outcome]views.Outcome{
	intake.NotStored:  views.NotStored,
	intake.Invalid:    views.Invalid,
	intake.Trapped:    views.Trapped,
	intake.TooMany:    views.TooMany,
	intake.Waiting:    views.Saved,
	intake.Delivered:  views.Sent,
	intake.BadAddress: views.BadAddress,
}

// answerForm gives the island the form alone, and everyone else the whole page.
func (e *edition) answerForm(w http.ResponseWriter, r *http.Request, form views.Form) error {
	form.Token, form.Demo = e.sessions.token(r.Context()), e.Demo
	if r.Method == http.MethodPost && !e.sessions.hasCookie(r) {
		form.Token += cookieRetry
	}
	var fragments []any
	if fromIsland(r) {
		fragments = append(fragments, views.FormFragment)
	}
	w.Header().Set("Cache-Control", "no-store")
	if form.Outcome == views.TooMany {
		w.Header().Set("Retry-After", "3600")
	}
	return e.render(w, r, statusOf(form.Outcome), e.snapshot.Contact(form), fragments...)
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
