package content

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// Tent is one kind of tent. Size is in square feet, and 0 when not given.
type Tent struct {
	Name        string        `site:"required"`
	Price       tariff.Rupees `site:"required"`
	Guests      int           // The price is for so many guests.
	MaxGuests   int
	Count       int           // The camp has so many such tents.
	Nights      int           // It makes this entry a package, whose prices are for exactly so many nights.
	Uses        tariff.TentID // A package's guests sleep in this tent.
	Size        int
	Image       Image
	Description string
	Features    []string
	Amenities   []string
	Photos      []Image
	Details     string `site:"markdown"`
	ID          Slug   // By default it is made from the name.

	mainName    string       // It is the name in the main language. It is set only in a translation.
	idIsByPlace bool         // The id has the tent's position in the list, as in tent-2, because the name gave no id.
	usedTent    *tariff.Tent // It is the tent that Uses names.
}

// HasPage reports whether the tent has a page of its own. It does if there is more to show than its card.
func (t Tent) HasPage() bool { return len(t.Photos) > 0 || t.Details != "" }

// HasLastingID reports whether the id stays the same when the tent moves in the list. It does not if it was made from
// the tent's place, as happens for a name in Hindi.
func (t Tent) HasLastingID() bool { return !t.idIsByPlace }

// Path returns the address of the tent's page in the main language.
func (t Tent) Path() string { return "/tent-facilities/" + string(t.ID) }

// MainName returns the name in the main language, which the form posts and the owner reads.
func (t Tent) MainName() string { return cmp.Or(t.mainName, t.Name) }

// Tariff returns what the rates need to know of the tent.
func (t Tent) Tariff() tariff.Tent {
	return tariff.Tent{
		ID:        string(t.ID),
		Name:      t.MainName(),
		Price:     t.Price,
		Guests:    t.Guests,
		MaxGuests: t.MaxGuests,
		Count:     t.Count,
		Nights:    t.Nights,
		Uses:      t.usedTent,
	}
}

// Tariffs returns what the rates need to know of each tent.
func Tariffs(tents []Tent) []tariff.Tent {
	var all []tariff.Tent
	for _, tent := range tents {
		all = append(all, tent.Tariff())
	}
	return all
}

// SquareMetres returns Size to the nearest square metre.
func (t Tent) SquareMetres() int {
	const squareMetresPerSquareFoot = 0.09290304
	return int(float64(t.Size)*squareMetresPerSquareFoot + 0.5)
}

// HasNameOrID reports whether a text is the tent's id or its main name, in any capitals.
func (t Tent) HasNameOrID(idOrName string) bool {
	return strings.EqualFold(idOrName, string(t.ID)) || strings.EqualFold(idOrName, t.MainName())
}

// Tent finds a tent by its id or its name.
func (s *Site) Tent(idOrName string) (Tent, bool) {
	i := slices.IndexFunc(s.Tents, func(t Tent) bool { return t.HasNameOrID(idOrName) })
	if i < 0 {
		return Tent{}, false
	}
	return s.Tents[i], true
}

// Slug is a name that can stand in an address as it is.
type Slug string

var (
	slugShape = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	slugWord  = regexp.MustCompile(`[a-z0-9]+`)
)

// UnmarshalText reads words of Latin letters and digits that are joined by hyphens, and puts them in lower case.
func (s *Slug) UnmarshalText(text []byte) error {
	slug := strings.ToLower(string(text))
	if !slugShape.MatchString(slug) {
		return validation.New(validation.NotASlug, "value", text)
	}
	*s = Slug(slug)
	return nil
}

// SlugOf makes a slug from the Latin letters and the digits of a name. It returns "" for a name in Hindi.
func SlugOf(name string) string {
	return strings.Join(slugWord.FindAllString(strings.ToLower(name), -1), "-")
}

// assignTentIDs gives an id to each tent that has none, and refuses two tents with the same name or id.
func (s *Site) assignTentIDs(problems *validation.Problems) {
	for i, node := range s.tree.Field("tents").Items() {
		tent := &s.Tents[i]
		for _, earlier := range s.Tents[:i] {
			if tent.Name != "" && strings.EqualFold(earlier.Name, tent.Name) {
				problems.AddError(node.Field("name").Position, validation.TentNamedTwice, "name", tent.Name)
			}
		}
		if tent.ID == "" {
			tent.ID = s.freeID(i)
			tent.idIsByPlace = string(tent.ID) != SlugOf(tent.Name)
		} else if s.otherTentIsCalled(string(tent.ID), i) {
			problems.AddError(node.Field("id").Position, validation.TentIDTaken, "id", tent.ID)
		}
	}
}

// freeID makes an id from the name of the tent at an index. It adds the tent's place in the list if the name gives no
// id, as in Hindi, or gives an id that is taken.
func (s *Site) freeID(index int) Slug {
	place := index + 1
	id := SlugOf(s.Tents[index].Name)
	if id == "" {
		id = fmt.Sprint("tent-", place)
	}
	for s.otherTentIsCalled(id, index) {
		id = fmt.Sprint(id, "-", place)
	}
	return Slug(id)
}

// otherTentIsCalled reports whether any tent but the one at ownIndex has a text as its id or its name.
func (s *Site) otherTentIsCalled(id string, ownIndex int) bool {
	for i, tent := range s.Tents {
		if i != ownIndex && tent.HasNameOrID(id) {
			return true
		}
	}
	return false
}
