package enquiry

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// CountWaiting counts the enquiries that wait for an answer. It stops counting at limit.
func CountWaiting(ctx context.Context, db store.Querier, limit int) (int, error) {
	const query = `SELECT count(*) FROM (SELECT 1 FROM enquiries WHERE status = 'waiting' LIMIT ?)`
	var count int
	err := db.QueryRowContext(ctx, query, limit).Scan(&count)
	return count, err
}

// CountAdvancesToCheck counts the stays that the owner has still to decide on, because their advance is paid or overdue.
func CountAdvancesToCheck(ctx context.Context, db store.Querier, today calendar.Day) (int, error) {
	const count = `SELECT count(*) FROM enquiries ` + withAdvance + ` WHERE `
	query := fmt.Sprintf(`SELECT (%s) + (%s)`, count+advancePaid.condition, count+advanceOverdue.condition)
	var sum int
	err := db.QueryRowContext(ctx, query, dayParameters(today)...).Scan(&sum)
	return sum, err
}

// dayParameters returns the days that the conditions of the sections use.
func dayParameters(today calendar.Day) []any {
	return []any{
		sql.Named("today", today.ISO()),
		sql.Named("soon", today.Add(soonDays).ISO()),
		sql.Named("for_ever", forEver.ISO()),
	}
}

// ListQuery asks for one page of the owner's list.
type ListQuery struct {
	Site   *content.Site // It gives the names of tents and months that Search may use.
	Today  calendar.Day
	Filter ListFilter
	Search string
	After  Place // It is the place of the last row on the previous page.
	// Kept are the places of the rows that the owner has marked while going through the list. Each of those enquiries
	// stays in its place, so that it neither vanishes under the owner's finger nor comes again on a later page.
	Kept  []Place
	Limit int
}

// ListRow is an enquiry in the owner's list.
type ListRow struct {
	Enquiry
	Place Place
}

// ListPage returns one page of the owner's list. ListFilter.sections says in which order the enquiries come.
func ListPage(ctx context.Context, db *store.DB, q ListQuery) ([]ListRow, error) {
	match := searchQuery(q.Site, q.Search)
	if match != "" {
		if err := CompleteSearchIndex(ctx, db); err != nil {
			return nil, err
		}
	}
	sections := q.Filter.sections(match != "")
	var rows []ListRow
	for i := q.After.section; i < len(sections) && len(rows) < q.Limit; i++ {
		places, err := q.findPlaces(ctx, db, i, sections[i], match)
		if err != nil {
			return nil, err
		}
		places = append(places, q.keptPlaces(i, sections[i].order)...)
		slices.SortFunc(places, sections[i].order.compare)
		found, err := readRows(ctx, db, places)
		if err != nil {
			return nil, err
		}
		rows = append(rows, found...)
	}
	return rows[:min(len(rows), q.Limit)], nil
}

// beginsInside reports whether an earlier page has shown a part of the section with this number.
func (q ListQuery) beginsInside(number int) bool {
	return q.After != Place{} && q.After.section == number
}

// keptPlaces returns the kept places of one section that no earlier page has shown.
func (q ListQuery) keptPlaces(number int, o order) []Place {
	return slices.DeleteFunc(slices.Clone(q.Kept), func(kept Place) bool {
		wasShown := q.beginsInside(number) && o.compare(kept, q.After) <= 0
		return kept.section != number || wasShown
	})
}

// findPlaces returns the next places in one section, apart from the kept ones.
func (q ListQuery) findPlaces(
	ctx context.Context,
	db store.Querier,
	number int,
	s section,
	match string,
) ([]Place, error) {
	args := append(dayParameters(q.Today),
		sql.Named("status", string(q.Filter)),
		sql.Named("match", match),
		sql.Named("kept", idList(q.Kept)),
		sql.Named("after_arrival", q.After.arrival),
		sql.Named("after_id", q.After.id),
		sql.Named("limit", q.Limit),
	)
	rows, err := db.QueryContext(ctx, s.query(match != "", q.beginsInside(number)), args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var places []Place
	for rows.Next() {
		place := Place{section: number}
		if err := rows.Scan(&place.arrival, &place.id); err != nil {
			return nil, err
		}
		places = append(places, place)
	}
	return places, rows.Err()
}

// query returns the SQL that selects the arrival and the id of the section's next enquiries.
func (s section) query(isSearch, hasEarlierPage bool) string {
	order := s.order.sql()
	tables := "enquiries " + s.index
	condition := s.condition + " AND id NOT IN (SELECT value FROM json_each(:kept))"
	if hasEarlierPage {
		condition += " AND " + order.isAfter
	}
	switch {
	case isSearch && s.order == newestFirst:
		// The search index has its matches in this order, so SQLite can stop as soon as the page is full.
		tables = "search CROSS JOIN " + tables + " ON id = search.rowid"
		condition += " AND search MATCH :match"
		order.orderBy = "search.rowid DESC"
	case isSearch:
		// Coming stays have recent ids, so most matches of a common word need not be collected. The + keeps SQLite
		// from looking up every match in the table.
		firstID := "SELECT min(id) FROM " + tables + " WHERE " + s.condition
		condition += " AND +id IN (SELECT rowid FROM search WHERE search MATCH :match AND rowid >= (" + firstID + "))"
	}
	const query = "SELECT %s, id FROM %s WHERE %s ORDER BY %s LIMIT :limit"
	return fmt.Sprintf(query, order.arrival, tables, condition, order.orderBy)
}

// readRows reads the enquiry at each place. It leaves out an enquiry that has been erased.
func readRows(ctx context.Context, db store.Querier, places []Place) ([]ListRow, error) {
	enquiries, err := queryEnquiries(ctx, db, `WHERE e.id IN (SELECT value FROM json_each(?))`, idList(places))
	var rows []ListRow
	for _, place := range slices.Compact(places) {
		if i := slices.IndexFunc(enquiries, func(e Enquiry) bool { return e.id == place.id }); i >= 0 {
			rows = append(rows, ListRow{Enquiry: enquiries[i], Place: place})
		}
	}
	return rows, err
}

// idList returns the ids of the enquiries at some places, as a JSON array.
func idList(places []Place) string {
	ids := []int64{}
	for _, place := range places {
		ids = append(ids, place.id)
	}
	list, _ := json.Marshal(ids) // Encoding numbers cannot fail.
	return string(list)
}
