package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strings"
	"text/tabwriter"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/invisible"
)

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
			_, err = out.WriteString(before + invisible.EscapeControls(string(data)))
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
		fmt.Fprintf(
			table,
			"%s\t%s\t%s\t%s\t%s\t%s\t%s\n",
			e.Reference,
			e.Received.In(zone).Format("2006-01-02 15:04"),
			e.Notice.State,
			e.Acknowledgement.State,
			e.Checkin,
			invisible.EscapeControls(e.Email),
			invisible.EscapeControls(e.Name),
		)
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
		{"Reference", e.Reference},
		{"Received", e.Received.In(zone).Format(layout)},
		{"Notice", progress(e.Notice)},
		{"Acknowledgement", progress(e.Acknowledgement)},
		{"Name", e.Name},
		{"Email", e.Email},
		{"Phone", e.Phone},
		{"Check-in", e.Checkin},
		{"Check-out", e.Checkout},
		{"Guests", e.Guests},
		{"Tent", e.Tent},
		{"Message", e.Message},
		{"Language", e.Language},
		{"Estimate", e.EstimateText()},
		{"Children", e.Children},
		{"Tents", e.Tents},
		{"Source", e.Source},
		{"Status", string(e.Status)},
		{"Note", e.Note},
		{"Former email", strings.Join(e.FormerEmails, ", ")},
	} {
		fmt.Fprintf(table, "%s\t%s\n", row[0], strings.ReplaceAll(invisible.EscapeControls(row[1]), "\n", "\n\t"))
	}
	return table.Flush()
}
