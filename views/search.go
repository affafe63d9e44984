package views

import (
	"cmp"
	"encoding/xml"
	"slices"

	"camp/content"
	"camp/internal/photo"
	"camp/internal/tariff"
)

// shareImage is the picture that a link to the page shows in a chat.
func (s *Snapshot) shareImage(page Page) content.Image {
	candidates := []content.Image{page.Picture}
	for _, slide := range s.Site.Home.Slides {
		candidates = append(candidates, slide.Image)
	}
	if i := slices.IndexFunc(candidates, s.has); i >= 0 {
		return candidates[i]
	}
	return s.Site.Camp.Logo
}

// cropURL is the path of a crop that has fixed widths, or "" when the picture is missing.
func (s *Snapshot) cropURL(image content.Image, crop photo.Crop, width int, format photo.Format) string {
	p, ok := s.Media.Photo(string(image))
	if !ok {
		return ""
	}
	return variantURL(p, photo.Variant{Crop: crop, Width: width, Format: format})
}

// Favicon is the path of the small icon, or "" without a logo.
func (s *Snapshot) Favicon() string { return s.cropURL(s.Site.Camp.Logo, photo.Icon, 48, photo.PNG) }

// TouchIcon is the path of the icon for a phone's home screen, or "" without a logo.
func (s *Snapshot) TouchIcon() string { return s.cropURL(s.Site.Camp.Logo, photo.Icon, 180, photo.PNG) }

func (s *Snapshot) shareURL(page Page) string {
	return s.absolute(s.cropURL(s.shareImage(page), photo.Share, 1200, photo.JPEG))
}

func (s *Snapshot) absolute(path string) string {
	if path == "" {
		return ""
	}
	return s.BaseURL + path
}

func (s *Snapshot) pageURL(path string) string { return s.absolute(s.Href(path)) }

func (s *Snapshot) title(page Page) string {
	if page.Path == HomePath {
		return page.Title
	}
	return page.Title + " · " + s.Site.Camp.Name
}

func (s *Snapshot) description(page Page) string {
	return content.PlainText(cmp.Or(page.Description, s.Site.Home.Description, s.Site.Camp.Name))
}

// lodgingBusiness describes the camp in schema.org's terms. It has no rating, because
// search engines forbid marking up reviews that a business publishes about itself.
func (s *Snapshot) lodgingBusiness() map[string]any {
	camp := s.Site.Camp
	business := schemaObject("LodgingBusiness", map[string]string{
		"@context":     "https://schema.org",
		"name":         camp.Name,
		"description":  content.PlainText(s.Site.Home.Description),
		"url":          s.pageURL(HomePath),
		"image":        s.shareURL(s.page(HomePath)),
		"logo":         s.absolute(s.TouchIcon()),
		"telephone":    camp.Phone().E164,
		"email":        string(camp.Email),
		"checkinTime":  string(camp.CheckIn),
		"checkoutTime": string(camp.CheckOut),
		"priceRange":   s.priceRange(),
	})
	business["address"] = schemaObject("PostalAddress", map[string]string{
		"streetAddress":   camp.Address.Street,
		"addressLocality": camp.Address.Town,
		"addressRegion":   camp.Address.Region,
		"postalCode":      camp.Address.Postcode,
		"addressCountry":  camp.Address.Country,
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

// hotelRoom describes a tent, which is a Product too so that it can have today's rate.
func (s *Snapshot) hotelRoom(tent content.Tent) map[string]any {
	page := s.tentRow(tent)
	room := map[string]any{
		"@context": "https://schema.org", "@type": []string{"HotelRoom", "Product"},
		"name": tent.Name, "description": s.description(page), "url": s.pageURL(page.Path), "image": s.shareURL(page),
		"containedInPlace": schemaObject("LodgingBusiness", map[string]string{"name": s.Site.Camp.Name, "url": s.pageURL(HomePath)}),
		"offers": map[string]any{"@type": "Offer", "priceSpecification": map[string]any{
			"@type": "UnitPriceSpecification", "price": int(s.Site.Rates.Price(tent, s.Today)), "priceCurrency": "INR", "unitCode": "DAY",
		}},
	}
	if tent.Guests > 0 {
		room["occupancy"] = map[string]any{"@type": "QuantitativeValue", "maxValue": tent.Guests}
	}
	if tent.Size > 0 {
		room["floorSize"] = map[string]any{"@type": "QuantitativeValue", "value": tent.Size, "unitCode": "FTK"} // square feet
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

func (s *Snapshot) priceRange() string {
	var prices []tariff.Rupees
	for _, tent := range s.Site.Tents {
		prices = append(prices, s.Site.Rates.Price(tent, s.Today))
	}
	if prices == nil {
		return ""
	}
	return joined(" - ", slices.Compact([]string{s.Site.Price(slices.Min(prices)), s.Site.Price(slices.Max(prices))})...)
}

// Sitemap is the body of /sitemap.xml.
func (s *Snapshot) Sitemap() ([]byte, error) {
	type url struct {
		Loc        string      `xml:"loc"`
		Alternates []alternate `xml:"http://www.w3.org/1999/xhtml link"`
	}
	var set struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		URLs    []url    `xml:"url"`
	}
	for _, version := range s.Versions() {
		for _, page := range version.Pages() {
			set.URLs = append(set.URLs, url{version.pageURL(page.Path), s.alternates(page)})
		}
	}
	body, err := xml.Marshal(set)
	return append([]byte(xml.Header), body...), err
}

// Robots is the body of /robots.txt.
func (s *Snapshot) Robots() []byte {
	return []byte("User-agent: *\nAllow: /\n\nSitemap: " + s.absolute("/sitemap.xml") + "\n")
}
