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

// This test makes random saves, undos and changes by hand, and checks that every season price, weekend price, offer,
// package and sold-out night stays with its tent.
//
// The model recognises each tent by a serial number. The number is stored as the tent's size, so it does not depend on
// names, ids or positions. A season price ends in the serial number of the tent that it was given to, and so does the
// year of a sold-out night. An offer's per cent and a package's count are the serial number of their tent.

const modelSite = `tents:
  - {name: Premium Tent, price: 5000, size: 1}
  - {name: Deluxe Tent, price: 5000, size: 2}
  - {name: शाही टेंट, price: 5000, size: 3}
  - {name: Safari, price: 5000, size: 4, nights: 2, uses: शाही टेंट, count: 3}
rates:
  seasons:
    - {name: Winter, from: 1 January, to: 9 January, prices: {Premium Tent: 5001, शाही टेंट: 5003}}
    - {name: Spring, from: 1 April, to: 9 April, weekend_prices: {Deluxe Tent: 5002, शाही टेंट: 5003}}
    - {name: Holi, from: 1 March, to: 9 March, percent_off: 1, tents: [Premium Tent]}
  sold_out:
    - {from: 1 March 2102, to: 1 March 2102, tents: [Deluxe Tent]}
`

var modelNames = []string{"Premium Tent", "Deluxe Tent", "Standard Tent", "Dome Tent", "शाही टेंट", "छोटा टेंट"}

type model struct {
	*testCamp
	random  *rand.Rand
	counter int            // It makes days and names unique.
	serial  int            // The serial number of the newest tent.
	ownerOf map[string]int // For each id, the serial number of the tent that has had it.
	counts  map[string]int // How often each kind of result has happened.
}

// tentRate is a price, an offer, a package or a sold-out night, with the tent that has it.
type tentRate struct {
	what   string
	serial int
}

// rates lists the site's rates. It fails the test if a rate is with a tent that it was not given to.
func (m *model) rates() []tentRate { return m.ratesIn(m.site()) }

func (m *model) ratesIn(site *content.Site) (all []tentRate) {
	serialOf := func(id string) int {
		tent, _ := site.Tent(id)
		return tent.Size
	}
	add := func(what string, givenTo int, id string) {
		if givenTo != serialOf(id) {
			m.t.Fatalf("%s was given to tent %d, but is with %s:\n%s", what, givenTo, id, m.read("site.yaml"))
		}
		all = append(all, tentRate{what, givenTo})
	}
	for _, season := range site.Rates.Seasons {
		for id, price := range season.Prices {
			add(fmt.Sprint(season.Name, " prices ", int(price)), int(price)%100, id)
		}
		for id, price := range season.WeekendPrices {
			add(fmt.Sprint(season.Name, " weekend_prices ", int(price)), int(price)%100, id)
		}
		if season.PercentOff > 0 {
			requireLen(m.t, "tents of the offer "+season.Name, season.Tents, 1)
			add(season.Name, int(season.PercentOff)/100, string(season.Tents[0]))
		}
	}
	for _, tent := range site.Tents {
		if tent.Uses != "" {
			add(packageName(tent.Size), tent.Count, string(tent.Uses))
		}
	}
	for _, nights := range site.Rates.SoldOut {
		requireLen(m.t, "tents that are sold out on "+nights.From.ISO(), nights.Tents, 1)
		add(nights.From.ISO(), nights.From.Year%100, string(nights.Tents[0]))
	}
	return all
}

func packageName(serial int) string { return fmt.Sprint("package ", serial) }

// goesWith returns a test for the rates that are removed together with a tent.
func goesWith(serial int) func(tentRate) bool {
	return func(rate tentRate) bool { return rate.serial == serial || rate.what == packageName(serial) }
}

func (m *model) next() int {
	m.counter++
	return m.counter
}

func (m *model) pick(n int) int { return m.random.IntN(n) }

