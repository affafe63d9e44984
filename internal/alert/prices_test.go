package alert

import (
	"slices"
	"strings"
	"testing"

	"camp/content"
)

func TestARenamedTentHasNoNewPrice(t *testing.T) {
	pricesWith := func(pairs ...string) []price {
		site, _ := content.Parse([]byte(strings.NewReplacer(pairs...).Replace(string(content.Sample))))
		return pricesOf(site)
	}
	site, _ := content.Parse(content.Sample)
	renamed := pricesWith("name: Super Deluxe Swiss Tent", "name: Deluxe Swiss Tent", "name: Deluxe Swiss Tent", "name: Standard Tent", "5,999", "6,100")
	got := priceChanges(site.Words.Alerts, pricesWith(), renamed)
	if !slices.Equal(got, []string{"Standard Tent: was ₹5,999, now ₹6,100"}) {
		t.Errorf("the changes are %q", got)
	}

	legacy := pricesWith()
	for i := range legacy {
		legacy[i].Key = ""
	}
	if got := priceChanges(site.Words.Alerts, legacy, pricesWith()); got != nil {
		t.Errorf("against prices that were stored without keys, the changes are %q", got)
	}
}
