package enquiry

import (
	"camp/content"
	"camp/internal/pricing/tariff"
)

// TentsTaken counts the tents that a stay takes on each of its nights.
type TentsTaken struct {
	All int
	// ByTent counts them by the tent's id. A package counts under its own id, and under that of the tent that it uses.
	ByTent map[content.Slug]int
	// Unplaced counts the tents whose kind is not chosen yet, or has been removed from the site. All includes them.
	Unplaced int
}

// TentsTaken counts the tents of all parts of the party.
func (p Plan) TentsTaken(site *content.Site) TentsTaken {
	taken := TentsTaken{ByTent: map[content.Slug]int{}}
	for _, part := range p.Parts {
		count := part.TentCount(site)
		taken.All += count
		tent, found := findTent(site, part.TentID, part.Tent)
		if !found {
			taken.Unplaced += count
			continue
		}
		taken.ByTent[tent.ID] += count
		if used := tent.Tariff().Uses; used != nil {
			taken.ByTent[content.Slug(used.ID)] += count
		}
	}
	return taken
}

// TentCount returns the number of tents that this part of the party takes. While no tent is chosen, it is the fewest
// that any kind of tent would need.
func (p Part) TentCount(site *content.Site) int {
	if quote, isQuoted := p.Quote(); isQuoted && quote.Tents > 0 {
		return quote.Tents
	}
	fields := p.Fields()
	party := fields.Party()
	if fields.NeedsAges() {
		// Whether a child takes a place depends on its age, so only the adults count.
		party = tariff.Party{Guests: fields.AdultCount(), Tents: party.Tents}
	}
	fewest := 0
	for _, tent := range p.candidateTents(site) {
		count := site.Rates.TentsFor(tent.Tariff(), party)
		if fewest == 0 || count < fewest {
			fewest = count
		}
	}
	return max(fewest, party.Tents, 1)
}
