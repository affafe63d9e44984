package desk

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
	"camp/internal/text/validation"
)

// EntryForm is the enquiry that the owner enters for a caller, as it was typed.
type EntryForm struct {
	Contact ContactForm
	Stay    StayForm // It has one part, and neither lines nor an agreed total.
}

// OpenEntryForm returns an empty form.
func OpenEntryForm(site *content.Site) EntryForm {
	return EntryForm{
		Contact: ContactForm{Language: string(site.Main().Camp.Language), Source: SourcePhone},
		Stay:    StayForm{Parts: []enquiry.Fields{enquiry.Fields{}.WithUsualAdults()}},
	}
}

// PostedEntryForm returns the form that was posted.
func PostedEntryForm(posted url.Values) EntryForm {
	fields := enquiry.FromForm(posted)
	return EntryForm{
		Contact: PostedContactForm(posted),
		Stay:    StayForm{Checkin: fields.Checkin, Checkout: fields.Checkout, Parts: []enquiry.Fields{fields}},
	}
}

// Read returns the new enquiry, which must not be used if there are errors. editor is the address of who enters it.
func (f EntryForm) Read(site *content.Site, editor string, now time.Time) (enquiry.Enquiry, validation.Problems) {
	today := site.Today(now)
	contact, problems := f.Contact.Read(site, "")
	stay := f.Stay
	stay.Parts = []enquiry.Fields{stay.Parts[0].WithoutUsualAdults()}
	plan, stayProblems := stay.Read(enquiry.Enquiry{}, site, today)
	problems = append(problems, stayProblems...)

	fields := stay.Parts[0]
	fields.Name = contact.Name
	fields.Phone = contact.Phone
	fields.Email = contact.Email
	fields.Source = contact.Source
	fields.Tent = plan.Parts[0].Tent
	fields.Message = ""
	e := enquiry.New(fields, now)
	e.Language = contact.Language
	e.EnteredBy = editor
	e.Plan = &plan
	e.IdentifyTent(site)
	e.Estimate = enquiry.Quotes(e.PriceTents(site, today))
	return e, problems
}

// Intent says what is known about a form that may have been saved before with other values.
type Intent int

// A browser without scripts always has UnknownIntent until the owner is asked.
const (
	UnknownIntent Intent = iota
	RetryIntent          // The browser says that the earlier save got no answer.
	ReplaceIntent        // The owner was asked, and says that this is a correction.
	AddIntent            // The owner was asked, and says that this is another enquiry.
)

// Entry is an enquiry that is about to be stored.
type Entry struct {
	Enquiry enquiry.Enquiry
	// FormToken is the same in every post of one form. The references of its enquiries are derived from it.
	FormToken string
	Intent    Intent
}

// EntryResult says what became of an Entry.
type EntryResult struct {
	// Enquiry is the stored enquiry. If MustAsk is true, it is what the same form has stored before.
	Enquiry enquiry.Enquiry
	// MustAsk is true if nothing was stored, because only the owner knows whether the entry corrects the earlier one.
	MustAsk bool
}

// Store stores the enquiry, without any message. A form that arrives twice makes one enquiry.
func (entry Entry) Store(ctx context.Context, db *store.DB) (EntryResult, error) {
	if entry.FormToken == "" {
		entry.FormToken = rand.Text()
	}
	var result EntryResult
	err := db.DurableTransaction(ctx, func(tx store.Querier) error {
		var err error
		result, err = entry.storeUnlessRepeat(ctx, tx)
		return err
	})
	return result, err
}

func (entry Entry) storeUnlessRepeat(ctx context.Context, tx store.Querier) (EntryResult, error) {
	e := entry.Enquiry
	earlier, freeReference, err := entry.findEarlier(ctx, tx)
	switch {
	case err != nil:
		return EntryResult{}, err
	case earlier != nil && isSameEntry(*earlier, e):
		return EntryResult{Enquiry: *earlier}, nil
	case earlier == nil || entry.isAnotherEnquiry(*earlier):
		e.Reference = freeReference
		return EntryResult{Enquiry: e}, enquiry.Insert(ctx, tx, e)
	}

	isUntouched := len(earlier.History) == 0
	isCorrection := entry.Intent == RetryIntent && isUntouched && sharesContact(*earlier, e)
	if !isCorrection && entry.Intent != ReplaceIntent {
		return EntryResult{Enquiry: *earlier, MustAsk: true}, nil
	}
	corrected := correctedEntry(*earlier, e)
	return EntryResult{Enquiry: corrected}, enquiry.Replace(ctx, tx, corrected)
}

func (entry Entry) isAnotherEnquiry(earlier enquiry.Enquiry) bool {
	isAnotherGuest := entry.Intent == UnknownIntent && !sharesContact(earlier, entry.Enquiry)
	return isAnotherGuest || entry.Intent == AddIntent
}

// correctedEntry returns an earlier enquiry with what the owner has entered again. If somebody has already worked on
// that enquiry, the correction joins its history, so that their open forms cannot overwrite it.
func correctedEntry(earlier, e enquiry.Enquiry) enquiry.Enquiry {
	if len(earlier.History) == 0 {
		e.Reference = earlier.Reference
		e.Token = earlier.Token
		e.Received = earlier.Received
		return e
	}
	changes := []enquiry.Change{
		{Kind: enquiry.ChangeContact, By: e.EnteredBy, At: e.Received, Contact: enquiry.Contact(OpenContactForm(e))},
		{Kind: enquiry.ChangePlan, By: e.EnteredBy, At: e.Received, Plan: e.Plan},
	}
	for _, change := range changes {
		earlier = earlier.WithChange(change, len(earlier.History)).Enquiry
	}
	return earlier
}

// IsStored reports whether the same form has already stored exactly this enquiry.
func (entry Entry) IsStored(ctx context.Context, db store.Querier) (bool, error) {
	earlier, _, err := entry.findEarlier(ctx, db)
	return earlier != nil && isSameEntry(*earlier, entry.Enquiry), err
}

// findEarlier returns the enquiry that the same form has stored, or nil. Of several, it returns the one with the same
// values, or else the last. Unless it finds the same values, it also returns the reference for a further enquiry.
func (entry Entry) findEarlier(
	ctx context.Context,
	db store.Querier,
) (earlier *enquiry.Enquiry, freeReference string, err error) {
	for number := 0; ; number++ {
		reference := enquiry.ReferenceFrom(fmt.Sprint(entry.FormToken, " ", number))
		stored, err := enquiry.Get(ctx, db, reference)
		switch {
		case errors.Is(err, enquiry.ErrNotFound):
			return earlier, reference, nil
		case err != nil:
			return nil, "", err
		case stored.EnteredBy == "":
			// A guest's enquiry has this reference by chance.
		case isSameEntry(stored, entry.Enquiry):
			return &stored, "", nil
		default:
			earlier = &stored
		}
	}
}

func isSameEntry(a, b enquiry.Enquiry) bool { return a.Fields == b.Fields && a.Language == b.Language }

// sharesContact reports whether two entries have the same name, phone number or e-mail address.
func sharesContact(a, b enquiry.Enquiry) bool {
	hasSamePhone := a.Phone != "" && a.Phone == b.Phone
	return strings.EqualFold(a.Name, b.Name) || hasSamePhone || a.IsFrom(b.Email)
}
