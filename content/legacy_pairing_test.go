package content

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/text/validation"
)

func TestAKeptPairingOpensWithItsProblems(t *testing.T) {
	const legacy = `{"Version":"1","Entries":[{"Original":"Tent","Context":"","Text":"टेंट","At":{"File":"site.hi.yaml","Line":2,"Path":"","Subject":""}}],
		"Problems":[{"File":"site.hi.yaml","Line":4,"Path":"tents","Subject":"","Message":"tents has 2 items here.","Warning":true,"Picture":"","Format":"%s has %d items here."}]}`
	var kept, again legacyPairing
	if err := json.Unmarshal([]byte(legacy), &kept); err != nil {
		t.Fatal(err)
	}
	kept.Problems.AddError(
		validation.Position{File: "site.hi.yaml"},
		validation.Typo,
		"cause",
		validation.UnclosedQuote,
		"mended",
		"a",
	)
	data, _ := json.Marshal(kept)
	if err := json.Unmarshal(data, &again); err != nil {
		t.Fatal(err)
	}
	want := []string{
		"टेंट",
		"site.hi.yaml:4: warning: tents has 2 items here.",
		"site.hi.yaml: error: this text has an opening quote but no closing one. Write it as: a",
	}
	if diff := cmp.Diff(
		want,
		[]string{again.Entries[0].Text, again.Problems[0].String(), again.Problems[1].String()},
	); diff != "" {
		t.Error(diff)
	}
}
