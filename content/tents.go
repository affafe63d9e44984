package content

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Tent is one kind of tent. Size is in square feet, and 0 when not given.
type Tent struct {
	Name        string        `site:"required"`
	Price       tariff.Rupees `site:"required"`
	Guests      int           // whom the price is for
	MaxGuests   int
	Size        int
	Image       Image
	Description string
	Features    []string
	Amenities   []string
	Photos      []Image
	Details     string `site:"markdown"`
	ID          Slug   // by default from the name

	mainName    string // where Name is a translation
	idIsByPlace bool   // the file gives none, and the name gives none that is free
}

// HasPage reports whether there is more to show than the tent's card.
func (t Tent) HasPage() bool { return len(t.Photos) > 0 || t.Details != "" }

// HasLastingID is false while the id comes from the tent's place in the list, as it does for a name in Hindi.
func (t Tent) HasLastingID() bool { return !t.idIsByPlace }

// Path is the address of that page in the main language.
func (t Tent) Path() string { return "/tent-facilities/" + string(t.ID) }

// MainName is the name in the main language, which the form posts and the owner reads.
func (t Tent) MainName() string { return cmp.Or(t.mainName, t.Name) }

// Tariff is what the rates need to know of the tent.
func (t Tent) Tariff() tariff.Tent {
	return tariff.Tent{ID: string(t.ID), Name: t.MainName(), Price: t.Price, Guests: t.Guests, MaxGuests: t.MaxGuests}
}

// SquareMetres is Size to the nearest square metre.
func (t Tent) SquareMetres() int { return int(float64(t.Size)*0.09290304 + 0.5) }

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

// UnmarshalText reads the name.
func (s *Slug) UnmarshalText(text []byte) error {
	slug := strings.ToLower(string(text))
	if !slugShape.MatchString(slug) {
		return validation.New(validation.NotASlug, "value", text)
	}
	*s = Slug(slug)
	return nil
}

// SlugOf keeps what can stand in an address of a name. That is nothing, in Hindi.
func SlugOf(name string) string {
	return strings.Join(slugWord.FindAllString(strings.ToLower(name), -1), "-")
}

// assignTentIDs gives an id to each tent that has none, and refuses two of one name or id.
func (s *Site) assignTentIDs(root *yamltree.Node, problems *validation.Problems) {
	for i, at := range root.Field("tents").Items() {
		tent := &s.Tents[i]
		for _, earlier := range s.Tents[:i] {
			if tent.Name != "" && strings.EqualFold(earlier.Name, tent.Name) {
				problems.AddError(at.Field("name").Position, validation.TentNamedTwice, "name", tent.Name)
			}
		}
		if tent.ID == "" {
			tent.ID = s.freeID(i)
			tent.idIsByPlace = string(tent.ID) != SlugOf(tent.Name)
		} else if s.otherTentIsCalled(string(tent.ID), i) {
			problems.AddError(at.Field("id").Position, validation.TentIDTaken, "id", tent.ID)
		}
	}
}

// freeID makes an id from a tent's name. It adds the tent's place where the name gives none, as in Hindi, or a taken one.
func (s *Site) freeID(i int) Slug {
	id := SlugOf(s.Tents[i].Name)
	if id == "" {
		id = fmt.Sprint("tent-", i+1)
	}
	for s.otherTentIsCalled(id, i) {
		id = fmt.Sprint(id, "-", i+1)
	}
	return Slug(id)
}

func (s *Site) otherTentIsCalled(id string, own int) bool {
	for i, tent := range s.Tents {
		if i != own && tent.HasNameOrID(id) {
			return true
		}
	}
	return false
}
