package edit

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"camp/internal/text/validation"
)

// A form arrives a second time when its answer was lost and the owner tries again, perhaps with corrections.
// It also does when the owner has gone Back to it and typed something else. The first is meant to replace the earlier
// save and the second is not, and only a browser that runs our script can tell us which it is.

// plan is a submission's change, with what an earlier save of the same form means for it.
type plan struct {
	start  *State // what the change applies to: the current files, or those without the earlier save
	change change

	earlier HistoryEntry // the save that this one repeats or replaces, if any
	isDone  bool         // the earlier save has done all that is asked
	mustAsk bool         // nobody knows whether this one is meant to replace it

	key     string // under which the history has the save
	token   string
	attempt int
}

func (e *Saver) planSave(s Submission, current *State) plan {
	if s.KeepBoth {
		s.Token = nextToken(s.Token)
	}
	fresh := plan{start: current, key: submissionKey(s), token: s.Token, attempt: s.Attempt}
	earlier, wasSaved := e.findSaveInEffect(fresh.key)
	if wasSaved && !hasTypedInput(s.Edit) && e.sameFilesExist(current, earlier) {
		fresh.earlier = earlier
		fresh.isDone = true
		return fresh
	}
	fresh.change = s.Edit.merge(e, current)
	if wasSaved && hasTypedInput(s.Edit) {
		return e.planReplacement(s, fresh, earlier)
	}
	return fresh
}

// planReplacement is for a form that was saved before. It merges the edit into the files as they would be without that
// save. fresh is the other way to read the submission: as a save of its own, beside the earlier one.
func (e *Saver) planReplacement(s Submission, fresh plan, earlier HistoryEntry) plan {
	current := fresh.start
	undo := e.undo(current, earlier)
	if len(undo.problems) > 0 {
		fresh.token = nextToken(s.Token)
		fresh.change.problems.AddError(validation.Position{}, validation.SavedBefore)
		return fresh
	}
	without := e.load(current.WithAll(undo.files))
	without.freedIDs = slices.DeleteFunc(
		tentIDs(current.Site),
		func(id string) bool { return slices.Contains(tentIDs(without.Site), id) },
	)

	replacing := plan{
		start:   without,
		change:  s.Edit.merge(e, without),
		earlier: earlier,
		key:     fresh.key,
		token:   s.Token,
		attempt: s.Attempt,
	}
	isRetry := s.Attempt > earlier.Attempt || s.Accepted == earlier.ID
	if isRetry {
		replacing.attempt = max(s.Attempt, earlier.Attempt+1)
	}
	ifReplaced := without.WithAll(replacing.change.files)
	ifBothKept := current.WithAll(fresh.change.files)
	switch {
	case len(replacing.change.problems.Errors()) > 0:
	case ifReplaced.Equal(current.Source):
		replacing.isDone = true
	case !isRetry && !s.DryRun && !ifReplaced.Equal(ifBothKept):
		replacing.mustAsk = true
	case ifReplaced.Equal(without.Source):
		// The owner has taken back all that the earlier save did.
		undo.page = replacing.change.page
		return plan{start: current, change: undo, token: s.Token, attempt: replacing.attempt}
	}
	return replacing
}

// hasTypedInput reports an edit that holds typed work, which can be corrected and sent again. The others are one button.
func hasTypedInput(edit Edit) bool {
	switch edit.(type) {
	case Form, FileText, Translations:
		return true
	}
	return false
}

// submissionKey is the same for all saves of one form, and for a button that is pressed twice.
func submissionKey(s Submission) string {
	if s.Token == "" {
		return ""
	}
	var button []byte
	if !hasTypedInput(s.Edit) {
		button, _ = json.Marshal(s.Edit) // These types always encode.
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %T %s", s.Token, s.Edit, button)))
}

// nextToken makes a form a new one. It is not random, so that the request can itself be sent again.
func nextToken(token string) string { return token + "+" }

// sameFilesExist reports that the files which a save made are still there, and that those which it deleted are not.
func (f Folder) sameFilesExist(now *State, entry HistoryEntry) bool {
	return !slices.ContainsFunc(entry.Files, func(file SavedFile) bool {
		if file.Media {
			return f.hasMedia(file.Path) != file.Exists
		}
		return (now.Files[file.Name] != nil) != file.Exists
	})
}
