// Package certs serves the site's HTTPS certificates, and says why when it cannot.
//
// certmagic speaks ACME, follows the authority's renewal information (ARI) and stores the certificates.
// This package decides when certmagic may try, because certmagic forgets its failures at a restart
// and does not wait for the Retry-After of a refusal.
//
// Start reading at Manager in manager.go. domain.run in domain.go is the loop that keeps one name's certificate
// up to date, and client.go is where it calls certmagic.
package certs
