package enquiry

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"time"

	"camp/internal/pricing/tariff"
)

// controlCharacter matches what a terminal obeys or reorders text by, except the line break.
var controlCharacter = regexp.MustCompile(
	`[\x00-\x09\x0b-\x1f\x7f-\x9f\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}]`,
)

// EscapeControls spells those characters out, in a form that is also valid inside a JSON string.
func EscapeControls(text string) string {
	return controlCharacter.ReplaceAllStringFunc(text, func(c string) string {
		if c == "\t" {
			return " "
		}
		return fmt.Sprintf(`\u%04x`, []rune(c)[0])
	})
}

// EstimateText has each total with its lines, by the names that the JSON has. It needs no site, which may have changed since.
func (e Enquiry) EstimateText() string {
	var lines []string
	for _, quote := range e.Estimate {
		lines = append(lines, quote.Tent+": "+tariff.Rupees(quote.Total).String())
		for _, line := range quote.Lines {
			what := strings.TrimSpace(strings.ReplaceAll(string(line.Kind), "_", " ") + " " + line.Name)
			if line.Kind == tariff.Tax {
				what += fmt.Sprintf(" %v%%", line.Percent)
			} else if line.Nights > 0 {
				what += fmt.Sprintf(", %d × %d × %s", line.Count, line.Nights, tariff.Rupees(line.Price))
			}
			lines = append(lines, "· "+what+": "+tariff.Rupees(line.Amount).String())
		}
	}
	return strings.Join(lines, "\n")
}

// A spreadsheet runs the first as a formula, and rounds the second or drops its leading zero.
var notPlainText = regexp.MustCompile(`^[\s\p{Z}\p{Cf}]*[-=+@－＝＋＠]|^(0\d+|\d{10,})$`)

// WriteCSV writes enquiries for a spreadsheet.
func WriteCSV(w io.Writer, all iter.Seq2[Enquiry, error], zone *time.Location) error {
	// Without the byte order mark, Excel does not read UTF-8.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	// Flush reports a failure here too.
	_ = out.Write([]string{
		"reference", "received", "name", "email", "phone", "checkin", "checkout", "nights", "guests", "tent", "message",
		"notice", "acknowledgement", "children", "tents", "total", "estimate", "source", "language", "status", "note",
	})
	for e, err := range all {
		if err != nil {
			return err
		}
		nights, total := "", ""
		if len(e.Estimate) == 1 {
			total = strconv.Itoa(e.Estimate[0].Total)
		}
		if n := e.Stay().Nights(); n > 0 {
			nights = strconv.Itoa(n)
		}
		row := []string{
			e.Reference, e.Received.In(zone).Format(time.DateTime), e.Name, e.Email, e.Phone, e.Checkin, e.Checkout,
			nights, e.Guests, e.Tent, e.Message, string(e.Notice.State), string(e.Acknowledgement.State),
			e.Children, e.Tents, total, e.EstimateText(), e.Source, e.Language, string(e.Status), e.Note,
		}
		for i, cell := range row {
			if row[i] = EscapeControls(cell); notPlainText.MatchString(row[i]) {
				row[i] = "'" + row[i]
			}
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
