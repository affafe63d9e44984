package enquiry

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Plan is one version of a stay: its dates, who sleeps in which kind of tent, and what it costs.
// The owner's plan stands beside the Fields that the guest sent, and never replaces them.
type Plan struct {
	Checkin  string `json:"checkin"`
	Checkout string `json:"checkout"`
	// Parts has one item for each kind of tent. It is never empty.
	Parts []Part      `json:"tents"`
	Lines []AddedLine `json:"lines,omitempty"`
	// AgreedTotal replaces the sum of the quotes and the lines. It is nil if there is none, because 0 is a free stay.
	AgreedTotal *int `json:"agreed_total,omitempty"`
}

// Part is the part of a party that sleeps in one kind of tent. Its texts have the same meaning as those of Fields.
type Part struct {
	Tent     string `json:"tent"` // It is the name that the tent had when it was chosen, or "" if none is chosen yet.
	TentID   string `json:"tent_id,omitempty"`
	Adults   string `json:"adults,omitempty"`
	Guests   string `json:"guests,omitempty"`
	Children string `json:"children,omitempty"`
	Tents    string `json:"tents,omitempty"`
	// Quotes has the chosen tent's quote, or a quote for each tent while none is chosen. It may be empty.
	Quotes []tariff.Quote `json:"quotes,omitempty"`
}

// AddedLine is something that the owner charges for besides the tents.
type AddedLine struct {
	Name     string `json:"name"` // It is the name of an extra in the main language, or the owner's own words.
	Quantity int    `json:"quantity"`
	Price    int    `json:"price"` // It is the price of one, in rupees, and includes the tax.
}

// Amount returns what the line adds to the total.
func (l AddedLine) Amount() int { return l.Quantity * l.Price }

// NewPart returns the part that the tent and the party of a form describe. It has no quotes yet.
func NewPart(site *content.Site, f Fields) Part {
	part := Part{Adults: f.Adults, Guests: f.Guests, Children: f.Children, Tents: f.Tents}
	if tent, ok := site.Tent(f.Tent); ok {
		part.Tent = tent.MainName()
		part.TentID = lastingID(tent)
	}
	return part
}

// CurrentPlan returns the owner's version of the stay. If there is none, it returns what the guest asked for.
func (e Enquiry) CurrentPlan() Plan {
	if e.Plan != nil {
		return *e.Plan
	}
	part := Part{Adults: e.Adults, Guests: e.Guests, Children: e.Children, Tents: e.Tents, Quotes: e.Estimate}
	// The guest may have sent a name that is no tent's. The estimate is then for other tents.
	isQuotedAlone := len(e.Estimate) == 1 && strings.EqualFold(e.Estimate[0].Tent, e.Tent)
	if e.TentID != "" || isQuotedAlone || len(e.Estimate) == 0 {
		part.Tent = e.Tent
		part.TentID = e.TentID
	}
	return Plan{Checkin: e.Checkin, Checkout: e.Checkout, Parts: []Part{part}}
}

// Stay returns the dates, as far as they are known.
func (p Plan) Stay() calendar.Stay { return calendar.StayOf(p.Checkin, p.Checkout) }

// Total returns what the stay costs. There is no total while a part lacks a tent or a quote, unless one was agreed.
func (p Plan) Total() (total int, isKnown bool) {
	if p.AgreedTotal != nil {
		return *p.AgreedTotal, true
	}
	return p.ComputedTotal()
}

// ComputedTotal returns the sum of the quotes and the added lines, whatever total was agreed.
func (p Plan) ComputedTotal() (total int, isKnown bool) {
	for _, part := range p.Parts {
		quote, isQuoted := part.Quote()
		if !isQuoted {
			return 0, false
		}
		total += quote.Total
	}
	return total + p.LinesTotal(), true
}

// LinesTotal returns the sum of the added lines.
func (p Plan) LinesTotal() (total int) {
	for _, line := range p.Lines {
		total += line.Amount()
	}
	return total
}

// HasAllTents reports whether a tent is chosen for every part of the party.
func (p Plan) HasAllTents() bool {
	return !slices.ContainsFunc(p.Parts, func(part Part) bool { return !part.HasTent() })
}

// IsSameStay reports whether two plans have the same dates, tents, parties and added lines. It ignores the quotes and
// the agreed total.
func (p Plan) IsSameStay(other Plan) bool {
	hasSameParts := slices.EqualFunc(p.Parts, other.Parts, func(a, b Part) bool {
		return a.hasSameTent(b) && a.hasSameParty(b)
	})
	return p.Stay() == other.Stay() && hasSameParts && slices.Equal(p.Lines, other.Lines)
}

// HasTent reports whether a tent is chosen.
func (p Part) HasTent() bool { return p.Tent != "" }

// Quote returns the quote of the chosen tent.
func (p Part) Quote() (tariff.Quote, bool) {
	if !p.HasTent() || len(p.Quotes) != 1 {
		return tariff.Quote{}, false
	}
	return p.Quotes[0], true
}

// Fields returns the tent and the party as a form would have them. The tent is its id, if it has one.
func (p Part) Fields() Fields {
	return Fields{Tent: p.tentKey(), Adults: p.Adults, Guests: p.Guests, Children: p.Children, Tents: p.Tents}
}

func (p Part) tentKey() string { return cmp.Or(p.TentID, p.Tent) }

func (p Part) hasSameTent(other Part) bool {
	if p.TentID != "" && other.TentID != "" {
		return p.TentID == other.TentID
	}
	return strings.EqualFold(p.Tent, other.Tent)
}

func (p Part) hasSameParty(other Part) bool {
	hasSameTents := parseCount(p.Tents) == parseCount(other.Tents)
	hasSameChildren := slices.Equal(splitAges(p.Children), splitAges(other.Children))
	return p.guestCount() == other.guestCount() && hasSameChildren && hasSameTents
}

// guestCount returns the number of guests. If nobody has given one, it is the number that the tariff has priced.
func (p Part) guestCount() int {
	if quote, isQuoted := p.Quote(); isQuoted && p.Guests == "" {
		return quote.Guests
	}
	return parseCount(p.Guests)
}
