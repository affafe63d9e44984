package content

import (
	"strings"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// ConfirmationsKey is the key of Site.TrueOfMyCamp in the site file.
const ConfirmationsKey = "true_of_my_camp"

// Confirmation is the owner's answer that a value of the sample is true of their camp too. It has the value's keys
// without list positions, and the value, as in "facts.distance = 45 km". Guests never see it.
type Confirmation string

// ConfirmationOf returns the answer to a sample warning. It is "" unless CanConfirmSample allows an answer.
func ConfirmationOf(warning validation.Problem) Confirmation {
	return Confirmation(warning.Reason.Args["confirmation"])
}

// readConfirmation fills in no facts, because a confirmation quotes the sample, whose facts the site may not have.
func (d *decoder) readConfirmation(node *yamltree.Node) Confirmation {
	if !strings.Contains(node.Text, "=") {
		d.problems.AddWarning(node.Position, validation.NotAConfirmation, "of", node.Keys(), "value", node.Text)
	}
	return Confirmation(node.Text)
}

// confirmedSentences returns all that the owner has confirmed.
func (s *Site) confirmedSentences() map[sentenceKey]bool {
	confirmed := map[sentenceKey]bool{}
	for _, confirmation := range s.TrueOfMyCamp {
		keys, text, _ := strings.Cut(string(confirmation), "=")
		for _, sentence := range splitSentences(text) {
			confirmed[keyOfSentence(strings.TrimSpace(keys), sentence)] = true
		}
	}
	return confirmed
}
