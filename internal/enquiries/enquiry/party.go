package enquiry

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"camp/internal/pricing/tariff"
)

const (
	// UsualAdults is the number of adults with which a form starts.
	UsualAdults = 2
	// MissingAge is the age of a child for whom the guest has chosen none.
	MissingAge = -1

	// unanswered stands in a field for a number that the price depends on, and that the guest has left out.
	unanswered  = "?"
	maxCount    = 1e6 // A larger number of guests or tents is read as this number.
	maxChildAge = 25
)

// Party returns who is coming. A field that is empty or cannot be read has its zero value, and an age that was not
// chosen is MissingAge. So the party can be priced only if HasKnownParty reports true.
func (f Fields) Party() tariff.Party {
	return tariff.Party{Guests: parseCount(f.Guests), Children: f.ages(), Tents: parseCount(f.Tents)}
}

// HasKnownParty reports whether the fields say exactly who is coming.
func (f Fields) HasKnownParty() bool {
	fieldErrors := f.Validate()
	hasValidNumbers := fieldErrors["adults"] == "" && fieldErrors["guests"] == "" && fieldErrors["tents"] == ""
	return hasValidNumbers && !f.NeedsAges()
}

// NeedsAges reports whether somebody has to ask for the children's ages before the stay can be priced.
func (f Fields) NeedsAges() bool { return f.HasMissingAge() || f.HasUnreadableAges() }

// HasMissingAge reports whether the guest has counted a child and has chosen no age for it.
func (f Fields) HasMissingAge() bool { return slices.Contains(f.ages(), MissingAge) }

// HasUnreadableAges reports whether Children holds anything other than a plain list of ages.
func (f Fields) HasUnreadableAges() bool { return f.Children != "" && f.ages() == nil }

// ages returns the children's ages, or nil if there are none or they cannot be read.
func (f Fields) ages() []int {
	// Beside "guests", the ages are a text that somebody typed, and a lone 0 may mean a baby or no children.
	// Beside "adults", each age is chosen from a list, so 0 is a baby.
	if f.Adults == "" && strings.Trim(f.Children, "0") == "" {
		return nil
	}
	return parseAges(f.Children)
}

// AdultCount returns the number of guests who are not listed as children.
func (f Fields) AdultCount() int {
	if f.Adults != "" {
		return parseCount(f.Adults)
	}
	return max(parseCount(f.Guests)-len(f.ages()), 0)
}

// WithUsualAdults fills in the adults with which a form starts, if the fields do not say how many people are coming.
func (f Fields) WithUsualAdults() Fields {
	if f.Adults == "" && f.Guests == "" {
		f.Guests = strconv.Itoa(UsualAdults + len(f.ages()))
	}
	return f
}

// WithoutUsualAdults leaves out the adults with which a form starts, as long as the guest has given neither dates
// nor children. Until then, the number is only the form's suggestion.
func (f Fields) WithoutUsualAdults() Fields {
	hasBegun := f.Checkin != "" || f.Checkout != "" || f.Children != "" || f.Tents != ""
	if !hasBegun && f.AdultCount() == UsualAdults {
		f.Adults = ""
		f.Guests = ""
	}
	return f
}

// browserNumber matches what HTML calls a valid floating-point number, without a minus sign.
var browserNumber = regexp.MustCompile(`^\d*\.?\d+([eE][-+]?\d+)?$`)

// parseCount reads a whole number from 1 up, and returns 0 for anything else.
// It accepts "2.0" and "1e1", because a browser's number input accepts them too.
func parseCount(value string) int {
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || !browserNumber.MatchString(value) {
		return 0
	}
	if number < 1 || number != math.Trunc(number) {
		return 0
	}
	return int(min(number, maxCount))
}

// parseAges reads whole years with commas between them, such as "4, 9" or "4, ?". It returns nil for any other text.
func parseAges(list string) []int {
	var ages []int
	for _, item := range splitAges(list) {
		if item == unanswered {
			ages = append(ages, MissingAge)
			continue
		}
		age, err := strconv.ParseUint(item, 10, 8)
		if err != nil || age > maxChildAge {
			return nil
		}
		ages = append(ages, int(age))
	}
	return ages
}

func splitAges(list string) []string {
	items := strings.Split(list, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}
