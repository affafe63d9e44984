package editor

import (
	"net/http"
	"slices"

	"camp/internal/editing/edit"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

// serveSamples shows the places that still have a sample picture, and fills them or removes the samples.
func (h *Handler) serveSamples(r *request) error {
	if !r.isPost() {
		if r.Saved != nil {
			r.Saved.Changes = nil // Dozens of lines would push the next step off the screen. History lists them.
		}
		proposals := edit.ProposePhotos(r.Site.Main(), r.Media)
		return r.render(http.StatusOK, screens.SamplesScreen(r.Screen, proposals, nil))
	}
	fill := edit.FillSamples{
		Choices:    map[string]string{},
		RemoveRest: r.action() == screens.DoRemoveSamples,
		Media:      r.Media,
	}
	for _, id := range r.PostForm[screens.PlaceField] {
		fill.Choices[id] = r.posted(screens.PhotoFieldOf(id))
	}
	outcome, err := h.submitButton(r, fill)
	if err != nil {
		return err
	}
	if !outcome.Saved {
		return r.render(http.StatusConflict, screens.SamplesScreen(r.Screen, fill.Choices, outcome.Problems))
	}
	return r.redirectAfterSave(screens.SamplesPath, outcome.Entry)
}

// serveReplace lets the owner put another photo into the places of a picture.
func (h *Handler) serveReplace(r *request) error {
	file := r.query("file")
	if r.isPost() {
		return h.replacePicture(r, file)
	}
	if !r.Media.IsChoosable(file) {
		return errNotFound
	}
	replacement := edit.ReplacePicture{Old: file, New: r.uploadedPhoto(), InGallery: true}
	for _, place := range edit.PlacesOf(r.Site.Main(), file) {
		replacement.Places = append(replacement.Places, place.ID)
	}
	return r.render(http.StatusOK, screens.ReplaceScreen(r.Screen, replacement, "", nil))
}

// uploadedPhoto returns the photo whose upload has led to this screen, or "".
func (r *request) uploadedPhoto() string {
	if r.Saved == nil || len(r.Saved.Files) == 0 || !r.Media.IsChoosable(r.Saved.Files[0].Path) {
		return ""
	}
	return r.Saved.Files[0].Path
}

func (h *Handler) replacePicture(r *request, file string) error {
	replacement := edit.ReplacePicture{
		Old:       file,
		New:       r.posted(screens.PhotoField),
		Places:    r.PostForm[screens.PlaceField],
		InGallery: r.posted(screens.InGalleryField) != "",
		Caption:   yamltree.NormaliseText(r.posted("caption")),
		Media:     r.Media,
	}
	var missing string
	switch {
	case replacement.New == "" || replacement.New == file:
		missing = r.Translate("Choose the new picture.")
	case len(replacement.Places) == 0 && !replacement.InGallery:
		missing = r.Translate("Tick at least one place.")
	}
	if missing != "" {
		return r.render(http.StatusUnprocessableEntity, screens.ReplaceScreen(r.Screen, replacement, missing, nil))
	}
	outcome, err := h.submitButton(r, replacement)
	if err != nil {
		return err
	}
	if !outcome.Saved {
		return r.render(http.StatusConflict, screens.ReplaceScreen(r.Screen, replacement, "", outcome.Problems))
	}
	// A photo that has moved between folders has another address.
	if slices.ContainsFunc(outcome.Entry.Files, func(saved edit.SavedFile) bool { return saved.Media }) {
		return r.redirectAfterSave("/edit/photos", outcome.Entry)
	}
	return r.redirectAfterSave(screens.AddressWith("/edit/media", "file", replacement.New), outcome.Entry)
}
