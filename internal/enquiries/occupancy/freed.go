package occupancy

import (
	"maps"
	"slices"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// recentHolds lists the holds of a stay that have ended within the last OfferDays.
func (a Advisor) recentHolds(e enquiry.Enquiry) []enquiry.FormerHold {
	isOld := func(hold enquiry.FormerHold) bool { return a.Site.Today(hold.Ended).Add(OfferDays).Before(a.Today) }
	return slices.DeleteFunc(e.FormerHolds(a.Today, a.Site.Camp.TimeZone.Location), isOld)
}

// freedNights finds the sold-out nights that the stay has given up, for Advice.ToOpen and Advice.StillSoldOut.
func (a Advisor) freedNights(e enquiry.Enquiry, held Occupancy) (toOpen, stillSoldOut []TentNights) {
	explained := nightSet{}
	unexplained := nightSet{}
	for _, hold := range a.recentHolds(e) {
		former := countStay(a.Site, e.Reference, hold.Plan)
		withFormer := held.with(former)
		for _, day := range comingNights(former.Stay, a.Today) {
			before := withFormer.On(day)
			now := held.On(day)
			for _, tent := range a.Site.Tents {
				if !isFreed(tent, before, now) || !a.canOpen(tent, day, hold.Ended) {
					continue
				}
				// Without a count, a tent is known to have room only when no stay is left in it.
				isEmptied := !now.Tent(tent).HasCapacity() && now.Tent(tent).Taken == 0
				if before.isFull(tent) || isEmptied {
					explained[tentNight{tent.ID, day}] = true
				} else {
					unexplained[tentNight{tent.ID, day}] = true
				}
			}
		}
	}
	maps.DeleteFunc(unexplained, func(night tentNight, _ bool) bool { return explained[night] })
	return a.withoutBlockedPackages(explained).list(a.Site), a.withoutBlockedPackages(unexplained).list(a.Site)
}

// isFreed reports whether a tent has more room than it had with the former version of a stay, and is not full.
func isFreed(tent content.Tent, before, now Night) bool {
	hasFewerTaken := now.ByTent[tent.ID] < before.ByTent[tent.ID]
	return (hasFewerTaken || before.unplacedTakeTheRest()) && !now.isFull(tent)
}

// canOpen reports whether a night is sold out in a way that a hold, which ended at a time, can be the reason for.
func (a Advisor) canOpen(tent content.Tent, night calendar.Day, holdEnded time.Time) bool {
	yearly := tariff.Rates{SoldOut: tariff.YearlySoldOut(a.Site.Rates.SoldOut)}
	if a.stateOn(night, tent) != tariff.StateSoldOut || yearly.IsSoldOut(tent.Tariff(), night) {
		return false
	}
	return a.WasSoldOutAfter == nil || !a.WasSoldOutAfter(tent, night, holdEnded)
}

// withoutBlockedPackages drops a package while the tent that it uses is sold out. The package stays only if that tent
// is opened too, and the package would not simply follow it.
func (a Advisor) withoutBlockedPackages(nights nightSet) nightSet {
	kept := maps.Clone(nights)
	for night := range nights {
		tent, _ := a.Site.Tent(string(night.tent))
		used := tent.Tariff().Uses
		if used == nil || !a.Site.Rates.IsSoldOut(*used, night.day) {
			continue
		}
		isNamed := slices.ContainsFunc(a.Site.Rates.SoldOut, func(period tariff.SoldOut) bool {
			return period.Contains(night.day) && slices.Contains(period.Tents, tariff.TentID(tent.ID))
		})
		if !isNamed || !nights[tentNight{content.Slug(used.ID), night.day}] {
			delete(kept, night)
		}
	}
	return kept
}
