package editor

import (
	"cmp"
	"io"
	"mime/multipart"
	"net/http"
	"path"
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/handlers"
	"camp/internal/edit"
	"camp/internal/form"
	"camp/internal/library"
	"camp/internal/schema"
	"camp/internal/validation"
	"camp/internal/yamltree"
	"camp/views"
	screens "camp/views/editor"
)

func (e *Editor) photos(v *visit) error { return v.render(http.StatusOK, screens.Photos(v.Screen)) }

func (e *Editor) choices(v *visit) error {
	return v.render(http.StatusOK, screens.Choices(v.Screen, v.query("kind")))
}

// media takes only the path of a file that the library has listed.
func (e *Editor) media(v *visit) error {
	file := v.query("file")
	if !slices.Contains(v.Media.Paths(), file) {
		return errNotFound
	}
	move := func(to, after string) error {
		return e.act(v, func(now *edit.State) (edit.Change, validation.Problems) { return e.Files.Move(now, file, to) }, after)
	}
	switch name := library.PlainName(v.posted("name")); {
	case v.posted(form.Action) == screens.DoDelete:
		return move("", "/edit/photos")
	case v.posted(form.Action) == screens.DoRename:
		to := path.Join(path.Dir(file), cmp.Or(name, "photo")+path.Ext(file))
		return move(to, screens.Query("/edit/media", "file", to))
	case path.Dir(file) == library.DocumentsFolder:
		return v.render(http.StatusOK, screens.MediaScreen(v.Screen, file, nil))
	}
	doc := e.siteDocument(v, form.Form{Root: schema.Of[content.Site](), Keys: []string{"captions", "focus"}, Entry: file}, "", views.GalleryPath)
	doc.screen = func(s screens.Screen, f screens.Form) templ.Component { return screens.MediaScreen(s, file, &f) }
	return e.serveForm(v, doc)
}

// upload saves each file by itself. The island sends one at a time, and is answered with a fragment.
func (e *Editor) upload(v *visit) error {
	var last edit.Entry
	var file string
	var problems validation.Problems
	if v.ContentLength > library.MaxClip+1<<20 {
		problems.Fail(validation.Position{}, validation.ClipTooLarge)
	}
	for part := v.file; part != nil && problems == nil; {
		var result edit.Result
		var err error
		file, result, err = e.receive(v, part)
		if last, problems = result.Entry, result.Problems; err == nil && problems == nil {
			part, err = v.parts.NextPart()
		}
		if err != nil && err != io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
			e.Log.Warn("an upload was not saved", "error", err)
			problems.FailWith(validation.Position{}, err)
		}
	}
	status := http.StatusOK
	if problems != nil {
		status, file = http.StatusUnprocessableEntity, ""
	}
	switch v.View = e.View(); {
	case handlers.FromIsland(v.Request):
		return v.render(status, screens.Uploaded(v.Screen, file, problems))
	case problems != nil:
		return v.say(status, v.Say("Something stands in the way"), v.Say("This file was not saved, nor those after it."), problems...)
	}
	return v.saved("/edit/photos", last)
}

func (e *Editor) receive(v *visit, part *multipart.Part) (file string, result edit.Result, err error) {
	upload, err := e.Library.Receive(v.Context(), part.FileName(), part, v.ContentLength)
	if err != nil {
		return "", result, err
	}
	defer upload.Close()
	added := edit.Addition{From: upload.File, Caption: yamltree.Tidy(v.posted("caption"))}
	switch isPhoto := upload.Folder == library.GalleryFolder; {
	case isPhoto && v.posted("place") == screens.ToPages:
		upload.Folder = library.ImagesFolder
		fallthrough
	case isPhoto:
		added.Album = yamltree.Tidy(v.posted("album"))
	}
	added.Path = upload.Folder + "/" + upload.Name(added.Caption+added.Album != "" || upload.Folder != library.GalleryFolder)
	result, err = e.Files.Apply(v.Context(), edit.Save{
		Who: v.Email, Key: v.key(part.FileName(), upload.Sum), Accepted: edit.AllWarnings,
		Build: func(now *edit.State) (edit.Change, validation.Problems) {
			return e.Files.Add(now, added, e.View().Media.Has)
		},
	})
	if err == nil && len(result.Entry.Files) > 0 {
		file = result.Entry.Files[0].Path
	}
	return file, result, err
}
