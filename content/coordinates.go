package content

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// Coordinates are a position in decimal degrees; the zero value means "not given".
type Coordinates struct{ Latitude, Longitude float64 }

// An anglePattern is degrees, perhaps with minutes and seconds, and perhaps with a side of the earth after it.
// Phones turn ' and " into curly quotes, and maps write them as primes.
const anglePattern = `([-+]?\d+(?:\.\d+)?)\s*(?:[°º˚]\s*(?:(\d+(?:\.\d+)?)\s*['′’‘]\s*(?:(\d+(?:\.\d+)?)\s*(?:["″”“]|['′’]{2})\s*)?)?)?([NSEW]?)`

var coordinatesPattern = regexp.MustCompile(`^\(?` + anglePattern + `\s*[,;\s]\s*` + anglePattern + `\)?$`)

// UnmarshalText reads "26.8, 70.5", "26.8201° N, 70.5102° E" and `26°49'12.0"N 70°30'36.0"E`.
func (c *Coordinates) UnmarshalText(text []byte) error {
	refusal := validation.New(validation.NotAPosition, "value", text)
	match := coordinatesPattern.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(locale.PlainDigits(string(text)))))
	if match == nil {
		return refusal
	}
	north, east := match[1:5], match[5:9]
	if north[3] == "E" || north[3] == "W" {
		north, east = east, north
	}
	latitude, isLatitude := degrees(north, "N", "S", 90)
	longitude, isLongitude := degrees(east, "E", "W", 180)
	if !isLatitude || !isLongitude {
		return refusal
	}
	*c = Coordinates{latitude, longitude}
	return nil
}

// degrees reads the four parts of an angle: degrees, minutes, seconds and side.
func degrees(parts []string, positive, negative string, limit float64) (float64, bool) {
	number := func(text string) float64 {
		n, _ := strconv.ParseFloat(text, 64) // A part that was left out is 0.
		return n
	}
	minutes := number(parts[1])
	seconds := number(parts[2])
	side := parts[3]
	hasMinus := strings.HasPrefix(parts[0], "-")
	total := math.Abs(number(parts[0]))
	if minutes+seconds > 0 {
		total = math.Round((total+minutes/60+seconds/3600)*1e6) / 1e6 // That is a tenth of a metre.
	}
	fitsSide := side == "" || !hasMinus && (side == positive || side == negative)
	if !fitsSide || minutes >= 60 || seconds >= 60 || total > limit {
		return 0, false
	}
	if hasMinus || side == negative {
		return -total, true
	}
	return total, true
}
