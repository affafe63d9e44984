package views

import (
	"cmp"

	"camp/content"
	"camp/internal/media/photo"
)

// These widths are in pixels.
const (
	faviconWidth    = 48
	touchIconWidth  = 180
	shareImageWidth = 1200
)

// shareImage returns the picture that a chat shows with a link to the page. If the page has no picture, it returns
// the picture of the first slide that has one, or else the logo.
func shareImage(view *View, page Page) content.Image {
	if hasPicture(view, page.Picture) {
		return page.Picture
	}
	for _, slide := range view.Site.Home.Slides {
		if hasPicture(view, slide.Image) {
			return slide.Image
		}
	}
	return view.Site.Camp.Logo
}

// cropURL returns the path of a crop that has fixed widths, or "" if the picture is missing.
func cropURL(view *View, name content.Image, variant photo.Variant) string {
	image, ok := view.Media.Photo(string(name))
	if !ok {
		return ""
	}
	return variantURL(image, variant)
}

// Favicon returns the path of the icon for the browser's tab, or "" if the site has no logo.
func Favicon(view *View) string { return iconURL(view, faviconWidth) }

// TouchIcon returns the path of the icon for a phone's home screen, or "" if the site has no logo.
func TouchIcon(view *View) string { return iconURL(view, touchIconWidth) }

func iconURL(view *View, width int) string {
	return cropURL(view, view.Site.Camp.Logo, photo.Variant{Crop: photo.Icon, Width: width, Format: photo.PNG})
}

// shareURL returns the full URL of the page's shareImage, or "" if there is no such picture.
func shareURL(view *View, page Page) string {
	variant := photo.Variant{Crop: photo.Share, Width: shareImageWidth, Format: photo.JPEG}
	return absoluteURL(view, cropURL(view, shareImage(view, page), variant))
}

// absoluteURL puts the site's base URL before a path. An empty path stays empty.
func absoluteURL(view *View, path string) string {
	if path == "" {
		return ""
	}
	return view.BaseURL + path
}

// pageURL returns the full URL of a page in the view's language.
func pageURL(view *View, path string) string { return absoluteURL(view, view.Href(path)) }

// pageTitle returns the title for the browser's tab. Every page but the home page adds the camp's name.
func pageTitle(view *View, page Page) string {
	if page.Path == HomePath {
		return content.PlainText(page.Title)
	}
	return content.PlainText(page.Title + " · " + view.Site.Camp.Name)
}

// pageDescription returns the text for search engines and link previews. The home page's text is the default.
func pageDescription(view *View, page Page) string {
	defaultDescription := cmp.Or(view.Site.Home.Description, view.Site.Camp.Name)
	return content.PlainText(cmp.Or(page.Description, defaultDescription))
}
