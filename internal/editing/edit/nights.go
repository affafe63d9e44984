package edit

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// MarkNights is the Edit that makes some nights sold out, or open again. It says what the nights are to be, and not
// what the list in the file is to be, so it keeps whatever somebody else has changed meanwhile.
type MarkNights struct {
	Nights  []calendar.Day
	Tent    string // It is the result of TentKey, or "" for all tents.
	SoldOut bool

	// Refusal is set in the Edit of an Outcome if one of the nights cannot be marked. It gives the reason.
	Refusal *tariff.MarkingRefusal `json:"-"`
}

// TentKey returns the text by which a screen refers to a tent, and which stays with that tent when the tents are
// reordered. Site.Tent finds the tent by it.
func TentKey(tent content.Tent) string {
	if tent.HasLastingID() {
		return string(tent.ID)
	}
	return tent.MainName()
}

func (m MarkNights) merge(saver *Saver, current *State) change {
	return MarkTents{m}.merge(saver, current)
}

// MarkTents is the Edit that makes several markings, in their order, as one save. If one is refused, none is made.
type MarkTents []MarkNights

func (markings MarkTents) merge(saver *Saver, current *State) change {
	if !current.hasReadableNights() {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	today := current.Site.Today(saver.Now())
	list := current.soldOutList()
	for _, m := range markings {
		marking := tariff.Marking{Nights: m.Nights, Tent: tariff.AllTents, SoldOut: m.SoldOut}
		if m.Tent != "" {
			tent, found := saver.FindTent(current.Site, m.Tent)
			if !found {
				return refuse("", validation.TentGoneMeanwhile, "tent", m.Tent)
			}
			marking.Tent = tariff.TentID(tent.ID)
		}
		list, m.Refusal = list.Mark(marking, content.Tariffs(current.Site.Tents), today)
		if m.Refusal != nil {
			c := refuse("", validation.NightCannotBeMarked, "night", m.Refusal.Night)
			c.rebased = m
			return c
		}
	}
	return current.changeNights(list, today)
}

// hasReadableNights reports whether the sold-out periods and their tents mean what the owner meant.
func (s *State) hasReadableNights() bool {
	return s.Site != nil && !slices.ContainsFunc(s.Problems.Errors(), func(p validation.Problem) bool {
		isAboutNights := strings.HasPrefix(p.Path, soldOutPath) || p.Keys() == "tents.uses"
		return p.File == s.Source.Site && isAboutNights
	})
}

// FindTent finds a tent by its key, or by an id that the tent had before the owner changed its address.
func (f Folder) FindTent(site *content.Site, key string) (content.Tent, bool) {
	if tent, found := site.Tent(key); found {
		return tent, true
	}
	ledger := f.readLedger()
	for _, tent := range site.Tents {
		if slices.Contains(ledger.formerIDs(string(tent.ID)), key) {
			return tent, true
		}
	}
	return content.Tent{}, false
}

// soldOutList returns the sold-out periods, each with its place in the site file.
func (s *State) soldOutList() tariff.SoldOutList {
	lines := strings.Split(s.Text(s.Source.Site), "\n")
	var list tariff.SoldOutList
	for i, item := range s.Site.Tree().At(soldOutPath).Items() {
		entry := tariff.SoldOutEntry{SoldOut: s.Site.Rates.SoldOut[i], Origin: item.Origin}
		entry.HasComment = hasComment(lines, item)
		list = append(list, entry)
	}
	return list
}

// hasComment reports whether there is a comment on the lines of a list item, or on the line above the item.
func hasComment(lines []string, item *yamltree.Node) bool {
	if item.Line < 2 || item.Line > len(lines) {
		return false
	}
	if lineAbove := lines[item.Line-2]; strings.HasPrefix(strings.TrimSpace(lineAbove), "#") {
		return true
	}
	ownLines := lines[item.Line-1 : min(lastLine(item), len(lines))]
	return slices.ContainsFunc(ownLines, func(line string) bool { return strings.Contains(line, " #") })
}

func lastLine(node *yamltree.Node) int {
	last := node.Line
	for _, child := range slices.Concat(node.List, node.Fields) {
		last = max(last, lastLine(child))
	}
	return last
}

// changeNights returns the change that gives the site file a list of sold-out periods. If no coming night differs,
// it changes nothing, so that dropping past nights is never a save of its own.
func (s *State) changeNights(list tariff.SoldOutList, today calendar.Day) change {
	changes := tariff.SoldOutChanges(s.Site.Rates.SoldOut, list.Periods(), content.Tariffs(s.Site.Tents), today)
	if len(changes) == 0 {
		return change{}
	}
	tree := s.tree(s.Source.Site)
	items := &yamltree.Node{}
	for _, entry := range list {
		items.List = append(items.List, s.soldOutItem(entry, tree.At(soldOutPath).ItemAt(entry.Origin)))
	}
	c := s.changeSite(tree.With(soldOutPath, items))
	c.nights = describeNights(s.Site, changes)
	return c
}

// soldOutItem returns the list item for an entry. old is the item that the entry came from, or nil. The values that
// have not changed stay as the owner has typed them.
func (s *State) soldOutItem(entry tariff.SoldOutEntry, old *yamltree.Node) *yamltree.Node {
	item := &yamltree.Node{}
	var was tariff.SoldOut
	if old != nil {
		item = old
		was = s.Site.Rates.SoldOut[s.soldOutIndex(old.Origin)]
	}
	if entry.From != was.From {
		item = item.With("from", textNode(entry.From.String()))
	}
	if entry.To != was.To {
		item = item.With("to", textNode(entry.To.String()))
	}
	if slices.Equal(entry.Tents, was.Tents) {
		return item
	}
	keys := tentKeys(s.Site)
	ticks := &yamltree.Node{}
	for _, id := range entry.Tents {
		tick := textNode(keys[content.Slug(id)])
		if i := slices.Index(was.Tents, id); i >= 0 {
			tick = item.Field("tents").Items()[i]
		}
		ticks.List = append(ticks.List, tick)
	}
	return item.With("tents", ticks)
}

// soldOutIndex returns the index in Rates.SoldOut of the item that has an Origin.
func (s *State) soldOutIndex(origin int) int {
	items := s.Site.Tree().At(soldOutPath).Items()
	return slices.IndexFunc(items, func(item *yamltree.Node) bool { return item.Origin == origin })
}
