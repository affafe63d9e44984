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

// EstimateText returns the total of each quote, followed by the lines of that quote. It names the lines as the JSON
// does. It uses none of the site's words, because the site may have changed since the enquiry arrived.
func (e Enquiry) EstimateText() string {
	var lines []string
	for _, quote := range e.Estimate {
		lines = append(lines, quote.Tent+": "+tariff.Rupees(quote.Total).String())
		for _, line := range quote.Lines {
			lines = append(lines, "· "+lineLabel(quote, line)+": "+tariff.Rupees(line.Amount).String())
		}
	}
	return strings.Join(lines, "\n")
}

// lineLabel says what one line of a quote charges for.
func lineLabel(quote tariff.Quote, line tariff.Line) string {
	kind := strings.ReplaceAll(string(line.Kind), "_", " ")
	label := strings.TrimSpace(kind + " " + line.Name)
	switch {
	case line.Kind == tariff.Tax:
		return fmt.Sprintf("%s %v%%", label, line.Percent)
	case quote.HasRoundedPrice(line):
		return fmt.Sprintf("%s, %d × %d of the package's %d nights", label, line.Count, line.Nights, quote.Nights)
	case line.Nights > 0:
		return fmt.Sprintf("%s, %d × %d × %s", label, line.Count, line.Nights, tariff.Rupees(line.Price))
	default:
		return label
	}
}

// WriteCSV writes enquiries for a spreadsheet. The times are in the given zone.
func WriteCSV(w io.Writer, all iter.Seq2[Enquiry, error], zone *time.Location) error {
	// Without the byte order mark, Excel does not read the file as UTF-8.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	_ = out.Write(csvHeader()) // If this write fails, out.Error reports that at the end.
	for e, err := range all {
		if err != nil {
			return err
		}
		if err := out.Write(csvRow(e, zone)); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// csvHeader names the columns. A new column goes at the end, because spreadsheets refer to columns by their place.
func csvHeader() []string {
	header := []string{
		"reference", "received", "name", "email", "phone",
		"checkin", "checkout", "nights", "guests", "tent", "message",
		"notice", "acknowledgement",
		"children", "tents", "total", "estimate",
		"source", "language", "status", "note", "adults",
	}
	for _, cell := range (Enquiry{}).RecordCells() {
		header = append(header, cell.Column)
	}
	return header
}

// csvRow returns the escaped cells of an enquiry, in the order of csvHeader.
func csvRow(e Enquiry, zone *time.Location) []string {
	var row []string
	for _, cell := range sentCells(e, zone) {
		row = append(row, escapeCell(cell))
	}
	for _, cell := range e.RecordCells() {
		if cell.IsNumber {
			row = append(row, cell.Value) // The minus of a negative balance begins no formula.
		} else {
			row = append(row, escapeCell(cell.Value))
		}
	}
	return row
}

// sentCells returns what the guest sent, with the state of its mails, its status and its note.
func sentCells(e Enquiry, zone *time.Location) []string {
	var total string
	if len(e.Estimate) == 1 {
		total = strconv.Itoa(e.Estimate[0].Total)
	}
	var nights string
	if count := e.Stay().Nights(); count > 0 {
		nights = strconv.Itoa(count)
	}
	return []string{
		e.Reference, e.Received.In(zone).Format(time.DateTime), e.Name, e.Email, e.Phone,
		e.Checkin, e.Checkout, nights, e.Guests, e.Tent, e.Message,
		string(e.Notice.State), string(e.Acknowledgement.State),
		e.Children, e.Tents, total, e.EstimateText(),
		e.Source, e.Language, string(e.Status), e.Note, e.Adults,
	}
}

var (
	// formulaStart matches a cell that a spreadsheet would run as a formula.
	formulaStart = regexp.MustCompile(`^[\s\p{Z}\p{Cf}]*[-=+@－＝＋＠]`)
	// fragileNumber matches a number that a spreadsheet would round, or whose leading zero it would drop.
	fragileNumber = regexp.MustCompile(`^(0\d+|\d{10,})$`)
)

// escapeCell makes a spreadsheet show a cell as plain text.
func escapeCell(cell string) string {
	cell = invisible.EscapeControls(cell)
	if formulaStart.MatchString(cell) || fragileNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
