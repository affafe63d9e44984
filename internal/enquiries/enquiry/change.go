package enquiry

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"camp/internal/storage/store"
)

// ChangeKind says what a change is about. The values are stored.
type ChangeKind string

// The kinds of change. Each names the fields of Change that it needs.
const (
	ChangeStatus        ChangeKind = "status"          // Status.
	ChangeNote          ChangeKind = "note"            // Note.
	ChangeContact       ChangeKind = "contact"         // Contact. It is only for an enquiry that the owner has entered.
	ChangePlan          ChangeKind = "stay"            // Plan, which must be priced.
	ChangeAdvance       ChangeKind = "advance"         // Advance, which is nil to withdraw the request.
	ChangeAddPayment    ChangeKind = "payment"         // Payment.
	ChangeRemovePayment ChangeKind = "payment_removed" // Payment, which was recorded in error.
)

// Change is one thing that an editor does to an enquiry. Update carries it out, and keeps it in the History.
type Change struct {
	Kind ChangeKind `json:"kind"`
	By   string     `json:"by"` // It is the editor's e-mail address.
	At   time.Time  `json:"at"`

	Status Status `json:"status,omitempty"`
	// In the History, a Plan has no quotes, and Total is what it cost.
	Plan    *Plan    `json:"stay,omitempty"`
	Advance *Advance `json:"advance,omitempty"`
	Payment *Payment `json:"payment,omitempty"`
	// The History does not keep these two, so that a text which the owner deletes is gone.
	Note    string  `json:"-"`
	Contact Contact `json:"-"`

	// Update sets these two.
	FormerStatus Status `json:"former_status,omitempty"`
	Total        *int   `json:"total,omitempty"`
}

// Contact says who the guest is, and how to reach them.
type Contact struct{ Name, Phone, Email, Language, Source string }

// dependsOn lists, for each kind of change, the kinds that the editor must have seen before making it.
var dependsOn = map[ChangeKind][]ChangeKind{
	ChangeStatus:        {ChangeStatus, ChangePlan, ChangeAdvance},
	ChangeNote:          {ChangeNote},
	ChangeContact:       {ChangeContact},
	ChangePlan:          {ChangePlan},
	ChangeAdvance:       {ChangeStatus, ChangePlan, ChangeAdvance, ChangeAddPayment, ChangeRemovePayment},
	ChangeAddPayment:    {ChangeAddPayment, ChangeRemovePayment},
	ChangeRemovePayment: {ChangeAddPayment, ChangeRemovePayment},
}

// UpdateResult says what became of a change.
type UpdateResult struct {
	Enquiry Enquiry // It is the enquiry as it is stored now.
	// Changed is false if the enquiry already was as the change would make it, or if there are Conflicts.
	Changed bool
	// Conflicts are the changes that the editor has not seen, and because of which nothing was stored.
	Conflicts []Change
}

// Update carries out a change. seenVersion is the length of the History when the editor's form was opened.
// A form that arrives twice changes nothing the second time.
func Update(ctx context.Context, db *store.DB, reference string, seenVersion int, c Change) (UpdateResult, error) {
	var result UpdateResult
	err := db.DurableTransaction(ctx, func(tx store.Querier) error {
		stored, err := Get(ctx, tx, reference)
		if err != nil {
			return err
		}
		result = stored.WithChange(c, seenVersion)
		if !result.Changed {
			return nil
		}
		return save(ctx, tx, result.Enquiry)
	})
	return result, err
}

// WithChange returns what Update would make of a change, and stores nothing.
func (e Enquiry) WithChange(c Change, seenVersion int) UpdateResult {
	unseen := e.History[min(max(seenVersion, 0), len(e.History)):]
	changed := e.apply(c)
	if isSameJSON(changed, e) || e.isRepeatedPayment(c, unseen) {
		return UpdateResult{Enquiry: e}
	}
	conflicts := slices.DeleteFunc(slices.Clone(unseen), func(other Change) bool {
		return !slices.Contains(dependsOn[c.Kind], other.Kind)
	})
	if len(conflicts) > 0 {
		return UpdateResult{Enquiry: e, Conflicts: conflicts}
	}
	if changed.Status != e.Status {
		c.FormerStatus = e.Status
		c.Status = changed.Status
	}
	changed.History = append(slices.Clone(e.History), c.forHistory())
	return UpdateResult{Enquiry: changed, Changed: true}
}

// apply returns the enquiry after a change, with the History as it was.
func (e Enquiry) apply(c Change) Enquiry {
	switch c.Kind {
	case ChangeStatus:
		e.Status = c.Status
	case ChangeNote:
		e.Note = c.Note
	case ChangeContact:
		return e.withContact(c.Contact)
	case ChangePlan:
		e.Plan = c.Plan
	case ChangeAdvance:
		return e.withAdvance(c.Advance)
	case ChangeAddPayment:
		e.Payments = append(slices.Clone(e.Payments), *c.Payment)
	case ChangeRemovePayment:
		if i := slices.Index(e.Payments, *c.Payment); i >= 0 {
			e.Payments = slices.Delete(slices.Clone(e.Payments), i, i+1)
		}
	}
	return e
}

// withContact corrects the owner's own typing. What a guest has sent never changes.
func (e Enquiry) withContact(contact Contact) Enquiry {
	if e.EnteredBy == "" {
		return e
	}
	e.Name = contact.Name
	e.Phone = contact.Phone
	e.Email = contact.Email
	e.Language = contact.Language
	e.Source = contact.Source
	return e
}

// withAdvance asks for an advance, or withdraws the request. Asking is an answer to the guest, and it confirms the
// tent and the total that the advance is for.
func (e Enquiry) withAdvance(asked *Advance) Enquiry {
	if asked == nil {
		e.Advance = nil
		return e
	}
	e.Advance = &Advance{Amount: asked.Amount, LastDay: asked.LastDay, AfterBooking: e.Status == Booked}
	e.Plan = new(e.CurrentPlan())
	if e.Status != Booked {
		e.Status = Answered
	}
	return e
}

// isRepeatedPayment reports whether the same form has already recorded or removed this payment.
func (e Enquiry) isRepeatedPayment(c Change, unseen []Change) bool {
	if c.Payment == nil {
		return false
	}
	isRepeat := false
	for _, other := range unseen {
		if other.Payment != nil && *other.Payment == *c.Payment {
			isRepeat = other.Kind == c.Kind && other.By == c.By
		}
	}
	return isRepeat
}

// forHistory returns the change without the quotes of its plan, which would make the stored row several times larger.
func (c Change) forHistory() Change {
	c.At = c.At.UTC().Truncate(time.Millisecond)
	if c.Plan == nil {
		return c
	}
	plan := *c.Plan
	if total, isKnown := plan.Total(); isKnown {
		c.Total = &total
	}
	plan.Parts = slices.Clone(plan.Parts)
	for i := range plan.Parts {
		plan.Parts[i].Quotes = nil
	}
	c.Plan = &plan
	return c
}

// isSameJSON compares two enquiries as they are stored, where an empty list is the same as none.
func isSameJSON(a, b Enquiry) bool {
	first, _ := json.Marshal(a) // An enquiry always encodes.
	second, _ := json.Marshal(b)
	return slices.Equal(first, second)
}
