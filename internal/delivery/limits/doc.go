// Package limits is the one table of how much mail the site sends in any 24 hours. The table is in limits.go.
//
// A mail counts once for each of its recipients, because that is how providers count it. It counts from the moment
// when it is sent, so erasing enquiries frees nothing. Together the limits stay under the 300 mails a day of Brevo's
// free plan.
//
// This package has only the numbers. They are enforced where the mails are created: in internal/enquiries/intake for
// notices, acknowledgements and digests, in internal/editing/signin for sign-in codes, and in package alert for alerts.
package limits
