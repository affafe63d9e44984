package editor

import (
	"slices"

	"camp/internal/enquiries/enquiry"
	"camp/internal/health"
)

// EnquiryList is one page of the list of enquiries.
type EnquiryList struct {
	Query    enquiry.ListQuery
	Rows     []enquiry.ListRow
	HasMore  bool
	Advice   NightAdvice // It is about the row that was just marked.
	Failures []health.Failure
}

// ListFilters are the filters that the list offers.
var ListFilters = []enquiry.ListFilter{
	enquiry.AllEnquiries,
	enquiry.ListFilter(enquiry.Waiting),
	enquiry.ListFilter(enquiry.Answered),
	enquiry.Advances,
	enquiry.ListFilter(enquiry.Booked),
	enquiry.ListFilter(enquiry.Lost),
	enquiry.ListFilter(enquiry.Junk),
}

func (s Screen) filterText(filter enquiry.ListFilter) string {
	switch filter {
	case enquiry.AllEnquiries:
		return s.Translate("All")
	case enquiry.Advances:
		return s.Translate("Advances")
	}
	return s.statusText(enquiry.Status(filter))
}

// KeepParam is in the list's address once for each place of enquiry.ListQuery.Kept.
const KeepParam = "keep"

// maxKeptPlaces keeps the address short enough for any proxy. The rows that were marked first are let go first.
const maxKeptPlaces = 100

// listAddress returns the address of the list's first page.
func listAddress(filter enquiry.ListFilter, search string) string {
	return AddressWith("/edit/enquiries", "status", string(filter), "q", search)
}

func (l EnquiryList) address(after enquiry.Place, kept []enquiry.Place) string {
	address := listAddress(l.Query.Filter, l.Query.Search)
	if after != (enquiry.Place{}) {
		address = AddParam(address, "after", after.String())
	}
	for _, place := range kept[max(len(kept)-maxKeptPlaces, 0):] {
		address = AddParam(address, KeepParam, place.String())
	}
	return address
}

// nextPage returns the address of the next page, or "" if this page is the last.
func (l EnquiryList) nextPage() string {
	if !l.HasMore {
		return ""
	}
	return l.address(l.Rows[len(l.Rows)-1].Place, l.Query.Kept)
}

// addressKeeping returns the address of this page, on which one more row stays in its place however it is marked.
func (l EnquiryList) addressKeeping(place enquiry.Place) string {
	kept := l.Query.Kept
	if !slices.Contains(kept, place) {
		kept = append(slices.Clone(kept), place)
	}
	return l.address(l.Query.After, kept)
}
