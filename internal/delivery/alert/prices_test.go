package alert

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestARenamedTentHasNoNewPrice(t *testing.T) {
	site := sampleWith(t)
	renamed := sampleWith(t,
		"name: Super Deluxe Swiss Tent", "name: Deluxe Swiss Tent",
		"name: Deluxe Swiss Tent", "name: Standard Tent",
		"5,999", "6,100",
	)
	got := describePriceChanges(site.Words.Alerts, listPrices(site), listPrices(renamed))
	want := []string{"Standard Tent: was ₹5,999, now ₹6,100"}
	if !slices.Equal(got, want) {
		t.Errorf("changes = %q, want %q", got, want)
	}
}

func TestLegacyPricesWithoutKeysAndTermsAreNoChange(t *testing.T) {
	site := sampleWith(t)
	legacy := listPrices(site)
	for i := range legacy {
		legacy[i].Key = ""
		legacy[i].Terms = ""
	}
	if got := describePriceChanges(site.Words.Alerts, legacy, listPrices(site)); got != nil {
		t.Errorf("changes = %q, want none", got)
	}
}

func TestChangedTermsAndTaxAreChangesOfPrice(t *testing.T) {
	tests := []struct{ name, oldText, newText, want string }{
		{
			name:    "per guest in place of per tent",
			oldText: "\n  extra_adult:",
			newText: "\n  per: guest\n  # extra_adult:",
			want:    "Premium Swiss Tent: was ₹12,999 (per tent, 2 guests), now ₹12,999 (per guest)",
		},
		{
			name:    "a weekend price",
			oldText: "six lines.\n  seasons:",
			newText: "six lines.\n  seasons: [{name: All year, weekend_prices: {deluxe-swiss-tent: 7000}}]",
			want:    "Deluxe Swiss Tent, All year, Fri/Sat: new, ₹7,000",
		},
		{
			name:    "a per cent off",
			oldText: "six lines.\n  seasons:",
			newText: "six lines.\n  seasons: [{name: Offer, percent_off: 20, tents: [deluxe-swiss-tent]}]",
			want:    "Deluxe Swiss Tent, Offer: new, −20%",
		},
		{
			name:    "a tent becomes a package",
			oldText: "price: 5,999",
			newText: "price: 5,999\n    nights: 2",
			want:    "now ₹5,999 (per tent, 2 guests, 2 nights)",
		},
		{
			name:    "a new tax",
			oldText: "\n  tax:",
			newText: "\n  tax: [{percent: 18}]",
			want:    "new, 18%",
		},
		{
			name:    "an extra becomes optional",
			oldText: "required: yes",
			newText: "required: no",
			want:    "now ₹3,500 (per guest, 31 Dec",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			before := sampleWith(t)
			after := sampleWith(t, test.oldText, test.newText)
			changes := describePriceChanges(after.Words.Alerts, listPrices(before), listPrices(after))
			wantContains(t, "the list of changes", strings.Join(changes, "\n"), test.want)
		})
	}
}

func TestOneEditingSessionBringsOneMailAboutPrices(t *testing.T) {
	f := newFixture(t)
	f.notifier.PriceChanges(t.Context())
	for _, price := range []string{"13,000", "13,500", "14,000"} {
		f.notifier.DelayPriceAlert()
		f.site = sampleWith(t, "12,999", price, "5,999", "6,000")
		f.advance(editingSessionPause - time.Second)
		f.notifier.PriceChanges(t.Context())
	}
	f.advance(time.Second)
	f.notifier.PriceChanges(t.Context())

	text := f.onlyMail().Text
	wantContains(t, "the text", text, "was ₹12,999, now ₹14,000")
	wantContains(t, "the text", text, "now ₹6,000")
}
