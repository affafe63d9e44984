package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/internal/storage/store"
	"camp/internal/text/invisible"
)

type eraseCommand struct {
	Email    string `arg:"" optional:"" help:"The guest's address."`
	Since    string `placeholder:"TIME" help:"Only from this time at the camp on, like 2030-01-15 or \"2030-01-15 14:30\"."`
	Until    string `placeholder:"TIME" help:"Only up to the end of this day or minute."`
	Contains string `placeholder:"TEXT" help:"Only with this text in a field, in either case."`
	Yes      bool   `help:"Do not ask first."`
}

func (e eraseCommand) Run(ctx context.Context, config *Config, console console) error {
	zone := time.UTC
	site, err := config.loadSite(ctx)
	if err == nil {
		zone = site.Camp.TimeZone.Location
	} else if e.Since+e.Until != "" {
		return fmt.Errorf("nothing was erased, because the camp's time zone is not known:\n%w", err)
	}
	since, _, sinceErr := period("--since", e.Since, zone)
	_, before, untilErr := period("--until", e.Until, zone)
	if err := errors.Join(sinceErr, untilErr); err != nil {
		return err
	}
	onePerson := strings.TrimSpace(e.Since+e.Until+e.Contains) == ""
	if onePerson && strings.TrimSpace(e.Email) == "" {
		return errors.New("name an e-mail address, or pick enquiries with --since, --until and --contains")
	}
	return config.withStore(ctx, func(db *store.DB) error {
		eraser := intake.Eraser{Digests: config.digests(db, site), Folder: config.mailFolder()}
		finished, err := eraser.Finish(ctx, site)
		if len(finished) > 0 {
			fmt.Fprintf(console.out, "Finished an erasure of %s that was cut short.\n", count(len(finished), "record"))
		}
		if err != nil {
			return err
		}
		found, err := pick(ctx, db, enquiry.Filter{Address: e.Email, Since: since, Before: before, Text: e.Contains})
		switch {
		case err != nil:
			return err
		case len(found.references) == 0 && len(finished) > 0:
			return nil
		case len(found.references) == 0 && onePerson && !strings.Contains(e.Email, "@"):
			return fmt.Errorf(
				"%q is not an e-mail address. `camp enquiries show REFERENCE` prints an enquiry's address",
				e.Email,
			)
		case len(found.references) == 0 && onePerson:
			return fmt.Errorf("no enquiry is from %q", e.Email)
		case len(found.references) == 0:
			return errors.New("no enquiry matches")
		case !onePerson:
			if err := found.show(console.out, zone); err != nil {
				return err
			}
			if !e.Yes && !agrees(ctx, console.out) {
				return errors.New("nothing was erased. Answer yes, or add --yes")
			}
		}
		var samePhone []enquiry.Enquiry
		if onePerson {
			own, err := ofGuest(ctx, db, found.references)
			if err != nil {
				return err
			}
			found.references = enquiry.References(own)
			if samePhone, err = enquiry.ListWithSamePhone(ctx, db, own, phoneRegion(site)); err != nil {
				return err
			}
		}
		erased, err := eraser.Erase(ctx, site, found.references)
		if onePerson {
			for _, reference := range erased {
				fmt.Fprintln(console.out, "Erased", reference)
			}
		} else {
			fmt.Fprintln(console.out, "Erased", len(erased))
		}
		for _, other := range samePhone {
			fmt.Fprintf(
				console.out,
				"%s has the same phone number, and is not erased. If it is the same guest's, erase %s too.\n",
				other.Reference,
				invisible.EscapeControls(other.Email),
			)
		}
		if err == nil {
			_, err = fmt.Fprintln(
				console.out,
				"Copies in your inbox, at your mail provider, on Telegram and in backups are not touched.",
			)
		}
		return err
	})
}

// ofGuest lists some enquiries, and those that have another of the same guest's addresses.
func ofGuest(ctx context.Context, db *store.DB, references []string) ([]enquiry.Enquiry, error) {
	var found []enquiry.Enquiry
	for _, reference := range references {
		e, err := enquiry.Get(ctx, db, reference)
		if err != nil {
			return nil, err
		}
		found = append(found, e)
	}
	return enquiry.ListOfSameGuest(ctx, db, found...)
}

// phoneRegion is empty if the site could not be read.
func phoneRegion(site *content.Site) string {
	if site == nil {
		return ""
	}
	return string(site.Camp.PhoneCountry)
}

// period reads a day, a minute or a second, and returns its start and its end. They are zero for no text.
func period(flag, text string, zone *time.Location) (start, end time.Time, err error) {
	if text == "" {
		return start, end, nil
	}
	text = strings.Replace(strings.TrimSpace(text), "T", " ", 1)
	if start, err = time.ParseInLocation(time.DateOnly, text, zone); err == nil {
		return start, start.AddDate(0, 0, 1), nil
	}
	for layout, length := range map[string]time.Duration{"2006-01-02 15:04": time.Minute, time.DateTime: time.Second, time.DateTime + "Z07:00": time.Second} {
		if start, err = time.ParseInLocation(layout, text, zone); err == nil {
			return start, start.Add(length), nil
		}
	}
	return start, end, fmt.Errorf(`%s: %q is not a time like 2030-01-15 or "2030-01-15 14:30"`, flag, text)
}

// selection is what a filter matched. Enquiries that arrive while the operator thinks are not in it.
type selection struct {
	references []string
	ends       []enquiry.Enquiry // the first few and the last few
	unseen     int               // that the owner has not been sent
}

func pick(ctx context.Context, db *store.DB, filter enquiry.Filter) (s selection, err error) {
	const few = 5
	for e, err := range enquiry.All(ctx, db) {
		if err != nil {
			return s, err
		}
		if !filter.Matches(e) {
			continue
		}
		s.references = append(s.references, e.Reference)
		if s.ends = append(s.ends, e); len(s.ends) > 2*few {
			s.ends = slices.Delete(s.ends, few, few+1)
		}
		if e.Notice.State != outbox.Sent {
			s.unseen++
		}
	}
	return s, nil
}

func (s selection) show(out io.Writer, zone *time.Location) error {
	err := writeEnquiryTable(out, func(yield func(enquiry.Enquiry, error) bool) {
		for _, e := range s.ends {
			if !yield(e, nil) {
				return
			}
		}
	}, zone)
	fmt.Fprintf(out, "\nMatching: %d, of which %d are shown and %d have not reached the camp. Times are in %s.\n",
		len(s.references), len(s.ends), s.unseen, zone)
	return err
}

func agrees(ctx context.Context, out io.Writer) bool {
	fmt.Fprint(out, "Erase them for good? [y/N] ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case line := <-answer:
		return line == "y" || line == "yes"
	case <-ctx.Done():
		return false
	}
}
