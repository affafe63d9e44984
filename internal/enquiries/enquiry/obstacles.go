package enquiry

import (
	"slices"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Obstacle is a reason why today's tariff does not allow a stay in one kind of tent.
type Obstacle struct {
	Tent    string // It is the tent's name in the main language.
	Refusal tariff.Refusal
	IsGone  bool // The owner has removed the tent, so there is no Refusal.
}

// obstacles lists what keeps the party from having the stay. While no tent is chosen, there are obstacles only if
// every tent has one.
func (p Plan) obstacles(site *content.Site) []Obstacle {
	var all []Obstacle
	for _, part := range p.Parts {
		all = append(all, part.obstacles(site, p.Stay())...)
	}
	if len(all) == 0 {
		return p.sharedTentObstacles(site)
	}
	return all
}

func (p Part) obstacles(site *content.Site, stay calendar.Stay) []Obstacle {
	if p.IsTentGone(site) {
		return []Obstacle{{Tent: p.Tent, IsGone: true}}
	}
	var all []Obstacle
	for _, tent := range p.candidateTents(site) {
		refusal, isRefused := p.refusal(site, tent, stay)
		if !isRefused {
			return nil
		}
		all = append(all, Obstacle{Tent: tent.MainName(), Refusal: refusal})
	}
	// A guest who chose no tent did not ask for a package of another length, so that package explains nothing.
	hasWrongLength := func(obstacle Obstacle) bool { return obstacle.Refusal.Reason == tariff.WrongLength }
	if others := slices.DeleteFunc(slices.Clone(all), hasWrongLength); len(others) > 0 {
		return others
	}
	return all
}

// refusal says why this part of the party cannot have a tent. A stay or a party that is only too large for the tariff
// to price is not refused.
func (p Part) refusal(site *content.Site, tent content.Tent, stay calendar.Stay) (tariff.Refusal, bool) {
	if stay.Checkin.IsZero() {
		return tariff.Refusal{}, false
	}
	rates := site.Main().Rates
	refusal := rates.DateRefusal(tent.Tariff(), stay)
	// On a site without estimates, the owner may not have said how many people a tent holds.
	if fields := p.Fields(); rates.Estimate && stay.Nights() > 0 && fields.HasKnownParty() {
		_, refusal = rates.Quote(tent.Tariff(), stay, fields.Party())
	}
	isOnlyUnpriced := refusal.Reason == tariff.TooLong || refusal.Reason == tariff.TooManyPeople
	return refusal, refusal.Reason != "" && !isOnlyUnpriced
}

// sharedTentObstacles finds the tents of which several parts together need more than the camp has.
func (p Plan) sharedTentObstacles(site *content.Site) []Obstacle {
	if len(p.Parts) == 1 {
		return nil
	}
	taken := p.TentsTaken(site)
	var all []Obstacle
	for _, tent := range site.Tents {
		if tent.Count > 0 && taken.ByTent[tent.ID] > tent.Count {
			refusal := tariff.Refusal{Reason: tariff.TooManyTents, Limit: tent.Count}
			all = append(all, Obstacle{Tent: tent.MainName(), Refusal: refusal})
		}
	}
	return all
}

// withoutUnavailableQuotes drops the options that the guest can no longer choose.
func (p Plan) withoutUnavailableQuotes(site *content.Site) Plan {
	if len(p.Options()) == 0 {
		return p
	}
	part := p.Parts[0]
	part.Quotes = slices.DeleteFunc(slices.Clone(part.Quotes), func(quote tariff.Quote) bool {
		tent, found := findTent(site, quote.TentID, quote.Tent)
		if !found {
			return true
		}
		_, isRefused := part.refusal(site, tent, p.Stay())
		return isRefused
	})
	p.Parts = []Part{part}
	return p
}

// OtherDates returns the nearest stays, one earlier and one later, that the whole party could have in its tents.
func (s State) OtherDates(site *content.Site, today calendar.Day) []calendar.Stay {
	for _, obstacle := range s.Obstacles {
		tent, found := site.Tent(obstacle.Tent)
		if !found || !obstacle.Refusal.IsAboutDates() {
			continue
		}
		stays := site.Rates.NearestAvailable(tent.Tariff(), s.Stay, today)
		stays = slices.DeleteFunc(stays, func(stay calendar.Stay) bool {
			moved := Plan{Checkin: stay.Checkin.ISO(), Checkout: stay.Checkout.ISO(), Parts: s.Plan.Parts}
			return len(moved.obstacles(site)) > 0
		})
		if len(stays) > 0 {
			return stays
		}
	}
	return nil
}
