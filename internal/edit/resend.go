package edit

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"camp/internal/validation"
)

// A form arrives a second time when its answer was lost and the owner tries again, perhaps with corrections.
// It also does when the owner has gone Back to it and typed something else. The first is meant to replace the earlier
// save and the second is not, and only a browser that runs our script can tell us which it is.

// plan is a submission's change, with what an earlier save of the same form means for it.
type plan struct {
	start  *State // what the change applies to: the current files, or those without the earlier save
	change change

	earlier Entry // the save that this one repeats or replaces, if any
	isDone  bool  // the earlier save has done all that is asked
	mustAsk bool  // nobody knows whether this one is meant to replace it

	key     string // under which the history has the save
	token   string
	attempt int
}

func (e *Editor) plan(s Submission, current *State) plan {
	if s.KeepBoth {
		s.Token = nextToken(s.Token)
	}
	p := plan{start: current, key: keyOf(s), token: s.Token, attempt: s.Attempt}
	earlier, wasSaved := e.standingSave(p.key)
	if wasSaved && !isTyped(s.Edit) && e.isAsLeft(current, earlier) {
		p.earlier = earlier
		p.isDone = true
		return p
	}
	p.change = s.Edit.merge(e, current)
	if !wasSaved || !isTyped(s.Edit) {
		return p
	}

	without, ok := e.withoutSave(current, earlier)
	if !ok {
		p.token = nextToken(s.Token)
		p.change.problems.Fail(validation.Position{}, validation.SavedBefore)
		return p
	}
	ifKept := current.WithAll(p.change.files)
	p.start = without
	p.change = s.Edit.merge(e, without)
	p.earlier = earlier
	ifReplaced := without.WithAll(p.change.files)

	isRetry := s.Attempt > earlier.Attempt || s.Accepted == earlier.ID
	if isRetry {
		p.attempt = max(s.Attempt, earlier.Attempt+1)
	}
	if len(p.change.problems.Errors()) == 0 {
		p.isDone = ifReplaced.Equal(current.Source)
		p.mustAsk = !isRetry && !s.DryRun && !ifReplaced.Equal(ifKept)
	}
	return p
}

// isTyped reports an edit that holds typed work, which can be corrected and sent again. The others are one button.
func isTyped(edit Edit) bool {
	switch edit.(type) {
	case Form, FileText, Translations:
		return true
	}
	return false
}

// keyOf is the same for all saves of one form, and for a button that is pressed twice.
func keyOf(s Submission) string {
	if s.Token == "" {
		return ""
	}
	var button []byte
	if !isTyped(s.Edit) {
		button, _ = json.Marshal(s.Edit) // These types always encode.
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %T %s", s.Token, s.Edit, button)))
}

// nextToken makes a form a new one. It is not random, so that the request can itself be sent again.
func nextToken(token string) string { return token + "+" }

// isAsLeft reports that the files which a save made are still there, and that those which it deleted are not.
func (f Folder) isAsLeft(now *State, entry Entry) bool {
	return !slices.ContainsFunc(entry.Files, func(file File) bool {
		if file.Media {
			return f.hasMedia(file.Path) != file.Exists
		}
		return (now.Files[file.Name] != nil) != file.Exists
	})
}

// withoutSave returns the files as they would be if a save were undone. It is false if a later change prevents that.
func (e *Editor) withoutSave(current *State, entry Entry) (*State, bool) {
	undo := e.undo(current, entry)
	if len(undo.problems) > 0 {
		return nil, false
	}
	without := e.load(current.WithAll(undo.files))
	without.freedIDs = tentIDs(current.Site)
	return without, true
}
