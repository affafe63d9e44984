package limits

import "time"

// Day is the period of every limit. It is any 24 hours, and not a calendar day.
const Day = 24 * time.Hour

// These are the daily limits for each kind of mail.
const (
	Notices          = 100 // This is the default of NOTICES_PER_DAY. Further notices go in digests.
	Acknowledgements = 90
	Digests          = 40
	SignInCodes      = 24 // The editors share these evenly.
	Alerts           = 20 // This is the sum of the topics' limits below.
	SecurityAlerts   = 16 // Further events are gathered, and sent later.
)

// These are the shares of the notices and the acknowledgements. They keep junk from using up the mail that real guests
// need, and keep the form from being a relay for spam. A client is one internet address, which many guests on a phone
// network may share.
const (
	NoticesPerClient           = 10
	AcknowledgementsPerClient  = 70
	AcknowledgementsPerMailbox = 3

	// AcknowledgementsForFirstEnquiries is how many of the day's last acknowledgements are reserved for a client's
	// first enquiry.
	AcknowledgementsForFirstEnquiries = 20
)

// NoticesForFirstEnquiries returns how many of the day's last notices are reserved for a client's first enquiry.
// That is a fifth of the daily limit, so 20 of the default 100.
func NoticesForFirstEnquiries(perDay int) int { return perDay / 5 }

// The first QuickDigests digests of a day may follow each other after QuickDigestGap. The others are spread over the
// day.
const (
	QuickDigests   = 16
	QuickDigestGap = 4 * time.Minute
	SlowDigestGap  = Day / (Digests - QuickDigests)
)

// The first QuickSignInCodes codes of a day are sent at once, and so are the first ones after a sign-in. The others are
// spread over the day.
const (
	QuickSignInCodes = 6
	SignInCodeGap    = 90 * time.Minute
)

// SignInAlerts is the part of SecurityAlerts that sign-ins on new devices may use. The rest is reserved for changes of
// contact details.
const SignInAlerts = 8

// These are the limits for the topics of alerts. Each topic has a limit of its own, so that many unimportant alerts
// cannot keep an alert about a failure from being sent.
const (
	StoreFailureAlerts     = 2
	MissingDatabaseAlerts  = 1
	OutageAlerts           = 1 // An outage of mail itself is reported on Telegram, so it costs no mail.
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
