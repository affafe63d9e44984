package enquiry

import (
	"slices"
	"time"

	"camp/internal/pricing/calendar"
)

// FormerHold is a version of a stay that has held its tents, with the time at which that version ended.
type FormerHold struct {
	Plan  Plan
	Ended time.Time
}

// FormerHolds replays the History to find what the stay has held before. Every change ends a version, so the stay may
// still hold the same tents. zone is the camp's time zone.
func (e Enquiry) FormerHolds(today calendar.Day, zone *time.Location) []FormerHold {
	var holds []FormerHold
	version := e.beforeHistory()
	began := e.Received
	for _, change := range e.History {
		if version.Holds(calendar.DayOf(began.In(zone))) {
			ended := version.holdExpiry(zone)
			if change.At.Before(ended) {
				ended = change.At
			}
			holds = append(holds, FormerHold{Plan: version.CurrentPlan(), Ended: ended})
		}
		version = version.replay(change)
		began = change.At
	}
	if e.Holds(calendar.DayOf(began.In(zone))) && !e.Holds(today) {
		holds = append(holds, FormerHold{Plan: e.CurrentPlan(), Ended: e.holdExpiry(zone)})
	}
	return holds
}

// holdExpiry returns the midnight after the last day of the hold.
func (e Enquiry) holdExpiry(zone *time.Location) time.Time {
	last := e.heldUntil()
	return time.Date(last.Year, last.Month, last.Day+1, 0, 0, 0, 0, zone)
}

// beforeHistory returns the enquiry as it was before its first change. An earlier release may have booked it.
func (e Enquiry) beforeHistory() Enquiry {
	first := e
	first.Record = Record{}
	if i := slices.IndexFunc(e.History, func(c Change) bool { return c.FormerStatus != "" }); i >= 0 {
		first.Status = e.History[i].FormerStatus
	}
	if !slices.ContainsFunc(e.History, func(c Change) bool { return c.Kind == ChangePlan }) {
		first.Plan = e.Plan
	}
	return first
}

// replay applies a change of the History. Its plan has no quotes, so the recorded total stands in for them.
func (e Enquiry) replay(c Change) Enquiry {
	if c.Plan != nil {
		plan := *c.Plan
		plan.AgreedTotal = c.Total
		c.Plan = &plan
	}
	return e.apply(c)
}
