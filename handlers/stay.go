package handlers

import (
	"errors"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"time"

	"camp/internal/enquiries/enquiry"
	"camp/views"
)

// stayAddress matches the address of a guest's own page. Its groups are the token and the name of a file under it.
// It forgives what happens to a pasted link: capitals, a language's prefix, more slashes, and punctuation at the end.
// Any other address under /stay is left to the owner's pages and redirects.
var stayAddress = regexp.MustCompile(
	`(?i)^/+(?:[a-z]{2,3}(?:-[a-z0-9]+)*/+)?stay/+([0-9a-f]{32})(?:/([a-z]+\.[a-z]+))?[^\pL\pN]*$`,
)

// serveStay answers a request whose path matches stayAddress.
func (ls *languageSite) serveStay(w http.ResponseWriter, r *http.Request) error {
	if !isGetOrHead(r) {
		ls.methodNotAllowed(w, r)
		return nil
	}
	match := stayAddress.FindStringSubmatch(strings.ToLower(r.URL.Path))
	if match == nil {
		return ls.stayNotFound(w, r) // A few letters outside ASCII match only before they are put in lower case.
	}
	token := match[1]
	fileName := match[2]

	e, err := enquiry.GetByToken(r.Context(), ls.DB, token)
	if errors.Is(err, enquiry.ErrNotFound) {
		return ls.stayNotFound(w, r)
	}
	if err != nil {
		return ls.stayUnreadable(w, r, err)
	}
	if !e.HasPage(ls.view.Today, ls.view.Site.Camp.TimeZone.Location) {
		return ls.stayNotFound(w, r)
	}

	stay := views.NewStay(ls.view, e)
	switch {
	case fileName == "":
		w.Header().Set("Content-Security-Policy", stayPagePolicy(stay.View))
		return Render(w, r, http.StatusOK, views.StayPage(stay))
	case fileName == views.StayCalendarFile && stay.HasCalendarFile():
		disposition := mime.FormatMediaType("attachment", map[string]string{"filename": e.Reference + ".ics"})
		w.Header().Set("Content-Disposition", disposition)
		writeResponse(w, http.StatusOK, "text/calendar; charset=utf-8", noEncoding, stay.CalendarFile(time.Now()))
		return nil
	case fileName == views.StayQRCodeFile && stay.HasQRCode():
		return sendQRCode(w, stay)
	}
	return ls.stayNotFound(w, r)
}

func sendQRCode(w http.ResponseWriter, stay views.Stay) error {
	png, err := stay.QRCode()
	if err != nil {
		return err
	}
	writeResponse(w, http.StatusOK, "image/png", noEncoding, png)
	return nil
}

// stayNotFound sends the usual 404 page. It follows none of the owner's redirects, because a browser would remember
// the redirect, and the page comes back if the owner undoes Junk.
func (ls *languageSite) stayNotFound(w http.ResponseWriter, r *http.Request) error {
	ls.errorPage(w, r, http.StatusNotFound, views.NotFound)
	return nil
}

// stayUnreadable answers a failure of the database. A 404 would make the guest think that their booking is gone.
func (ls *languageSite) stayUnreadable(w http.ResponseWriter, r *http.Request, cause error) error {
	if visitorHasLeft := r.Context().Err() != nil; !visitorHasLeft {
		ls.logFor(r).Error("a guest's own page cannot be read from the database", "error", cause)
	}
	w.Header().Set("Retry-After", "60")
	w.Header().Set("Content-Security-Policy", stayPagePolicy(ls.view))
	return Render(w, r, http.StatusServiceUnavailable, views.StayFailurePage(ls.view))
}
