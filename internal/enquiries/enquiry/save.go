package enquiry

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"camp/internal/storage/store"
)

// column is the name of a column of the table enquiries, with one enquiry's value for it.
type column struct {
	name  string
	value any
}

// columns returns everything that is stored of an enquiry.
func (e Enquiry) columns() ([]column, error) {
	estimate, estimateErr := json.Marshal(e.Estimate)
	record, recordErr := json.Marshal(e.Record)
	stored := []column{
		{"reference", e.Reference},
		{"token", e.Token},
		{"received_at", e.Received.UnixMilli()},
		{"follows", e.Follows},
		{"source", e.Source},
		{"name", e.Name},
		{"email", e.Email},
		{"phone", e.Phone},
		{"message", e.Message},
		{"checkin", e.Checkin},
		{"checkout", e.Checkout},
		{"adults", e.Adults},
		{"guests", e.Guests},
		{"children", e.Children},
		{"tent", e.Tent},
		{"tents", e.Tents},
		{"language", e.Language},
		{"estimate", string(estimate)},
		{"tent_id", e.TentID},
		{"former_emails", e.formerEmailsJSON()},
		{"status", e.Status},
		{"note", e.Note},
		{"record", string(record)},
	}
	return append(stored, e.indexColumns()...), errors.Join(estimateErr, recordErr)
}

// indexColumns returns the columns that only repeat what the others say, so that an index can find it.
func (e Enquiry) indexColumns() []column {
	plan := e.CurrentPlan()
	var departure, heldUntil string
	if plan.Stay().Nights() > 0 {
		departure = plan.Checkout
	}
	if day := e.heldUntil(); !day.IsZero() {
		heldUntil = day.ISO()
	}
	var total sql.Null[int]
	total.V, total.Valid = plan.Total()
	return []column{
		{"mailbox", mailboxOf(e.Email)},
		{"checksum", e.checksum()},
		{"arrival", plan.Checkin},
		{"departure", departure},
		{"held_until", heldUntil},
		{"total", total},
	}
}

// Insert stores a new enquiry. It does not store the enquiry's messages.
func Insert(ctx context.Context, db store.Querier, e Enquiry) error {
	return write(ctx, db, e, `INSERT INTO enquiries (%s) VALUES (%s)`)
}

// save replaces the stored enquiry that has the same reference. The caller must have read it in the same transaction.
func save(ctx context.Context, db store.Querier, e Enquiry) error {
	return write(ctx, db, e, `UPDATE enquiries SET (%s) = (%s) WHERE reference = ?`, e.Reference)
}

// write runs a statement that has one %s for the names of all columns, and one for their values.
// It then updates the search index, so db should be a transaction.
func write(ctx context.Context, db store.Querier, e Enquiry, statement string, laterArgs ...any) error {
	columns, err := e.columns()
	if err != nil {
		return err
	}
	var names []string
	var args []any
	for _, column := range columns {
		names = append(names, column.name)
		args = append(args, column.value)
	}
	placeholders := slices.Repeat([]string{"?"}, len(columns))
	query := fmt.Sprintf(statement, strings.Join(names, ", "), strings.Join(placeholders, ", "))
	if _, err := db.ExecContext(ctx, query, append(args, laterArgs...)...); err != nil {
		return err
	}
	return index(ctx, db, e)
}

// Replace stores a guest's correction of an enquiry. It deletes the enquiry's messages, because they were written
// for the old address.
func Replace(ctx context.Context, db store.Querier, e Enquiry) error {
	if err := save(ctx, db, e); err != nil {
		return err
	}
	_, err := db.ExecContext(ctx, `DELETE FROM messages WHERE reference = ?`, e.Reference)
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
