package enquiry

import (
	"context"
	"encoding/json"
	"hash/crc32"
	"strings"

	"camp/internal/storage/store"
)

// Insert stores a new enquiry. It does not store the enquiry's messages.
func Insert(ctx context.Context, db store.Querier, e Enquiry) error {
	estimate, err := json.Marshal(e.Estimate)
	if err != nil {
		return err
	}
	const query = `INSERT INTO enquiries (
			reference, received_at, follows, source,
			name, email, phone, message,
			checkin, checkout, adults, guests, children, tent, tents,
			mailbox, checksum, language, estimate, tent_id, former_emails
		) VALUES (
			?, ?, ?, ?,
			?, ?, ?, ?,
			?, ?, ?, ?, ?, ?, ?,
			?, ?, ?, ?, ?, ?
		)`
	_, err = db.ExecContext(ctx, query,
		e.Reference, e.Received.UnixMilli(), e.Follows, e.Source,
		e.Name, e.Email, e.Phone, e.Message,
		e.Checkin, e.Checkout, e.Adults, e.Guests, e.Children, e.Tent, e.Tents,
		mailboxOf(e.Email), e.checksum(), e.Language, string(estimate), e.TentID, e.formerEmailsJSON(),
	)
	return err
}

// Replace stores a guest's correction of an enquiry. It deletes the enquiry's messages, because they were written
// for the old address.
func Replace(ctx context.Context, db store.Querier, e Enquiry) error {
	estimate, err := json.Marshal(e.Estimate)
	if err != nil {
		return err
	}
	const query = `UPDATE enquiries SET
			name = ?, email = ?, phone = ?, message = ?,
			checkin = ?, checkout = ?, adults = ?, guests = ?, children = ?, tent = ?, tents = ?,
			mailbox = ?, checksum = ?, language = ?, estimate = ?, tent_id = ?, former_emails = ?
		WHERE reference = ?`
	_, err = db.ExecContext(ctx, query,
		e.Name, e.Email, e.Phone, e.Message,
		e.Checkin, e.Checkout, e.Adults, e.Guests, e.Children, e.Tent, e.Tents,
		mailboxOf(e.Email), e.checksum(), e.Language, string(estimate), e.TentID, e.formerEmailsJSON(),
		e.Reference,
	)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `DELETE FROM messages WHERE reference = ?`, e.Reference)
	return err
}

// formerEmailsJSON returns the value of the column former_emails. An empty list must be "[]" and never "null",
// because queries and an index compare the column with "[]".
func (e Enquiry) formerEmailsJSON() string {
	if len(e.FormerEmails) == 0 {
		return "[]"
	}
	return store.JSONList(e.FormerEmails)
}

// checksum is stored and indexed, so that FindDuplicate need not read every enquiry of a flood that names one address.
// The text that it covers must not change, or a form that is sent both before and after an upgrade is stored twice.
func (f Fields) checksum() uint32 {
	values := []string{
		f.Name,
		f.Email,
		f.Phone,
		f.Checkin,
		f.Checkout,
		f.Guests,
		f.Message,
		f.Tent,
		f.Children,
		f.Tents,
	}
	return crc32.ChecksumIEEE([]byte("{" + strings.Join(values, " ") + " }"))
}
