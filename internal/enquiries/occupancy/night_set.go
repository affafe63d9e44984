package occupancy

import (
	"maps"
	"slices"

	"camp/content"
	"camp/internal/pricing/calendar"
)

type tentNight struct {
	tent content.Slug
	day  calendar.Day
}

type nightSet map[tentNight]bool

// withoutFollowingPackages drops a package on the nights on which the set has the tent that the package uses.
func (s nightSet) withoutFollowingPackages(site *content.Site) nightSet {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(night tentNight, _ bool) bool {
		tent, _ := site.Tent(string(night.tent))
		return s[tentNight{content.Slug(tent.Uses), night.day}]
	})
	return kept
}

// list groups the nights by tent. The packages come last, because a package can be opened only after its tent.
func (s nightSet) list(site *content.Site) []TentNights {
	var tents, packages []TentNights
	for _, tent := range site.Tents {
		group := TentNights{Tent: tent}
		for night := range s {
			if night.tent == tent.ID {
				group.Nights = append(group.Nights, night.day)
			}
		}
		slices.SortFunc(group.Nights, calendar.Compare)
		switch {
		case len(group.Nights) == 0:
		case tent.Uses == "":
			tents = append(tents, group)
		default:
			packages = append(packages, group)
		}
	}
	return append(tents, packages...)
}
