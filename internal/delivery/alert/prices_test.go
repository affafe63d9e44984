package alert

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/content"
)

func TestARenamedTentHasNoNewPrice(t *testing.T) {
	pricesWith := func(pairs ...string) []price { return pricesOf(sampleWith(t, pairs...)) }
	site := sampleWith(t)
	renamed := pricesWith(
		"name: Super Deluxe Swiss Tent",
		"name: Deluxe Swiss Tent",
		"name: Deluxe Swiss Tent",
		"name: Standard Tent",
		"5,999",
		"6,100",
	)
	got := priceChanges(site.Words.Alerts, pricesWith(), renamed)
	if !slices.Equal(got, []string{"Standard Tent: was ₹5,999, now ₹6,100"}) {
		t.Errorf("the changes are %q", got)
	}

	legacy := pricesWith()
	for i := range legacy {
		legacy[i].Key = ""
		legacy[i].Terms = ""
	}
	if got := priceChanges(site.Words.Alerts, legacy, pricesWith()); got != nil {
		t.Errorf("against prices that were stored without keys, the changes are %q", got)
	}
}

func sampleWith(t *testing.T, pairs ...string) *content.Site {
	site, problems := content.Parse([]byte(strings.NewReplacer(pairs...).Replace(string(content.Sample))))
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return site
}

func TestWhatAPriceIsForAndTaxAreChangesOfPrice(t *testing.T) {
	for want, change := range map[string][2]string{
		"Premium Swiss Tent: was ₹12,999 (per tent, 2 guests), now ₹12,999 (per guest)": {"\n  extra_adult:", "\n  per: guest\n  # extra_adult:"},
		"new, 18%":                      {"\n  tax:", "\n  tax: [{percent: 18}]"},
		"now ₹3,500 (per guest, 31 Dec": {"required: yes", "required: no"},
	} {
		site := sampleWith(t, change[0], change[1])
		if got := priceChanges(
			site.Words.Alerts,
			pricesOf(sampleWith(t)),
			pricesOf(site),
		); !strings.Contains(
			fmt.Sprint(got),
			want,
		) {
			t.Errorf("%q gives %q", change[1], got)
		}
	}
}

func TestOneSittingBringsOneMailAboutPrices(t *testing.T) {
	now := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	site := sampleWith(t)
	post := &recordingOutbox{}
	teller := New(
		Config{
			DataDir: t.TempDir(),
			Outbox:  post,
			Site:    func() *content.Site { return site },
			Now:     func() time.Time { return now },
		},
	)
	teller.PriceChanges(t.Context())
	for _, price := range []string{"13,000", "13,500", "14,000"} {
		teller.DelayPriceAlert()
		site = sampleWith(t, "12,999", price, "5,999", "6,000")
		now = now.Add(editingSessionPause - time.Second)
		teller.PriceChanges(t.Context())
	}
	now = now.Add(time.Second)
	teller.PriceChanges(t.Context())
	if len(post.texts) != 1 || !strings.Contains(post.texts[0], "was ₹12,999, now ₹14,000") ||
		!strings.Contains(post.texts[0], "now ₹6,000") {
		t.Errorf("the owner was told %q", post.texts)
	}
}
