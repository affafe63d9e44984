package edit

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// changeSite returns the change that gives the site file the values of a tree with tent keys (see tent_keys.go).
// Every use of a tent (see tent_uses.go) follows a tent that is renamed, and is removed with a tent that is removed.
func (s *State) changeSite(tree *yamltree.Node) change {
	name := s.Source.Site
	before := s.tree(name)
	hasSameTents := slices.EqualFunc(before.Field("tents").Items(), tree.Field("tents").Items(), isSameTent)

	successors := tentSuccessors{}
	for _, tent := range s.Site.Tents {
		successors[tent.ID] = tent
	}
	var c change
	if !hasSameTents {
		successors, c.problems = s.findSuccessors(tree)
		if c.problems != nil {
			return c
		}
		remaining := s.withoutRemovedTents(tree, successors)
		c.problems = s.removalWarnings(tree, remaining, successors)
		tree = s.withTentRedirects(remaining, successors)
	}

	fileTree, hasNewUses := s.withFileSpelling(tree, successors)
	// An id that is not written in the file changes with the tent's name or position. So all ids are written as soon
	// as the list of tents changes, or the rates refer to a tent in a new place.
	if !hasSameTents || hasNewUses {
		fileTree = s.withAllIDs(fileTree)
	} else {
		fileTree = s.withOnlyWrittenIDs(fileTree)
	}
	c.setTree(s, name, fileTree)
	c.recordTrees(name, before, tree)
	return c
}

func isSameTent(a, b *yamltree.Node) bool {
	hasSameName := a.Field("name").Text == b.Field("name").Text
	hasSameID := a.Field("id").Text == b.Field("id").Text
	return a.Origin == b.Origin && hasSameName && hasSameID
}

// originalTent returns the tent of a site that an item of the list "tents" came from. The item must not be new.
func originalTent(site *content.Site, item *yamltree.Node) content.Tent {
	return site.Tents[item.Origin-1]
}

// tentSuccessors maps the id that a tent has before a change to that tent after the change. It lacks removed tents.
type tentSuccessors map[content.Slug]content.Tent

// findSuccessors parses the tents of a tree as the site would. If the tents have errors, it returns only those,
// because the rates cannot follow a tent that has no name, or that has the same id as another tent.
func (s *State) findSuccessors(tree *yamltree.Node) (tentSuccessors, validation.Problems) {
	// A package still refers to its tent by the old key, so that reference is validated later, with the whole file.
	withoutUses := mapList(s.withAllIDs(tree), tentsPath, func(item *yamltree.Node) *yamltree.Node {
		return item.With("uses", textNode(""))
	})
	tents := form.WithoutBlankItems(withoutUses.Field("tents"))
	data, problems := s.encodeTree(s.Source.Site, s.Site.Tree().With("tents", tents))
	if problems != nil {
		return nil, problems
	}
	site, problems := content.Parse(data)
	tentErrors := problems.Errors().Filter(func(p validation.Problem) bool {
		return site == nil || strings.HasPrefix(p.Path, "tents.")
	})
	if len(tentErrors) > 0 {
		for i := range tentErrors {
			tentErrors[i].File = s.Source.Site
		}
		return nil, tentErrors
	}
	successors := tentSuccessors{}
	for i, item := range tents.Items() {
		if item.Origin != 0 {
			successors[originalTent(s.Site, item).ID] = site.Tents[i]
		}
	}
	return successors, nil
}

// withAllIDs gives each existing tent that has no id in the tree the id that the site has used for it so far.
func (s *State) withAllIDs(tree *yamltree.Node) *yamltree.Node {
	return mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		if item.Origin == 0 || !item.Field("id").IsEmpty() {
			return item
		}
		return item.With("id", textNode(string(originalTent(s.Site, item).ID)))
	})
}

// withOnlyWrittenIDs keeps only the ids that the file already has, so that a new price changes only one line.
func (s *State) withOnlyWrittenIDs(tree *yamltree.Node) *yamltree.Node {
	return mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		inFile := s.Site.Tree().Field("tents").ItemAt(item.Origin)
		return item.With("id", inFile.Field("id"))
	})
}

// withoutRemovedTents removes every use of the tents that have no successor.
func (s *State) withoutRemovedTents(tree *yamltree.Node, successors tentSuccessors) *yamltree.Node {
	return mapTentUses(tree, func(use tentUse) string {
		tent, isKnown := s.Site.Tent(use.key)
		_, stays := successors[tent.ID]
		if isKnown && !stays {
			return ""
		}
		return use.key
	})
}

// removalWarnings tells the owner what is removed together with each removed tent. remaining is the tree without
// the uses of those tents.
func (s *State) removalWarnings(tree, remaining *yamltree.Node, successors tentSuccessors) validation.Problems {
	var warnings validation.Problems
	for _, tent := range s.Site.Tents {
		if _, stays := successors[tent.ID]; !stays {
			warnings = append(warnings, s.removalWarningsFor(tent, tree, remaining)...)
		}
	}
	// A season that goes is named once, even if it has both a price and a weekend price for the tent.
	var distinct validation.Problems
	for _, warning := range warnings {
		if !slices.ContainsFunc(distinct, warning.Equal) {
			distinct = append(distinct, warning)
		}
	}
	return distinct
}

