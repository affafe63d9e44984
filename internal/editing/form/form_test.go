package form

import (
	"net/url"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

var newYearsEve = calendar.Day{Year: 2026, Month: 12, Day: 31}

func parse(t *testing.T, text string) *yamltree.Node {
	t.Helper()
	tree, problems := yamltree.Site.Parse("site.yaml", []byte(text))
	if problems != nil {
		t.Fatal(problems)
	}
	return tree
}

func siteForm(keys ...string) Spec {
	tents := []Tent{{Key: "royal", ID: "royal", Name: "Royal Tent"}, {Key: "छोटा", ID: "tent-2", Name: "छोटा"}}
	return Spec{Root: schema.Of[content.Site](), Keys: keys, Tents: tents, Today: newYearsEve}
}

func control(t *testing.T, root *Control, name string) *Control {
	t.Helper()
	for c := range root.All {
		if c.Name == name {
			return c
		}
	}
	t.Fatalf("there is no control %s", name)
	return nil
}

func wantTree(t *testing.T, got *yamltree.Node, want string) {
	t.Helper()
	if !yamltree.Equal(got, parse(t, want)) {
		written, _ := yamltree.Site.Write("site.yaml", nil, got)
		t.Errorf("got\n%swant %s", written, want)
	}
}

func TestAnItemKeepsItsOriginWhereverItGoesAndANewOneHasNone(t *testing.T) {
	f := siteForm("tents")
	tree := parse(t, "tents: [{name: A, features: [x, y]}, {name: B}, {name: C}]")
	for _, posted := range []url.Values{
		{Action: {"down tents.0"}, "tents.0.name": {"B"}, "tents.1.name": {"A"}},
		{Action: {"remove tents.2"}},
		{Action: {"add tents"}},
		{Action: {"up tents.1.features.1"}, "tents.2.name": {"C"}, "tents.1.features.0": {"z"}},
	} {
		tree, _ = f.Build(tree).Read(posted)
	}
	tree = WithoutBlankItems(tree)
	wantTree(t, tree, "tents: [{name: A}, {name: B, features: [y, z]}, {name: C}]")
	var origins []int
	for _, item := range slices.Concat(tree.At("tents").Items(), tree.At("tents.1.features").Items()) {
		origins = append(origins, item.Origin)
	}
	if diff := cmp.Diff([]int{2, 1, 0, 2, 1}, origins); diff != "" {
		t.Error(diff)
	}
}

func TestTentsArePostedByNameAndStoredByKey(t *testing.T) {
	f := siteForm("rates")
	root := f.Build(parse(t, "rates: {seasons: [{prices: {royal: 9000, Gone: 1}}], sold_out: [{tents: [royal]}]}"))
	if got := control(t, root, "rates.seasons.0.prices.Royal Tent").Value(); got != "9000" {
		t.Errorf("the tent's box shows %q", got)
	}
	if found := root.Find("rates.seasons.0.prices.tent-2"); found.Title != "छोटा" {
		t.Errorf("a problem at a tent's id is shown at %q", found.Name)
	}
	tree, _ := root.Read(url.Values{
		"rates.seasons.0.prices.royal": {"9500"},
		"rates.seasons.0.prices.छोटा":  {"4000"},
		"rates.seasons.0.prices.Gone":  {""},
		"rates.sold_out.0.tents":       {"", "छोटा"},
	})
	wantTree(t, tree, "rates: {seasons: [{prices: {royal: 9500, छोटा: 4000}}], sold_out: [{tents: [छोटा]}]}")
}

func TestBothEndsOfAYearlyPeriodAreFromOneOccurrence(t *testing.T) {
	for typed, want := range map[string][2]string{
		"from: 1 October, to: 31 March":      {"2026-10-01", "2027-03-31"},
		"from: 20 December, to: 31 December": {"2026-12-20", "2026-12-31"},
		"from: 1 May, to: 31 August":         {"2027-05-01", "2027-08-31"},
		"from: 1 December, to: 29 February":  {"2026-12-01", "2027-02-28"},
	} {
		file := "rates: {seasons: [{" + typed + "}]}"
		root := siteForm("rates.seasons").Build(parse(t, file))
		shown := [2]string{
			control(t, root, "rates.seasons.0.from").Value(),
			control(t, root, "rates.seasons.0.to").Value(),
		}
		if shown != want || !control(t, root, "rates.seasons.0").Yearly {
			t.Errorf("%s is shown as %v", typed, shown)
		}
		untouched, _ := root.Read(url.Values{})
		wantTree(t, untouched, file)
	}
	root := siteForm("rates.seasons").Build(parse(t, "rates: {seasons: [{from: 1 October, to: 31 March}]}"))
	unticked, _ := root.Read(url.Values{"rates.seasons.0" + Yearly: {"no"}})
	wantTree(t, unticked, "rates: {seasons: [{from: 1 October 2026, to: 31 March 2027}]}")
}

func TestAPriceBoxHoldsNoSignBecauseItShowsOne(t *testing.T) {
	const file = `tents: [{price: "₹12,999"}, {price: Rs. 8999/-}, {price: ₹5k}]`
	root := siteForm("tents.price").Build(parse(t, file))
	for name, want := range map[string]string{"tents.0.price": "12,999", "tents.1.price": "8999", "tents.2.price": "₹5k"} {
		if got := control(t, root, name).Value(); got != want {
			t.Errorf("%s shows %q", name, got)
		}
	}
	tree, _ := root.Read(url.Values{"tents.0.price": {"₹13,499"}, "tents.1.price": {"8999"}})
	wantTree(t, tree, `tents: [{price: "13,499"}, {price: Rs. 8999/-}, {price: ₹5k}]`)
}

func TestTheSchemaSaysWhatAMapsKeysAreAndWhatIsSuggested(t *testing.T) {
	root := siteForm(
		"facts",
		"captions",
		"rates.extras",
	).Build(parse(t, "facts: {city: Sam}\ncaptions: {a.jpg: A}\nrates: {extras: [{per: ride}]}"))
	if fact, caption := control(
		t,
		root,
		"facts.0.key",
	), control(
		t,
		root,
		"captions.0.key",
	); fact.Kind != Text ||
		caption.Kind != Picture {
		t.Errorf("the keys are of the kinds %v and %v", fact.Kind, caption.Kind)
	}
	if per := control(t, root, "rates.extras.0.per"); per.Kind != Text || len(per.Options) == 0 {
		t.Errorf("the unit of an extra is %+v", per)
	}
}

func TestAMapsKeyMustBeGivenAndOnlyOnce(t *testing.T) {
	f := siteForm("facts")
	tree, _ := f.Build(parse(t, "facts: {a: 1, b: 2, c: 3}")).
		Read(url.Values{"facts.1.key": {"A"}, "facts.2.key": {""}})
	var got []string
	for _, p := range f.Build(tree).CheckKeys() {
		got = append(got, p.Path+" "+string(p.Reason.Code))
	}
	if diff := cmp.Diff([]string{"facts.1.key listed-twice", "facts.2.key missing"}, got); diff != "" {
		t.Error(diff)
	}
}
