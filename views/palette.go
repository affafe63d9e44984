package views

import (
	"fmt"
	"strings"

	"camp/content"
)

// palette is the owner's colours, and those mixed from them, as custom properties.
// They are mixed here because older phones have no color-mix().
func palette(c content.Colours) string {
	type token struct {
		name   string
		colour content.Colour
	}
	shade := c.Night.Mix(60, "#1a0a14")
	var css []string
	for _, t := range []token{
		{"canvas", c.Page},
		{"sand", c.Panel},
		{"ink", c.Text},
		{"madder", c.Action},
		{"dusk", c.Dusk},
		{"night", c.Night},
		{"gold", c.Gold},
		{"shade", shade},
		{"soft-ink", c.Text.Mix(78, c.Panel)},
		{"pale-gold", c.Page.Mix(55, c.Gold)},
		{"paper", c.Page.Mix(40, "#ffffff")},
		{"dusk-canvas", c.Page.Mix(84, c.Dusk)},
		{"night-canvas", c.Page.Mix(78, c.Night)},
	} {
		css = append(css, fmt.Sprintf("--%s:%s", t.name, t.colour))
	}
	// For translucent colours: rgb(var(--ink-rgb) / 20%).
	for _, t := range []token{{"canvas", c.Page}, {"ink", c.Text}, {"night", c.Night}, {"shade", shade}} {
		rgb := t.colour.RGB()
		css = append(css, fmt.Sprintf("--%s-rgb:%d %d %d", t.name, rgb[0], rgb[1], rgb[2]))
	}
	return "@layer tokens{:root{" + strings.Join(css, ";") + "}}"
}
