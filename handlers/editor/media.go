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

func (h *Handler) listMedia(r *request) error {
	return r.render(http.StatusOK, screens.PhotosScreen(r.Screen))
}

// showChoices sends the fragment with which the island fills the dialog for choosing a picture, a page or an icon.
func (h *Handler) showChoices(r *request) error {
	return r.render(http.StatusOK, screens.Choices(r.Screen, r.query("kind")))
}

// serveMediaFile shows one file of the media folder, and lets the owner delete it, rename it or edit its caption.
// It accepts only a path that the library has listed, so no request can reach another file.
func (h *Handler) serveMediaFile(r *request) error {
	file := r.query("file")
	if !slices.Contains(r.Media.Paths(), file) {
		return errNotFound
	}
	switch r.action() {
	case screens.DoDelete:
		return h.runButton(r, edit.MoveMedia{File: file}, "/edit/photos")
	case screens.DoRename:
		return h.renameMediaFile(r, file)
	}
	if path.Dir(file) == library.DocumentsFolder {
		// A document has no caption and no focus, so its screen has no form.
		return r.render(http.StatusOK, screens.MediaScreen(r.Screen, file, nil))
	}
	return h.serveForm(r, formScreen{
		form:        edit.SiteForm(form.Spec{Keys: []string{"captions", "focus"}, Entry: file}, r.Today),
		previewPage: views.GalleryPath,
		component: func(screen screens.Screen, shown screens.Form) templ.Component {
			return screens.MediaScreen(screen, file, &shown)
		},
	})
}

// renameMediaFile gives a file the posted name. The file keeps its folder and its extension.
func (h *Handler) renameMediaFile(r *request, file string) error {
	name := cmp.Or(library.PlainName(r.posted("name")), "photo")
	newPath := path.Join(path.Dir(file), name+path.Ext(file))
	newAddress := screens.AddressWith("/edit/media", "file", newPath)
	return h.runButton(r, edit.MoveMedia{File: file, To: newPath}, newAddress)
}

// maxUploadBytes has room for the largest clip, and for the fields of the form around it.
const maxUploadBytes = library.MaxClip + 1<<20

// uploadResult is what became of one uploaded file.
type uploadResult struct {
	file     string // This is the path under which the file was saved, or "".
	entry    edit.HistoryEntry
	problems validation.Problems
}

// uploadMedia saves uploaded files. The island sends one file in each request, and gets a fragment as its answer.
// A browser without scripts sends all files in one request.
func (h *Handler) uploadMedia(r *request) error {
	result := h.saveUploads(r)
	r.View = h.View() // The saves have published a new snapshot, and only that has the new files.
	status := http.StatusOK
	if result.problems != nil {
		status = http.StatusUnprocessableEntity
		result.file = ""
	}
	if handlers.IsIslandRequest(r.Request) {
		return r.render(status, screens.UploadResult(r.Screen, result.file, result.problems))
	}
	if result.problems != nil {
		text := r.Translate("This file was not saved, nor those after it.")
		return r.showMessage(status, r.Translate("Something stands in the way"), text, result.problems...)
	}
	return r.redirectAfterSave(safeNextAddress(cmp.Or(r.posted(screens.NextField), "/edit/photos")), result.entry)
}

// saveUploads makes one save for each uploaded file, and stops at the first file that has a problem.
// It returns the result of the last file that it tried.
func (h *Handler) saveUploads(r *request) uploadResult {
	var result uploadResult
	if r.ContentLength > maxUploadBytes {
		result.problems.AddError(validation.Position{}, validation.ClipTooLarge)
		return result
	}
	part := r.firstFile
	for part != nil && result.problems == nil {
		var err error
		result, err = h.saveUpload(r, part)
		if err == nil && result.problems == nil {
			part, err = r.uploadParts.NextPart()
		}
		if err != nil && err != io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
			h.Log.Warn("an upload was not saved", "error", err)
			result.problems.AddErrorFrom(validation.Position{}, err)
		}
	}
	return result
}

// saveUpload receives one file, and adds it to the media folder.
func (h *Handler) saveUpload(r *request, part *multipart.Part) (uploadResult, error) {
	upload, err := h.Library.Receive(r.Context(), part.FileName(), part, r.ContentLength)
	if err != nil {
		return uploadResult{}, err
	}
	defer upload.Close()
	addition := edit.AddMedia{
		From:    upload.File,
		Sum:     upload.Sum,
		IsShown: h.View().Media.Has,
		Caption: yamltree.NormaliseText(r.posted("caption")),
	}
	// The library proposes the gallery's folder for every photo, and another folder for a clip or a document.
	isPhoto := upload.Folder == library.GalleryFolder
	if isPhoto {
		addition.Album = yamltree.NormaliseText(r.posted("album"))
		if r.posted("place") == screens.ToPages {
			upload.Folder = library.ImagesFolder
		}
	}
	// The gallery leaves out a picture whose name looks like a logo's. Such a name may stay if the file does not go
	// to the gallery, or if the owner has shown with a caption or an album that the picture belongs there.
	isDescribed := addition.Caption != "" || addition.Album != ""
	mayKeepName := isDescribed || upload.Folder != library.GalleryFolder
	addition.Path = upload.Folder + "/" + upload.Name(mayKeepName)

	outcome, err := h.submitButton(r, addition)
	result := uploadResult{entry: outcome.Entry, problems: outcome.Problems}
	if err == nil && len(outcome.Entry.Files) > 0 {
		result.file = outcome.Entry.Files[0].Path
	}
	return result, err
}
