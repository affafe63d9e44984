// Package wording puts quotes, parties, dates and refusals into the words of one language.
//
// The pages, the mails and the editor all use it, so that a guest and the owner read the same sentences.
// It holds no rule about prices or dates. Start reading at QuoteRows in quote.go.
package wording
