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

func findControl(t *testing.T, root *Control, name string) *Control {
	t.Helper()
	for c := range root.All {
		if c.Name == name {
			return c
		}
	}
	t.Fatalf("there is no findControl %s", name)
	return nil
}

func wantTree(t *testing.T, got *yamltree.Node, want string) {
	t.Helper()
	if !yamltree.Equal(got, parse(t, want)) {
		written, _ := yamltree.Site.Write("site.yaml", nil, got)
		t.Errorf("tree =\n%swant %s", written, want)
	}
}

func TestAnItemKeepsItsOriginWhereverItGoesAndANewOneHasNone(t *testing.T) {
	spec := siteForm("tents")
	tree := parse(t, "tents: [{name: A, features: [x, y]}, {name: B}, {name: C}]")
	for _, posted := range []url.Values{
		{Action: {"down tents.0"}, "tents.0.name": {"B"}, "tents.1.name": {"A"}},
		{Action: {"remove tents.2"}},
		{Action: {"add tents"}},
		{Action: {"up tents.1.features.1"}, "tents.2.name": {"C"}, "tents.1.features.0": {"z"}},
	} {
		tree, _ = spec.Build(tree).Read(posted)
	}
	tree = WithoutBlankItems(tree)
	wantTree(t, tree, "tents: [{name: A}, {name: B, features: [y, z]}, {name: C}]")
	var origins []int
	for _, item := range slices.Concat(tree.At("tents").Items(), tree.At("tents.1.features").Items()) {
		origins = append(origins, item.Origin)
	}
	if diff := cmp.Diff([]int{2, 1, 0, 2, 1}, origins); diff != "" {
		t.Errorf("origins (-want +got):\n%s", diff)
	}
}

func TestTentsArePostedByNameAndStoredByKey(t *testing.T) {
	spec := siteForm("rates")
	root := spec.Build(parse(t, "rates: {seasons: [{prices: {royal: 9000, Gone: 1}}], sold_out: [{tents: [royal]}]}"))
	if got := findControl(t, root, "rates.seasons.0.prices.Royal Tent").Value(); got != "9000" {
		t.Errorf("the tent's box shows %q, want 9000", got)
	}
	if found := root.Find("rates.seasons.0.prices.tent-2"); found.Title != "छोटा" {
		t.Errorf("a problem at a tent's id is shown at %q, want the box of छोटा", found.Name)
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
			findControl(t, root, "rates.seasons.0.from").Value(),
			findControl(t, root, "rates.seasons.0.to").Value(),
		}
		if shown != want {
			t.Errorf("%s is shown as %v, want %v", typed, shown, want)
		}
		if !findControl(t, root, "rates.seasons.0").Yearly {
			t.Errorf("%s is not shown as yearly", typed)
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
	wantShown := map[string]string{"tents.0.price": "12,999", "tents.1.price": "8999", "tents.2.price": "₹5k"}
	for name, want := range wantShown {
		if got := findControl(t, root, name).Value(); got != want {
			t.Errorf("%s shows %q, want %q", name, got, want)
		}
	}
	tree, _ := root.Read(url.Values{"tents.0.price": {"₹13,499"}, "tents.1.price": {"8999"}})
	wantTree(t, tree, `tents: [{price: "13,499"}, {price: Rs. 8999/-}, {price: ₹5k}]`)
}

func TestTheSchemaSaysWhatAMapsKeysAreAndWhatIsSuggested(t *testing.T) {
	tree := parse(t, "facts: {city: Sam}\ncaptions: {a.jpg: A}\nrates: {extras: [{per: ride}]}")
	root := siteForm("facts", "captions", "rates.extras").Build(tree)
	wantKinds := map[string]Kind{"facts.0.key": Text, "captions.0.key": Picture, "rates.extras.0.per": Text}
	for name, want := range wantKinds {
		if got := findControl(t, root, name).Kind; got != want {
			t.Errorf("kind of %s = %v, want %v", name, got, want)
		}
	}
	if len(findControl(t, root, "rates.extras.0.per").Options) == 0 {
		t.Error("the unit of an extra has no suggestions")
	}
}

func TestAMapsKeyMustBeGivenAndOnlyOnce(t *testing.T) {
	spec := siteForm("facts")
	root := spec.Build(parse(t, "facts: {a: 1, b: 2, c: 3}"))
	tree, _ := root.Read(url.Values{"facts.1.key": {"A"}, "facts.2.key": {""}})
	var got []string
	for _, p := range spec.Build(tree).CheckKeys() {
		got = append(got, p.Path+" "+string(p.Reason.Code))
	}
	if diff := cmp.Diff([]string{"facts.1.key listed-twice", "facts.2.key missing"}, got); diff != "" {
		t.Errorf("problems (-want +got):\n%s", diff)
	}
}
