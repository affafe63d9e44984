package views

import "unicode/utf8"

// menuEntry is a page of the header's menu.
type menuEntry struct {
	Page
	class string // the wide screens on whose line it has room, as a class of menu.css; "" for all
}

const (
	classWidestOnly   = "menu__widest"
	classAlwaysInMore = "menu__none"
)

func (e menuEntry) movesToMore() bool { return e.class != "" }

// menuEntries counts in letters. Contact never gives way.
func menuEntries(view *View) (entries []menuEntry) {
	const gap, more, wide, widest = 3, 10, 62, 104
	length := func(page Page) int { return utf8.RuneCountInString(page.MenuLabel) + gap }
	total, used := 0, length(pageAt(view, ContactPath))+more
	for _, page := range view.pages {
		if page.MenuLabel != "" {
			entries, total = append(entries, menuEntry{Page: page}), total+length(page)
		}
	}
	for i, entry := range entries {
		switch used += length(entry.Page); {
		case entry.Path == ContactPath:
		case used > widest && total > widest:
			entries[i].class = classAlwaysInMore
		case used > wide && total > wide:
			entries[i].class = classWidestOnly
		}
	}
	return entries
}
