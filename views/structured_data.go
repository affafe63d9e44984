package views

import (
	"slices"
	"strings"

	"github.com/nyaruka/phonenumbers"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"camp/content"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// lodgingBusiness describes the camp to search engines, in the terms of schema.org. It gives no rating, because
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
	if hasCoordinates(view) {
		business["geo"] = map[string]any{
			"@type":     "GeoCoordinates",
			"latitude":  camp.Coordinates.Latitude,
			"longitude": camp.Coordinates.Longitude,
		}
	}
	var profiles []content.Link
	for _, social := range camp.Social {
		profiles = append(profiles, social.URL)
	}
	if len(profiles) > 0 {
		business["sameAs"] = profiles
	}
	return business
}

// countryCode returns the two-letter code of the country in the camp's address, which is what search engines want.
// If the address names no known country, it returns the country of the camp's phone numbers.
func countryCode(site *content.Site) string {
	country := site.Camp.Address.Country
	if country == "" {
		return string(site.Camp.PhoneCountry)
	}
	for code := range phonenumbers.GetSupportedRegions() {
		// The error can be ignored, because an unknown region has no name and so matches nothing.
		region, _ := language.ParseRegion(code)
		englishName := display.English.Regions().Name(region)
		if strings.EqualFold(country, code) || strings.EqualFold(country, englishName) {
			return code
		}
	}
	return string(site.Camp.PhoneCountry)
}

// hotelRoom describes a tent to search engines. The tent is also marked as a Product, so that it can have
// today's rate.
func hotelRoom(view *View, tent content.Tent) map[string]any {
	const squareFeet = "FTK"
	page := tentPageRow(view, tent)
	camp := schemaObject("LodgingBusiness", map[string]string{
		"name": view.Site.Camp.Name,
		"url":  pageURL(view, HomePath),
	})
	room := map[string]any{
		"@context":         "https://schema.org",
		"@type":            []string{"HotelRoom", "Product"},
		"name":             tent.Name,
		"description":      pageDescription(view, page),
		"url":              pageURL(view, page.Path),
		"image":            shareURL(view, page),
		"containedInPlace": camp,
	}
	current := currentRates(view, tent)
	if price := current.Prices[0].On(current.From.Weekday()); !isUnavailable(tent, price) {
		room["offers"] = map[string]any{"@type": "Offer", "priceSpecification": priceSpecification(tent, price.Rate)}
	}
	if hasGuestCount(tent) {
		room["occupancy"] = map[string]any{"@type": "QuantitativeValue", "maxValue": tent.Tariff().Capacity()}
	}
	if hasSize(tent) {
		room["floorSize"] = map[string]any{"@type": "QuantitativeValue", "value": tent.Size, "unitCode": squareFeet}
	}
	return room
}

// priceSpecification describes a rate, which is for one night or for all the nights of a package.
func priceSpecification(tent content.Tent, rate tariff.Rupees) map[string]any {
	const days = "DAY"
	price := map[string]any{"@type": "UnitPriceSpecification", "price": int(rate), "priceCurrency": "INR"}
	if isPackage(tent) {
		price["referenceQuantity"] = map[string]any{
			"@type":    "QuantitativeValue",
			"value":    tent.Nights,
			"unitCode": days,
		}
	} else {
		price["unitCode"] = days
	}
	return price
}

// schemaObject returns an object of a schema.org type. It leaves out the properties that are empty.
func schemaObject(schemaType string, properties map[string]string) map[string]any {
	object := map[string]any{"@type": schemaType}
	for name, value := range properties {
		if value != "" {
			object[name] = value
		}
	}
	return object
}

// priceRange gives the lowest and the highest of the current rates for one night, or one rate if they are the same.
func priceRange(view *View) string {
	nightly, _ := splitPackages(view.Site.Tents)
	var prices []tariff.Rupees
	for _, tent := range nightly {
		for _, price := range currentRates(view, tent).Prices[0] {
			prices = append(prices, price.Rate)
		}
	}
	if len(prices) == 0 {
		return ""
	}
	lowest := view.Site.FormatPrice(slices.Min(prices))
	highest := view.Site.FormatPrice(slices.Max(prices))
	if lowest == highest {
		return lowest
	}
	return wording.JoinNonEmpty(" - ", lowest, highest)
}
