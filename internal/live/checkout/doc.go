// Package checkout follows a branch of a git repository, and keeps its newest commit as a folder of plain files.
// Package live reads the owner's files from that folder, and decides which commit is shown.
//
// Start reading at Checkout.Fetch in checkout.go. export.go writes a commit's files, and remote.go runs git
// without revealing the token.
package checkout
