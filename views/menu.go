package views

import (
	"slices"
	"unicode/utf8"
)

// menuEntry is a page in the header's menu.
type menuEntry struct {
	Page
	// class says on which wide screens the entry fits on the menu's line. It is "" if the entry fits on all of them.
	class string
}

// These classes of menu.css move an entry from the menu's line into the list under More.
const (
	classWidestOnly   = "menu__widest" // The entry is on the line only on the widest screens.
	classAlwaysInMore = "menu__none"   // The entry is on the line on no wide screen.
)

// These widths are counted in letters.
const (
	menuGapWidth    = 3
	moreButtonWidth = 10
	wideLineWidth   = 62
	widestLineWidth = 104
)

// movesToMore reports whether the entry is listed under More on some screens.
func (e menuEntry) movesToMore() bool { return e.class != "" }

// menuEntries returns the pages of the header's menu, and marks those that do not fit on its line.
// Contact always stays on the line.
func menuEntries(view *View) []menuEntry {
	var entries []menuEntry
	totalWidth := 0
	for _, page := range view.pages {
		if page.MenuLabel != "" {
			entries = append(entries, menuEntry{Page: page})
			totalWidth += menuWidth(page)
		}
	}
	usedWidth := menuWidth(pageAt(view, ContactPath)) + moreButtonWidth
	for i, entry := range entries {
		usedWidth += menuWidth(entry.Page)
		if entry.Path != ContactPath {
			entries[i].class = overflowClass(usedWidth, totalWidth)
		}
	}
	return entries
}

func menuWidth(page Page) int { return utf8.RuneCountInString(page.MenuLabel) + menuGapWidth }

// overflowClass returns the class of an entry that ends at usedWidth. That width includes room for Contact and More.
// A menu whose totalWidth fits on a line needs no More, so all its entries stay on that line.
func overflowClass(usedWidth, totalWidth int) string {
	switch {
	case usedWidth > widestLineWidth && totalWidth > widestLineWidth:
		return classAlwaysInMore
	case usedWidth > wideLineWidth && totalWidth > wideLineWidth:
		return classWidestOnly
	}
	return ""
}

// needsMore reports whether the menu has a More list on some screens.
func needsMore(entries []menuEntry) bool { return slices.ContainsFunc(entries, menuEntry.movesToMore) }

// fitsWidestLine reports whether the widest screens have room for every entry.
func fitsWidestLine(entries []menuEntry) bool {
	return !slices.ContainsFunc(entries, func(entry menuEntry) bool { return entry.class == classAlwaysInMore })
}
