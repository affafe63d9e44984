package views

import (
	"fmt"
	"strings"

	"camp/content"
)

// colourToken is a CSS custom property that holds a colour.
type colourToken struct {
	name   string
	colour content.Colour
}

// palette returns CSS that defines the owner's colours, and the colours that are mixed from them, as custom
// properties. The server mixes them because older phones have no color-mix().
func palette(colours content.Colours) string {
	shade := colours.Night.Mix(60, "#1a0a14")
	solid := []colourToken{
		{"canvas", colours.Page},
		{"sand", colours.Panel},
		{"ink", colours.Text},
		{"madder", colours.Action},
		{"dusk", colours.Dusk},
		{"night", colours.Night},
		{"gold", colours.Gold},
		{"shade", shade},
		{"soft-ink", colours.Text.Mix(78, colours.Panel)},
		{"pale-gold", colours.Page.Mix(55, colours.Gold)},
		{"paper", colours.Page.Mix(40, "#ffffff")},
		{"dusk-canvas", colours.Page.Mix(84, colours.Dusk)},
		{"night-canvas", colours.Page.Mix(78, colours.Night)},
	}
	// These are also written as three numbers, so that CSS can make them translucent: rgb(var(--ink-rgb) / 20%).
	translucent := []colourToken{
		{"canvas", colours.Page},
		{"ink", colours.Text},
		{"night", colours.Night},
		{"shade", shade},
	}

	var properties []string
	for _, token := range solid {
		properties = append(properties, fmt.Sprintf("--%s:%s", token.name, token.colour))
	}
	for _, token := range translucent {
		rgb := token.colour.RGB()
		properties = append(properties, fmt.Sprintf("--%s-rgb:%d %d %d", token.name, rgb[0], rgb[1], rgb[2]))
	}
	return "@layer tokens{:root{" + strings.Join(properties, ";") + "}}"
}