func (s *State) removalWarningsFor(tent content.Tent, tree, remaining *yamltree.Node) validation.Problems {
	// The subject makes each warning distinct, so that accepting one warning does not accept another.
	positionOf := func(subject string) validation.Position {
		return validation.Position{File: s.Source.Site, Path: "tents", Subject: string(tent.ID) + " " + subject}
	}
	var warnings validation.Problems
	var nights []string
	for _, use := range tentUses(tree) {
		if !tent.HasNameOrID(use.key) {
			continue
		}
		title := form.TitleOf(siteFile.root.At(use.list).Item, use.item)
		isItemRemoved := remaining.At(use.list).ItemAt(use.item.Origin) == nil
		isOffer := use.list == seasonsPath && use.field == "tents"
		price := displayValue(siteFile.root.At("tents.price"), use.value.Text)
		at := positionOf(use.field + " " + title + price)
		switch {
		case use.list == soldOutPath:
			nights = append(nights, title)
		case use.list == tentsPath:
			warnings.AddWarning(at, validation.RemovesTentOfPackage, "tent", tent.Name, "package", title)
		case isOffer && isItemRemoved:
			warnings.AddWarning(at, validation.RemovesOffer, "tent", tent.Name, "offer", title)
		case isOffer:
			warnings.AddWarning(at, validation.RemovesTentFromOffer, "tent", tent.Name, "offer", title)
		case isItemRemoved:
			warnings.AddWarning(positionOf(title), validation.RemovesSeason, "tent", tent.Name, "season", title)
		case use.field == "weekend_prices":
			warnings.AddWarning(at, validation.RemovesWeekendPrice, "tent", tent.Name, "season", title, "price", price)
		default:
			warnings.AddWarning(at, validation.RemovesSeasonPrice, "tent", tent.Name, "season", title, "price", price)
		}
	}
	if list := strings.Join(nights, ", "); list != "" {
		warnings.AddWarning(positionOf(list), validation.RemovesSoldOut, "tent", tent.Name, "nights", list)
	}
	if tent.HasPage() {
		page := tent.Path()
		warnings.AddWarning(positionOf(page), validation.RemovesTentPage, "tent", tent.Name, "page", page)
	}
	return warnings
}

// withTentRedirects redirects the old address of a tent's page to its new address, and removes the redirects to the
// page of a removed tent.
func (s *State) withTentRedirects(tree *yamltree.Node, successors tentSuccessors) *yamltree.Node {
	idsInUse := map[string]bool{}
	for _, item := range s.withAllIDs(tree).Field("tents").Items() {
		idsInUse[strings.ToLower(item.Field("id").Text)] = true
	}
	for _, old := range s.Site.Tents {
		successor, stays := successors[old.ID]
		switch {
		case !stays:
			tree = withRedirect(tree, old.Path(), "")
		case !idsInUse[string(old.ID)] && old.HasPage() && successor.HasPage():
			tree = withRedirect(tree, old.Path(), successor.Path())
		}
	}
	return tree
}

// withFileSpelling replaces each tent key in the rates by the name or id that is to be written in the file.
// hasNewUses reports whether the rates refer to a tent in a place where the file did not.
//
// For example, the tent with the id deluxe and the name Deluxe Tent gets the id standard and the name Standard Tent:
//
//	the file has    the file gets
//	Deluxe Tent     Standard Tent
//	deluxe          standard
//	nothing         standard
func (s *State) withFileSpelling(tree *yamltree.Node, successors tentSuccessors) (_ *yamltree.Node, hasNewUses bool) {
	// There are two steps, so that each entry keeps its line in the file: from the key to the file's present
	// spelling, and from that spelling to the new one.
	asInFile := mapTentUses(tree, s.spellingInFile)
	respelt := mapTentUses(asInFile, func(use tentUse) string {
		old, isKnown := s.Site.Tent(use.key)
		if !isKnown {
			return use.key
		}
		successor := successors[old.ID]
		isInFile := slices.Contains(s.keysInFile(use), use.key)
		if !isInFile && !use.value.IsEmpty() {
			hasNewUses = true
		}
		switch {
		case !isInFile || use.key == string(old.ID):
			return string(successor.ID)
		case successor.Name == old.Name && successor.HasNameOrID(use.key):
			return use.key // This keeps the capitals that the owner typed.
		default:
			return successor.Name
		}
	})
	return respelt, hasNewUses
}

// keysInFile lists how the file spells the tents in the item and the field that a use belongs to.
func (s *State) keysInFile(use tentUse) []string {
	item := s.Site.Tree().At(use.list).ItemAt(use.item.Origin)
	if item == nil {
		return nil
	}
	var keys []string
	for _, useInFile := range use.usesIn(item) {
		keys = append(keys, useInFile.key)
	}
	return keys
}

// spellingInFile returns how the file spells the tent of a use. It returns the use's key if the file lacks that use.
func (s *State) spellingInFile(use tentUse) string {
	tent, isKnown := s.Site.Tent(use.key)
	spellings := s.keysInFile(use)
	if !isKnown || slices.Contains(spellings, use.key) {
		return use.key
	}
	if i := slices.IndexFunc(spellings, tent.HasNameOrID); i >= 0 {
		return spellings[i]
	}
	return use.key
}
