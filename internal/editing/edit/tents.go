package edit

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// changeSite is the change that makes the site file read as a tree with tent keys. Prices and sold-out nights follow
// a tent that is renamed, and go with one that is removed.
func (s *State) changeSite(tree *yamltree.Node) change {
	name := s.Source.Site
	before := s.tree(name)
	isSameList := slices.EqualFunc(before.Field("tents").Items(), tree.Field("tents").Items(), isSameTent)

	became := tentSuccessors{}
	for _, tent := range s.Site.Tents {
		became[tent.ID] = tent
	}
	var c change
	if !isSameList {
		became, c.problems = s.findSuccessors(tree)
		if c.problems != nil {
			return c
		}
		left := s.withoutRemovedTents(tree, became)
		c.problems = s.warnOfRemovals(tree, left, became)
		tree = s.withTentRedirects(left, became)
	}

	typed, hasNewIDs := s.withFileSpelling(tree, became)
	// An id that is not written down changes with the tent's name or position.
	if !isSameList || hasNewIDs {
		typed = s.withAllIDs(typed)
	} else {
		typed = s.withOnlyWrittenIDs(typed)
	}
	c.setTree(s, name, typed)
	c.recordTrees(name, before, tree)
	return c
}

func isSameTent(a, b *yamltree.Node) bool {
	return a.Origin == b.Origin && a.Field("name").Text == b.Field("name").Text &&
		a.Field("id").Text == b.Field("id").Text
}

// tentSuccessors has what each tent becomes, by its old id. A tent that is removed is not in it.
type tentSuccessors map[content.Slug]content.Tent

// findSuccessors reads the tents of a tree as the site would. It returns their errors, because nothing can follow
// a tent that has no name, or the same id as another.
func (s *State) findSuccessors(tree *yamltree.Node) (tentSuccessors, validation.Problems) {
	tents := form.WithoutBlankItems(s.withAllIDs(tree).Field("tents"))
	data, problems := s.encodeTree(s.Source.Site, s.Site.Tree().With("tents", tents))
	if problems != nil {
		return nil, problems
	}
	site, problems := content.Parse(data)
	isInTents := func(p validation.Problem) bool { return site == nil || strings.HasPrefix(p.Path, "tents.") }
	if errs := problems.Errors().Filter(isInTents); len(errs) > 0 {
		for i := range errs {
			errs[i].File = s.Source.Site
		}
		return nil, errs
	}
	became := tentSuccessors{}
	for i, item := range tents.Items() {
		if item.Origin != 0 {
			became[s.Site.Tents[item.Origin-1].ID] = site.Tents[i]
		}
	}
	return became, nil
}

// withAllIDs gives each tent that has no id the one that it has had so far.
func (s *State) withAllIDs(tree *yamltree.Node) *yamltree.Node {
	return mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		if item.Origin == 0 || !item.Field("id").IsEmpty() {
			return item
		}
		return item.With("id", textNode(string(s.Site.Tents[item.Origin-1].ID)))
	})
}

// withOnlyWrittenIDs leaves only the ids that the file has, so that a new price changes one line.
func (s *State) withOnlyWrittenIDs(tree *yamltree.Node) *yamltree.Node {
	return mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		return item.With("id", s.Site.Tree().Field("tents").ItemAt(item.Origin).Field("id"))
	})
}

func (s *State) isRemoved(key string, became tentSuccessors) bool {
	tent, known := s.Site.Tent(key)
	_, stays := became[tent.ID]
	return known && !stays
}

func (s *State) withoutRemovedTents(tree *yamltree.Node, became tentSuccessors) *yamltree.Node {
	return mapTentUses(tree, func(use tentUse) string {
		if s.isRemoved(use.key, became) {
			return ""
		}
		return use.key
	})
}

