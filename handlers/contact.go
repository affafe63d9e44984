package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/views"
	"camp/views/messages"
)

// mailWait is the longest time that a guest's request waits for the enquiry's mails to be sent.
const mailWait = 8 * time.Second

// mountContact adds the routes of the contact page. Only that page has a session, and so a cookie.
func (ls *languageSite) mountContact(path string) {
	withSession := ls.routes.With(ls.findClientAddress(), ls.sessions.LoadAndSave)
	withSession.Get(path, ls.handle(ls.showContactForm))
	withSession.Post(path, ls.handle(ls.submitContactForm))
	ls.get(ls.view.Href(views.EstimatePath), ls.showEstimate)
}

// showContactForm answers GET /contact. The query can fill in some fields, or name an enquiry that has been sent.
func (ls *languageSite) showContactForm(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	fields := url.Values{
		"source":  {cmp.Or(query.Get("source"), query.Get("utm_source"))},
		"message": {views.OfferMessagePrefix(ls.view, query.Get("offer"))},
	}
	form := views.Form{Fields: ls.withLinkedStay(r, fields)}
	if reference := query.Get("sent"); reference != "" {
		ls.addConfirmation(r.Context(), &form, reference)
	}
	return ls.renderContactForm(w, r, form)
}

// addConfirmation makes the form confirm the enquiry with this reference, if that enquiry exists. It asks the
// database and not the session, so the confirmation still shows after a refresh of the page or a restart.
func (ls *languageSite) addConfirmation(ctx context.Context, form *views.Form, reference string) {
	outcome, _ := ls.Intake.Status(ctx, reference)
	if outcome == intake.NotStored {
		return
	}
	form.Outcome = formOutcomes[outcome]
	form.Reference = strings.ToUpper(strings.TrimSpace(reference))
	form.Sent = ls.sessions.sentStay(ctx, reference)
}

// showEstimate answers GET /contact/estimate with the fragment that prices the stay in the query.
func (ls *languageSite) showEstimate(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Robots-Tag", "noindex")
	fields := ls.withLinkedStay(r, url.Values{})
	return Render(w, r, http.StatusOK, views.Estimate(ls.view, fields))
}

// withLinkedStay copies the stay in the request's query into the fields, and returns the result. It copies only
// valid values, because the page repeats them in its WhatsApp links. The adults are copied in any case, or the
// estimate would be for another party.
func (ls *languageSite) withLinkedStay(r *http.Request, fields url.Values) enquiry.Fields {
	query := r.URL.Query()
	if slices.ContainsFunc(enquiry.PartyFields, query.Has) {
		for _, name := range enquiry.PartyFields {
			fields.Del(name)
		}
	}
	linked := enquiry.FromForm(query)
	tent, _ := ls.view.Site.Tent(linked.Tent)
	linked.Tent = tent.MainName()
	fieldErrors := linked.Validate()
	for _, name := range enquiry.StayFields {
		value := linked.Get(name)
		isUsable := fieldErrors[name] == "" || name == "adults"
		if value != "" && isUsable {
			fields.Set(name, value)
		}
	}
	return enquiry.FromForm(fields)
}

// submitContactForm answers POST /contact. If the enquiry is not stored, the guest gets the form back with
// everything that they typed.
func (ls *languageSite) submitContactForm(w http.ResponseWriter, r *http.Request) error {
	posted, readErr := readForm(w, r)
	// The field "trap" is a honeypot: people do not see it, and robots fill it in. A browser's autofill may fill
	// it too. So once it has been filled, the form comes back without it, now and after every later post.
	filledHoneypot := posted.Get("trap") != ""
	form := views.Form{
		Fields:   enquiry.FromForm(posted),
		Corrects: fmt.Sprintf("%.20s", posted.Get("corrects")),
		NoTrap:   filledHoneypot || !posted.Has("trap"),
	}
	// Without scripts, the form has a second button, which asks only for the estimate. No enquiry is sent.
	if r.URL.Query().Has("estimate") && readErr == nil {
		form.Fields = ls.withLinkedStay(r, posted)
		return ls.renderContactForm(w, r, form)
	}

	form.Outcome = ls.checkPost(r, posted.Get("csrf"), readErr)
	if form.Outcome != "" {
		return ls.renderContactForm(w, r, form)
	}

	result := ls.submitEnquiry(r, form, filledHoneypot)
	form.Outcome = formOutcomes[result.Outcome]
	form.FieldErrors = result.FieldErrors
	form.Reference = result.Reference
	// A guest whose email address was refused also gets the form back, to correct the address.
	if !form.Outcome.IsStored() || form.Outcome == views.BadAddress {
		return ls.renderContactForm(w, r, form)
	}
	return ls.confirmEnquiry(w, r, form)
}

