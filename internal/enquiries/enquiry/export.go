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
	"camp/internal/text/invisible"
)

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
			if row[i] = invisible.EscapeControls(cell); notPlainText.MatchString(row[i]) {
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
