package calendar

import (
	"strings"
	"time"
	_ "time/tzdata" // A container or a Windows host may have no zone files.

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// TimeOfDay is a time of day as "15:04", or "" when not given.
type TimeOfDay string

// String writes the time as "1:00 PM", or returns "" if no time was given.
func (c TimeOfDay) String() string {
	t, err := time.Parse("15:04", string(c))
	if err != nil {
		return ""
	}
	return t.Format("3:04 PM")
}

// timeSpellings turns the ways of typing a time into those that package time can parse.
var timeSpellings = strings.NewReplacer(" ", "", "A.M.", "AM", "P.M.", "PM", "NOON", "PM", ".", ":")

// UnmarshalText reads "1:00 PM", "1 p.m.", "1.00pm" and "13:00".
func (c *TimeOfDay) UnmarshalText(text []byte) error {
	plain := timeSpellings.Replace(strings.ToUpper(locale.PlainDigits(string(text))))
	for _, layout := range []string{"3:04PM", "3PM", "15:04", "15:04:05", "3:04:05PM"} {
		if t, err := time.Parse(layout, plain); err == nil {
			*c = TimeOfDay(t.Format("15:04"))
			return nil
		}
	}
	return validation.New(validation.NotATime, "value", text)
}

// Zone is the camp's time zone.
type Zone struct{ *time.Location }

// UnmarshalText reads a name such as Asia/Kolkata.
func (z *Zone) UnmarshalText(text []byte) error {
	location, err := time.LoadLocation(string(text))
	if err != nil {
		return validation.New(validation.NotATimeZone, "value", text)
	}
	z.Location = location
	return nil
}
