package editor

import (
	"camp/internal/enquiries/enquiry"
	screens "camp/views/editor"
)

// nightAdvice works out what the owner should know about the nights of one stay.
func (h *Handler) nightAdvice(*request, enquiry.Enquiry) (screens.NightAdvice, error) {
	return screens.NightAdvice{}, nil
}
