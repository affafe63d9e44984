// Package media holds the sample pictures and clips. The server shows them until the owner has a media folder.
// The code that scans and converts media is in internal/media.
//
// Start reading at Sample in media.go.
package media
