package handlers

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"camp/content"
	"camp/internal/media/library"
)

const (
	firstPhone   = "tel:+910000000001"
	secondPhone  = "tel:+910000000002"
	campMailto   = "mailto:support@example.com"
	tentCapacity = "2 guests, at most 3"
	bookingHref  = "/#booking-sites"
)

func TestEveryPageHasTheHeaderAndFooter(t *testing.T) {
	site := startSite(t)
	const chat = "https://wa.me/910000000001?text=" +
		"Hello%20Thar%20Royal%20Sands%2C%20I%20would%20like%20to%20ask%20about%20a%20stay."
	for path, current := range map[string][]string{
		"/": {"Home"}, "/tent-facilities": {"Tent Facilities"}, "/about": {"About"}, "/gallery": {"Gallery"},
		"/contact": {"Contact"}, "/privacy-policy": {}, "/nowhere": {},
	} {
		site.visitor().get(path).wantTexts(t, pageTexts{
			"header .brand:has(img) @href":                {"/"},
			"header nav a":                                {"Home", "Tent Facilities", "About", "Gallery", "Contact"},
			"header [aria-current=page]":                  current,
			"header .contacts a @href":                    {firstPhone, secondPhone},
			"header .social a[target=_blank] @aria-label": {"Facebook", "Instagram", "Threads", "WhatsApp chat"},
			"header > a:contains('Book Now') @href":       {bookingHref},
			"footer .social a @href": {
				"https://www.facebook.com/", "https://www.instagram.com/", "https://www.threads.com/", chat,
			},
			"footer h2": {"Quick Links", "Our Services", "Contact Info"},
			"footer nav a": {
				"Home", "Tent Facilities", "About Us", "Gallery", "Rates", "Plan your stay", "Booking terms",
				"Contact", "Privacy Policy",
			},
			"footer nav a @href": {
				"/", "/tent-facilities", "/about", "/gallery", "/rates", "/plan-your-stay", "/terms", "/contact",
				"/privacy-policy",
			},
			".footer__services li": {
				"Luxury Desert Camping", "Camel Safari", "Desert Safari", "Traditional Dinner",
				"Cultural Programs", "Star Gazing",
			},
			"footer address p":       {"00 Sample Road, Sam, Jaisalmer, Rajasthan, India"},
			"footer address a @href": {firstPhone, secondPhone, campMailto},
			".footer__legal p": {
				fmt.Sprintf("© %d Thar Royal Sands Desert Camp. All rights reserved.", site.Snapshot().Today.Year),
			},
			"svg.icon:empty, template svg:empty": {},
			".bar a @href":                       {chat, firstPhone, "/contact#enquiry"},
		})
	}
}

func TestHome(t *testing.T) {
	page := startSite(t).visitor().get("/")
	page.wantTexts(t, pageTexts{
		".hero__title": {
			"Experience Desert Royalty", "Luxury Meets Tradition", "Endless Golden Horizons",
		},
		".hero .button":       {"Book Your Adventure", "Explore Facilities", "Plan Your Stay"},
		".hero .button @href": {bookingHref, "/tent-facilities", bookingHref},
		".figures dt":         {"Happy Guests", "Years Experience", "Luxury Tents", "Support"},
		".features h3":        {"Luxury Tents", "Authentic Cuisine", "Cultural Shows", "Desert Safari"},
		".price":              {"₹12,999", "₹8,999", "₹5,999"},
		"#booking-sites a": {
			"WhatsApp us", "Use the enquiry form", "Airbnb", "Hotels", "Agoda", "TripAdvisor", "MakeMyTrip",
			"Expedia",
		},
		".platforms [target=_blank] @href": {
			"https://www.airbnb.com/",
			"https://www.hotels.com/",
			"https://www.agoda.com/",
			"https://www.tripadvisor.com/",
			"https://www.makemytrip.com/",
			"https://www.expedia.com/",
		},
		".quotes strong":              {"Sample guest", "Sample guest", "Sample guest"},
		".quotes .rating @aria-label": {"Rated 5 out of 5"},
		"details @name":               {"faq", "faq", "faq", "faq", "faq"},
		".close a[href='/contact']":   {"Contact Us"},
	})
	page.wantInMain(t,
		"500+",
		"5+",
		"34+",
		"24/7",
		"Why Choose",
		"Book Through Your Favorite Platform",
		"45 km from Jaisalmer city, about 1 hour by road. Pickup and drop are free.",
		"Vegetarian meals only",
		"Check-in is at 1:00 PM and check-out at 10:00 AM. Early and late times are subject to availability.",
		"all meals, a welcome drink, a camel safari, a desert safari, the folk dance show, "+
			"a bonfire with snacks, and pickup and drop",
	)
}