// modelForm is an open form, with the site as it was when the form was opened.
type modelForm struct {
	*openedForm
	site *content.Site
}

func (m *model) openRandomForm() *modelForm {
	keys := []string{"tents", "tents", "rates.seasons", "rates.sold_out"}
	return &modelForm{m.open(keys[m.pick(len(keys))]), m.site()}
}

// expectation says what a change may do to the rates.
type expectation struct {
	adds      *tentRate // The rate that must exist after the save, if any.
	mayRemove func(tentRate) bool
}

func removesNothing(tentRate) bool { return false }

func (m *model) randomName() string { return modelNames[m.pick(len(modelNames))] }

// changeRandomly makes a random change in a form.
func (m *model) changeRandomly(opened *modelForm) expectation {
	index := m.pick(len(opened.site.Tents))
	switch opened.form.Keys[0] {
	case "rates.seasons":
		return m.changeSeasons(opened, opened.site.Tents[index])
	case "rates.sold_out":
		return m.changeSoldOut(opened, opened.site.Tents[index])
	}
	if m.pick(4) == 0 {
		return m.changePackage(opened, index)
	}
	return m.changeTents(opened, index)
}

// changePackage makes a tent a package that uses another tent, and renames that tent.
func (m *model) changePackage(opened *modelForm, index int) expectation {
	tent := opened.site.Tents[index]
	usedIndex := m.pick(len(opened.site.Tents))
	used := opened.site.Tents[usedIndex]
	if usedIndex == index || used.Nights > 0 || string(tent.Uses) == string(used.ID) {
		return expectation{mayRemove: removesNothing}
	}
	path := fmt.Sprint("tents.", index)
	opened.set(path+".nights", "2", path+".uses", used.Name, path+".count", strconv.Itoa(used.Size))
	opened.set(fmt.Sprint("tents.", usedIndex, ".name"), fmt.Sprint("Used ", m.next()))
	name := packageName(tent.Size)
	isOldUse := func(rate tentRate) bool { return rate.what == name }
	return expectation{adds: &tentRate{name, used.Size}, mayRemove: isOldUse}
}

// changeSeasons gives a tent a price or a weekend price in an existing or a new season, or gives it a new offer.
func (m *model) changeSeasons(opened *modelForm, tent content.Tent) expectation {
	seasons := opened.site.Rates.Seasons
	index := m.pick(len(seasons) + 1)
	if index < len(seasons) && seasons[index].PercentOff > 0 {
		index = len(seasons)
	}
	isNew := index == len(seasons)
	path := fmt.Sprint("rates.seasons.", index)
	name := fmt.Sprint("Season ", m.next())
	if isNew {
		day := calendar.Day{Year: 2030, Month: 1, Day: 1}.Add(m.counter).ISO()
		opened.pressListButton("add rates.seasons").set(path+".name", name, path+".from", day, path+".to", day)
	} else {
		name = seasons[index].Name
	}
	if isNew && m.pick(3) == 0 {
		opened.set(path+".percent_off", strconv.Itoa(tent.Size)).tick(path+".tents", tent.Name)
		return expectation{adds: &tentRate{name, tent.Size}, mayRemove: removesNothing}
	}
	key := []string{"prices", "weekend_prices"}[m.pick(2)]
	box := path + "." + key + "." + tent.Name
	price := strconv.Itoa(5000 + 100*m.pick(40) + tent.Size)
	if opened.value(box) == price {
		return expectation{mayRemove: removesNothing}
	}
	opened.set(box, price)
	prefix := name + " " + key + " "
	isOldPrice := func(rate tentRate) bool { return rate.serial == tent.Size && strings.HasPrefix(rate.what, prefix) }
	return expectation{adds: &tentRate{prefix + price, tent.Size}, mayRemove: isOldPrice}
}

