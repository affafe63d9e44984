package tariff

import (
	"cmp"
	"math/big"
	"slices"

	"camp/internal/pricing/calendar"
)

// Quote is what a party would pay for a stay in one kind of tent. It is stored as JSON, in which one from an
// earlier release has only the first four fields.
type Quote struct {
	Tent   string `json:"tent"` // its name
	Nights int    `json:"nights"`
	Total  int    `json:"total"` // rupees, with the tax
	Tax    int    `json:"tax"`

	Tents    int    `json:"tents,omitempty"`
	Guests   int    `json:"guests,omitempty"`
	Unpriced int    `json:"unpriced_children,omitempty"` // for whom the owner has no price
	Lines    []Line `json:"lines,omitempty"`             // they add up to the total
}

// Kind is what a line is for.
type Kind string

// The kinds, in the order of a quote.
const (
	TentNights  Kind = "tent"
	GuestNights Kind = "guest"
	Single      Kind = "single"
	ExtraAdult  Kind = "extra_adult"
	Child       Kind = "child"
	FreeChild   Kind = "free_child"
	Required    Kind = "extra"
	ChildsExtra Kind = "extra_child"
	Tax         Kind = "tax"
)

var kindOrder = []Kind{TentNights, GuestNights, Single, ExtraAdult, Child, FreeChild, Required, ChildsExtra, Tax}

// Line is so many of one thing, on each of so many nights.
type Line struct {
	Kind    Kind    `json:"kind"`
	Name    string  `json:"name,omitempty"`  // of the season or the extra
	UpTo    int     `json:"up_to,omitempty"` // the age of a child's band
	Percent float64 `json:"percent,omitempty"`
	Price   int     `json:"price,omitempty"` // of one, for one night
	Count   int     `json:"count,omitempty"`
	Nights  int     `json:"nights,omitempty"`
	Amount  int     `json:"amount"`
}

// exactAmount is in ten-thousandths of a rupee, in which a Percent of a price is whole.
type exactAmount int64

const hundredPercent = 100_00 // a Percent of 100

func toExact[T Rupees | Charge](price T) exactAmount { return exactAmount(price) * hundredPercent }

// Quote prices a stay, which must have at least one night, or says why it cannot.
func (r Rates) Quote(tent Tent, stay calendar.Stay, party Party) (Quote, Refusal) {
	if refusal := r.DateRefusal(tent, stay); refusal.Reason != "" {
		return Quote{}, refusal
	}
	q := Quote{Tent: tent.Name, Nights: stay.Nights(), Guests: cmp.Or(party.Guests, tent.IncludedGuests())}
	if q.Guests > MaxPeople {
		return Quote{}, Refusal{Reason: TooManyPeople, Limit: MaxPeople}
	}
	placed, adults, placeless := r.classifyParty(q.Guests, party.Children)
	q.Tents = max(party.Tents, (len(placed)+tent.Capacity()-1)/tent.Capacity(), 1)
	if adults < q.Tents || q.Guests < len(party.Children) {
		return Quote{}, Refusal{Reason: TooFewAdults, Limit: q.Tents}
	}

	var b bill
	for night := range q.Nights {
		day := stay.Checkin.Add(night)
		rate := r.Night(tent, day, q.Nights)
		for _, people := range assignToTents(placed, q.Tents) {
			sum := r.chargeTent(&b, tent, rate, people) + r.chargeRequiredExtras(&b, day, people)
			if percent := r.slabPercent(sum); percent > 0 {
				b.addTax(percent, sum)
			}
		}
		b.endNight()
	}
	if len(r.Children) == 0 {
		q.Unpriced = placeless
	} else if placeless > 0 {
		b.rows = append(b.rows, billRow{Line: Line{Kind: FreeChild, Count: placeless}})
	}
	q.Lines, q.Total, q.Tax = b.lines()
	return q, Refusal{}
}

