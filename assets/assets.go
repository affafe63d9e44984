// Package assets holds the bundles, fonts and icons that build.ts writes to dist.
package assets

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Prefix is the path under which a bundle's files are served.
const Prefix = "/assets/"

const manifest = "manifest.json"

// Bundle is one run of build.ts. File names carry a hash of their content.
type Bundle struct {
	Loader     string              // the script of every page
	Islands    map[string][]string // the files of each: its own, then its chunks
	CSS        string              // inlined in every page
	EditorCSS  string              // the file that the editor adds to it
	AddedCSS   map[string]string   // for some pages and languages, by the name of its file in css/pages or css/writing
	Fonts      map[string]string   // file names, by their name in fonts.ts
	Icons      map[string]string   // the shapes inside each line icon's <svg>
	Marks      []string            // the symbols in MarkSprite
	MarkSprite string

	files fs.FS
}

// Embedded returns the bundle that was in dist when the program was built.
func Embedded() (*Bundle, error) {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		return nil, err
	}
	return Load(files)
}

// Load reads the bundle in a dist folder.
func Load(files fs.FS) (*Bundle, error) {
	data, err := fs.ReadFile(files, manifest)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New(
			"this binary was built without its scripts, styles and fonts: build it with `make build`",
		)
	} else if err != nil {
		return nil, err
	}
	bundle := &Bundle{files: files}
	if err := json.Unmarshal(data, bundle); err != nil {
		return nil, fmt.Errorf("read %s: %w", manifest, err)
	}
	return bundle, nil
}

// File returns a file for browsers. Text files also exist with .br and .gz after their name.
func (b *Bundle) File(name string) ([]byte, error) {
	if name == manifest || name == ".gitkeep" {
		return nil, fs.ErrNotExist
	}
	return fs.ReadFile(b.files, name)
}