// changeSoldOut removes a sold-out night, or adds one for a tent.
func (m *model) changeSoldOut(opened *modelForm, tent content.Tent) expectation {
	soldOut := opened.site.Rates.SoldOut
	if len(soldOut) > 0 && m.pick(3) == 0 {
		index := m.pick(len(soldOut))
		opened.pressListButton(fmt.Sprint("remove rates.sold_out.", index))
		return expectation{mayRemove: func(rate tentRate) bool { return rate.what == soldOut[index].From.ISO() }}
	}
	path := fmt.Sprint("rates.sold_out.", len(soldOut))
	day := calendar.Day{Year: 2100 + tent.Size, Month: 1, Day: 1}.Add(m.next() % 360).ISO()
	opened.pressListButton("add rates.sold_out").set(path+".from", day, path+".to", day).tick(path+".tents", tent.Name)
	return expectation{adds: &tentRate{day, tent.Size}, mayRemove: removesNothing}
}

// changeTents renames two tents, changes an id, and removes, adds and moves a tent, or does some of those things.
func (m *model) changeTents(opened *modelForm, index int) expectation {
	tents := opened.site.Tents
	count := len(tents)
	removedSerial := 0
	other := m.pick(count)
	if m.pick(2) == 0 {
		opened.set(fmt.Sprint("tents.", index, ".name"), tents[other].Name)
		opened.set(fmt.Sprint("tents.", other, ".name"), m.randomName())
	}
	if m.pick(4) == 0 {
		opened.set(fmt.Sprint("tents.", other, ".id"), fmt.Sprint("id-", m.next()))
	}
	if count > 2 && m.pick(3) == 0 {
		opened.pressListButton(fmt.Sprint("remove tents.", index))
		removedSerial = tents[index].Size
		count--
	}
	if count < 5 && m.pick(2) == 0 {
		m.serial++
		path := fmt.Sprint("tents.", count)
		opened.pressListButton("add tents")
		opened.set(path+".name", m.randomName(), path+".price", "5000", path+".size", strconv.Itoa(m.serial))
	}
	if m.pick(2) == 0 {
		opened.pressListButton(fmt.Sprint("down tents.", m.pick(count)))
	}
	return expectation{mayRemove: goesWith(removedSerial)}
}

// saveRandomChange changes a form and presses Save, and presses it again after warnings. After an error it gives up,
// because the owner would have to decide what to do.
func (m *model) saveRandomChange(opened *modelForm) {
	before := m.rates()
	expected := m.changeRandomly(opened)
	outcome := opened.trySave()
	if !outcome.Saved && len(outcome.Problems.Errors()) == 0 {
		outcome = opened.trySave()
	}
	after := m.rates()
	if !outcome.Saved {
		m.counts[string(outcome.Problems[0].Reason.Code)]++
		m.wantKept(before, after, removesNothing)
		return
	}
	m.counts["saved"]++
	if expected.adds != nil && !slices.Contains(after, *expected.adds) {
		m.t.Fatalf("%v was saved, but is not in the file:\n%s", *expected.adds, m.read("site.yaml"))
	}
	m.wantKept(before, after, expected.mayRemove)
}

// wantKept fails the test if a rate has disappeared that was not allowed to.
func (m *model) wantKept(before, after []tentRate, mayRemove func(tentRate) bool) {
	for _, rate := range before {
		if !slices.Contains(after, rate) && !mayRemove(rate) {
			m.t.Fatalf("%v is lost:\n%s", rate, m.read("site.yaml"))
		}
	}
}

// undoRandomSave undoes one of the latest saves. That may remove only the rates that the save had added.
func (m *model) undoRandomSave() {
	history := m.History()
	if len(history) == 0 {
		return
	}
	entry := history[m.pick(min(len(history), 5))]
	before := m.rates()
	earlier := m.ratesInHistory(entry, versionBefore)
	saved := m.ratesInHistory(entry, versionAfter)
	if m.press(Undo{entry.ID}).Saved {
		m.counts["undone"]++
	}
	wasAddedBySave := func(rate tentRate) bool {
		return !slices.Contains(earlier, rate) && slices.Contains(saved, rate)
	}
	m.wantKept(before, m.rates(), wasAddedBySave)
}

