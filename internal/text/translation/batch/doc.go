// Package batch writes texts as numbered batches for a translator, and reads the answers that come back.
//
// A text's number is made from the text, so nothing is stored, and an answer may come back at any time.
//
// Start with Write in write.go and Read in read.go. The other files have one job each:
//
//   - number.go gives each text its number.
//   - split.go divides an answer at its numbers.
//   - repair.go undoes what translators do to spaces, braces and links.
package batch
