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

// manifestFile is the JSON form of a Bundle. build.ts writes it.
const manifestFile = "manifest.json"

// Bundle is the output of one run of build.ts. Each file's name has a hash of its content.
type Bundle struct {
	Loader     string              // It names the script that every page loads.
	Islands    map[string][]string // It names the files of each island: its own, then its chunks.
	CSS        string              // This CSS is inlined in every page.
	EditorCSS  string              // It names the stylesheet that the editor loads as well.
	AddedCSS   map[string]string   // It has the CSS of each file in css/pages and css/writing, by name.
	Fonts      map[string]string   // It names the file of each font in fonts.ts.
	Icons      map[string]string   // It has the shapes inside each line icon's <svg>.
	Marks      []string            // It lists the symbols in MarkSprite.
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

var errNotBuilt = errors.New("this binary was built without its scripts, styles and fonts: build it with `make build`")

// Load reads the bundle in a dist folder.
func Load(files fs.FS) (*Bundle, error) {
	data, err := fs.ReadFile(files, manifestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNotBuilt
	}
	if err != nil {
		return nil, err
	}
	bundle := &Bundle{files: files}
	if err := json.Unmarshal(data, bundle); err != nil {
		return nil, fmt.Errorf("read %s: %w", manifestFile, err)
	}
	return bundle, nil
}

// File returns a file for browsers. Each text file also has compressed copies, named with .br and .gz added.
func (b *Bundle) File(name string) ([]byte, error) {
	if name == manifestFile || name == ".gitkeep" {
		return nil, fs.ErrNotExist
	}
	return fs.ReadFile(b.files, name)
}
