package editor

import (
	"reflect"

	"camp/content"
)

// A check is a pattern that a value must match before Save, and what the owner is told if it does not.
// It lets the usual spellings through. The last word is the server's, which knows a few more.
type check struct{ pattern, message string }

const (
	wholeNumber = `(\d{1,9}|\d{1,3}(,\d{2,3})?,\d{3})`
	price       = `(₹|rs\.?|inr)? *([1-9]\d{0,8}|[1-9]\d{0,2}(,\d{2,3})?,\d{3})(/-)?`
	digit       = `[ ()-]*\d`

	longMonth  = `(jan(uary)?|mar(ch)?|may|july?|aug(ust)?|oct(ober)?|dec(ember)?)`
	shortMonth = `(apr(il)?|june?|sep(t|tember)?|nov(ember)?)`
	anyMonth   = `(` + longMonth + `|` + shortMonth + `|feb(ruary)?)`
	anyDay     = `(0?[1-9]|[12]\d)`
	dayFirst   = anyDay + ` ` + anyMonth + `|30 ` + shortMonth + `|3[01] ` + longMonth
	monthFirst = anyMonth + ` ` + anyDay + `|` + shortMonth + ` 30|` + longMonth + ` 3[01]`
	isoDate    = `20\d\d-((0[1-9]|1[0-2])-(0[1-9]|[12]\d)|(0[469]|11)-30|(0[13578]|1[02])-3[01])`
)

var checks = map[reflect.Type]check{
	reflect.TypeFor[content.Rupees](): {price, "Write the price alone, in whole rupees, like 12,999."},
	reflect.TypeFor[content.Charge](): {price + `|0|free`, "Write the price alone, like 3,500, or the word free."},
	reflect.TypeFor[content.Day](): {
		`(` + dayFirst + `|` + monthFirst + `)(,? 20\d\d)?|` + isoDate,
		"Write a day of the calendar with its month as a word, like 20 December or 20 December 2030.",
	},
	reflect.TypeFor[content.Phone](): {
		`(\+91|0)?(` + digit + `){10}|\+([1-8]\d|9[02-9]|[17]` + digit + `)(` + digit + `){6,12}`,
		"Write one whole number with its country code, like +91 00000 00001.",
	},
	reflect.TypeFor[content.Email]():       {`[^\s@,;]+@[^\s@,;]+\.[a-z]{2,}`, "Write one address, like name@example.com."},
	reflect.TypeFor[content.Link]():        {`(/|#|tel:\S|mailto:\S)\S*|(https?://)?[^\s/:]+\.\S+`, "Paste the whole address, or write a page of this site, like /contact."},
	reflect.TypeFor[content.OldPath]():     {`(/|https?://)[^\s?#*]*`, "Write it like /contact-us."},
	reflect.TypeFor[content.Clock]():       {`(0?[1-9]|1[0-2])([:.][0-5]\d)? ?[ap]m|([01]?\d|2[0-3]):[0-5]\d`, "Write it like 1:00 PM."},
	reflect.TypeFor[content.Percent]():     {`(0|[1-9]\d?(\.\d\d?)?)%?`, "Write the number alone, like 18."},
	reflect.TypeFor[content.Score]():       {`[1-9]\d?(\.\d\d?)?`, "Write the number alone, like 4.7."},
	reflect.TypeFor[content.Stars]():       {`[1-5]`, "Write a number from 1 to 5."},
	reflect.TypeFor[content.PageSize]():    {`[1-9]\d?|1\d\d|200`, "Write a number from 1 to 200."},
	reflect.TypeFor[content.Coordinates](): {`-?[1-8]?\d(\.\d+)?, *-?(1[0-7]|\d)?\d(\.\d+)?`, "Write latitude and longitude, like 26.8, 70.5."},
	reflect.TypeFor[content.Colour]():      {`#?([0-9a-f]{3}){1,2}`, "Write a colour code, like #8f2f1f."},
	reflect.TypeFor[content.Country]():     {`[a-z]{2}`, "Write two letters, like IN."},
	reflect.TypeFor[content.Language]():    {`[a-z]{2,3}(-[a-z0-9]{2,8})*`, "Write a language code, like hi or fr."},
	reflect.TypeFor[int]():                 {wholeNumber + `|\{[^{}]+\}`, "Write digits only, like 350."},
}

// forSveltia is the check as a JavaScript literal with its message, or nil for no check.
func (c check) forSveltia() []string {
	if c.pattern == "" {
		return nil
	}
	return []string{"/^(" + c.pattern + ")$/i", c.message}
}
