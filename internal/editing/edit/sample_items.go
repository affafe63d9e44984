package edit

import (
	"slices"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// SampleList is a list of the site file whose sample items can be removed together.
type SampleList struct {
	Path string
	// An item is the sample's while all of these keys still have the sample's values.
	keys []string
}

// These are the lists whose sample items no camp can keep.
var (
	SampleReviews   = SampleList{Path: "home.testimonials.items", keys: []string{"review"}}
	SampleTeam      = SampleList{Path: "about.team.items", keys: []string{"name"}}
	SampleGala      = SampleList{Path: "rates.extras", keys: []string{"name", "price"}}
	SampleSocial    = SampleList{Path: "camp.social", keys: []string{"url"}}
	SamplePlatforms = SampleList{Path: "platforms", keys: []string{"url"}}
)

// isSampleItem reports whether an item of the list is still the sample's. It compares the typed texts as well as
// the paths, because the list may have changed since the warnings were made.
func (l SampleList) isSampleItem(item *yamltree.Node, warnings validation.Problems) bool {
	for _, key := range l.keys {
		value := item.Field(key)
		isAboutValue := func(warning validation.Problem) bool {
			return warning.Path == value.Path && warning.Subject == value.Text
		}
		if !slices.ContainsFunc(warnings, isAboutValue) {
			return false
		}
	}
	return true
}

// RemoveSampleItems is the Edit that removes from some lists the items that are still the sample's.
type RemoveSampleItems struct {
	Lists []SampleList
	// Warnings say which values are still the sample's.
	Warnings validation.Problems
}

// RemovesAnything reports whether the tree of a site file has an item that the edit would remove.
func (r RemoveSampleItems) RemovesAnything(tree *yamltree.Node) bool {
	return !yamltree.Equal(tree, r.apply(tree))
}

func (r RemoveSampleItems) apply(tree *yamltree.Node) *yamltree.Node {
	for _, list := range r.Lists {
		tree = mapList(tree, list.Path, func(item *yamltree.Node) *yamltree.Node {
			if list.isSampleItem(item, r.Warnings) {
				return nil
			}
			return item
		})
	}
	return tree
}

func (r RemoveSampleItems) merge(_ *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	var c change
	c.setTree(current, current.Source.Site, r.apply(current.Site.Tree()))
	return c
}
