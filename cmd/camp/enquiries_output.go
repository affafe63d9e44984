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

// enquirySeq yields enquiries one at a time, so that a large database is never in memory as a whole.
type enquirySeq = iter.Seq2[enquiry.Enquiry, error]

// writeEnquiriesJSON writes one indented JSON array, item by item.
func writeEnquiriesJSON(w io.Writer, all enquirySeq) error {
	out := bufio.NewWriter(w)
	separator := "[\n  "
	closing := "[]\n"
	for e, err := range all {
		if err != nil {
			return err
		}
		data, err := json.MarshalIndent(e, "  ", "  ")
		if err != nil {
			return err
		}
		if _, err := out.WriteString(separator + invisible.EscapeControls(string(data))); err != nil {
			return err
		}
		separator = ",\n  "
		closing = "\n]\n"
	}
	fmt.Fprint(out, closing)
	return out.Flush()
}

func writeEnquiryTable(w io.Writer, all enquirySeq, zone *time.Location) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	// The name comes last, because its width on screen cannot be known.
	fmt.Fprintln(table, "REFERENCE\tRECEIVED\tNOTICE\tACKNOWLEDGEMENT\tCHECK-IN\tEMAIL\tNAME")
	for e, err := range all {
		if err != nil {
			return err
		}
		cells := []string{
			e.Reference,
			e.Received.In(zone).Format("2006-01-02 15:04"),
			string(e.Notice.State),
			string(e.Acknowledgement.State),
			e.Checkin,
			invisible.EscapeControls(e.Email),
			invisible.EscapeControls(e.Name),
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}

const detailTimeLayout = "2006-01-02 15:04:05 MST"

// describeDelivery says how far one mail has got. The cause of its last failure, if any, is on a second line.
func describeDelivery(delivery outbox.Delivery, zone *time.Location) string {
	text := fmt.Sprintf("%s, %s", delivery.State, formatCount(delivery.Attempts, "attempt"))
	if !delivery.Next.IsZero() {
		text += ", next at " + delivery.Next.In(zone).Format(detailTimeLayout)
	}
	return strings.TrimSpace(text + "\n" + delivery.Cause)
}

// writeEnquiry writes every field of one enquiry, for `camp enquiries show`.
func writeEnquiry(w io.Writer, e enquiry.Enquiry, zone *time.Location) error {
	rows := []detailRow{
		{"Reference", e.Reference},
		{"Received", e.Received.In(zone).Format(detailTimeLayout)},
		{"Notice", describeDelivery(e.Notice, zone)},
		{"Acknowledgement", describeDelivery(e.Acknowledgement, zone)},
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
	}
	rows = append(rows, recordRows(e, zone)...)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		// The tab keeps the further lines of a value in the second column.
		value := strings.ReplaceAll(invisible.EscapeControls(row.value), "\n", "\n\t")
		fmt.Fprintf(table, "%s\t%s\n", row.label, value)
	}
	return table.Flush()
}

type detailRow struct{ label, value string }

// recordRows returns the owner's version of the stay, the money and the changes, as far as there are any.
func recordRows(e enquiry.Enquiry, zone *time.Location) []detailRow {
	var rows []detailRow
	for _, cell := range e.RecordCells() {
		if cell.Value != "" {
			rows = append(rows, detailRow{cell.Label, cell.Value})
		}
	}
	for _, payment := range e.Payments {
		rows = append(rows, detailRow{"Payment", payment.Text()})
	}
	for _, change := range e.History {
		when := change.At.In(zone).Format(detailTimeLayout)
		rows = append(rows, detailRow{"Change", fmt.Sprintf("%s, %s: %s", when, change.By, change.Text())})
	}
	return rows
}
