// Package mailtest provides mail providers on loopback for tests: a fake Brevo and a real SMTP server. Both record the
// mails that they accept, and both can be made to fail.
//
// Start reading at NewBrevo in brevo.go, or at NewSMTP in smtp.go.
package mailtest
