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

// anglePattern matches degrees, perhaps with minutes and seconds, and perhaps with a hemisphere after them. It has
// one group for each of those four. Phones turn ' and " into curly quotes, and maps write them as primes.
const anglePattern = degreesPattern + `\s*(?:[°º˚]\s*` + minutesPattern + `)?([NSEW]?)`

const (
	degreesPattern = `([-+]?\d+(?:\.\d+)?)`
	minutesPattern = `(?:(\d+(?:\.\d+)?)\s*['′’‘]\s*` + secondsPattern + `)?`
	secondsPattern = `(?:(\d+(?:\.\d+)?)\s*(?:["″”“]|['′’]{2})\s*)?`
)

var coordinatesPattern = regexp.MustCompile(`^\(?` + anglePattern + `\s*[,;\s]\s*` + anglePattern + `\)?$`)

// UnmarshalText reads "26.8, 70.5", "26.8201° N, 70.5102° E" and `26°49'12.0"N 70°30'36.0"E`.
func (c *Coordinates) UnmarshalText(text []byte) error {
	notAPosition := validation.New(validation.NotAPosition, "value", text)
	typed := strings.ToUpper(strings.TrimSpace(locale.PlainDigits(string(text))))
	match := coordinatesPattern.FindStringSubmatch(typed)
	if match == nil {
		return notAPosition
	}
	north := angleFromGroups(match[1:5])
	east := angleFromGroups(match[5:9])
	if north.hemisphere == "E" || north.hemisphere == "W" { // The longitude was typed first.
		north, east = east, north
	}
	latitude, isLatitude := north.decimalDegrees("N", "S", 90)
	longitude, isLongitude := east.decimalDegrees("E", "W", 180)
	if !isLatitude || !isLongitude {
		return notAPosition
	}
	*c = Coordinates{Latitude: latitude, Longitude: longitude}
	return nil
}

// angle is a latitude or a longitude as it was typed.
type angle struct {
	degrees, minutes, seconds float64 // None of them is negative.
	hasMinus                  bool
	hemisphere                string // It is "N", "S", "E", "W" or "".
}

// angleFromGroups takes the four groups of anglePattern.
func angleFromGroups(groups []string) angle {
	number := func(text string) float64 {
		n, _ := strconv.ParseFloat(text, 64) // A part that was left out is 0.
		return n
	}
	return angle{
		degrees:    math.Abs(number(groups[0])),
		minutes:    number(groups[1]),
		seconds:    number(groups[2]),
		hasMinus:   strings.HasPrefix(groups[0], "-"),
		hemisphere: groups[3],
	}
}

// decimalDegrees returns the angle as one signed number. positive and negative are the two hemispheres that the angle
// may name. It reports false if the angle names another, has both a hemisphere and a minus, or is out of range.
func (a angle) decimalDegrees(positive, negative string, limit float64) (float64, bool) {
	if a.hemisphere != "" {
		isOnThisAxis := a.hemisphere == positive || a.hemisphere == negative
		if !isOnThisAxis || a.hasMinus {
			return 0, false
		}
	}
	total := a.degrees
	if a.minutes+a.seconds > 0 {
		total = total + a.minutes/60 + a.seconds/3600
		// Six decimal places are a tenth of a metre.
		total = math.Round(total*1e6) / 1e6
	}
	if a.minutes >= 60 || a.seconds >= 60 || total > limit {
		return 0, false
	}
	if a.hasMinus || a.hemisphere == negative {
		return -total, true
	}
	return total, true
}
