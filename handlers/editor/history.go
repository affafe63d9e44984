package editor

import (
	"net/http"
	"strconv"

	"camp/internal/editing/edit"
	screens "camp/views/editor"
)

func (e *Handler) history(v *visit) error {
	entries, more := pageOf(v, e.Saver.History(), 30)
	return v.render(http.StatusOK, screens.History(v.Screen, entries, more))
}

// pageOf returns the part of a list that the address asks for, and the address of the next.
func pageOf[T any](v *visit, all []T, size int) (some []T, more string) {
	from, _ := strconv.Atoi(v.query("from"))
	some = all[min(max(from, 0), len(all)):]
	if len(some) <= size {
		return some, ""
	}
	return some[:size], screens.Query(v.URL.Path, "q", v.query("q"), "from", strconv.Itoa(len(all)-len(some)+size))
}

func (e *Handler) putBack(v *visit) error {
	// Signing in again leads to the address of the button that was pressed.
	if !v.isPost() {
		return v.goTo("/edit/history")
	}
	if _, ok := e.Saver.FindEntry(v.param("id")); !ok {
		return errNotFound
	}
	return e.press(v, edit.Undo{ID: v.param("id")}, "/edit/history")
}