// chargeTent is one tent's night, without extras.
func (r Rates) chargeTent(b *bill, tent Tent, night Night, people []person) (sum exactAmount) {
	line, forTwo := Line{Kind: TentNights}, night.Rate
	if night.Season != nil {
		line.Name = night.Season.Name
	}
	if r.Per == PerGuest {
		line.Kind, forTwo = GuestNights, 2*night.Rate
	}
	if len(people) == 1 && r.SinglePercent > 0 && tent.Capacity() > 1 {
		line.Kind = Single
		return b.add(line, exactAmount(forTwo)*exactAmount(r.SinglePercent))
	}
	if r.Per != PerGuest {
		sum, people = b.add(line, toExact(night.Rate)), people[min(len(people), tent.IncludedGuests()):]
	}
	for _, p := range people {
		switch {
		case p.band != nil:
			sum += b.add(Line{Kind: Child, UpTo: p.band.UpTo}, toExact(p.band.Price))
		case r.Per == PerGuest:
			sum += b.add(line, toExact(night.Rate))
		default:
			sum += b.add(Line{Kind: ExtraAdult}, toExact(r.ExtraAdult))
		}
	}
	return sum
}

func (r Rates) chargeRequiredExtras(b *bill, day calendar.Day, people []person) (sum exactAmount) {
	for _, extra := range r.Extras {
		if !extra.Required || !extra.Contains(day) {
			continue
		}
		payers := people
		if extra.Basis != PerGuest {
			payers = []person{{}}
		}
		for _, p := range payers {
			if p.band != nil && extra.HasChildPrice {
				sum += b.add(Line{Kind: ChildsExtra, Name: extra.Name}, toExact(extra.ChildPrice))
			} else {
				sum += b.add(Line{Kind: Required, Name: extra.Name}, toExact(extra.Price))
			}
		}
	}
	return sum
}

// bill gathers what is charged into lines.
type bill struct{ rows, tonight []billRow }

type billRow struct {
	Line
	price exactAmount
	tax   *big.Int // in exact times whole, which a large party's would not fit in an int64
}

func (b *bill) add(line Line, price exactAmount) exactAmount {
	i := slices.IndexFunc(b.tonight, func(r billRow) bool {
		return r.Kind == line.Kind && r.Name == line.Name && r.UpTo == line.UpTo && r.price == price
	})
	if i < 0 {
		i, b.tonight = len(b.tonight), append(b.tonight, billRow{Line: line, price: price})
	}
	b.tonight[i].Count++
	return price
}

func (b *bill) addTax(percent Percent, sum exactAmount) {
	line := Line{Kind: Tax, Percent: float64(percent) / 100}
	i := slices.IndexFunc(b.rows, func(r billRow) bool { return r.Line == line })
	if i < 0 {
		i, b.rows = len(b.rows), append(b.rows, billRow{Line: line, tax: new(big.Int)})
	}
	b.rows[i].tax.Add(b.rows[i].tax, multiply(sum, int(percent)))
}

func multiply(price exactAmount, n int) *big.Int {
	return new(big.Int).Mul(big.NewInt(int64(price)), big.NewInt(int64(n)))
}

// endNight adds each of the night's rows to that of an earlier night which had the same.
func (b *bill) endNight() {
	for _, tonight := range b.tonight {
		i := slices.IndexFunc(b.rows, func(r billRow) bool {
			r.Nights = 0
			return r == tonight
		})
		if i < 0 {
			i, b.rows = len(b.rows), append(b.rows, tonight)
		}
		b.rows[i].Nights++
	}
	b.tonight = nil
}

// lines rounds the running sum and not each line, so that the total is rounded once and the lines still add up to it.
func (b *bill) lines() (lines []Line, total, tax int) {
	slices.SortStableFunc(b.rows, func(x, y billRow) int {
		return cmp.Or(slices.Index(kindOrder, x.Kind)-slices.Index(kindOrder, y.Kind), cmp.Compare(x.Percent, y.Percent))
	})
	sum := big.NewInt(hundredPercent * hundredPercent / 2)
	for _, r := range b.rows {
		sum.Add(sum, cmp.Or(r.tax, multiply(r.price, r.Count*r.Nights*hundredPercent)))
		r.Price = int((r.price + hundredPercent/2) / hundredPercent)
		r.Amount = int(new(big.Int).Div(sum, big.NewInt(hundredPercent*hundredPercent)).Int64()) - total
		if total += r.Amount; r.Kind == Tax {
			tax += r.Amount
		}
		lines = append(lines, r.Line)
	}
	return lines, total, tax
}
