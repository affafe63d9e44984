package enquiry

import (
	"context"
	"math"
	"regexp"
	"strings"

	"camp/content"
	"camp/internal/storage/store"
	"camp/internal/text/locale"
)

// CountWaiting counts the enquiries that wait for an answer. It stops counting at limit.
func CountWaiting(ctx context.Context, db store.Querier, limit int) (int, error) {
	// The condition is written in this way so that SQLite uses the index enquiries_waiting.
	const query = `SELECT count(*) FROM (SELECT 1 FROM enquiries WHERE (status = 'waiting') = 1 LIMIT ?)`
	var count int
	err := db.QueryRowContext(ctx, query, limit).Scan(&count)
	return count, err
}

// aboveEveryID is larger than the id of any enquiry.
const aboveEveryID int64 = math.MaxInt64

// ListPage returns one page of the owner's list, with at most limit enquiries. after is the reference of the last
// enquiry on the previous page. If no enquiry has that reference, ListPage returns the first page.
//
// Without a search, the waiting enquiries come before the others, and in each group the newest come first.
// With a search, an enquiry matches if each search word begins one of its words, and the newest come first.
func ListPage(ctx context.Context, db store.Querier, search, after string, limit int) ([]Enquiry, error) {
	previous, err := Get(ctx, db, after)
	if err != nil {
		previous = Enquiry{Status: Waiting, id: aboveEveryID}
	}
	if terms := searchTerms(search); terms != "" {
		return listMatches(ctx, db, terms, previous, limit)
	}
	return listWaitingFirst(ctx, db, previous, limit)
}

func listMatches(ctx context.Context, db store.Querier, terms string, previous Enquiry, limit int) ([]Enquiry, error) {
	const clauses = `WHERE e.id IN (
			SELECT rowid FROM search WHERE search MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT ?
		) ORDER BY e.id DESC`
	return queryEnquiries(ctx, db, clauses, terms, previous.id, limit)
}

func listWaitingFirst(ctx context.Context, db store.Querier, previous Enquiry, limit int) ([]Enquiry, error) {
	const clauses = `WHERE (status = 'waiting') = ? AND e.id < ? ORDER BY e.id DESC LIMIT ?`
	const isWaiting = true
	const isNotWaiting = false
	if previous.Status != Waiting {
		return queryEnquiries(ctx, db, clauses, isNotWaiting, previous.id, limit)
	}
	waiting, err := queryEnquiries(ctx, db, clauses, isWaiting, previous.id, limit)
	if err != nil || len(waiting) == limit {
		return waiting, err
	}
	others, err := queryEnquiries(ctx, db, clauses, isNotWaiting, aboveEveryID, limit-len(waiting))
	return append(waiting, others...), err
}

const (
	maxSearchWords = 8
	// The search index holds the last ten digits of each phone number as one word, however the number was spaced.
	indexedPhoneDigits = 10
)

var phoneLike = regexp.MustCompile(`^\+?(?:\d[ -]?){10,}$`)

// searchTerms turns what the owner typed into a full-text query. It keeps only the words and quotes each of them,
// so that SQLite reads none of the text as an operator.
func searchTerms(search string) string {
	search = locale.PlainDigits(search)
	words := content.SplitWords(search)
	if phoneLike.MatchString(strings.TrimSpace(search)) {
		digits := strings.Join(words, "")
		words = []string{digits[len(digits)-indexedPhoneDigits:]}
	}
	var terms []string
	for _, word := range words[:min(len(words), maxSearchWords)] {
		terms = append(terms, `"`+word+`"*`)
	}
	return strings.Join(terms, " ")
}
