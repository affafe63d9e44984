package edit

import (
	"slices"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// ConfirmSamples is the answer "This is true of my camp" to some sample warnings. It is one save, which can be undone.
type ConfirmSamples struct {
	// IDs has the validation.Problem.ID of each warning that the owner has seen, with short names for files. An ID is
	// ignored if its value has changed meanwhile, or if content.CanConfirmSample does not allow the answer.
	IDs []string
}

func (c ConfirmSamples) merge(_ *Saver, current *State) change {
	name := current.Source.Site
	if current.Site == nil {
		return refuse(name, validation.FixFileFirst)
	}
	tree := current.Site.Tree()
	items := tree.Field(content.ConfirmationsKey).Items()
	noPictureIsReplaced := func(string) bool { return false } // Captions cannot be confirmed anyway.
	isAdded := map[content.Confirmation]bool{}
	for _, warning := range current.WithShortFileNames(current.Site.SampleWarnings(noPictureIsReplaced)) {
		confirmation := content.ConfirmationOf(warning)
		if content.CanConfirmSample(warning) && slices.Contains(c.IDs, warning.ID()) && !isAdded[confirmation] {
			isAdded[confirmation] = true
			items = append(items, &yamltree.Node{Text: string(confirmation)})
		}
	}

	var result change
	if len(isAdded) > 0 {
		list := &yamltree.Node{List: items, Note: "What came with the sample, and is true of your camp too."}
		result.setTree(current, name, tree.WithKey(content.ConfirmationsKey, list))
	}
	return result
}
