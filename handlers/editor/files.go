package editor

import (
	"net/http"

	"camp/internal/editing/edit"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

func (e *Handler) listFiles(v *request) error {
	now, err := e.Saver.Current()
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, screens.FilesScreen(v.Screen, now.Names()))
}

// serveFile takes only the name of a file that the site reads.
func (e *Handler) serveFile(v *request) error {
	now, err := e.Saver.Current()
	if err != nil {
		return err
	}
	name := v.query("name")
	if _, known := now.Files[name]; !known {
		return errNotFound
	}
	shown := screens.File{FileText: edit.FileText{Name: name, Text: now.Text(name), Version: now.Version(name)}}
	var problems validation.Problems
	if v.isPost() {
		outcome := e.submitDraft(v, edit.FileText{Name: name, Text: v.posted("text"), Version: v.posted("version")})
		if outcome.Saved {
			return v.redirectAfterSave("/edit/files", outcome.Entry)
		}
		if v.wantsPreview(outcome) {
			return e.startPreview(v, outcome.Site, "/")
		}
		problems = outcome.Problems
		shown.FileText = outcome.Edit.(edit.FileText)
		shown.Draft = v.draftAfter(outcome)
		shown.OtherProblems = problems.Filter(func(p validation.Problem) bool { return p.File != name })
	} else {
		problems = e.currentProblems(now)
	}
	shown.HasPreview = true
	shown.Problems = problems.Filter(func(p validation.Problem) bool { return p.File == name })
	return v.render(statusOf(shown.Draft), screens.FileScreen(v.Screen, shown))
}
