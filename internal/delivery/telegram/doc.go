// Package telegram sends a short message to the owner's phone, through a Telegram bot. It makes one attempt, and leaves
// retries to package outbox.
//
// Start reading at Bot.Send in telegram.go. The requests to Telegram's API, and their errors, are in api.go.
package telegram
