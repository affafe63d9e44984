package editor

import (
	"net/http"

	"camp/internal/editing/edit"
	screens "camp/views/editor"
)

func (h *Handler) showHistory(r *request) error {
	entries, nextPage := paginate(r, h.Saver.History())
	return r.render(http.StatusOK, screens.HistoryScreen(r.Screen, entries, nextPage))
}

// undoSave answers the button "Put back", which undoes one save.
func (h *Handler) undoSave(r *request) error {
	// An owner who pressed the button while signed out arrives here with a GET after signing in.
	if !r.isPost() {
		return r.redirect("/edit/history")
	}
	id := r.pathParam("id")
	if _, ok := h.Saver.FindEntry(id); !ok {
		return errNotFound
	}
	// An owner who pressed the button on the calendar or at the enquiries stays there.
	next := "/edit/history"
	if address := r.posted(screens.NextField); address != "" {
		next = safeNextAddress(address)
	}
	return h.runButton(r, edit.Undo{ID: id}, next)
}
