// Package messages writes what is sent about an enquiry: the notice to the camp, the acknowledgement to the
// guest, the digest, the Telegram message and the owner's ready messages.
//
// It needs only the site's content, and no pages or media. It sends nothing: package intake stores what it
// writes in the outbox. Start reading at Writer in writer.go, and then at Writer.Notice in notice.go.
// The ready messages begin at Writer.ReadyMessages in ready.go.
package messages
