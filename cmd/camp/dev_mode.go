package main

import (
	"os"

	"camp/assets"
)

// inWatchLoop reports whether `make dev` started this process, through `templ generate --watch`.
// The working directory is then the source tree.
func inWatchLoop() bool { return os.Getenv("TEMPL_DEV_MODE") != "" }

// loadAssets returns the embedded scripts, styles and fonts. In the watch loop it reads them from disk instead,
// so that an edit to CSS or TSX needs no new binary.
func loadAssets() (*assets.Bundle, error) {
	if inWatchLoop() {
		return assets.Load(os.DirFS("assets/dist"))
	}
	return assets.Embedded()
}
