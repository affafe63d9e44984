package edit

import (
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// tentSuccessors says which tent became which. Both sites must exist. A file that was typed as a whole does not tell,
// so its tents are found as stored enquiries find them: by their keys.
func (r mergeResult) tentSuccessors() tentSuccessors {
	successors := tentSuccessors{}
	trees, hasTrees := r.change.trees[r.after.Source.Site]
	if hasTrees && len(trees.after.Field("tents").Items()) == len(r.after.Site.Tents) {
		for i, item := range trees.after.Field("tents").Items() {
			if item.Origin != 0 {
				successors[originalTent(r.before.Site, item).ID] = r.after.Site.Tents[i]
			}
		}
		return successors
	}
	for _, tent := range r.before.Site.Tents {
		if successor, found := r.after.Site.Tent(TentKey(tent)); found {
			successors[tent.ID] = successor
		}
	}
	return successors
}

// heldTentProblems warns of a change that removes tents which coming stays hold. An undo asks no questions, so it is
// refused instead.
func (s *Saver) heldTentProblems(result mergeResult) validation.Problems {
	site := result.before.Site
	if site == nil {
		return nil
	}
	successors := result.tentSuccessors()
	var reduced []content.Tent
	for _, tent := range site.Tents {
		if successor, stays := successors[tent.ID]; !stays || hasLowerCount(successor, tent) {
			reduced = append(reduced, tent)
		}
	}
	if len(reduced) == 0 {
		return nil
	}

	today := site.Today(s.Now())
	held := occupancy.New(site, s.Enquiries.ComingStays(today))
	var problems validation.Problems
	for _, tent := range reduced {
		var warnings validation.Problems
		if successor, stays := successors[tent.ID]; stays {
			warnings = result.after.lowCountWarnings(successor, held.BusiestNight(tent, today), tent.ID)
		} else {
			warnings = result.after.removedTentWarnings(tent, held, today)
		}
		if len(warnings) > 0 && result.change.undoes != "" {
			problems.AddError(validation.Position{Subject: tent.Name}, validation.UndoTakesHeldTents, "tent", tent.Name)
		} else {
			problems = append(problems, warnings...)
		}
	}
	return problems
}

// hasLowerCount takes a tent without a count to have no limit.
func hasLowerCount(successor, tent content.Tent) bool {
	return successor.Count > 0 && (tent.Count == 0 || successor.Count < tent.Count)
}

// lowCountWarnings compares a tent's new count with its busiest night, on which the tent still has its former id.
func (s *State) lowCountWarnings(
	tent content.Tent,
	busiest occupancy.Night,
	formerID content.Slug,
) validation.Problems {
	taken := busiest.ByTent[formerID]
	if taken <= tent.Count {
		return nil
	}
	at := validation.Position{File: s.Source.Site, Subject: fmt.Sprint(tent.ID, " ", tent.Count)}
	for i, item := range s.Site.Tree().Field("tents").Items() {
		if s.Site.Tents[i].ID == tent.ID {
			at.Path = item.Field("count").Path
		}
	}
	var warnings validation.Problems
	warnings.AddWarning(at, validation.CountBelowHeld,
		"tent", tent.Name, "taken", taken, "night", busiest.Day, "count", tent.Count)
	return warnings
}

func (s *State) removedTentWarnings(
	tent content.Tent,
	held occupancy.Occupancy,
	today calendar.Day,
) validation.Problems {
	const maxNamed = 5
	references := held.References(tent, today)
	if len(references) == 0 {
		return nil
	}
	named := strings.Join(references[:min(len(references), maxNamed)], ", ")
	if len(references) > maxNamed {
		named += ", …"
	}
	at := validation.Position{File: s.Source.Site, Path: tentsPath, Subject: string(tent.ID) + " is held"}
	var warnings validation.Problems
	warnings.AddWarning(
		at,
		validation.RemovesHeldTent,
		"tent",
		tent.Name,
		"stays",
		len(references),
		"references",
		named,
	)
	return warnings
}
