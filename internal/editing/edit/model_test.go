package edit

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// The model knows each tent by a serial number, which is kept in its size and so owes nothing to names, ids or
// positions. A season price ends in the serial number of the tent that it was given to, and so does the year of a
// sold-out night.

const modelSite = `tents:
  - {name: Premium Tent, price: 5000, size: 1}
  - {name: Deluxe Tent, price: 5000, size: 2}
  - {name: शाही टेंट, price: 5000, size: 3}
rates:
  seasons:
    - {name: Winter, from: 1 January, to: 9 January, prices: {Premium Tent: 5001, शाही टेंट: 5003}}
  sold_out:
    - {from: 1 March 2102, to: 1 March 2102, tents: [Deluxe Tent]}
`

var modelNames = []string{"Premium Tent", "Deluxe Tent", "Standard Tent", "Dome Tent", "शाही टेंट", "छोटा टेंट"}

type model struct {
	*testCamp
	random  *rand.Rand
	counter int            // makes serial numbers, days and typed names
	serial  int            // of the newest tent
	ownerOf map[string]int // the tent that has had each id
	counts  map[string]int // of what has happened
}

// tentRate is a season price or a sold-out night, with the tent that has it.
type tentRate struct {
	what   string
	serial int
}

// rates fails the test if any is with another tent than it was given to.
func (m *model) rates() []tentRate { return m.ratesIn(m.site()) }

func (m *model) ratesIn(site *content.Site) (all []tentRate) {
	serialOf := func(id string) int {
		tent, _ := site.Tent(id)
		return tent.Size
	}
	for _, season := range site.Rates.Seasons {
		for id, price := range season.Prices {
			if int(price)%100 != serialOf(id) {
				m.t.Fatalf("%s has the price %d:\n%s", id, price, m.read("site.yaml"))
			}
			all = append(all, tentRate{fmt.Sprint(season.Name, " ", int(price)), serialOf(id)})
		}
	}
	for _, nights := range site.Rates.SoldOut {
		if len(nights.Tents) != 1 || nights.From.Year%100 != serialOf(string(nights.Tents[0])) {
			m.t.Fatalf("%v are sold out on %s:\n%s", nights.Tents, nights.From, m.read("site.yaml"))
		}
		all = append(all, tentRate{nights.From.ISO(), nights.From.Year % 100})
	}
	return all
}

func (m *model) next() int {
	m.counter++
	return m.counter
}

func (m *model) pick(n int) int { return m.random.IntN(n) }

// modelForm has a form open, which shows the site as it was then.
type modelForm struct {
	*openedForm
	site *content.Site
}

func (m *model) openRandomForm() *modelForm {
	keys := []string{"tents", "tents", "rates.seasons", "rates.sold_out"}
	return &modelForm{m.open(keys[m.pick(len(keys))]), m.site()}
}

// fill makes a change in the form. It returns what the change gives, and what it may take away.
func (m *model) fill(p *modelForm) (gives *tentRate, mayLose func(tentRate) bool) {
	tents := p.site.Tents
	i := m.pick(len(tents))
	tent := tents[i]
	nothing := func(tentRate) bool { return false }

	switch p.form.Keys[0] {
	case "rates.seasons":
		at := m.pick(len(p.site.Rates.Seasons) + 1)
		path := fmt.Sprint("rates.seasons.", at)
		name := fmt.Sprint("Season ", m.next())
		if at == len(p.site.Rates.Seasons) {
			day := calendar.Day{Year: 2030, Month: 1, Day: 1}.Add(m.counter).ISO()
			p.pressListButton("add rates.seasons").set(path+".name", name, path+".from", day, path+".to", day)
		} else {
			name = p.site.Rates.Seasons[at].Name
		}
		price := 5000 + 100*m.pick(40) + tent.Size
		p.set(path+".prices."+tent.Name, strconv.Itoa(price))
		if at < len(p.site.Rates.Seasons) && int(p.site.Rates.Seasons[at].Prices[string(tent.ID)]) == price {
			return nil, nothing
		}
		return &tentRate{
			fmt.Sprint(name, " ", price),
			tent.Size,
		}, func(g tentRate) bool { return g.serial == tent.Size && strings.HasPrefix(g.what, name+" ") }
	case "rates.sold_out":
		count := len(p.site.Rates.SoldOut)
		if count > 0 && m.pick(3) == 0 {
			at := m.pick(count)
			p.pressListButton(fmt.Sprint("remove rates.sold_out.", at))
			return nil, func(g tentRate) bool { return g.what == p.site.Rates.SoldOut[at].From.ISO() }
		}
		path := fmt.Sprint("rates.sold_out.", count)
		day := calendar.Day{Year: 2100 + tent.Size, Month: 1, Day: 1}.Add(m.next() % 360).ISO()
		p.pressListButton("add rates.sold_out").set(path+".from", day, path+".to", day).tick(path+".tents", tent.Name)
		return &tentRate{day, tent.Size}, nothing
	}

	// One save renames two tents, removes one, adds one and moves one, or does some of that.
	count, removed := len(tents), 0
	if other := m.pick(count); m.pick(2) == 0 {
		p.set(
			fmt.Sprint("tents.", i, ".name"),
			tents[other].Name,
			fmt.Sprint("tents.", other, ".name"),
			modelNames[m.pick(len(modelNames))],
		)
	}
	if count > 2 && m.pick(3) == 0 {
		p.pressListButton(fmt.Sprint("remove tents.", i))
		removed = tent.Size
		count--
	}
	if count < 5 && m.pick(2) == 0 {
		m.serial++
		path := fmt.Sprint("tents.", count)
		p.pressListButton("add tents").
			set(path+".name", modelNames[m.pick(len(modelNames))], path+".price", "5000", path+".size", strconv.Itoa(m.serial))
	}
	if m.pick(2) == 0 {
		p.pressListButton(fmt.Sprint("down tents.", m.pick(count)))
	}
	return nil, func(g tentRate) bool { return g.serial == removed }
}

