package edit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"

	"camp/content"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// Submission is one press of a button.
type Submission struct {
	Who  string
	Edit Edit
	// Token is random, and new each time that a form is opened. It shows when the same form arrives again.
	Token string
	// Attempt counts the saves of this form that the browser has sent without getting an answer.
	Attempt int
	// Accepted is the Question of the Outcome that the owner has seen, if they go on all the same.
	Accepted string
	// KeepBoth answers an Outcome that has an Earlier save: this one does not replace it.
	KeepBoth bool
	DryRun   bool // nothing is written
}

// AllWarnings, as Accepted, lets only errors stop a save.
const AllWarnings = "all"

// Outcome is what came of a Submission.
type Outcome struct {
	Saved bool         // the files now are as the edit asks
	Entry HistoryEntry // of the save; zero if nothing had to change
	Page  string       // the name of the page that was edited, if any

	// When it is not saved, there are Problems, or an Earlier save that this one may or may not be meant to replace.
	Problems validation.Problems
	Earlier  *HistoryEntry
	Question string // stands for the warnings, or for the earlier save

	// What the form is to be shown with again.
	Edit    Edit
	Token   string
	Attempt int

	Site     *content.Site // as it is with the edit; nil if that has errors
	Tried    *content.Site // the same even then, to find their places in
	Replaced *content.Site // as it was before; nil unless files were written
}

// Submit merges an edit into the files as they are now, validates the result and saves it.
// If somebody types into a file meanwhile, it starts again from what they typed.
func (e *Saver) Submit(ctx context.Context, s Submission) (outcome Outcome, err error) {
	if s.DryRun {
		return e.submitOnce(s)
	}
	const tries = 3
	err = e.WithLock(context.WithoutCancel(ctx), func() error {
		for range tries {
			outcome, err = e.submitOnce(s)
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

func (e *Saver) submitOnce(s Submission) (Outcome, error) {
	outcome := Outcome{Edit: s.Edit, Token: s.Token, Attempt: s.Attempt}

	// Read.
	current, err := e.Current()
	if err != nil {
		return outcome, err
	}

	// Merge.
	plan := e.planSave(s, current)
	outcome.Token = plan.token
	outcome.Attempt = plan.attempt
	outcome.Page = plan.change.page
	if plan.isDone {
		outcome.Saved = true
		outcome.Entry = plan.earlier
		outcome.Site = current.Site
		return outcome, nil
	}
	if plan.mustAsk {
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

	// Validate.
	before := plan.start
	after := e.load(before.WithAll(plan.change.files))
	trees := changedTrees(before, after, plan.change)
	problems := e.validate(before, after, plan.change, trees)
	outcome.Tried = after.Site
	outcome.Problems = problems.Errors()
	if len(outcome.Problems) > 0 {
		return outcome, nil
	}
	outcome.Site = after.Site
	outcome.Question = warningsChecksum(problems)
	isAccepted := len(problems) == 0 || s.Accepted == outcome.Question || s.Accepted == AllWarnings
	if s.DryRun || !isAccepted {
		outcome.Problems = problems
		return outcome, nil
	}

	// Write the files and their history.
	files := changedFiles(after, before, current)
	if len(files)+len(plan.change.media) == 0 {
		outcome.Saved = true
		return outcome, nil
	}
	if err := e.CopySample(); err != nil {
		return outcome, err
	}
	entry := HistoryEntry{
		Who:      s.Who,
		At:       e.Now(),
		Key:      plan.key,
		Attempt:  plan.attempt,
		Undoes:   plan.change.undoes,
		Replaces: plan.earlier.ID,
		Changes:  describe(before, after, plan.change, trees),
	}
	outcome.Entry, err = e.write(
		entry,
		pendingSave{
			before: before.Source,
			read:   current.Source,
			files:  files,
			media:  plan.change.media,
			trees:  plan.change.trees,
		},
	)
	if err != nil {
		return outcome, err
	}
	_ = e.followTentIDs(
		before,
		after,
		plan.change,
	) // The save is made. Without this, only the stored enquiries protect an id.
	e.rememberRewordings(plan.change)
	outcome.Replaced = cmp.Or(current.Site, e.ShownSite())
	outcome.Saved = true
	return outcome, nil
}

// changedFiles has the files of after that differ in any of the earlier states. A file that after lacks is nil.
func changedFiles(after *State, earlier ...*State) map[string][]byte {
	files := map[string][]byte{}
	for _, state := range earlier {
		names := maps.Clone(state.Files)
		maps.Copy(names, after.Files)
		for name := range names {
			if !bytes.Equal(state.Files[name], after.Files[name]) {
				files[name] = after.Files[name]
			}
		}
	}
	return files
}