// warnOfRemovals says what goes with each tent that is removed. left is the tree without those tents' uses.
func (s *State) warnOfRemovals(tree, left *yamltree.Node, became tentSuccessors) (warnings validation.Problems) {
	seasonsLeft := left.At(seasonsPath)
	for _, tent := range s.Site.Tents {
		if _, stays := became[tent.ID]; stays {
			continue
		}
		about := func(what string) validation.Position {
			return validation.Position{File: s.Source.Site, Path: "tents", Subject: string(tent.ID) + " " + what}
		}
		var nights []string
		for _, use := range tentUses(tree) {
			title := form.TitleOf(siteFile.root.At(use.list).Item, use.item)
			switch {
			case !tent.HasNameOrID(use.key):
			case use.list == soldOutPath:
				nights = append(nights, title)
			case seasonsLeft.ItemAt(use.item.Origin) == nil:
				warnings.AddWarning(about(title), validation.RemovesSeason, "tent", tent.Name, "season", title)
			default:
				price := displayValue(siteFile.root.At(seasonsPath+".prices").Item, use.value.Text)
				warnings.AddWarning(
					about(title+price),
					validation.RemovesSeasonPrice,
					"tent",
					tent.Name,
					"season",
					title,
					"price",
					price,
				)
			}
		}
		if list := strings.Join(nights, ", "); list != "" {
			warnings.AddWarning(about(list), validation.RemovesSoldOut, "tent", tent.Name, "nights", list)
		}
		if tent.HasPage() {
			warnings.AddWarning(about(tent.Path()), validation.RemovesTentPage, "tent", tent.Name, "page", tent.Path())
		}
	}
	return warnings
}

// withTentRedirects lets the old address of a tent's page lead to its new one.
func (s *State) withTentRedirects(tree *yamltree.Node, became tentSuccessors) *yamltree.Node {
	inUse := map[string]bool{}
	for _, item := range s.withAllIDs(tree).Field("tents").Items() {
		inUse[strings.ToLower(item.Field("id").Text)] = true
	}
	for _, old := range s.Site.Tents {
		next, stays := became[old.ID]
		switch {
		case !stays:
			tree = withRedirect(tree, old.Path(), "")
		case !inUse[string(old.ID)] && old.HasPage() && next.HasPage():
			tree = withRedirect(tree, old.Path(), next.Path())
		}
	}
	return tree
}

// withFileSpelling replaces each tent key by what the file is to have. hasNewIDs reports a use that the file did not have.
//
// Say that the tent deluxe, called Deluxe Tent, becomes standard, called Standard Tent:
//
//	the file has    it gets
//	Deluxe Tent     Standard Tent
//	deluxe          standard
//	nothing         standard
func (s *State) withFileSpelling(tree *yamltree.Node, became tentSuccessors) (typed *yamltree.Node, hasNewIDs bool) {
	// Two steps let each entry keep its line: first to the file's present spelling, and from that to the new one.
	asInFile := mapTentUses(tree, s.spellingInFile)
	typed = mapTentUses(asInFile, func(use tentUse) string {
		old, known := s.Site.Tent(use.key)
		if !known {
			return use.key
		}
		next := became[old.ID]
		isInFile := slices.Contains(s.keysInFile(use), use.key)
		if !isInFile && !use.value.IsEmpty() {
			hasNewIDs = true
		}
		switch {
		case !isInFile || use.key == string(old.ID):
			return string(next.ID)
		case next.Name == old.Name && next.HasNameOrID(use.key):
			return use.key // It keeps its capitals.
		}
		return next.Name
	})
	return typed, hasNewIDs
}

// keysInFile lists what the file has for tents in the item of a use.
func (s *State) keysInFile(use tentUse) (keys []string) {
	item := s.Site.Tree().At(use.list).ItemAt(use.item.Origin)
	if item == nil {
		return nil
	}
	for _, typed := range tentUsesIn(use.list, item) {
		keys = append(keys, typed.key)
	}
	return keys
}

// spellingInFile is what the file has for the tent of a use, or the use's key if it has nothing.
func (s *State) spellingInFile(use tentUse) string {
	tent, known := s.Site.Tent(use.key)
	typed := s.keysInFile(use)
	if i := slices.IndexFunc(typed, tent.HasNameOrID); known && i >= 0 && !slices.Contains(typed, use.key) {
		return typed[i]
	}
	return use.key
}
