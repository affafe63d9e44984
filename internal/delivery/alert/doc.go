// Package alert notifies the owner of everything that is not an enquiry, such as a problem in the content, an outage
// of mail or a changed price. Each alert is sent once, in the owner's language, by mail and on Telegram.
//
// Start reading at Notifier.notifyNew in notifier.go. Notifier.CertificateExpiring in failures.go is a short example
// of its use.
//
// # How an alert is sent only once
//
// The code that watches something calls a method of Notifier again and again, for example every few seconds. The
// method builds the list of alerts that apply at this moment, and passes it to notifyNew with a topic. Then:
//
//   - An alert that is new is sent, as soon as it has lasted for its delay. Its id says whether it is new.
//   - Alerts of one topic that are due together are gathered in one message.
//   - An alert that is missing from the list is forgotten, so it is sent again if it comes back.
//   - If the topic has reached its daily limit, or the outbox cannot store the message, the alert stays new. A later
//     call sends it. The Notifier has no timer of its own.
//
// The file told.json in the data folder remembers what was sent, so that a restart sends nothing again.
//
// Two kinds of alert work differently. Notifier.PriceChanges in prices.go compares the prices with those that the
// owner last heard of. SecurityLog in security.go sends each sign-in and each change of contact details to stated
// addresses.
//
// # How to add an alert
//
//  1. Add fields for its subject and its text to AlertWords in content/words_mail.go. A text with placeholders is a
//     Phrase, whose tag lists them. Write the texts under "alerts" in the mail.yaml of every language in content/words.
//     Never put a guest's name in the subject, because a subject is kept after the guest has been erased.
//  2. Add a constant for its topic to package limits, which says how many mails the topic may send in a day. The
//     limits of all topics must add up to limits.Alerts, and all mail together must stay under 300 a day. So take the
//     new share from another topic, or raise limits.Alerts.
//  3. Add a method to Notifier, like Outage in failures.go. Give the topic a name that no other topic has. Choose the id
//     with care, because the alert is sent again whenever its id changes. For example, an id that contains n.today()
//     repeats the alert once a day. Use alertIf for an alert that can go away.
//  4. Call the method regularly, and also while nothing is wrong, so that the Notifier can forget the alert. The usual
//     place is a new job in the list in internal/enquiries/intake/jobs.go.
//  5. Add a test to this package; failures_test.go has examples. Also raise the alert in
//     internal/enquiries/intake/daily_limits_test.go, which checks that the worst day stays within the limits.
//  6. Describe the alert in docs/enquiries.md. If you have raised limits.Alerts, correct the sums under "Daily limits".
//
// Do not change the name of a topic or the form of an id after a release. Both are stored in told.json, so the owner
// would get those alerts again.
package alert