// ratesInHistory lists the rates in the history's version of the site file from before or after a save.
func (m *model) ratesInHistory(entry HistoryEntry, version string) []tentRate {
	data, err := os.ReadFile(m.versionPath(entry, 0, version))
	m.must(err)
	site, _ := content.Parse(data)
	return m.ratesIn(site)
}

// editRandomly changes the file by hand as a careful person does: it uses only new names, and updates every place
// that refers to the tent.
func (m *model) editRandomly() {
	site := m.site()
	tree := site.Tree()
	tents := tree.Field("tents").Items()
	i := m.pick(len(tents))
	tent := site.Tents[i]
	hasID := !tents[i].Field("id").IsEmpty()
	removedSerial := 0
	rename := func(to string) {
		tree = mapTentUses(tree, func(use tentUse) string {
			isRemoval := to == ""
			followsName := !hasID || use.key == tent.Name
			if tent.HasNameOrID(use.key) && (isRemoval || followsName) {
				return to
			}
			return use.key
		})
	}
	name := fmt.Sprint("Typed ", m.next())
	kind := m.pick(4)
	switch {
	case kind == 0:
		tents[i] = tents[i].With("name", textNode(name))
	case kind == 1 && len(tents) > 2:
		tents = slices.Delete(tents, i, i+1)
		removedSerial = tent.Size
	case kind == 2 && len(tents) < 5:
		m.serial++
		added := new(yamltree.Node).With("name", textNode(name))
		added = added.With("price", textNode("5000")).With("size", textNode(strconv.Itoa(m.serial)))
		tents = slices.Insert(tents, i, added)
	default:
		slices.Reverse(tents)
	}
	before := m.rates()
	tree = tree.With("tents", &yamltree.Node{List: tents})
	if kind == 0 {
		rename(name)
	}
	if removedSerial != 0 {
		rename("")
	}
	data, err := yamltree.Site.Write("site.yaml", []byte(m.read("site.yaml")), tree)
	m.must(err)
	m.write("site.yaml", string(data))
	m.wantKept(before, m.rates(), goesWith(removedSerial))
}

// checkIDs fails the test if an id that is written in the file has passed from one tent to another.
func (m *model) checkIDs() {
	site := m.site()
	m.must(m.RememberTents(site)) // A server does that whenever it shows new files.
	for i, item := range site.Tree().Field("tents").Items() {
		id := item.Field("id").Text
		owner, isKnown := m.ownerOf[id]
		if isKnown && id != "" && owner != site.Tents[i].Size {
			m.t.Fatalf("%s was the id of tent %d:\n%s", id, owner, m.read("site.yaml"))
		}
		m.ownerOf[id] = site.Tents[i].Size
	}
}

func TestEveryPriceOfferPackageAndSoldOutNightStaysWithItsTent(t *testing.T) {
	counts := map[string]int{}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &model{
				testCamp: newCamp(t, modelSite),
				random:   rand.New(rand.NewPCG(seed, 1)),
				serial:   4,
				ownerOf:  map[string]int{},
				counts:   counts,
			}
			forms := []*modelForm{m.openRandomForm(), m.openRandomForm()}
			for range 40 {
				step := m.pick(8)
				switch step {
				case 0:
					m.editRandomly()
				case 1:
					m.undoRandomSave()
				default:
					m.saveRandomChange(forms[step%2])
					forms[step%2] = m.openRandomForm()
				}
				m.checkIDs()
			}
		})
	}
	// The test proves little unless the random steps have led to each of these results.
	results := []string{"saved", "undone", string(validation.ItemGoneMeanwhile), string(validation.TentGoneMeanwhile)}
	for _, result := range results {
		if counts[result] < 3 {
			t.Errorf("count of %s = %d, want at least 3", result, counts[result])
		}
	}
}
