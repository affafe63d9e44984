package editor

import (
	"cmp"
	"io"
	"mime/multipart"
	"net/http"
	"path"
	"slices"

	"github.com/a-h/templ"

	"camp/handlers"
	"camp/internal/editing/edit"
	"camp/internal/editing/form"
	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
	"camp/views"
	screens "camp/views/editor"
)

func (e *Handler) listMedia(v *request) error {
	return v.render(http.StatusOK, screens.PhotosScreen(v.Screen))
}

func (e *Handler) showChoices(v *request) error {
	return v.render(http.StatusOK, screens.Choices(v.Screen, v.query("kind")))
}

// serveMediaFile takes only the path of a file that the library has listed.
func (e *Handler) serveMediaFile(v *request) error {
	file := v.query("file")
	if !slices.Contains(v.Media.Paths(), file) {
		return errNotFound
	}
	switch name := library.PlainName(v.posted("name")); {
	case v.posted(form.Action) == screens.DoDelete:
		return e.runButton(v, edit.MoveMedia{File: file}, "/edit/photos")
	case v.posted(form.Action) == screens.DoRename:
		to := path.Join(path.Dir(file), cmp.Or(name, "photo")+path.Ext(file))
		return e.runButton(v, edit.MoveMedia{File: file, To: to}, screens.AddressWith("/edit/media", "file", to))
	case path.Dir(file) == library.DocumentsFolder:
		return v.render(http.StatusOK, screens.MediaScreen(v.Screen, file, nil))
	}
	return e.serveForm(v, formScreen{
		form:        edit.SiteForm(form.Spec{Keys: []string{"captions", "focus"}, Entry: file}, v.Today),
		previewPage: views.GalleryPath,
		component:   func(s screens.Screen, f screens.Form) templ.Component { return screens.MediaScreen(s, file, &f) },
	})
}

// uploadMedia saves each file by itself. The island sends one at a time, and is answered with a fragment.
func (e *Handler) uploadMedia(v *request) error {
	var last edit.HistoryEntry
	var file string
	var problems validation.Problems
	if v.ContentLength > library.MaxClip+1<<20 {
		problems.AddError(validation.Position{}, validation.ClipTooLarge)
	}
	for part := v.firstFile; part != nil && problems == nil; {
		var outcome edit.Outcome
		var err error
		file, outcome, err = e.saveUpload(v, part)
		if last, problems = outcome.Entry, outcome.Problems; err == nil && problems == nil {
			part, err = v.uploadParts.NextPart()
		}
		if err != nil && err != io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
			e.Log.Warn("an upload was not saved", "error", err)
			problems.AddErrorFrom(validation.Position{}, err)
		}
	}
	status := http.StatusOK
	if problems != nil {
		status, file = http.StatusUnprocessableEntity, ""
	}
	switch v.View = e.View(); {
	case handlers.IsIslandRequest(v.Request):
		return v.render(status, screens.UploadResult(v.Screen, file, problems))
	case problems != nil:
		return v.showMessage(
			status,
			v.Translate("Something stands in the way"),
			v.Translate("This file was not saved, nor those after it."),
			problems...)
	}
	return v.redirectAfterSave("/edit/photos", last)
}

func (e *Handler) saveUpload(v *request, part *multipart.Part) (file string, outcome edit.Outcome, err error) {
	upload, err := e.Library.Receive(v.Context(), part.FileName(), part, v.ContentLength)
	if err != nil {
		return "", outcome, err
	}
	defer upload.Close()
	added := edit.AddMedia{
		From:    upload.File,
		Sum:     upload.Sum,
		IsShown: e.View().Media.Has,
		Caption: yamltree.NormaliseText(v.posted("caption")),
	}
	switch isPhoto := upload.Folder == library.GalleryFolder; {
	case isPhoto && v.posted("place") == screens.ToPages:
		upload.Folder = library.ImagesFolder
		fallthrough
	case isPhoto:
		added.Album = yamltree.NormaliseText(v.posted("album"))
	}
	added.Path = upload.Folder + "/" + upload.Name(
		added.Caption+added.Album != "" || upload.Folder != library.GalleryFolder,
	)
	outcome, err = e.submitButton(v, added)
	if err == nil && len(outcome.Entry.Files) > 0 {
		file = outcome.Entry.Files[0].Path
	}
	return file, outcome, err
}
