package editor

import (
	"net/http"

	"camp/internal/editing/edit"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

func (h *Handler) listFiles(r *request) error {
	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, screens.FilesScreen(r.Screen, current.Names()))
}

// serveFile shows a whole file in one text box, and saves it. It accepts only the name of a file that the site
// reads, so no request can reach another file.
func (h *Handler) serveFile(r *request) error {
	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	name := r.query("name")
	if _, exists := current.Files[name]; !exists {
		return errNotFound
	}
	if r.isPost() {
		return h.submitFile(r, name)
	}
	text := edit.FileText{Name: name, Text: current.Text(name), Version: current.Version(name)}
	return r.renderFile(screens.File{FileText: text}, h.currentProblems(current))
}

func (h *Handler) submitFile(r *request, name string) error {
	outcome := h.submitDraft(r, edit.FileText{Name: name, Text: r.posted("text"), Version: r.posted("version")})
	if outcome.Saved {
		return r.redirectAfterSave("/edit/files", outcome.Entry)
	}
	if r.wantsPreview(outcome) {
		return h.startPreview(r, outcome.Site, "/")
	}
	file := screens.File{Draft: r.draftAfter(outcome), FileText: outcome.Edit.(edit.FileText)}
	file.OtherProblems = outcome.Problems.Filter(func(p validation.Problem) bool { return p.File != name })
	return r.renderFile(file, outcome.Problems)
}

// renderFile shows the file with those of the problems that are in it.
func (r *request) renderFile(file screens.File, problems validation.Problems) error {
	file.HasPreview = true
	file.Problems = problems.Filter(func(p validation.Problem) bool { return p.File == file.Name })
	return r.render(statusOf(file.Draft), screens.FileScreen(r.Screen, file))
}
