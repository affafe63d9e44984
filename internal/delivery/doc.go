// Package delivery decides who gets which mail. The packages below this folder do the sending:
//
//   - outbox stores each message and retries it until it has been sent.
//   - mail and telegram speak to the providers.
//   - alert notifies the owner of everything that is not an enquiry.
//   - limits is the one table of how many mails of each kind may be sent in a day.
//
// Start reading at Routing in routing.go.
package delivery
