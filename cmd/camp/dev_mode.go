package main

import (
	"os"

	"camp/assets"
)

// inWatchLoop reports whether `templ generate --watch` started this process, in the checkout.
func inWatchLoop() bool { return os.Getenv("TEMPL_DEV_MODE") != "" }

// loadAssets reads from disk in the watch loop, so that an edit to CSS or TSX needs no new binary.
func loadAssets() (*assets.Bundle, error) {
	if inWatchLoop() {
		return assets.Load(os.DirFS("assets/dist"))
	}
	return assets.Embedded()
}
