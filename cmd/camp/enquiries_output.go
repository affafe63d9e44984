package main

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"camp/internal/enquiry"
	"camp/internal/outbox"
	"camp/internal/tariff"
)

// controlCharacter matches what a terminal obeys or reorders text by, except the line break.
var controlCharacter = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x9f\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}]`)

// escapeControls spells those characters out, in a form that is also valid inside a JSON string.
func escapeControls(text string) string {
	return controlCharacter.ReplaceAllStringFunc(text, func(c string) string {
		if c == "\t" {
			return " "
		}
		return fmt.Sprintf(`\u%04x`, []rune(c)[0])
	})
}

type enquiries = iter.Seq2[enquiry.Enquiry, error]

func writeEnquiriesJSON(w io.Writer, all enquiries) error {
	out := bufio.NewWriter(w)
	before, closing := "[\n  ", "[]\n"
	for e, err := range all {
		var data []byte
		if err == nil {
			data, err = json.MarshalIndent(e, "  ", "  ")
		}
		if err == nil {
			_, err = out.WriteString(before + escapeControls(string(data)))
		}
		if err != nil {
			return err
		}
		before, closing = ",\n  ", "\n]\n"
	}
	fmt.Fprint(out, closing)
	return out.Flush()
}

func writeEnquiryTable(w io.Writer, all enquiries, zone *time.Location) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	// The name comes last, because its width on screen cannot be known.
	fmt.Fprintln(table, "REFERENCE\tRECEIVED\tNOTICE\tACKNOWLEDGEMENT\tCHECK-IN\tEMAIL\tNAME")
	for e, err := range all {
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", e.Reference, e.Received.In(zone).Format("2006-01-02 15:04"),
			e.Notice.State, e.Acknowledgement.State, e.Checkin, escapeControls(e.Email), escapeControls(e.Name))
	}
	return table.Flush()
}

func writeEnquiry(w io.Writer, e enquiry.Enquiry, zone *time.Location) error {
	const layout = "2006-01-02 15:04:05 MST"
	progress := func(d outbox.Delivery) string {
		text := fmt.Sprintf("%s, %s", d.State, count(d.Attempts, "attempt"))
		if !d.Next.IsZero() {
			text += ", next at " + d.Next.In(zone).Format(layout)
		}
		return strings.TrimSpace(text + "\n" + d.Cause)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range [][2]string{
		{"Reference", e.Reference}, {"Received", e.Received.In(zone).Format(layout)},
		{"Notice", progress(e.Notice)}, {"Acknowledgement", progress(e.Acknowledgement)},
		{"Name", e.Name}, {"Email", e.Email}, {"Phone", e.Phone}, {"Check-in", e.Checkin}, {"Check-out", e.Checkout},
		{"Guests", e.Guests}, {"Tent", e.Tent}, {"Message", e.Message},
		{"Language", e.Language}, {"Estimate", estimateText(e)},
	} {
		fmt.Fprintf(table, "%s\t%s\n", row[0], strings.ReplaceAll(escapeControls(row[1]), "\n", "\n\t"))
	}
	return table.Flush()
}

// estimateText needs no site.yaml, which may have changed since, or have a mistake.
func estimateText(e enquiry.Enquiry) string {
	var quotes []string
	for _, quote := range e.Estimate {
		quotes = append(quotes, quote.Tent+": "+tariff.Rupees(quote.Total).String())
	}
	return strings.Join(quotes, "\n")
}

// A spreadsheet runs the first as a formula, and rounds the second or drops its leading zero.
var notPlainText = regexp.MustCompile(`^[\s\p{Z}\p{Cf}]*[-=+@－＝＋＠]|^(0\d+|\d{10,})$`)

func writeEnquiriesCSV(w io.Writer, all enquiries, zone *time.Location) error {
	// Without the byte order mark, Excel does not read UTF-8.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	// Flush reports a failure here too.
	_ = out.Write([]string{"reference", "received", "name", "email", "phone", "checkin", "checkout", "nights", "guests", "tent", "message",
		"notice", "acknowledgement"})
	for e, err := range all {
		if err != nil {
			return err
		}
		nights := ""
		if n := e.Nights(); n > 0 {
			nights = strconv.Itoa(n)
		}
		row := []string{e.Reference, e.Received.In(zone).Format(time.DateTime), e.Name, e.Email, e.Phone, e.Checkin, e.Checkout,
			nights, e.Guests, e.Tent, e.Message, string(e.Notice.State), string(e.Acknowledgement.State)}
		for i, cell := range row {
			if row[i] = escapeControls(cell); notPlainText.MatchString(row[i]) {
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
