package desk

import (
	"slices"

	"camp/content"
	"camp/internal/enquiries/enquiry"
)

// FlagsToCheck returns the flags that still matter. The owner's plan has settled those about the stay, and the owner
// was asked about the phone number and the address of a guest whom they entered.
func FlagsToCheck(e enquiry.Enquiry, site *content.Site) []enquiry.Flag {
	if e.EnteredBy != "" {
		return nil
	}
	e.Flags = nil
	e.SetFlags(site)
	isSettled := e.Plan != nil || e.Status == enquiry.Booked
	return slices.DeleteFunc(e.Flags, func(flag enquiry.Flag) bool { return isSettled && flag.IsAboutStay() })
}

// PhonesWithoutCode returns the numbers that the owner has entered without a country code. A number that the guest
// has sent gets a flag instead. It returns nil once the guest is answered.
func PhonesWithoutCode(e enquiry.Enquiry, site *content.Site) []enquiry.Phone {
	if e.EnteredBy == "" || e.Status != enquiry.Waiting {
		return nil
	}
	return slices.DeleteFunc(e.Phones(site), enquiry.Phone.HasTypedCode)
}
