package views

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"

	"github.com/nyaruka/phonenumbers"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"camp/content"
	"camp/internal/media/photo"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// shareImage is the picture that a link to the page shows in a chat.
func shareImage(view *View, page Page) content.Image {
	candidates := []content.Image{page.Picture}
	for _, slide := range view.Site.Home.Slides {
		candidates = append(candidates, slide.Image)
	}
	if i := slices.IndexFunc(candidates, func(image content.Image) bool { return hasPicture(view, image) }); i >= 0 {
		return candidates[i]
	}
	return view.Site.Camp.Logo
}

// cropURL is the path of a crop that has fixed widths, or "" when the picture is missing.
func cropURL(view *View, image content.Image, crop photo.Crop, width int, format photo.Format) string {
	p, ok := view.Media.Photo(string(image))
	if !ok {
		return ""
	}
	return variantURL(p, photo.Variant{Crop: crop, Width: width, Format: format})
}

// Favicon is the path of the small icon, or "" without a logo.
func Favicon(view *View) string { return cropURL(view, view.Site.Camp.Logo, photo.Icon, 48, photo.PNG) }

// TouchIcon is the path of the icon for a phone's home screen, or "" without a logo.
func TouchIcon(view *View) string {
	return cropURL(view, view.Site.Camp.Logo, photo.Icon, 180, photo.PNG)
}

func shareURL(view *View, page Page) string {
	return absoluteURL(view, cropURL(view, shareImage(view, page), photo.Share, 1200, photo.JPEG))
}

func absoluteURL(view *View, path string) string {
	if path == "" {
		return ""
	}
	return view.BaseURL + path
}

func pageURL(view *View, path string) string { return absoluteURL(view, view.Href(path)) }

func pageTitle(view *View, page Page) string {
	if page.Path == HomePath {
		return content.PlainText(page.Title)
	}
	return content.PlainText(page.Title + " · " + view.Site.Camp.Name)
}

func pageDescription(view *View, page Page) string {
	return content.PlainText(cmp.Or(page.Description, view.Site.Home.Description, view.Site.Camp.Name))
}

// lodgingBusiness describes the camp in schema.org's terms. It has no rating, because
// search engines forbid marking up reviews that a business publishes about itself.
func lodgingBusiness(view *View) map[string]any {
	camp := view.Site.Camp
	business := schemaObject("LodgingBusiness", map[string]string{
		"@context":     "https://schema.org",
		"name":         camp.Name,
		"description":  content.PlainText(view.Site.Home.Description),
		"url":          pageURL(view, HomePath),
		"image":        shareURL(view, pageAt(view, HomePath)),
		"logo":         absoluteURL(view, TouchIcon(view)),
		"telephone":    camp.Phone().E164,
		"email":        string(camp.Email),
		"checkinTime":  string(camp.CheckIn),
		"checkoutTime": string(camp.CheckOut),
		"priceRange":   priceRange(view),
	})
	business["address"] = schemaObject("PostalAddress", map[string]string{
		"streetAddress":   camp.Address.Street,
		"addressLocality": camp.Address.Town,
		"addressRegion":   camp.Address.Region,
		"postalCode":      camp.Address.Postcode,
		"addressCountry":  countryCode(view.Site.Main()),
	})
	if at := camp.Coordinates; at != (content.Coordinates{}) {
		business["geo"] = map[string]any{"@type": "GeoCoordinates", "latitude": at.Latitude, "longitude": at.Longitude}
	}
	var profiles []content.Link
	for _, social := range camp.Social {
		profiles = append(profiles, social.URL)
	}
	if profiles != nil {
		business["sameAs"] = profiles
	}
	return business
}

// countryCode is what search engines want for a country. An address that names none that is known is where the phones are.
func countryCode(site *content.Site) string {
	for code := range phonenumbers.GetSupportedRegions() {
		region, _ := language.ParseRegion(code) // an unknown one has no name
		if name := site.Camp.Address.Country; name != "" &&
			(strings.EqualFold(name, code) || strings.EqualFold(name, display.English.Regions().Name(region))) {
			return code
		}
	}
	return string(site.Camp.PhoneCountry)
}

// hotelRoom describes a tent, which is a Product too so that it can have today's rate.
func hotelRoom(view *View, tent content.Tent) map[string]any {
	page := tentPageRow(view, tent)
	room := map[string]any{
		"@context":    "https://schema.org",
		"@type":       []string{"HotelRoom", "Product"},
		"name":        tent.Name,
		"description": pageDescription(view, page),
		"url":         pageURL(view, page.Path),
		"image":       shareURL(view, page),
		"containedInPlace": schemaObject(
			"LodgingBusiness",
			map[string]string{"name": view.Site.Camp.Name, "url": pageURL(view, HomePath)},
		),
		"offers": map[string]any{"@type": "Offer", "priceSpecification": map[string]any{
			"@type":         "UnitPriceSpecification",
			"price":         int(rateToday(view, tent).Rate),
			"priceCurrency": "INR",
			"unitCode":      "DAY",
		}},
	}
	if tent.Guests+tent.MaxGuests > 0 {
		room["occupancy"] = map[string]any{"@type": "QuantitativeValue", "maxValue": tent.Tariff().Capacity()}
	}
	if tent.Size > 0 {
		room["floorSize"] = map[string]any{
			"@type":    "QuantitativeValue",
			"value":    tent.Size,
			"unitCode": "FTK",
		} // square feet
	}
	return room
}

func schemaObject(kind string, properties map[string]string) map[string]any {
	described := map[string]any{"@type": kind}
	for name, value := range properties {
		if value != "" {
			described[name] = value
		}
	}
	return described
}

func priceRange(view *View) string {
	var prices []tariff.Rupees
	for _, tent := range view.Site.Tents {
		prices = append(prices, rateToday(view, tent).Rate)
	}
	if prices == nil {
		return ""
	}
	return wording.JoinNonEmpty(
		" - ",
		slices.Compact(
			[]string{view.Site.FormatPrice(slices.Min(prices)), view.Site.FormatPrice(slices.Max(prices))},
		)...)
}

// Sitemap is the body of /sitemap.xml.
func Sitemap(view *View) ([]byte, error) {
	type url struct {
		Loc        string      `xml:"loc"`
		Alternates []alternate `xml:"http://www.w3.org/1999/xhtml link"`
	}
	var set struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		URLs    []url    `xml:"url"`
	}
	for _, version := range view.Versions() {
		for _, page := range version.Pages() {
			if isIndexed(version, page) {
				set.URLs = append(set.URLs, url{pageURL(version, page.Path), alternatesOf(view, page)})
			}
		}
	}
	body, err := xml.Marshal(set)
	return append([]byte(xml.Header), body...), err
}

// Robots is the body of /robots.txt.
func Robots(view *View) []byte {
	return []byte("User-agent: *\nAllow: /\n\nSitemap: " + absoluteURL(view, "/sitemap.xml") + "\n")
}
