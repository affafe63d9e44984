// Package mail hands one mail to a provider: to Brevo's API (brevo.go), to an SMTP server (smtp.go), or to a folder of
// .eml files when no provider is set (folder.go). It makes one attempt, and leaves retries to package outbox.
//
// Start reading at Sender and Message in mail.go, and then at Error in error.go, which says why an attempt failed.
package mail
