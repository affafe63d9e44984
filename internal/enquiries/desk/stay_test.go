package desk

import (
	"slices"
	"testing"

	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

const camel = "&lines.0.name=Camel&lines.0.quantity=2&lines.0.price="

func TestAStayFormGivesItsTotal(t *testing.T) {
	// The guest was quoted 5,000 a night for a Deluxe tent, which costs 6,000 today.
	site := siteWith(t, dearerTents, "")
	for query, want := range map[string]int{
		twoNights:                                                      10000,
		dates + "&adults=2&tent=DELUXE":                                10000,
		dates + "&adults=4&tent=deluxe":                                24000,
		twoNights + "&tents=2":                                         24000,
		twoNights + camel + "₹ 1,500":                                  13000,
		twoNights + camel + "free":                                     10000,
		twoNights + "&agreed_total=Rs. 9,000/-":                        9000,
		twoNights + "&agreed_total=९०००":                               9000,
		twoNights + "&agreed_total=0":                                  0,
		twoNights + "&agreed_total=₹०":                                 0,
		twoNights + "&agreed_total=Free":                               0,
		twoNights + "&lines.0.name=&lines.0.quantity=1&lines.0.price=": 10000,
		twoNights + "&parts.1.tent=premium&parts.1.adults=2":           26000,
		"checkin=2026-12-31&checkout=2027-01-02&adults=2&tent=deluxe":  12000,
	} {
		plan, problems := PostedStayForm(valuesOf(t, query)).Read(sent(t, twoNights), site, today)
		wantEqual(t, query+": the problems", describe(problems), "")
		total, isKnown := plan.Total()
		wantEqual(t, query+": whether there is a total", isKnown, true)
		wantEqual(t, query+": the total", total, want)
	}
}

func TestTheProblemsOfAStayForm(t *testing.T) {
	site := siteWith(
		t,
		allTents,
		"extras: [{name: Gala, price: 100, per: guest, required: yes, from: 1 March, to: 1 March}]",
	)
	const gala = "checkin=2027-03-01&checkout=2027-03-02&adults=2&tent=deluxe&lines.0.quantity=1&lines.0.price=100"
	for _, row := range []struct{ query, want string }{
		{"", ""},
		{"checkin=2027-02-10", ""},
		{"checkout=2027-02-10", "checkin: day-not-chosen"},
		{"checkin=2027-02-30", "checkin: day-not-chosen"},
		{"checkin=2027-02-10&checkout=2027-02-10", "checkout: checkout-not-after-checkin"},
		{"checkin=2026-02-10&checkout=2026-02-12", "checkout? stay-is-over"},
		{"checkin=2027-02-10&checkout=2028-02-12", "checkout? stay-is-very-long"},
		{"adults=0", "adults: count-out-of-range"},
		{"adults=&children=4", "adults: count-out-of-range"},
		{"adults=2&tents=1000", "tents: count-out-of-range"},
		{"adults=2&children=two", "children: ages-not-readable"},
		{"adults=2&child_count=1", ""},
		{"tent=Igloo", "tent: chosen-tent-unknown"},
		{twoNights + "&parts.1.tent=&parts.1.adults=2", "parts.1.tent: group-needs-tent"},
		{twoNights + "&parts.1.tent=premium&parts.1.adults=", "parts.1.adults: count-out-of-range"},
		{twoNights + camel, "lines.0.price: field-is-empty"},
		{twoNights + camel + "-500", "lines.0.price: not-an-amount"},
		{twoNights + camel + "9000000", "lines.0.price: amount-too-large"},
		{gala + "&lines.0.name=", "lines.0.name: field-is-empty"},
		{gala + "&lines.0.name=gala", "lines.0.name? extra-already-quoted"},
		{twoNights + "&agreed_total=9.500", "agreed_total: not-an-amount"},
		{twoNights + "&agreed_total=9k", "agreed_total: not-an-amount"},
		{twoNights + "&agreed_total=10000000", "agreed_total: amount-too-large"},
		{twoNights + "&agreed_total=900", "agreed_total? total-far-from-tariff"},
		{twoNights + "&agreed_total=90000", "agreed_total? total-far-from-tariff"},
	} {
		_, problems := PostedStayForm(valuesOf(t, row.query)).Read(sent(t, twoNights), site, today)
		wantEqual(t, row.query, describe(problems), row.want)
	}
}

func TestChangingAStayAsksForItsAgreedTotalAgain(t *testing.T) {
	site := siteWith(t, allTents, "")
	stored := planned(t, twoNights+"&agreed_total=9000")
	const asked = "agreed_total? total-asked-again"
	const threeNights = "checkin=2027-02-10&checkout=2027-02-13&adults=2&tent=deluxe"
	for query, want := range map[string]string{
		twoNights + "&agreed_total=9,000":                  "",
		threeNights + "&agreed_total=9,000":                asked,
		twoNights + camel + "500&agreed_total=9000":        asked,
		dates + "&adults=2&tent=premium&agreed_total=9000": asked,
		threeNights + "&agreed_total=13000":                "",
		threeNights + "&agreed_total=":                     "",
		// Another editor has agreed 9,000 since this form was opened.
		threeNights + "&agreed_total=9500&opened_total=9500": asked,
	} {
		_, problems := PostedStayForm(valuesOf(t, query)).Read(stored, site, today)
		wantEqual(t, query, describe(problems), want)
	}
}

func TestAnAnswerCountsOnlyForTheFormThatWasAskedAbout(t *testing.T) {
	site := siteWith(t, allTents, "")
	stored := planned(t, twoNights+"&agreed_total=9000")
	questionFor := func(query string) string {
		form := PostedStayForm(valuesOf(t, query+"&tent=deluxe&agreed_total=9000&"+dates))
		_, problems := form.Read(stored, site, today)
		return Question(form, problems)
	}
	if questionFor("adults=3") == questionFor("adults=4") {
		t.Error("two different stays have the same question")
	}
	wantEqual(t, "the question about a form with an error", questionFor("adults=x"), "")
}

func TestAnUntouchedFormKeepsTheStayAndItsPrice(t *testing.T) {
	// The Deluxe tent is gone, and another tent has its name.
	site := siteWith(t, "{id: other, name: Deluxe, price: 7000}", "")
	for _, query := range []string{twoNights, dates + "&tent=deluxe", dates + "&guests=3&children=9&tent=deluxe"} {
		e := sent(t, query)
		plan, problems := OpenStayForm(e, site).Read(e, site, today)
		wantEqual(t, query+": the problems", describe(problems), "")
		wantEqual(t, query+": the tent", plan.Parts[0].TentID, "deluxe")
		total, _ := plan.Total()
		wantEqual(t, query+": the total", total, e.Estimate[0].Total)
	}
}

func TestTheButtonsOfAStayForm(t *testing.T) {
	site := siteWith(
		t,
		allTents,
		"extras: [{name: Camel ride, price: 700}, {name: Gala, price: 9, per: guest, required: yes, from: 1 March, to: 1 March}]",
	)
	form := PostedStayForm(valuesOf(t, twoNights))
	for _, action := range []string{
		RemovePart + "0", AddPart, AddLine, AddExtra + "Camel ride", AddExtra + "Gala", RemoveLine + "0", RemoveLine + "7",
	} {
		form.Press(action, site)
	}
	wantEqual(t, "the number of parts", len(form.Parts), 2)
	if want := []LineForm{{"Camel ride", "1", "700"}}; !slices.Equal(form.Lines, want) {
		t.Errorf("the lines = %v, want %v", form.Lines, want)
	}
}

func TestWhyAStayHasNoPrice(t *testing.T) {
	site := siteWith(t, allTents, "")
	wrongLength := tariff.Refusal{Reason: tariff.WrongLength, Limit: 3}
	for query, want := range map[string][]Unpriced{
		twoNights:                      nil,
		dates + "&adults=2":            nil,
		"adults=2":                     {{Lack: LacksDates}},
		twoNights + "&child_count=1":   {{Lack: LacksAges, Tent: "Deluxe"}},
		dates + "&adults=2&tent=dunes": {{Lack: LacksRate, Tent: "Dunes", Refusal: wrongLength}},
	} {
		if got := WhyUnpriced(planned(t, query).CurrentPlan(), site); !slices.Equal(got, want) {
			t.Errorf("%s: the reasons = %v, want %v", query, got, want)
		}
	}
}

func TestPricingAgainIsOfferedOnlyIfItChangesThePrice(t *testing.T) {
	for _, row := range []struct {
		name, tents string
		enquiry     enquiry.Enquiry
		want        [2]int
	}{
		{"the same rates", allTents, sent(t, twoNights), [2]int{}},
		{"new rates", dearerTents, sent(t, twoNights), [2]int{10000, 12000}},
		{"no tent chosen", dearerTents, sent(t, dates+"&adults=2"), [2]int{10000, 12000}},
		{"an agreed total", dearerTents, planned(t, twoNights+"&agreed_total=9000"), [2]int{}},
		{"a tent that is gone", premium, sent(t, twoNights), [2]int{}},
	} {
		var got [2]int
		if repricing, ok := Reprice(row.enquiry, siteWith(t, row.tents, ""), today); ok {
			got = [2]int{repricing.Old, repricing.New}
		}
		wantEqual(t, row.name+": the old and the new total", got, row.want)
	}
}
