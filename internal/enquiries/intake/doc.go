// Package intake takes a guest's enquiry. It validates the enquiry, applies the limits, and stores the enquiry together
// with its messages. The outbox then sends those messages. The package knows nothing of HTTP.
//
// Start with Intake.Submit in intake.go. An enquiry passes through these steps:
//
//  1. Submit (intake.go) validates the fields and checks the honeypot.
//  2. storeSubmission (storing.go) opens one transaction for steps 3 to 7.
//  3. storeUnlessRepeat (storing.go) recognises a repeated post, and refuses a client that is over the hourly limit.
//  4. addEnquiry (storing.go) builds a new or a corrected enquiry, and prices the stay.
//  5. decideNotice and decideAcknowledgement (limits.go) decide which mails go at once.
//  6. writeMessages (messages.go) has the texts written.
//  7. addEnquiry stores the enquiry, and addMessages (messages.go) puts its messages in the outbox.
//  8. Submit wakes the outbox, and waitForDelivery (status.go) waits for the first tries.
//
// To find out why a notice was held or an acknowledgement was withheld, read limits.go.
//
// The other files are:
//
//   - clients.go remembers what each client has sent lately, for the limits.
//   - jobs.go lists the periodic jobs, such as digests and alerts.
//   - digest.go gathers the held notices into one mail.
//   - health.go finds out whether an enquiry could be stored.
//   - erase.go removes enquiries and their copies.
package intake
