package enquiry

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// ListFilter says which enquiries the owner's list has. It is one of the constants below, or a Status.
type ListFilter string

const (
	// AllEnquiries is no filter.
	AllEnquiries ListFilter = ""
	// Advances are the stays that are not booked yet, and whose advance is paid, overdue or asked for.
	Advances ListFilter = "advance"
)

// section is a part of the list. Its condition may use the parameters :today, :soon and :for_ever.
type section struct {
	index     string // It is the index that finds the section's enquiries without reading any others.
	condition string
	order     order
}

type order int

const (
	newestFirst order = iota
	earliestArrivalFirst
	latestArrivalFirst
)

// soonDays is how near an arrival must be for a waiting guest to come first.
const soonDays = 3

const (
	byStatus    = "INDEXED BY enquiries_by_status"
	byArrival   = "INDEXED BY enquiries_by_arrival"
	withAdvance = "INDEXED BY enquiries_with_advance"

	arrivesSoon       = "arrival BETWEEN :today AND :soon"
	lastDayOfStay     = "max(arrival, departure)"
	isBookedWithDates = "status = 'booked' AND arrival > ''"
	hasAdvance        = "held_until != '' AND status != 'booked'"
	hasNotBegun       = "(arrival = '' OR arrival >= :today)"
	hasNotEnded       = "(departure = '' OR departure >= :today)"
)

var (
	waitingSoon       = section{byArrival, "status = 'waiting' AND " + arrivesSoon, earliestArrivalFirst}
	waitingLater      = section{byStatus, "status = 'waiting' AND NOT " + arrivesSoon, newestFirst}
	notWaiting        = section{"INDEXED BY enquiries_waiting", "(status = 'waiting') = 0", newestFirst}
	allButWaitingSoon = section{"", "NOT (" + waitingSoon.condition + ")", newestFirst}

	bookedComing  = section{byArrival, isBookedWithDates + " AND " + lastDayOfStay + " >= :today", earliestArrivalFirst}
	bookedUndated = section{byArrival, "status = 'booked' AND arrival = ''", newestFirst}
	bookedPast    = section{byArrival, isBookedWithDates + " AND " + lastDayOfStay + " < :today", latestArrivalFirst}

	advancePaid    = advanceSection("held_until = :for_ever AND " + hasNotEnded)
	advanceOverdue = advanceSection("held_until < :today AND " + hasNotBegun)
	advanceAsked   = advanceSection("held_until >= :today AND held_until < :for_ever AND " + hasNotEnded)
)

func advanceSection(condition string) section {
	return section{withAdvance, hasAdvance + " AND " + condition, earliestArrivalFirst}
}

// sections returns the parts of the list in their order. No enquiry is in two of them.
func (f ListFilter) sections(isSearch bool) []section {
	switch {
	case f == ListFilter(Waiting):
		return []section{waitingSoon, waitingLater}
	case f == ListFilter(Booked):
		return []section{bookedComing, bookedUndated, bookedPast}
	case f == Advances:
		return []section{advancePaid, advanceOverdue, advanceAsked}
	case f != AllEnquiries:
		return []section{{byStatus, "status = :status", newestFirst}}
	case isSearch:
		return []section{waitingSoon, allButWaitingSoon}
	}
	return []section{waitingSoon, waitingLater, notWaiting}
}

// Place is where an enquiry stands in one list. It still marks that spot after the enquiry has changed or is gone.
// The zero Place is before the first enquiry.
type Place struct {
	section int    // It is an index of the list's sections.
	arrival string // It is "" in a section that is not sorted by arrival.
	id      int64
}

// String returns the place as it stands in an address.
func (p Place) String() string { return fmt.Sprintf("%d.%s.%d", p.section, p.arrival, p.id) }

// ParsePlace reads what String has written. It returns the zero Place for any other text.
func ParsePlace(text string) Place {
	parts := strings.Split(text, ".")
	if len(parts) != 3 {
		return Place{}
	}
	section, sectionErr := strconv.Atoi(parts[0])
	id, idErr := strconv.ParseInt(parts[2], 10, 64)
	if sectionErr != nil || idErr != nil || section < 0 || id <= 0 {
		return Place{}
	}
	return Place{section: section, arrival: parts[1], id: id}
}

// compare sorts two places of one section.
func (o order) compare(a, b Place) int {
	ascending := cmp.Or(cmp.Compare(a.arrival, b.arrival), cmp.Compare(a.id, b.id))
	if o == earliestArrivalFirst {
		return ascending
	}
	return -ascending
}

// orderSQL is an order in the words of SQL.
type orderSQL struct {
	arrival string // It gives the arrival of an enquiry's Place.
	isAfter string // It is true for an enquiry that comes after :after_arrival and :after_id.
	orderBy string
}

func (o order) sql() orderSQL {
	switch o {
	case earliestArrivalFirst:
		return orderSQL{"arrival", "(arrival, id) > (:after_arrival, :after_id)", "arrival, id"}
	case latestArrivalFirst:
		return orderSQL{"arrival", "(arrival, id) < (:after_arrival, :after_id)", "arrival DESC, id DESC"}
	default:
		return orderSQL{"''", "id < :after_id", "id DESC"}
	}
}