func TestASingleSlideHasNoControlsAndNoIsland(t *testing.T) {
	withOneSlide := withSite(func(s *content.Site) { s.Home.Slides = s.Home.Slides[:1] })
	startSite(t, withOneSlide).visitor().get("/").wantTexts(t, pageTexts{
		".hero__title":           {"Experience Desert Royalty"},
		".hero button":           {},
		"[data-island=carousel]": {},
	})
}

func TestTentFacilities(t *testing.T) {
	page := startSite(t).visitor().get("/tent-facilities")
	page.wantTexts(t, pageTexts{
		"h1":       {"Tent Facilities"},
		".tent h2": {"Premium Swiss Tent", "Super Deluxe Swiss Tent", "Deluxe Swiss Tent"},
		".tent dd": {
			tentCapacity, "₹12,999 for 2 guests", tentCapacity, "350 sq ft", "₹8,999 for 2 guests",
			tentCapacity, "250 sq ft", "₹5,999 for 2 guests",
		},
		".tent__lists > :has(li) h3":      slices.Repeat([]string{"Features", "Amenities"}, 3),
		".tent:first-child .button @href": {"/?tent=premium-swiss-tent#booking-sites"},
		".tent:first-child .link @href": {
			"/tent-facilities/premium-swiss-tent",
			"/contact?tent=Premium+Swiss+Tent#enquiry",
		},
		"[aria-label='Side by side'] td": {
			tentCapacity, tentCapacity, tentCapacity, "On request", "350 sq ft 33 m²", "250 sq ft 23 m²",
			"₹12,999 for 2 guests", "₹8,999 for 2 guests", "₹5,999 for 2 guests",
		},
		seasonRows:       {},
		".close a @href": {"/contact", firstPhone},
	})
	page.wantInMain(t, "Included Services")
	wantEqual(t, "services with an icon", page.Find(".services li:has(svg > *)").Length(), 12)
}

func TestAbout(t *testing.T) {
	page := startSite(t).visitor().get("/about")
	page.wantTexts(t, pageTexts{
		".entries h3":    {"Authentic Experience", "Luxury & Comfort", "Sustainable Tourism", "Personal Touch"},
		".team .label":   {"Camp Host", "Head Chef", "Safari Guide"},
		".figures dd":    {"2021", "34", "45 km", "1 hour"},
		".close a":       {"Plan Your Visit", "Contact Us"},
		".close a @href": {bookingHref, "/contact"},
	})
	page.wantInMain(t, "10+ years of excellence", "Our Story", "A local family", "Our Values", "Meet Our Team")
}

func TestGalleryPage(t *testing.T) {
	page := startSite(t).visitor().get("/gallery")
	page.wantTexts(t, pageTexts{"h1": {"Moments in the Dunes"}, ".masthead img @alt": {"Thar Royal Sands Desert Camp"}})
	page.wantInMain(t, "timeless beauty of the desert", "Desert Tales in Frames", "Showing 12 of 12 images",
		"Desert in Motion", "TRSDC - Video 1", "TRSDC - Video 8", "Hover to Preview", "Click to Open")
}

func TestContactPage(t *testing.T) {
	page := startSite(t).visitor().get("/contact")
	page.wantTexts(t, pageTexts{
		"h1":                              {"Contact Us"},
		".subtitle":                       {"We're here to help plan your perfect desert getaway"},
		"form [required] @name":           {"name", "email"},
		"details:not([open]) input @name": {"tents"},
		"form .field input @type":         {"text", "email", "tel", "number", "date", "date", "number"},
		"#adults @min":                    {"1"},
		"#message @rows":                  {"5"},
		".entries h2":                     {"Our Location", "Call Us", "Email Us", "Need Immediate Help?"},
		".entries .link":                  {"View on Map", "Call Now", "Send Email"},
		".entries a @href": {
			"https://www.openstreetmap.org/search?query=Sam%2C%20Jaisalmer",
			firstPhone,
			secondPhone,
			firstPhone,
			campMailto,
			firstPhone,
		},
		".entries [target]": {"View on Map"},
	})
	page.wantInMain(t,
		"Send us a Message",
		"within 2 hours during business hours",
		"available 24/7 for emergencies",
		"Find Us on the Map",
		"exact location is shared after booking confirmation",
		"GPS coordinates",
		"45 km, 1 hour drive",
		"Nearest landmark",
	)
}

