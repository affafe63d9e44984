package intake

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

var errTooMany = errors.New("too many enquiries")

// storedSubmission is what the transaction of storeSubmission has made of a submission.
type storedSubmission struct {
	enquiry  enquiry.Enquiry
	isRepeat bool          // The same fields were stored before, so nothing was added.
	history  clientHistory // It includes the new enquiry. It is not set for a repeat.
}

// storeSubmission stores an enquiry and its messages in one transaction.
// It returns errTooMany if the client is over the hourly limit.
func (in *Intake) storeSubmission(ctx context.Context, s Submission) (enquiry.Enquiry, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	now := in.config.Now()
	history, _ := in.clients.Get(s.Client) // An unknown client has an empty history.

	var stored storedSubmission
	err := in.config.DB.DurableTransaction(ctx, func(tx store.Querier) error {
		var err error
		stored, err = in.storeUnlessRepeat(ctx, tx, s, history, now)
		return err
	})
	if err != nil {
		return enquiry.Enquiry{}, err
	}
	e := stored.enquiry
	in.config.Log.Info("enquiry stored", "reference", e.Reference, "repeat", stored.isRepeat)
	if stored.isRepeat {
		return e, nil
	}

	// What is kept in memory changes only after the transaction has been committed.
	in.storeFailure.Store(nil)
	in.clients.Add(s.Client, stored.history)
	if e.Notice.State == outbox.Held {
		in.unannouncedHeld.Add(1)
		in.config.Log.Info("notice held", "reference", e.Reference, "cause", e.Notice.Cause)
	}
	if e.Acknowledgement.State == outbox.Withheld {
		in.config.Log.Warn("acknowledgement withheld", "reference", e.Reference, "cause", e.Acknowledgement.Cause)
	}
	return e, nil
}

// storeUnlessRepeat stores a submission, unless the same fields were stored within the last day. Such a repeat is the
// same enquiry. It only has the unsent mails retried at once, and does not count against the client's limits.
func (in *Intake) storeUnlessRepeat(
	ctx context.Context,
	tx store.Querier,
	s Submission,
	history clientHistory,
	now time.Time,
) (storedSubmission, error) {
	original, err := enquiry.FindDuplicate(ctx, tx, s.Fields, now.Add(-day))
	if err == nil {
		repeat := storedSubmission{enquiry: original, isRepeat: true}
		return repeat, outbox.RetryForGuest(ctx, tx, original.Reference, now)
	}
	if !errors.Is(err, enquiry.ErrNotFound) {
		return storedSubmission{}, err
	}
	if in.isOverHourlyLimit(history, now) {
		return storedSubmission{}, errTooMany
	}
	e, err := in.addEnquiry(ctx, tx, s, history, now)
	if err != nil {
		return storedSubmission{}, err
	}
	history = history.with(e, now)
	return storedSubmission{enquiry: e, history: history}, history.setDigestOrder(ctx, tx)
}

// addEnquiry stores a submission as a new enquiry or as the correction of an enquiry, and puts its messages in the
// outbox.
func (in *Intake) addEnquiry(
	ctx context.Context,
	tx store.Querier,
	s Submission,
	history clientHistory,
	now time.Time,
) (enquiry.Enquiry, error) {
	e, isCorrection, err := newOrCorrectedEnquiry(ctx, tx, s, now)
	if err != nil {
		return e, err
	}
	e.Language = string(s.Site.Camp.Language)
	e.IdentifyTent(s.Site)
	e.Estimate = enquiry.Quotes(e.PriceTents(s.Site, s.Site.Today(now)))
	e.FromInbox = in.config.FromInbox != nil && in.config.FromInbox(s.Site)

	e.Notice, err = in.decideNotice(ctx, tx, history, now)
	if err != nil {
		return e, err
	}
	e.Acknowledgement, err = in.decideAcknowledgement(ctx, tx, history, e.Email, now)
	if err != nil {
		return e, err
	}
	// The flags are set after those decisions, because one flag says that the acknowledgement is withheld.
	e.SetFlags(s.Site)
	messages, err := in.writeMessages(e, s.Writer, now)
	if err != nil {
		return e, err
	}

	if isCorrection {
		err = enquiry.Replace(ctx, tx, e)
	} else {
		err = enquiry.Insert(ctx, tx, e)
	}
	if err != nil {
		return e, err
	}
	return e, addMessages(ctx, tx, messages)
}

// newOrCorrectedEnquiry returns the enquiry that a submission corrects, with the new fields in it.
// If the submission corrects no enquiry, it returns a new enquiry.
func newOrCorrectedEnquiry(
	ctx context.Context,
	tx store.Querier,
	s Submission,
	now time.Time,
) (e enquiry.Enquiry, isCorrection bool, err error) {
	refused, err := enquiry.Get(ctx, tx, s.Corrects)
	if err != nil && !errors.Is(err, enquiry.ErrNotFound) {
		return e, false, err
	}
	isFound := err == nil

	var formerEmails []string
	if isFound && canCorrect(refused, s.Fields, now) {
		formerEmails = slices.DeleteFunc(refused.Emails(), func(address string) bool {
			return address == s.Fields.Email
		})
		// Nothing that a guest wrote may be lost. So if the new fields omit something, both enquiries stay.
		// They then share an address through FormerEmails, and are erased together.
		if !s.Fields.OmitsPartOf(refused.Fields) {
			e = refused
			e.Fields = s.Fields
			e.Source = refused.Source
			e.FormerEmails = formerEmails
			e.TentID = "" // The guest may have chosen another tent, so addEnquiry identifies the tent again.
			return e, true, nil
		}
	}
	e = enquiry.New(s.Fields, now)
	e.FormerEmails = formerEmails
	e.Follows, err = firstReferenceOfGuest(ctx, tx, s, now)
	return e, false, err
}

// firstReferenceOfGuest returns the reference of the first enquiry that the same guest has sent within a day, or "".
// Several people may use one browser, so an enquiry from the same session counts only if it has the same name.
func firstReferenceOfGuest(ctx context.Context, tx store.Querier, s Submission, now time.Time) (string, error) {
	earlier, err := enquiry.Get(ctx, tx, s.Earlier)
	if err != nil && !errors.Is(err, enquiry.ErrNotFound) {
		return "", err
	}
	ownEarlier := ""
	if earlier.HasName(s.Fields.Name) {
		ownEarlier = earlier.Reference
	}
	return enquiry.FirstReferenceSince(ctx, tx, s.Fields.Email, ownEarlier, now.Add(-day))
}

// canCorrect reports whether the guest who sent fields may correct the earlier enquiry.
func canCorrect(earlier enquiry.Enquiry, fields enquiry.Fields, now time.Time) bool {
	wasAddressRefused := earlier.Acknowledgement.State == outbox.Undeliverable
	isRecent := now.Sub(earlier.Received) < day
	hasSameName := strings.EqualFold(earlier.Name, fields.Name)
	return wasAddressRefused && isRecent && hasSameName
}
