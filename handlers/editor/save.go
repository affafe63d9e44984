package editor

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"camp/internal/alert"
	"camp/internal/edit"
	"camp/internal/form"
	"camp/internal/validation"
	screens "camp/views/editor"
)

// key is the same for a save that is sent twice, whichever token came with it.
func (v *visit) key(more ...string) string {
	posted := maps.Clone(v.PostForm)
	for _, name := range []string{screens.Token, screens.Accepted} {
		posted.Del(name)
	}
	if v.posted(form.Action) != screens.DoDelete {
		posted.Del(form.Action)
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, v.Here(), posted.Encode(), more)))
}

// wantsSaving is false for the buttons that only show something.
func (v *visit) wantsSaving() bool {
	return slices.Contains([]string{"", screens.DoSave, screens.DoDelete, screens.DoRename}, v.posted(form.Action))
}

type builder = func(*edit.State) (edit.Change, validation.Problems)

func (e *Editor) apply(v *visit, build builder, key ...string) (edit.Result, error) {
	return e.Files.Apply(v.Context(), edit.Save{Who: v.Email, Key: v.key(key...), Accepted: v.posted(screens.Accepted), Trial: !v.wantsSaving(), Build: build})
}

// saved leads to a screen that says what a save has changed.
func (v *visit) saved(address string, entry edit.Entry) error {
	return v.goTo(screens.With(address, "saved", cmp.Or(entry.ID, "nothing")))
}

func (e *Editor) showSaved(v *visit) {
	if id := v.query("saved"); id != "" && e.Files != nil && !v.isPost() {
		entry, _ := e.Files.Entry(id)
		v.Saved, v.Held = &entry, slices.ContainsFunc(e.Problems(), func(p alert.Problem) bool { return p.Degraded != "" })
	}
}

// draft is how a form stands after a post, but for its problems.
func (v *visit) draft(result edit.Result) screens.Draft {
	d := screens.Draft{Once: v.posted(screens.Once), Restored: v.posted(form.Action) == screens.DoRestore, Refused: len(result.Problems.Errors()) > 0}
	if len(result.Problems) > 0 && !d.Refused && v.wantsSaving() {
		d.Refused, d.Warnings = true, result.Warnings
	}
	return d
}

func statusOf(d screens.Draft) int {
	if d.Refused {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// submit does what a draft's button asks for. It has answered, unless the form is to be shown again.
// after is where a save leads, and page where a preview begins.
func (e *Editor) submit(v *visit, build builder, after, page func() string) (result edit.Result, answered bool, err error) {
	switch action := v.posted(form.Action); {
	case action == screens.DoRestore:
		// It may have been saved, and only the answer was lost.
		if i := slices.IndexFunc(e.Files.History(), func(entry edit.Entry) bool { return entry.Key == v.key() }); i >= 0 {
			return result, true, v.saved(after(), e.Files.History()[i])
		}
		return result, false, nil
	case !v.wantsSaving() && action != screens.DoPreview && action != screens.DoTry:
		return result, false, nil
	}
	switch result, err = e.apply(v, build); {
	case err != nil:
		e.Log.Error("a save failed", "error", err)
		result.Problems.Fail(validation.Position{}, validation.SaveFailed)
	case v.wantsSaving() && len(result.Problems) == 0:
		return result, true, v.saved(after(), result.Entry)
	case v.posted(form.Action) == screens.DoPreview && result.Site != nil:
		return result, true, e.startPreview(v, result.Site, page())
	}
	return result, false, nil
}

// act is for a button that has no form to show again. The owner has meant it, so warnings do not stop it.
func (e *Editor) act(v *visit, build builder, after string) error {
	result, err := e.Files.Apply(v.Context(), edit.Save{Who: v.Email, Key: v.key(), Accepted: edit.AllWarnings, Build: build})
	if err != nil {
		return err
	}
	if len(result.Problems) > 0 {
		return v.say(http.StatusConflict, v.Say("Something stands in the way"), v.Say("Nothing has changed."), result.Problems...)
	}
	return v.saved(after, result.Entry)
}

func (e *Editor) history(v *visit) error {
	entries, more := pageOf(v, e.Files.History(), 30)
	return v.render(http.StatusOK, screens.History(v.Screen, entries, more))
}

// pageOf returns the part of a list that the address asks for, and the address of the next.
func pageOf[T any](v *visit, all []T, size int) (some []T, more string) {
	from, _ := strconv.Atoi(v.query("from"))
	if some = all[min(max(from, 0), len(all)):]; len(some) <= size {
		return some, ""
	}
	return some[:size], screens.Query(v.URL.Path, "q", v.query("q"), "from", strconv.Itoa(len(all)-len(some)+size))
}

func (e *Editor) putBack(v *visit) error {
	entry, ok := e.Files.Entry(v.param("id"))
	if !ok {
		return errNotFound
	}
	return e.act(v, func(now *edit.State) (edit.Change, validation.Problems) { return e.Files.PutBack(now, entry) }, "/edit/history")
}
