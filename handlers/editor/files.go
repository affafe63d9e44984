package editor

import (
	"bytes"
	"net/http"

	"camp/internal/edit"
	"camp/internal/validation"
	screens "camp/views/editor"
)

func (e *Editor) files(v *visit) error {
	now, err := e.Files.Current()
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, screens.Files(v.Screen, now.Names()))
}

// file takes only the name of a file that the site reads.
func (e *Editor) file(v *visit) error {
	now, err := e.Files.Current()
	if err != nil {
		return err
	}
	name := v.query("name")
	if _, known := now.Files[name]; !known {
		return errNotFound
	}
	shown := screens.File{Name: name, Text: now.Text(name), Version: now.Version(name)}
	result := edit.Result{Problems: now.Problems}
	if v.isPost() {
		shown.Text, shown.Version = v.posted("text"), v.posted("version")
		var answered bool
		result, answered, err = e.submit(v, func(now *edit.State) (change edit.Change, problems validation.Problems) {
			if change = now.Retype(name, shown.Text); shown.Version != now.Version(name) && !bytes.Equal(change.Files[name], now.Files[name]) {
				shown.Version, shown.Theirs = now.Version(name), now.Text(name)
				problems.Fail(validation.Position{File: name}, validation.FileChangedMeanwhile)
			}
			return change, problems
		}, func() string { return "/edit/files" }, func() string { return "/" })
		if answered {
			return err
		}
		shown.Draft = v.draft(result)
		shown.Elsewhere = result.Problems.Where(func(p validation.Problem) bool { return p.File != name })
	}
	shown.Preview, shown.Problems = true, result.Problems.Where(func(p validation.Problem) bool { return p.File == name })
	return v.render(statusOf(shown.Draft), screens.FileScreen(v.Screen, shown))
}
