package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/internal/storage/store"
	"camp/internal/text/invisible"
)

// eraseCommand has two uses. With only an address, it erases one guest's enquiries without asking.
// With --since, --until or --contains, it shows what matches, and asks before it erases. That is for a flood of
// junk, so it skips the stays that the owner has entered or booked.
type eraseCommand struct {
	Email    string `arg:"" optional:"" help:"The guest's address."`
	Since    string `placeholder:"TIME" help:"Only enquiries received at or after this time in the camp's time zone, like 2030-01-15 or \"2030-01-15 14:30\"."`
	Until    string `placeholder:"TIME" help:"Only enquiries received up to the end of this day or minute."`
	Contains string `placeholder:"TEXT" help:"Only enquiries with this text in a field. Upper and lower case count as the same."`
	Yes      bool   `help:"Erase without asking first."`
}

func (c eraseCommand) Run(ctx context.Context, config *Config, console console) error {
	// The command also works while the site cannot be read, unless it needs the camp's time zone.
	zone := time.UTC
	site, err := config.loadSite(ctx)
	if err == nil {
		zone = site.Camp.TimeZone.Location
	} else if c.Since != "" || c.Until != "" {
		return fmt.Errorf("nothing was erased, because the camp's time zone is not known:\n%w", err)
	}
	filter, err := c.filter(zone)
	if err != nil {
		return err
	}
	return config.withDatabase(ctx, func(db *store.DB) error {
		eraser := intake.Eraser{Digests: config.newDigests(db, site), Folder: config.mailFolder()}
		job := eraseJob{command: c, db: db, eraser: eraser, site: site, zone: zone, out: console.out}
		return job.run(ctx, filter)
	})
}

func (c eraseCommand) isForOneGuest() bool {
	return strings.TrimSpace(c.Since+c.Until+c.Contains) == ""
}

// filter validates the arguments, and returns the filter that they describe.
func (c eraseCommand) filter(zone *time.Location) (enquiry.Filter, error) {
	since, sinceErr := parsePeriod("--since", c.Since, zone)
	until, untilErr := parsePeriod("--until", c.Until, zone)
	if err := errors.Join(sinceErr, untilErr); err != nil {
		return enquiry.Filter{}, err
	}
	if c.isForOneGuest() && strings.TrimSpace(c.Email) == "" {
		const advice = "name an e-mail address, or pick enquiries with --since, --until and --contains"
		return enquiry.Filter{}, errors.New(advice)
	}
	return enquiry.Filter{Address: c.Email, Since: since.start, Before: until.end, Text: c.Contains}, nil
}

func (c eraseCommand) noMatchError() error {
	switch {
	case !c.isForOneGuest():
		return errors.New("no enquiry matches")
	case !strings.Contains(c.Email, "@"):
		const advice = "`camp enquiries show REFERENCE` prints an enquiry's address"
		return fmt.Errorf("%q is not an e-mail address. %s", c.Email, advice)
	default:
		return fmt.Errorf("no enquiry is from %q", c.Email)
	}
}

// eraseJob is an eraseCommand with everything that it has opened.
type eraseJob struct {
	command eraseCommand
	db      *store.DB
	eraser  intake.Eraser
	site    *content.Site // It is nil if the site cannot be read.
	zone    *time.Location
	out     io.Writer
}

func (j eraseJob) run(ctx context.Context, filter enquiry.Filter) error {
	finished, err := j.eraser.Finish(ctx, j.site)
	if len(finished) > 0 {
		fmt.Fprintf(j.out, "Finished an erasure of %s that was cut short.\n", formatCount(len(finished), "record"))
	}
	if err != nil {
		return err
	}

	matches, err := j.selectEnquiries(ctx, filter)
	if err != nil {
		return err
	}
	for _, reference := range matches.skipped {
		fmt.Fprintf(
			j.out,
			"Skipped %s, which the owner has entered, booked, or asked or received money for.\n",
			reference,
		)
	}
	if len(matches.references) == 0 {
		if len(matches.skipped) > 0 {
			return errors.New(
				"nothing was erased. Erase a skipped guest in the editor, or by their e-mail address alone",
			)
		}
		if len(finished) > 0 {
			return nil // The operator has repeated an interrupted command, and its work is done.
		}
		return j.command.noMatchError()
	}

	if j.command.isForOneGuest() {
		err = j.eraseGuest(ctx, matches.references)
	} else {
		err = j.confirmAndErase(ctx, matches)
	}
	if err != nil {
		return err
	}
	const reminder = "Copies in your inbox, at your mail provider, on Telegram and in backups are not touched."
	_, err = fmt.Fprintln(j.out, reminder)
	return err
}

// eraseGuest erases the given enquiries and the same guest's other ones. It only lists the enquiries that have
// the guest's phone number under another address, because they may be somebody else's.
func (j eraseJob) eraseGuest(ctx context.Context, references []string) error {
	guestEnquiries, err := listOfSameGuest(ctx, j.db, references)
	if err != nil {
		return err
	}
	samePhone, err := enquiry.ListWithSamePhone(ctx, j.db, guestEnquiries, j.phoneCountry())
	if err != nil {
		return err
	}
	erased, err := j.eraser.Erase(ctx, j.site, enquiry.References(guestEnquiries))
	for _, reference := range erased {
		fmt.Fprintln(j.out, "Erased", reference)
	}
	for _, other := range samePhone {
		fmt.Fprintf(j.out, "%s has the same phone number, and is not erased. ", other.Reference)
		target := cmp.Or(invisible.EscapeControls(other.Email), "it in the editor")
		fmt.Fprintf(j.out, "If it is the same guest's, erase %s too.\n", target)
	}
	return err
}

// listOfSameGuest returns the enquiries with these references, and those from the same guest's other addresses.
func listOfSameGuest(ctx context.Context, db *store.DB, references []string) ([]enquiry.Enquiry, error) {
	var known []enquiry.Enquiry
	for _, reference := range references {
		found, err := enquiry.Get(ctx, db, reference)
		if err != nil {
			return nil, err
		}
		known = append(known, found)
	}
	return enquiry.ListOfSameGuest(ctx, db, known...)
}

// phoneCountry is the country of phone numbers that have no country code. It is "" if the site cannot be read.
func (j eraseJob) phoneCountry() string {
	if j.site == nil {
		return ""
	}
	return string(j.site.Camp.PhoneCountry)
}

func (j eraseJob) confirmAndErase(ctx context.Context, matches selection) error {
	if err := matches.print(j.out, j.zone); err != nil {
		return err
	}
	if !j.command.Yes && !askToErase(ctx, j.out) {
		return errors.New("nothing was erased. Answer yes, or add --yes")
	}
	erased, err := j.eraser.Erase(ctx, j.site, matches.references)
	fmt.Fprintln(j.out, "Erased", len(erased))
	return err
}

// askToErase reports whether the operator answers yes. It reads in a goroutine, so that Ctrl-C ends the wait.
func askToErase(ctx context.Context, out io.Writer) bool {
	fmt.Fprint(out, "Erase them permanently? [y/N] ")
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes"
	case <-ctx.Done():
		return false
	}
}
