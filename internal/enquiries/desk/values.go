package desk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/invisible"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

const maxAmount tariff.Rupees = 99_99_999

const (
	maxCount      = 999 // It limits the adults, the tents and the quantity of a line.
	maxTextLength = 200
)

// at returns the position of a form's field.
func at(field string) validation.Position { return validation.Position{Path: field} }

// oneLine returns a posted value as one line, without invisible characters.
func oneLine(posted url.Values, field string) string {
	words := strings.Fields(strings.ToValidUTF8(posted.Get(field), "\uFFFD"))
	return strings.TrimSpace(invisible.Clean(strings.Join(words, " ")))
}

// readCharge reads an amount as the editor reads a price. It may be 0 or "free".
func readCharge(problems *validation.Problems, field, typed string) (rupees int, ok bool) {
	if typed == "" {
		problems.AddError(at(field), validation.FieldIsEmpty)
		return 0, false
	}
	var charge tariff.Charge
	err := charge.UnmarshalText([]byte(typed))
	switch {
	case errors.Is(err, validation.Reason{Code: validation.PriceIsZero}):
		return 0, true // It is a zero with a rupee sign, or in another script.
	case tariff.Rupees(charge) > maxAmount:
		problems.AddError(at(field), validation.AmountTooLarge, "limit", maxAmount)
		return 0, false
	case err != nil:
		problems.AddError(at(field), validation.NotAnAmount, "value", typed, "limit", maxAmount)
		return 0, false
	}
	return int(charge), true
}

// readAmount reads an amount of money that is above 0.
func readAmount(problems *validation.Problems, field, typed string) int {
	rupees, ok := readCharge(problems, field, typed)
	if ok && rupees == 0 {
		problems.AddError(at(field), validation.AmountIsZero)
	}
	return rupees
}

func readCount(problems *validation.Problems, field, typed string) int {
	count, err := strconv.Atoi(locale.PlainDigits(typed))
	if err != nil || count < 1 || count > maxCount {
		problems.AddError(at(field), validation.CountOutOfRange, "limit", maxCount)
		return 0
	}
	return count
}

func readDay(problems *validation.Problems, field, typed string) calendar.Day {
	day := calendar.ParseISO(locale.PlainDigits(typed))
	if day.IsZero() {
		problems.AddError(at(field), validation.DayNotChosen)
	}
	return day
}

func checkLength(problems *validation.Problems, field, typed string) {
	if len([]rune(typed)) > maxTextLength {
		problems.AddError(at(field), validation.FieldTooLong, "limit", maxTextLength)
	}
}

// Question identifies the warnings about a form, so that the owner's answer counts only for the form that they were
// asked about. It returns "" if there is nothing to ask, or if the form has errors.
func Question(form any, problems validation.Problems) string {
	if len(problems) == 0 || len(problems.Errors()) > 0 {
		return ""
	}
	hash := sha256.New()
	_, _ = fmt.Fprint(hash, form) // Writing to a hash never fails.
	for _, problem := range problems {
		_, _ = fmt.Fprint(hash, problem.ID())
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}
