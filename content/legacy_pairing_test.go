package content

import (
	"encoding/json"
	"testing"

	"camp/internal/text/validation"
)

func TestAKeptPairingOpensWithItsProblems(t *testing.T) {
	const legacy = `{
		"Version": "1",
		"Entries": [{
			"Original": "Tent", "Context": "", "Text": "टेंट",
			"At": {"File": "site.hi.yaml", "Line": 2, "Path": "", "Subject": ""}
		}],
		"Problems": [{
			"File": "site.hi.yaml", "Line": 4, "Path": "tents", "Subject": "",
			"Message": "tents has 2 items here.", "Warning": true, "Picture": "", "Format": "%s has %d items here."
		}]
	}`
	var kept, again legacyPairing
	if err := json.Unmarshal([]byte(legacy), &kept); err != nil {
		t.Fatal(err)
	}
	at := validation.Position{File: "site.hi.yaml"}
	kept.Problems.AddError(at, validation.Typo, "cause", validation.UnclosedQuote, "mended", "a")
	data, _ := json.Marshal(kept)
	if err := json.Unmarshal(data, &again); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "entry", again.Entries[0].Text, "टेंट")
	wantEqual(t, "legacy problem", again.Problems[0].String(), "site.hi.yaml:4: warning: tents has 2 items here.")
	const wantWithCode = "site.hi.yaml: error: this text has an opening quote but no closing one. Write it as: a"
	wantEqual(t, "problem with a code", again.Problems[1].String(), wantWithCode)
}
