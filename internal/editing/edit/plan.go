package edit

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"camp/internal/text/validation"
)

// The same form can arrive twice, for two reasons:
//
//   - The answer was lost and the owner tries again, perhaps with corrections. This should replace the earlier save.
//   - The owner has gone Back to the form and typed something else. This should not replace the earlier save.
//
// Only a browser that runs our script can tell the server which reason it is. Otherwise the owner is asked.

// plan is the change that a submission asks for, and how it relates to an earlier save of the same form.
type plan struct {
	// start is what the change applies to: the current files or, for a replacement, the files without the earlier save.
	start  *State
	change change

	earlier        HistoryEntry // The save that this submission repeats or replaces, if any.
	isAlreadySaved bool         // The earlier save has done all that the submission asks for.
	mustAskOwner   bool         // It is unknown whether the submission is meant to replace the earlier save.

	key     string // The save's HistoryEntry.Key.
	token   string // The token with which the form is shown again.
	attempt int
}

// planSave merges a submission's edit into the files. Usually the form has not been saved before, and the plan is
// simply the result of Edit.merge.
func (s *Saver) planSave(submission Submission, current *State) plan {
	if submission.KeepBoth {
		submission.Token = nextToken(submission.Token)
	}
	asNewSave := plan{
		start:   current,
		key:     submissionKey(submission),
		token:   submission.Token,
		attempt: submission.Attempt,
	}
	earlier, wasSaved := s.findSaveInEffect(asNewSave.key)
	isButton := !hasTypedInput(submission.Edit)
	if wasSaved && isButton && s.sameFilesExist(current, earlier) {
		asNewSave.earlier = earlier
		asNewSave.isAlreadySaved = true
		return asNewSave
	}
	asNewSave.change = submission.Edit.merge(s, current)
	if wasSaved && !isButton {
		return s.planReplacement(submission, asNewSave, earlier)
	}
	return asNewSave
}

// planReplacement handles a form that was saved before. It merges the edit into the files as they would be without
// that earlier save. asNewSave is the other way to understand the submission: as a second save beside the first.
func (s *Saver) planReplacement(submission Submission, asNewSave plan, earlier HistoryEntry) plan {
	current := asNewSave.start
	undo := s.undo(current, earlier)
	if len(undo.problems) > 0 {
		asNewSave.token = nextToken(submission.Token)
		asNewSave.change.problems.AddError(validation.Position{}, validation.SavedBefore)
		return asNewSave
	}
	withoutEarlier := s.load(current.WithAll(undo.files))
	remainingIDs := tentIDs(withoutEarlier.Site)
	withoutEarlier.freedIDs = slices.DeleteFunc(tentIDs(current.Site), func(id string) bool {
		return slices.Contains(remainingIDs, id)
	})

	replacement := plan{
		start:   withoutEarlier,
		change:  submission.Edit.merge(s, withoutEarlier),
		earlier: earlier,
		key:     asNewSave.key,
		token:   submission.Token,
		attempt: submission.Attempt,
	}
	isRetry := submission.Attempt > earlier.Attempt || submission.Accepted == earlier.ID
	if isRetry {
		replacement.attempt = max(submission.Attempt, earlier.Attempt+1)
	}
	if len(replacement.change.problems.Errors()) > 0 {
		return replacement
	}

	filesIfReplaced := withoutEarlier.WithAll(replacement.change.files)
	filesIfBothKept := current.WithAll(asNewSave.change.files)
	switch {
	case filesIfReplaced.Equal(current.Source):
		replacement.isAlreadySaved = true
	case !isRetry && !submission.DryRun && !filesIfReplaced.Equal(filesIfBothKept):
		replacement.mustAskOwner = true
	case filesIfReplaced.Equal(withoutEarlier.Source):
		// The owner has taken back all that the earlier save did, so this save is an undo.
		undo.page = replacement.change.page
		return plan{start: current, change: undo, token: submission.Token, attempt: replacement.attempt}
	}
	return replacement
}

// hasTypedInput reports whether an edit holds typed text, which the owner can correct and send again.
// Every other edit is one press of a button.
func hasTypedInput(edit Edit) bool {
	switch edit.(type) {
	case Form, FileText, Translations:
		return true
	}
	return false
}

// submissionKey returns a key that is the same for all saves of one form, and for a button that is pressed twice.
// The history stores the key, and the key depends on the name of the Edit's type and, for a button, on its JSON.
func submissionKey(submission Submission) string {
	if submission.Token == "" {
		return ""
	}
	var button []byte
	if !hasTypedInput(submission.Edit) {
		button, _ = json.Marshal(submission.Edit) // These types always encode.
	}
	identity := fmt.Appendf(nil, "%s %T %s", submission.Token, submission.Edit, button)
	return fmt.Sprintf("%x", sha256.Sum256(identity))
}

// nextToken returns a token under which a form counts as a new form. The token is not random, so that the request
// that asks for it is also recognised if it arrives twice.
func nextToken(token string) string { return token + "+" }

// sameFilesExist reports whether the files that a save wrote still exist, and the files that it deleted still do not.
func (f Folder) sameFilesExist(current *State, entry HistoryEntry) bool {
	for _, file := range entry.Files {
		exists := current.Files[file.Name] != nil
		if file.Media {
			exists = f.hasMedia(file.Path)
		}
		if exists != file.Exists {
			return false
		}
	}
	return true
}
