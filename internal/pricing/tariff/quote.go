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

var kinds = []Kind{TentNights, GuestNights, Single, ExtraAdult, Child, FreeChild, Required, ChildsExtra, Tax}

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

// exact is in ten-thousandths of a rupee, in which a Percent of a price is whole.
type exact int64

const whole = 100_00 // a Percent of 100

func exactly[T Rupees | Charge](price T) exact { return exact(price) * whole }

// Quote prices a stay, which must have at least one night, or says why it cannot.
func (r Rates) Quote(tent Tent, stay calendar.Stay, party Party) (Quote, Refusal) {
	if refusal := r.DateRefusal(tent, stay); refusal.Reason != "" {
		return Quote{}, refusal
	}
	q := Quote{Tent: tent.Name, Nights: stay.Nights(), Guests: cmp.Or(party.Guests, tent.IncludedGuests())}
	if q.Guests > MaxPeople {
		return Quote{}, Refusal{Reason: TooManyPeople, Limit: MaxPeople}
	}
	placed, adults, placeless := r.split(q.Guests, party.Children)
	q.Tents = max(party.Tents, (len(placed)+tent.Capacity()-1)/tent.Capacity(), 1)
	if adults < q.Tents || q.Guests < len(party.Children) {
		return Quote{}, Refusal{Reason: TooFewAdults, Limit: q.Tents}
	}

	var b bill
	for night := range q.Nights {
		day := stay.Checkin.Add(night)
		rate := r.Night(tent, day, q.Nights)
		for _, people := range deal(placed, q.Tents) {
			sum := r.rent(&b, tent, rate, people) + r.requiredExtras(&b, day, people)
			if percent := r.taxOn(sum); percent > 0 {
				b.addTax(percent, sum)
			}
		}
		b.endNight()
	}
	if len(r.Children) == 0 {
		q.Unpriced = placeless
	} else if placeless > 0 {
		b.rows = append(b.rows, row{Line: Line{Kind: FreeChild, Count: placeless}})
	}
	q.Lines, q.Total, q.Tax = b.lines()
	return q, Refusal{}
}

// rent is one tent's night, without extras.
func (r Rates) rent(b *bill, tent Tent, night Night, people []person) (sum exact) {
	line, forTwo := Line{Kind: TentNights}, night.Rate
	if night.Season != nil {
		line.Name = night.Season.Name
	}
	if r.Per == PerGuest {
		line.Kind, forTwo = GuestNights, 2*night.Rate
	}
	if len(people) == 1 && r.SinglePercent > 0 && tent.Capacity() > 1 {
		line.Kind = Single
		return b.add(line, exact(forTwo)*exact(r.SinglePercent))
	}
	if r.Per != PerGuest {
		sum, people = b.add(line, exactly(night.Rate)), people[min(len(people), tent.IncludedGuests()):]
	}
	for _, p := range people {
		switch {
		case p.band != nil:
			sum += b.add(Line{Kind: Child, UpTo: p.band.UpTo}, exactly(p.band.Price))
		case r.Per == PerGuest:
			sum += b.add(line, exactly(night.Rate))
		default:
			sum += b.add(Line{Kind: ExtraAdult}, exactly(r.ExtraAdult))
		}
	}
	return sum
}

func (r Rates) requiredExtras(b *bill, day calendar.Day, people []person) (sum exact) {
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
				sum += b.add(Line{Kind: ChildsExtra, Name: extra.Name}, exactly(extra.ChildPrice))
			} else {
				sum += b.add(Line{Kind: Required, Name: extra.Name}, exactly(extra.Price))
			}
		}
	}
	return sum
}

// bill gathers what is charged into lines.
type bill struct{ rows, tonight []row }

type row struct {
	Line
	price exact
	tax   *big.Int // in exact times whole, which a large party's would not fit in an int64
}

func (b *bill) add(line Line, price exact) exact {
	i := slices.IndexFunc(b.tonight, func(r row) bool {
		return r.Kind == line.Kind && r.Name == line.Name && r.UpTo == line.UpTo && r.price == price
	})
	if i < 0 {
		i, b.tonight = len(b.tonight), append(b.tonight, row{Line: line, price: price})
	}
	b.tonight[i].Count++
	return price
}

func (b *bill) addTax(percent Percent, sum exact) {
	line := Line{Kind: Tax, Percent: float64(percent) / 100}
	i := slices.IndexFunc(b.rows, func(r row) bool { return r.Line == line })
	if i < 0 {
		i, b.rows = len(b.rows), append(b.rows, row{Line: line, tax: new(big.Int)})
	}
	b.rows[i].tax.Add(b.rows[i].tax, times(sum, int(percent)))
}

func times(price exact, n int) *big.Int {
	return new(big.Int).Mul(big.NewInt(int64(price)), big.NewInt(int64(n)))
}

// endNight adds each of the night's rows to that of an earlier night which had the same.
func (b *bill) endNight() {
	for _, tonight := range b.tonight {
		i := slices.IndexFunc(b.rows, func(r row) bool {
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
	slices.SortStableFunc(b.rows, func(x, y row) int {
		return cmp.Or(slices.Index(kinds, x.Kind)-slices.Index(kinds, y.Kind), cmp.Compare(x.Percent, y.Percent))
	})
	sum := big.NewInt(whole * whole / 2)
	for _, r := range b.rows {
		sum.Add(sum, cmp.Or(r.tax, times(r.price, r.Count*r.Nights*whole)))
		r.Price = int((r.price + whole/2) / whole)
		r.Amount = int(new(big.Int).Div(sum, big.NewInt(whole*whole)).Int64()) - total
		if total += r.Amount; r.Kind == Tax {
			tax += r.Amount
		}
		lines = append(lines, r.Line)
	}
	return lines, total, tax
}
