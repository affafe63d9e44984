package editor

import (
	"errors"
	"strconv"

	"camp/internal/enquiries/enquiry"
	screens "camp/views/editor"
)

// findEnquiry returns the enquiry whose reference is in the request's path.
func (h *Handler) findEnquiry(r *request) (enquiry.Enquiry, error) {
	found, err := enquiry.Get(r.Context(), h.DB, r.pathParam("reference"))
	if errors.Is(err, enquiry.ErrNotFound) {
		return found, errNotFound
	}
	return found, err
}

// seenVersion returns the version of the enquiry on which the posted form was opened. A post that does not say is
// taken to be about the stored version.
func (r *request) seenVersion(stored enquiry.Enquiry) int {
	if version, err := strconv.Atoi(r.posted(screens.VersionField)); err == nil {
		return version
	}
	return len(stored.History)
}

// updateEnquiry carries out a change in the name of the editor who is signed in.
func (h *Handler) updateEnquiry(r *request, stored enquiry.Enquiry, c enquiry.Change) (enquiry.UpdateResult, error) {
	c.By = r.Email
	c.At = h.Now()
	result, err := enquiry.Update(r.Context(), h.DB, stored.Reference, r.seenVersion(stored), c)
	if errors.Is(err, enquiry.ErrNotFound) {
		return result, errNotFound // Another editor has just erased the guest.
	}
	return result, err
}
