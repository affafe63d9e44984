package editor

import "camp/internal/health"

// failureSummary returns the sentence for the first of the failures, and says how many others there are.
func (s Screen) failureSummary(failures []health.Failure) string {
	first := s.failureText(failures[0])
	if len(failures) == 1 {
		return first
	}
	return first + " " + s.Translate("And %d more.", len(failures)-1)
}

// failureText returns the sentence that tells the owner what a failure of the server means for them.
func (s Screen) failureText(failure health.Failure) string {
	switch failure {
	case health.NotStoring:
		return s.Translate("New enquiries cannot be stored. Guests are asked to phone instead.")
	case health.NotDelivering:
		return s.Translate(
			"Enquiries are not reaching you by mail or Telegram. They are all here, so look at them every day.",
		)
	case health.AddressBlocked:
		return s.Translate(
			"Your mail provider has stopped delivering to an editor, or to somebody who gets copies of enquiries.",
		)
	case health.NoCertificate:
		return s.Translate("The site's security certificate needs attention, or browsers will refuse to open it.")
	case health.LostEnquiries:
		return s.Translate("The earlier enquiries were gone when the server last started.")
	case health.NotSaving:
		return s.Translate("Your changes cannot be saved, because the server may not write to your folder.")
	case health.NearlyFull:
		return s.Translate(
			"The server's disk is nearly full. What is left is kept for enquiries, so your changes cannot be saved.",
		)
	case health.NotUpdating:
		return s.Translate("The site cannot be updated at present.")
	}
	return ""
}
