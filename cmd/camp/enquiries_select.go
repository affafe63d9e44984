package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

// period is the day, minute or second that the operator has named. Its end is the first moment after it.
type period struct{ start, end time.Time }

// parsePeriod parses the value of a flag such as --since. An empty text gives a period with zero times.
func parsePeriod(flag, text string, zone *time.Location) (period, error) {
	if text == "" {
		return period{}, nil
	}
	text = strings.Replace(strings.TrimSpace(text), "T", " ", 1)
	if start, err := time.ParseInLocation(time.DateOnly, text, zone); err == nil {
		return period{start: start, end: start.AddDate(0, 0, 1)}, nil
	}
	if start, err := time.ParseInLocation("2006-01-02 15:04", text, zone); err == nil {
		return period{start: start, end: start.Add(time.Minute)}, nil
	}
	for _, layout := range []string{time.DateTime, time.DateTime + "Z07:00"} {
		if start, err := time.ParseInLocation(layout, text, zone); err == nil {
			return period{start: start, end: start.Add(time.Second)}, nil
		}
	}
	return period{}, fmt.Errorf(`%s: %q is not a time like 2030-01-15 or "2030-01-15 14:30"`, flag, text)
}

// selection is the enquiries that a filter has matched. It is made before the operator is asked, so an enquiry
// that arrives while they think is not erased.
type selection struct {
	references  []string
	examples    []enquiry.Enquiry // These are the first few and the last few.
	undelivered int               // This many have a notice that has not been sent to the camp.
	skipped     []string          // These references match too, but a flood's erasure must keep them.
}

func (j eraseJob) selectEnquiries(ctx context.Context, filter enquiry.Filter) (selection, error) {
	const examplesAtEachEnd = 5
	var s selection
	for stored, err := range enquiry.All(ctx, j.db) {
		if err != nil {
			return selection{}, err
		}
		if !filter.Matches(stored) {
			continue
		}
		if !j.command.isForOneGuest() && stored.IsKeptFromFlood() {
			s.skipped = append(s.skipped, stored.Reference)
			continue
		}
		s.references = append(s.references, stored.Reference)
		s.examples = append(s.examples, stored)
		if len(s.examples) > 2*examplesAtEachEnd {
			s.examples = slices.Delete(s.examples, examplesAtEachEnd, examplesAtEachEnd+1)
		}
		if stored.Notice.State != outbox.Sent {
			s.undelivered++
		}
	}
	return s, nil
}

func (s selection) print(out io.Writer, zone *time.Location) error {
	examples := func(yield func(enquiry.Enquiry, error) bool) {
		for _, example := range s.examples {
			if !yield(example, nil) {
				return
			}
		}
	}
	err := writeEnquiryTable(out, examples, zone)
	fmt.Fprintf(out, "\nMatching: %d, of which %d are shown and %d have not reached the camp. Times are in %s.\n",
		len(s.references), len(s.examples), s.undelivered, zone)
	return err
}
