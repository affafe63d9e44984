// Package limits is the one table of how much mail the site sends in any 24 hours.
//
// A mail counts once for each of its recipients, because providers count it so. It counts when it is sent, so erasing
// enquiries gives nothing back. Together the limits stay under the 300 of Brevo's free plan.
package limits

import "time"

// Day is the window of every limit.
const Day = 24 * time.Hour

// The day's mail, by kind.
const (
	Notices          = 100 // the default of NOTICES_PER_DAY; the rest go in digests
	Acknowledgements = 90
	Digests          = 40
	SignInCodes      = 24 // shared evenly by the editors
	Alerts           = 20 // shared by the topics below
	SecurityAlerts   = 16 // the rest are gathered, and go later
)

// The shares of the notices and the acknowledgements. They keep junk from using up a real guest's mail, and keep the form
// from being a relay for spam. A client is an internet address, of which a phone network has one for many guests.
const (
	NoticesPerClient           = 10
	AcknowledgementsPerClient  = 70
	AcknowledgementsPerMailbox = 3

	// The last of the day are kept for a client's first enquiry.
	AcknowledgementsForFirstEnquiries = 20
)

// NoticesForFirstEnquiries is the same for so many notices a day: 20 of the default 100.
func NoticesForFirstEnquiries(perDay int) int { return perDay / 5 }

// The first digests of a day may follow each other quickly. The others are spread over the day.
const (
	QuickDigests   = 16
	QuickDigestGap = 4 * time.Minute
	SlowDigestGap  = Day / (Digests - QuickDigests)
)

// The first sign-in codes of a day go at once, and so do those after a sign-in. The others are spread over the day.
const (
	QuickSignInCodes = 6
	SignInCodeGap    = 90 * time.Minute
)

// SignInAlerts is the share of the security alerts that new devices may use. The rest is kept for changed contact details.
const SignInAlerts = 8

// The topics of alerts. Each has a share of its own, so that no news can use up that of a fault.
const (
	StoreFailureAlerts     = 2
	MissingDatabaseAlerts  = 1
	OutageAlerts           = 1 // An outage of mail itself is told on Telegram, and costs no mail.
	CertificateAlerts      = 1
	BlockedAddressAlerts   = 1
	RateLimitAlerts        = 1
	UnreachableGuestAlerts = 3
	WeekAlerts             = 1
	PriceAlerts            = 3
	ContentAlerts          = 6

	// ContentWarningAlerts is the part of ContentAlerts that warnings may use.
	ContentWarningAlerts = 3
)
