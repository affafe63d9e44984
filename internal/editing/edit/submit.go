package edit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"camp/content"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// Submission is one request to save an Edit.
type Submission struct {
	Who  string // The address of the editor who saves.
	Edit Edit
	// Token is random, and is new each time that a form is opened. It reveals when the same form arrives again.
	Token string
	// Attempt counts how often the browser has sent this form without getting an answer.
	Attempt int
	// Accepted is the Question of an earlier Outcome, if the owner has seen that question and saves anyway.
	Accepted string
	// KeepBoth answers an Outcome that has an Earlier save. It says that this save does not replace the earlier one.
	KeepBoth bool
	// DryRun merges and validates the edit, but writes nothing. Previews use it.
	DryRun bool
}

// AllWarnings is a value for Submission.Accepted that accepts every warning, so that only errors stop the save.
const AllWarnings = "all"

// Outcome is the result of a Submission.
type Outcome struct {
	Saved bool         // The files are as the edit asks.
	Entry HistoryEntry // The history's entry for the save. It is zero if nothing had to change.
	Page  string       // The name of the page that was edited, if any.

	// When the edit is not saved, either there are Problems, or there is an Earlier save of the same form and the
	// owner must say whether to replace it.
	Problems validation.Problems
	Earlier  *HistoryEntry
	// Question identifies the warnings or the earlier save. The next Submission sends it back as Accepted.
	Question string

	// The form is shown again with these three values.
	Edit    Edit
	Token   string
	Attempt int

	Site           *content.Site // The site with the edit. It is nil if the edit has errors.
	SiteWithErrors *content.Site // The site with the edit even if validation found errors, to locate those errors in.
	SiteBefore     *content.Site // The site before the save. It is nil unless files were written.
}

// maxSubmitTries limits how often Submit starts again because a file has changed during the save.
const maxSubmitTries = 3

// Submit merges an edit into the current files, validates the result and saves it. If somebody changes a file by
// hand during the save, Submit starts again from the changed file.
//
// What the owner can fix is reported in the Outcome. The error is for failures, such as a file that cannot be written.
func (s *Saver) Submit(ctx context.Context, submission Submission) (Outcome, error) {
	if submission.DryRun {
		return s.submitOnce(submission)
	}
	var outcome Outcome
	// A save that has begun is finished, even if the browser goes away.
	err := s.WithLock(context.WithoutCancel(ctx), func() error {
		for range maxSubmitTries {
			var err error
			outcome, err = s.submitOnce(submission)
			if !errors.Is(err, errFileChanged) {
				return err
			}
		}
		outcome.Problems.AddError(validation.Position{}, validation.FilesKeepChanging)
		return nil
	})
	if errors.Is(err, disk.ErrDiskFull) {
		outcome.Problems.AddError(validation.Position{}, validation.DiskFull)
		return outcome, nil
	}
	return outcome, err
}

// submitOnce takes a submission through the steps of a save, and returns at the first step that stops it.
func (s *Saver) submitOnce(submission Submission) (Outcome, error) {
	outcome := Outcome{Edit: submission.Edit, Token: submission.Token, Attempt: submission.Attempt}

	// Read the files.
	current, err := s.Current()
	if err != nil {
		return outcome, err
	}

	// Merge the edit into the files.
	plan := s.planSave(submission, current)
	outcome.Token = plan.token
	outcome.Attempt = plan.attempt
	outcome.Page = plan.change.page
	if plan.isAlreadySaved {
		outcome.Saved = true
		outcome.Entry = plan.earlier
		outcome.Site = current.Site
		return outcome, nil
	}
	if plan.mustAskOwner {
		outcome.Earlier = &plan.earlier
		outcome.Question = plan.earlier.ID
		return outcome, nil
	}
	if plan.change.rebased != nil {
		outcome.Edit = plan.change.rebased
	}
	outcome.Problems = plan.change.problems.Errors()
	if len(outcome.Problems) > 0 {
		return outcome, nil
	}

	// Validate the result.
	result := s.applyInMemory(plan.start, plan.change)
	problems := s.validate(result)
	outcome.SiteWithErrors = result.after.Site
	outcome.Problems = problems.Errors()
	if len(outcome.Problems) > 0 {
		return outcome, nil
	}
	warnings := problems
	outcome.Site = result.after.Site
	outcome.Question = strings.Join(warningChecksums(warnings), " ")
	if submission.DryRun || !submission.acceptsAll(warnings) {
		outcome.Problems = warnings
		return outcome, nil
	}

	// Write the files and their history.
	save := newPendingSave(current, result)
	if save.isEmpty() {
		outcome.Saved = true
		return outcome, nil
	}
	if err := s.CopySample(); err != nil {
		return outcome, err
	}
	outcome.Entry, err = s.write(s.newHistoryEntry(submission.Who, plan, result), save)
	if err != nil {
		return outcome, err
	}
	// The files are saved, so a failure to write tent-ids.json is ignored. Then only the stored enquiries keep an id
	// from being used for another tent.
	_ = s.followTentIDs(result)
	s.rememberRewordings(result.change)
	outcome.SiteBefore = cmp.Or(current.Site, s.ShownSite())
	outcome.Saved = true
	return outcome, nil
}

// mergeResult is a change with the files before and after it. It exists only in memory.
type mergeResult struct {
	change        change
	before, after *State
	// trees holds both trees of every changed file that can be parsed. change.trees has only the files that the
	// edit changed as trees.
	trees map[string]treeChange
}

// applyInMemory parses the files as they would be after a change.
func (s *Saver) applyInMemory(before *State, c change) mergeResult {
	after := s.load(before.WithAll(c.files))
	return mergeResult{change: c, before: before, after: after, trees: changedTrees(before, after, c)}
}

// newHistoryEntry describes a save. Folder.write adds the ID and the list of files.
func (s *Saver) newHistoryEntry(who string, plan plan, result mergeResult) HistoryEntry {
	return HistoryEntry{
		Who:      who,
		At:       s.Now(),
		Key:      plan.key,
		Attempt:  plan.attempt,
		Undoes:   plan.change.undoes,
		Replaces: plan.earlier.ID,
		Changes:  describe(result),
	}
}

func newPendingSave(current *State, result mergeResult) pendingSave {
	return pendingSave{
		before: result.before.Source,
		onDisk: current.Source,
		files:  changedFiles(result.after, result.before, current),
		media:  result.change.media,
		trees:  result.change.trees,
	}
}

// changedFiles returns the files of after that differ from any of the earlier states. A deleted file is nil.
func changedFiles(after *State, earlier ...*State) map[string][]byte {
	files := map[string][]byte{}
	for _, state := range earlier {
		inEither := maps.Clone(state.Files)
		maps.Copy(inEither, after.Files)
		for name := range inEither {
			if !bytes.Equal(state.Files[name], after.Files[name]) {
				files[name] = after.Files[name]
			}
		}
	}
	return files
}
