// Package outbox stores messages in the database, and retries each one until it has been sent. It knows nothing about
// enquiries: a message only has the reference of the record with which it is erased.
//
// Start reading at Message and State in message.go, and then at worker.sendNext in worker.go.
//
// # The life of a message
//
//  1. Add (queue.go) stores the message in the table "messages", usually in the caller's transaction.
//  2. Each channel, mail and Telegram, has one worker. It picks the next message with nextDue (schedule.go).
//  3. The worker hands the message to the channel's Sender (senders.go), which looks up the addresses.
//  4. applyResult (attempt.go) turns the provider's answer into the message's new state and next attempt.
//  5. The worker logs the attempt, and stores the new state.
//
// # Why a message was not sent
//
// The command `camp enquiries show REFERENCE` prints the state and the cause of an enquiry's mails. The log has one
// line for each attempt. Its message is the channel and the new state, such as "mail sent" or "mail pending". Its keys
// are "reference", "attempts" and "cause", and "mail" or "telegram" for the kind of message. See logAttempt.
//
//   - "mail pending": The provider was unavailable, or a setting is wrong. The message is retried.
//   - "mail refused": The provider works, but would not take this message. The message is retried.
//   - "mail undeliverable": The provider refused the guest's address for good. The message is not retried.
//   - "mail dropped": The message had expired (see UsefulFor) when its turn came.
//   - "mail sent": The provider took the message. If the line has a cause, some of the recipients were refused.
//
// If the log has no such line about a message, the message has not been attempted. These are the possible reasons:
//
//   - Its state is held or withheld, because a daily limit was reached. That is decided before the message is added, in
//     internal/enquiries/intake/limits.go. A held notice is sent inside a digest, which has log lines of its own.
//   - It waits for another message (see Message.AfterKey). An acknowledgement waits while its notice is pending.
//   - The provider has asked for a pause (see pauseChannel). The cause of an earlier attempt then shows that.
//   - The worker cannot use the database, which it logs as an error.
//   - It was never added, because a message with the same key exists, or because package alert is holding it back.
//
// Sign-in codes and the mail of `camp mail-test` do not pass through the outbox.
package outbox