// saveRandomChange presses Save, and again after warnings. After an error it gives up, as the owner is then asked.
func (m *model) saveRandomChange(p *modelForm) {
	before := m.rates()
	gives, mayLose := m.fill(p)
	outcome := p.trySave()
	if !outcome.Saved && len(outcome.Problems.Errors()) == 0 {
		outcome = p.trySave()
	}
	after := m.rates()
	if !outcome.Saved {
		m.counts[string(outcome.Problems[0].Reason.Code)]++
		mayLose = func(tentRate) bool { return false }
	} else {
		m.counts["saved"]++
		if gives != nil && !slices.Contains(after, *gives) {
			m.t.Fatalf("%v is saved, but is not there:\n%s", *gives, m.read("site.yaml"))
		}
	}
	m.wantKept(before, after, mayLose)
}

func (m *model) wantKept(before, after []tentRate, mayLose func(tentRate) bool) {
	for _, g := range before {
		if !slices.Contains(after, g) && !mayLose(g) {
			m.t.Fatalf("%v is lost:\n%s", g, m.read("site.yaml"))
		}
	}
}

// undoRandomSave may take away only what the save had given.
func (m *model) undoRandomSave() {
	history := m.History()
	if len(history) == 0 {
		return
	}
	entry := history[m.pick(min(len(history), 5))]
	before := m.rates()
	earlier := m.ratesInHistory(entry, "before")
	saved := m.ratesInHistory(entry, "after")
	if m.press(Undo{entry.ID}).Saved {
		m.counts["undone"]++
	}
	m.wantKept(
		before,
		m.rates(),
		func(g tentRate) bool { return !slices.Contains(earlier, g) && slices.Contains(saved, g) },
	)
}

// ratesInHistory reads the site file as the history has it, "before" or "after" a save.
func (m *model) ratesInHistory(entry HistoryEntry, version string) []tentRate {
	data, err := os.ReadFile(m.versionPath(entry, 0, version))
	m.must(err)
	site, _ := content.Parse(data)
	return m.ratesIn(site)
}

// editRandomly changes the file as a careful person does: with new names, and with every use of a tent's name kept right.
func (m *model) editRandomly() {
	site := m.site()
	tree := site.Tree()
	tents := tree.Field("tents").Items()
	i := m.pick(len(tents))
	tent := site.Tents[i]
	hasID := !tents[i].Field("id").IsEmpty()
	removed := 0
	rename := func(to string) {
		tree = mapTentUses(tree, func(use tentUse) string {
			if tent.HasNameOrID(use.key) && (to == "" || !hasID || use.key == tent.Name) {
				return to
			}
			return use.key
		})
	}
	name := fmt.Sprint("Typed ", m.next())
	switch kind := m.pick(4); {
	case kind == 0:
		tents[i] = tents[i].With("name", textNode(name))
		rename(name)
	case kind == 1 && len(tents) > 2:
		tents = slices.Delete(tents, i, i+1)
		removed = tent.Size
		rename("")
	case kind == 2 && len(tents) < 5:
		m.serial++
		added := new(
			yamltree.Node,
		).With("name", textNode(name)).
			With("price", textNode("5000")).
			With("size", textNode(strconv.Itoa(m.serial)))
		tents = slices.Insert(tents, i, added)
	default:
		slices.Reverse(tents)
	}
	before := m.rates()
	data, err := yamltree.Site.Write(
		"site.yaml",
		[]byte(m.read("site.yaml")),
		tree.With("tents", &yamltree.Node{List: tents}),
	)
	m.must(err)
	m.write("site.yaml", string(data))
	m.wantKept(before, m.rates(), func(g tentRate) bool { return g.serial == removed })
}

// checkIDs fails the test if an id that is written down has passed from one tent to another.
func (m *model) checkIDs() {
	site := m.site()
	m.must(m.RememberTents(site)) // A server does that whenever it shows new files.
	for i, item := range site.Tree().Field("tents").Items() {
		id := item.Field("id").Text
		if owner, known := m.ownerOf[id]; known && id != "" && owner != site.Tents[i].Size {
			m.t.Fatalf("%s was the id of tent %d:\n%s", id, owner, m.read("site.yaml"))
		}
		m.ownerOf[id] = site.Tents[i].Size
	}
}

func TestEveryPriceAndSoldOutNightStaysWithItsTent(t *testing.T) {
	counts := map[string]int{}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &model{
				testCamp: newCamp(t, modelSite),
				random:   rand.New(rand.NewPCG(seed, 1)),
				serial:   3,
				ownerOf:  map[string]int{},
				counts:   counts,
			}
			phones := []*modelForm{m.openRandomForm(), m.openRandomForm()}
			for range 40 {
				switch step := m.pick(8); step {
				case 0:
					m.editRandomly()
				case 1:
					m.undoRandomSave()
				default:
					m.saveRandomChange(phones[step%2])
					phones[step%2] = m.openRandomForm()
				}
				m.checkIDs()
			}
		})
	}
	t.Log(counts)
	for _, happening := range []string{"saved", "undone", string(validation.ItemGoneMeanwhile), string(validation.TentGoneMeanwhile)} {
		if counts[happening] < 3 {
			t.Errorf("%s has happened only %d times", happening, counts[happening])
		}
	}
}
