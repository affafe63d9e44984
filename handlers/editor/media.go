package editor

import (
	"cmp"
	"io"
	"mime/multipart"
	"net/http"
	"path"
	"slices"
	"strconv"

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
	return r.render(http.StatusOK, screens.PhotosScreen(r.Screen, screens.ChosenFiles{}))
}

// showChoices sends the fragment with which the island fills the dialog for choosing a picture, a page or an icon.
func (h *Handler) showChoices(r *request) error {
	return r.render(http.StatusOK, screens.Choices(r.Screen, r.query("kind")))
}

// serveMediaFile shows one file of the media folder, and lets the owner delete, rename, move or caption it.
// It accepts only a path that the library has listed, so no request can reach another file.
func (h *Handler) serveMediaFile(r *request) error {
	file := r.query("file")
	if !slices.Contains(r.Media.Paths(), file) {
		return errNotFound
	}
	switch r.action() {
	case screens.DoDelete:
		return h.runButton(r, r.deletionOf(file), "/edit/photos")
	case screens.DoMove:
		return h.movePhoto(r, file)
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
	newPath := library.RenamedPath(file, r.posted("name"))
	newAddress := screens.AddressWith("/edit/media", "file", newPath)
	return h.runButton(r, edit.MoveMedia{File: file, To: newPath, Posters: r.Media.PostersOf(file)}, newAddress)
}

// deletionOf returns the edit that deletes some files, and the posters of those that are clips.
func (r *request) deletionOf(files ...string) edit.DeleteMedia {
	return edit.DeleteMedia{Files: slices.Concat(files, r.Media.PostersOf(files...))}
}

// movePhoto puts a photo at the posted place in the gallery.
func (h *Handler) movePhoto(r *request, file string) error {
	place, _ := strconv.Atoi(r.posted("place")) // What is not a number gives 0, which is no place.
	order, ok := views.OrderWithPhotoAt(r.View, file, place)
	if !ok {
		return r.showFailure(http.StatusConflict, r.Translate("The gallery has changed. Open the photo again."))
	}
	return h.runButton(r, edit.OrderGallery{Order: order}, screens.AddressWith("/edit/media", "file", file))
}

// changeChosenFiles deletes the files that the owner has ticked, or puts them in an album, in one save. If that is
// refused, the list is shown again with the same ticks.
func (h *Handler) changeChosenFiles(r *request) error {
	chosen := screens.ChosenFiles{Album: yamltree.NormaliseText(r.posted("album"))}
	// As in serveMediaFile, only the paths that the library has listed are accepted.
	for _, file := range r.Media.Paths() {
		if slices.Contains(r.PostForm[screens.ChosenField], file) && !slices.Contains(chosen.Files, file) {
			chosen.Files = append(chosen.Files, file)
		}
	}
	isNoPhoto := func(file string) bool {
		_, isPhoto := r.Media.Photo(file)
		return !isPhoto && !r.Media.IsSkippedAsLogo(file)
	}

	var change edit.Edit
	switch {
	case len(r.PostForm[screens.ChosenField]) == 0:
		chosen.Refusal = r.Translate("Tick some files first.")
	case len(chosen.Files) == 0:
		chosen.Refusal = r.Translate("These files have already been renamed or deleted.")
	case r.action() == screens.DoDelete:
		change = r.deletionOf(chosen.Files...)
	case chosen.Album == "":
		chosen.Refusal = r.Translate("Choose an album, or type a name for a new one.")
	case slices.ContainsFunc(chosen.Files, isNoPhoto):
		chosen.Refusal = r.Translate("An album can hold only photos. Untick the clips and documents.")
	default:
		change = edit.AddToAlbum{Album: chosen.Album, Photos: chosen.Files}
	}
	if change == nil {
		return r.render(http.StatusUnprocessableEntity, screens.PhotosScreen(r.Screen, chosen))
	}

	outcome, err := h.submitButton(r, change)
	if err != nil {
		return err
	}
	if !outcome.Saved {
		chosen.Refusal = r.Translate("Nothing has changed.")
		chosen.Problems = outcome.Problems
		return r.render(http.StatusConflict, screens.PhotosScreen(r.Screen, chosen))
	}
	return r.redirectAfterSave("/edit/photos", outcome.Entry)
}

// postToLibrary handles both forms of the screen "Photos and clips".
func (h *Handler) postToLibrary(r *request) error {
	if r.action() == screens.DoDelete || r.action() == screens.DoAlbum {
		return h.changeChosenFiles(r)
	}
	return h.uploadMedia(r)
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
