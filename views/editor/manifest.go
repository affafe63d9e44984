package editor

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/vector"

	"camp/content"
	"camp/views"
)

// These are the addresses of the web manifest, and of the icon for a camp that has no logo.
const (
	ManifestPath = "/edit/manifest.webmanifest"
	IconPath     = "/edit/icon.png"
)

// Manifest is the web manifest, which lets the owner put the editor on a phone's home screen.
type Manifest struct {
	Name            string         `json:"name"`
	ShortName       string         `json:"short_name"`
	StartURL        string         `json:"start_url"`
	Scope           string         `json:"scope"`
	Display         string         `json:"display"`
	BackgroundColor content.Colour `json:"background_color"`
	ThemeColor      content.Colour `json:"theme_color"`
	Icons           []ManifestIcon `json:"icons"`
}

// ManifestIcon is an icon of a Manifest.
type ManifestIcon struct {
	Src   string `json:"src"`
	Sizes string `json:"sizes"`
	Type  string `json:"type"`
}

// Manifest returns the editor's web manifest.
func (s Screen) Manifest() Manifest {
	site := s.Site.Main()
	return Manifest{
		Name:            site.Camp.Name,
		ShortName:       site.Camp.ShortName,
		StartURL:        "/edit",
		Scope:           "/edit",
		Display:         "standalone",
		BackgroundColor: site.Colours.Page,
		ThemeColor:      site.Colours.Night,
		Icons:           []ManifestIcon{s.homeScreenIcon()},
	}
}

func (s Screen) homeScreenIcon() ManifestIcon {
	if logo := views.TouchIcon(s.View); logo != "" {
		return ManifestIcon{Src: logo, Sizes: "180x180", Type: "image/png"}
	}
	return ManifestIcon{Src: IconPath, Sizes: "512x512", Type: "image/png"}
}

// TentIcon draws the icon for a camp that has no logo: a tent with an open door, in the site's colours.
func (s Screen) TentIcon() image.Image {
	const side = 512
	tent := vector.NewRasterizer(side, side)
	tent.MoveTo(256, 128)
	tent.QuadTo(310, 270, 408, 360)
	tent.LineTo(300, 360)
	tent.LineTo(256, 256)
	tent.LineTo(212, 360)
	tent.LineTo(104, 360)
	tent.QuadTo(202, 270, 256, 128)
	tent.ClosePath()

	canvas := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(canvas, canvas.Bounds(), paint(s.Site.Colours.Night), image.Point{}, draw.Src)
	tent.Draw(canvas, canvas.Bounds(), paint(s.Site.Colours.Gold), image.Point{})
	return canvas
}

func paint(colour content.Colour) image.Image {
	rgb := colour.RGB()
	return image.NewUniform(color.RGBA{R: uint8(rgb[0]), G: uint8(rgb[1]), B: uint8(rgb[2]), A: 255})
}
