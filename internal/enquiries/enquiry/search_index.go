package enquiry

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
	"camp/internal/text/fold"
)

// The search index can only find the beginning of a word. So besides an enquiry's own words it holds keys, which stand
// for the end of a phone number, a date or a tent. A key begins with "_", which no word does.

// phoneEndKey has the digits in reverse order, so that the key of a number begins with the key of each of its endings.
func phoneEndKey(digits string) string {
	reversed := []byte(digits)
	slices.Reverse(reversed)
	return "_phone" + string(reversed)
}

func monthKey(month time.Month) string { return fmt.Sprintf("_month%d", month) }

func dayKey(month time.Month, day int) string { return fmt.Sprintf("_month%d_day%d", month, day) }

func tentIDKey(id string) string { return "_tent_" + strings.Join(content.SplitWords(id), "_") }

const (
	// indexedMessageLength keeps a flood of long messages from filling the index.
	indexedMessageLength = 1000
	// maxPhoneDigits is the length of the longest international number.
	maxPhoneDigits = 15
	// nationalDigits is the length of a number without its country code in India, and in many other countries.
	nationalDigits = 10
)

// indexedWords returns the words and keys by which the enquiry is found. It covers the guest's and the owner's stay.
func (e Enquiry) indexedWords() string {
	plan := e.CurrentPlan()
	message := fmt.Sprintf("%.*s", indexedMessageLength, e.Message)
	joinedReference := strings.ReplaceAll(e.Reference, "-", "") // A bank's statement may drop the hyphen.
	texts := []string{e.Reference, joinedReference, e.Name, e.Email, e.Phone, e.Tent, e.Source, e.Note, message}
	words := phoneWords(e.Phone)
	for _, date := range []string{e.Checkin, e.Checkout, plan.Checkin, plan.Checkout} {
		if day := calendar.ParseISO(date); !day.IsZero() {
			texts = append(texts, date)
			words = append(words, strconv.Itoa(day.Day), monthKey(day.Month), dayKey(day.Month, day.Day))
		}
	}
	for _, part := range append([]Part{{TentID: e.TentID}}, plan.Parts...) {
		texts = append(texts, part.Tent)
		if part.TentID != "" {
			words = append(words, tentIDKey(part.TentID))
		}
	}
	words = append(words, foldedWords(strings.Join(texts, " "))...)
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

func foldedWords(text string) []string { return content.SplitWords(fold.Text(text)) }

// phoneWords returns the beginnings and the endings of the numbers in a phone field. The field may hold several
// numbers with only a space between them, so any group of digits may be the first or the last of a number.
func phoneWords(typed string) []string {
	groups := strings.FieldsFunc(fold.Text(typed), func(r rune) bool { return !unicode.IsDigit(r) })
	var words []string
	for i, group := range groups {
		fromGroup := strings.Join(groups[i:], "")
		untilGroup := strings.Join(groups[:i+1], "")
		words = append(words,
			fromGroup[:min(len(fromGroup), maxPhoneDigits)],
			lastDigits(group, nationalDigits),
			phoneEndKey(lastDigits(untilGroup, maxPhoneDigits)),
		)
	}
	return words
}

func lastDigits(digits string, count int) string { return digits[max(len(digits)-count, 0):] }

// index puts stored enquiries into the search index, in place of what it had for them.
func index(ctx context.Context, db store.Querier, enquiries ...Enquiry) error {
	wordsByReference := map[string]string{}
	for _, e := range enquiries {
		wordsByReference[e.Reference] = e.indexedWords()
	}
	encoded, _ := json.Marshal(wordsByReference) // Encoding strings cannot fail.
	// SQLite writes the index much faster in the order of the ids.
	const query = `INSERT OR REPLACE INTO search (rowid, words)
		SELECT e.id, value FROM json_each(?) CROSS JOIN enquiries e ON reference = key ORDER BY e.id`
	if _, err := db.ExecContext(ctx, query, string(encoded)); err != nil {
		return err
	}
	const markDone = `DELETE FROM unindexed_enquiries WHERE id IN (
			SELECT e.id FROM json_each(?) CROSS JOIN enquiries e ON reference = value
		)`
	_, err := db.ExecContext(ctx, markDone, store.JSONList(References(enquiries)))
	return err
}

// CompleteSearchIndex indexes the enquiries that an earlier release stored, or whose tent has got another id. It works
// in batches, so a call that is cut short loses little. It writes nothing if the index is complete.
func CompleteSearchIndex(ctx context.Context, db *store.DB) error {
	for {
		var hasWork bool
		err := db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM unindexed_enquiries)`).Scan(&hasWork)
		if err != nil || !hasWork {
			return err
		}
		if err := db.Transaction(ctx, func(tx store.Querier) error { return indexNextBatch(ctx, tx) }); err != nil {
			return err
		}
	}
}

func indexNextBatch(ctx context.Context, tx store.Querier) error {
	const nextIDs = `SELECT id FROM unindexed_enquiries ORDER BY id LIMIT 2000`
	batch, err := queryEnquiries(ctx, tx, `WHERE e.id IN (`+nextIDs+`)`)
	if err != nil {
		return err
	}
	// An operator may have deleted an enquiry by hand. Its id must go too, or the batches would never end.
	if _, err := tx.ExecContext(ctx, `DELETE FROM unindexed_enquiries WHERE id IN (`+nextIDs+`)`); err != nil {
		return err
	}
	return index(ctx, tx, batch...)
}
