package content

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"camp/internal/text/validation"
)

// Colours is the site's palette.
type Colours struct{ Page, Panel, Text, Action, Dusk, Night, Gold Colour }

// Colour is always of the form #rrggbb, so it is safe in a stylesheet.
type Colour string

var hexColour = regexp.MustCompile(`^(?:[0-9a-f]{3}){1,2}$`)

// UnmarshalText reads "#8f2f1f" or "#fff", with or without the #.
func (c *Colour) UnmarshalText(text []byte) error {
	hex := strings.TrimPrefix(strings.ToLower(string(text)), "#")
	if !hexColour.MatchString(hex) {
		return validation.New(validation.NotAColour, "value", text)
	}
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	*c = Colour("#" + hex)
	return nil
}

// RGB returns red, green and blue, each from 0 to 255.
func (c Colour) RGB() (rgb [3]int) {
	_, _ = fmt.Sscanf(string(c), "#%02x%02x%02x", &rgb[0], &rgb[1], &rgb[2]) // A Colour always has this form.
	return rgb
}

// Mix returns a blend that has so many percent of this colour. The rest is the other colour.
func (c Colour) Mix(percent int, other Colour) Colour {
	own := c.RGB()
	rest := other.RGB()
	mixed := "#"
	for i := range own {
		hundredths := own[i]*percent + rest[i]*(100-percent)
		rounded := (hundredths + 50) / 100
		mixed += fmt.Sprintf("%02x", rounded)
	}
	return Colour(mixed)
}

// luminance returns the relative luminance, from 0 for black to 1 for white. The formula and its numbers are those of
// the Web Content Accessibility Guidelines (WCAG).
func (c Colour) luminance() float64 {
	rgb := c.RGB()
	sum := 0.0
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		channel := float64(rgb[i]) / 255
		if channel <= 0.04045 {
			sum += weight * channel / 12.92
		} else {
			sum += weight * math.Pow((channel+0.055)/1.055, 2.4)
		}
	}
	return sum
}

// minContrast is the contrast ratio that WCAG requires for ordinary text.
const minContrast = 4.5

// validateContrast warns of each pair of colours that the pages use together and that is hard to read.
func (s *Site) validateContrast(problems *validation.Problems) {
	palette := s.Colours
	pairs := []struct {
		darkKey, lightKey string
		dark, light       Colour
	}{
		{"text", "page", palette.Text, palette.Page},
		{"text", "panel", palette.Text, palette.Panel},
		{"action", "page", palette.Action, palette.Page},
		{"action", "panel", palette.Action, palette.Panel},
		{"dusk", "page", palette.Dusk, palette.Page},
		{"night", "page", palette.Night, palette.Page},
		{"night", "gold", palette.Night, palette.Gold},
	}
	for _, pair := range pairs {
		contrast := (pair.light.luminance() + 0.05) / (pair.dark.luminance() + 0.05)
		if contrast < minContrast {
			at := s.tree.Field("colours").Field(pair.darkKey).Position
			problems.AddWarning(at, validation.LowContrast, "dark", pair.darkKey, "light", pair.lightKey)
		}
	}
}
