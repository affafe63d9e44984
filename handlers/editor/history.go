package editor

import (
	"net/http"
	"strconv"

	"camp/internal/editing/edit"
	screens "camp/views/editor"
)

func (e *Handler) showHistory(v *request) error {
	entries, more := paginate(v, e.Saver.History(), 30)
	return v.render(http.StatusOK, screens.HistoryScreen(v.Screen, entries, more))
}

// paginate returns the part of a list that the address asks for, and the address of the next.
func paginate[T any](v *request, all []T, size int) (some []T, more string) {
	from, _ := strconv.Atoi(v.query("from"))
	some = all[min(max(from, 0), len(all)):]
	if len(some) <= size {
		return some, ""
	}
	return some[:size], screens.AddressWith(
		v.URL.Path,
		"q",
		v.query("q"),
		"from",
		strconv.Itoa(len(all)-len(some)+size),
	)
}

func (e *Handler) undoSave(v *request) error {
	// Signing in again leads to the address of the button that was pressed.
	if !v.isPost() {
		return v.redirect("/edit/history")
	}
	if _, ok := e.Saver.FindEntry(v.pathParam("id")); !ok {
		return errNotFound
	}
	return e.runButton(v, edit.Undo{ID: v.pathParam("id")}, "/edit/history")
}
