// Package media holds the sample pictures and clips, served until MEDIA_DIR names the owner's own.
package media

import "embed"

// Sample is laid out as an owner's media folder.
//
//go:embed images gallery-images Videos
var Sample embed.FS