// checkPost returns the reason to refuse a post before it reaches the intake, or "" if there is no reason.
func (ls *languageSite) checkPost(r *http.Request, token string, readErr error) views.Outcome {
	switch {
	case errors.Is(readErr, errFormTooLarge):
		return views.TooLarge
	case readErr != nil:
		return views.NotStored
	case ls.origins.Check(r) != nil:
		return views.CrossSite
	case !ls.sessions.hasCookie(r) && strings.HasSuffix(token, cookieRetrySuffix):
		return views.NoCookies
	case !ls.sessions.isValidToken(r.Context(), token):
		return views.Expired
	}
	return ""
}

// submitEnquiry gives the form to the intake, which validates it, stores it and queues its mails.
func (ls *languageSite) submitEnquiry(r *http.Request, form views.Form, filledHoneypot bool) intake.Result {
	ctx, cancel := context.WithTimeout(r.Context(), mailWait)
	defer cancel()
	result, err := ls.Intake.Submit(ctx, intake.Submission{
		Fields:         form.Fields,
		Corrects:       form.Corrects,
		FilledHoneypot: filledHoneypot,
		Client:         httprate.CanonicalizeIP(middleware.GetClientIP(r.Context())),
		Earlier:        ls.sessions.firstReference(ctx),
		Site:           ls.view.Site,
		Writer:         messages.NewWriter(ls.view.Snapshot),
	})
	if err != nil {
		ls.logFor(r).Error("enquiry not stored", "error", err)
	}
	if result.Reference != "" {
		ls.sessions.rememberIfFirst(ctx, result.Reference)
	}
	if result.Outcome == intake.RateLimited {
		ls.logFor(r).Warn("enquiry refused: one client address is over ENQUIRIES_PER_HOUR")
	}
	return result
}

// formOutcomes says which message the form shows for each outcome of the intake.
var formOutcomes = map[intake.Outcome]views.Outcome{
	intake.NotStored:      views.NotStored,
	intake.Invalid:        views.Invalid,
	intake.HoneypotFilled: views.HoneypotFilled,
	intake.RateLimited:    views.RateLimited,
	intake.Waiting:        views.Saved,
	intake.Delivered:      views.Sent,
	intake.BadAddress:     views.BadAddress,
}

// confirmEnquiry answers a post whose enquiry was stored. The island gets an empty form with the confirmation.
// A browser without scripts is redirected to the confirmation, so that a refresh does not post again.
func (ls *languageSite) confirmEnquiry(w http.ResponseWriter, r *http.Request, form views.Form) error {
	ls.sessions.rememberSentStay(r.Context(), form.Reference, form.Fields)
	if IsIslandRequest(r) {
		confirmation := views.Form{Outcome: form.Outcome, Reference: form.Reference, Sent: form.Fields}
		return ls.renderContactForm(w, r, confirmation)
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, r.URL.Path+"?sent="+form.Reference+"#outcome", http.StatusSeeOther)
	return nil
}

// renderContactForm sends only the form to the island, and the whole contact page to every other client.
func (ls *languageSite) renderContactForm(w http.ResponseWriter, r *http.Request, form views.Form) error {
	if form.Outcome == views.BadAddress {
		form.Corrects = form.Reference
	}
	form.Demo = ls.Demo
	form.Token = ls.sessions.csrfToken(r.Context())
	if r.Method == http.MethodPost && !ls.sessions.hasCookie(r) {
		form.Token += cookieRetrySuffix
	}
	var fragments []any
	if IsIslandRequest(r) {
		fragments = append(fragments, views.FormFragment)
	}
	w.Header().Set("Cache-Control", "no-store")
	if form.Outcome == views.RateLimited {
		w.Header().Set("Retry-After", "3600")
	}
	return Render(w, r, statusOf(form.Outcome), views.Contact(ls.view, form), fragments...)
}

// IsIslandRequest reports whether a request comes from an island, which wants a fragment and not a whole page.
func IsIslandRequest(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

func statusOf(outcome views.Outcome) int {
	switch outcome {
	case views.Expired, views.NoCookies, views.CrossSite:
		return http.StatusForbidden
	case views.TooLarge:
		return http.StatusRequestEntityTooLarge
	case views.Invalid, views.HoneypotFilled:
		return http.StatusUnprocessableEntity
	case views.RateLimited:
		return http.StatusTooManyRequests
	case views.NotStored:
		return http.StatusServiceUnavailable
	default:
		return http.StatusOK
	}
}