func TestPrivacyPolicy(t *testing.T) {
	page := startSite(t).visitor().get("/privacy-policy")
	page.wantTexts(t, pageTexts{
		".policy__aside dd": {"January 1, 2024", "January 1, 2024", "2.1"},
		"#policy .entries h2": {
			"Information We Collect",
			"How We Use Your Information",
			"Information Protection",
			"Information Sharing",
			"Your Rights",
			"Contact for Privacy Concerns",
			"Where Your Enquiry Goes",
			"Cookie Policy",
		},
		"#cookies dd":             {"Used; cannot be disabled", "Not used", "Not used", "Not used"},
		"#policy .direct a @href": {campMailto, firstPhone},
	})
	page.wantInMain(t,
		"We are committed",
		"within 7 business days",
		"Mon-Fri, 9 AM to 6 PM",
		"Essential",
		"Analytics",
		"Preference",
		"Marketing",
	)
}

func TestNotFound(t *testing.T) {
	page := startSite(t).visitor().get("/no/such/page")
	page.wantStatus(t, http.StatusNotFound)
	page.wantTexts(t, pageTexts{
		".error-page__code": {"404"},
		"h1":                {"Oops! Page not found"},
		"main a[href='/']":  {"Return to Home"},
	})
}

func TestPicturesOfferBothFormatsAndOnlyTheFirstHasHighPriority(t *testing.T) {
	page := startSite(t).visitor().get("/")
	page.wantTexts(t, pageTexts{"main img:not([loading=lazy]) @fetchpriority": {"high"}})
	const completePicture = "picture:has(source[type='image/avif'][srcset*='.avif '][sizes]) > " +
		"img[srcset][sizes][width][height][alt]"
	pictures := page.Find("img").Length()
	if pictures < 10 {
		t.Errorf("pictures = %d, want at least 10", pictures)
	}
	wantEqual(t, "pictures with both formats, sizes and alt text", page.Find(completePicture).Length(), pictures)
	if alt := page.Texts("[fetchpriority] @alt")[0]; !strings.HasPrefix(alt, "A lantern-lined path") {
		t.Errorf("the hero's alt text = %q, want the caption of its picture", alt)
	}
}

func TestEmptyListsHideTheirSections(t *testing.T) {
	withoutMedia := func(s *siteSetup) { s.snapshot.Media = &library.Catalog{} }
	withEmptyLists := withSite(func(s *content.Site) {
		s.Tents = nil
		s.Platforms = nil
		s.Footer.Services = nil
		s.Camp.Social = nil
		s.Home.Slides = nil
		s.Home.Stats = nil
		s.Home.Features.Items = nil
		s.Home.Testimonials.Items = nil
		s.Home.FAQ.Items = nil
		s.TentFacilities.Services.Items = nil
		s.About.Values.Items = nil
		s.About.Team.Items = nil
		s.About.Figures = nil
		s.Contact.Directions.Items = nil
		s.Privacy.Sections = nil
		s.Privacy.Cookies.Items = nil
	})
	site := startSite(t, withoutMedia, withEmptyLists)
	for path, headings := range map[string][]string{
		"/": {
			"Thar Royal Sands Desert Camp", "One night in the Thar begins with a drive",
			"Choose your night in the dunes", "Enquire direct", "The rest of the night is stars",
		},
		"/tent-facilities": {"Tent Facilities", "Not sure which tent?"},
		"/about":           {"About Us", "Our Story", "Come and stay a night with us"},
		"/contact": {
			"Contact Us", "Send us a Message", "Our Location", "Call Us", "Email Us", "Need Immediate Help?",
		},
		"/privacy-policy": {"Privacy Policy", "Where Your Enquiry Goes", "A question about your privacy?"},
	} {
		site.visitor().get(path).wantTexts(t, pageTexts{
			"main h1, main h2, main h3": headings,
			"footer h2":                 {"Quick Links", "Contact Info"},
			"img, select#tent, table, ul:empty, dl:empty, [data-island]:not([data-island=contact])": {},
		})
	}
}

func TestMarkupInTheOwnersTextIsEscaped(t *testing.T) {
	const markup = `</script></title><b id=x>"&`
	textLine := regexp.MustCompile(
		`(?m)^( +(?:- )?(?:name|title|label|description|review|question|answer|commitment|blurb|images/\S+): ).*`,
	)
	// Each text becomes the markup, followed by its old line in hexadecimal so that no two texts are equal.
	site, problems := content.Parse(textLine.ReplaceAllFunc(content.Sample, func(line []byte) []byte {
		return fmt.Appendf(nil, "%s'%s %x'", textLine.FindSubmatch(line)[1], markup, line)
	}))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	server := startSite(t, func(s *siteSetup) { s.snapshot.Site = site })
	for _, path := range server.paths() {
		page := server.visitor().get(path)
		page.wantTexts(t, pageTexts{"#x": {}})
		page.wantInMain(t, markup)
	}
}
