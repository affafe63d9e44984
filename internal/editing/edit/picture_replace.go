package edit

import (
	"maps"
	"path"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// ReplacePicture is the Edit that puts another photo into some of the places of a picture. Captions and focus belong
// to files, so those of the old picture stay with it.
type ReplacePicture struct {
	Old, New string
	Places   []string // These are the IDs of the places to change.
	// InGallery takes the old picture out of the gallery's folder, and brings the new one into it.
	InGallery bool
	Caption   string // It describes the new picture. If it is "", that picture keeps the caption that it has.

	Media *library.Catalog `json:"-"`
}

func (r ReplacePicture) merge(saver *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	if !r.Media.IsChoosable(r.New) {
		return refuse("", validation.UnknownPicture, "picture", r.New, "suggestion", "")
	}
	if !r.Media.IsChoosable(r.Old) || !hasPlaces(current.Site, r.Places) {
		return refuse("", validation.PictureChangedMeanwhile)
	}
	walker := pictureWalker{
		choose: func(place PicturePlace) string {
			if slices.Contains(r.Places, place.ID) {
				return r.New
			}
			return place.Picture
		},
	}
	c := current.changePictures(walker, r.withCaption)
	if r.InGallery && path.Dir(r.Old) == library.GalleryFolder {
		r.moveToFolder(&c, saver, current, r.Old, library.ImagesFolder)
		r.moveToFolder(&c, saver, current, r.New, library.GalleryFolder)
	}
	return c
}

func (r ReplacePicture) withCaption(tree *yamltree.Node) *yamltree.Node {
	if r.Caption == "" {
		return tree
	}
	captions := tree.Field("captions")
	key := r.New
	for _, entry := range captions.Entries() {
		if content.Image(r.New).Is(entry.Key) {
			key = entry.Key // The owner may have spelt the file's name in another way.
		}
	}
	return tree.With("captions", captions.WithKey(key, textNode(r.Caption)))
}

// moveToFolder adds the move of a photo to a change, unless the photo is in that folder already.
func (r ReplacePicture) moveToFolder(c *change, saver *Saver, current *State, file, folder string) {
	if path.Dir(file) == folder || len(c.problems) > 0 {
		return
	}
	extension := path.Ext(file)
	isTaken := func(name string) bool {
		_, isMoved := c.media[name+extension]
		return isMoved || saver.hasMedia(name+extension) || r.Media.Has(name+extension)
	}
	newPath := freeName(path.Join(folder, strings.TrimSuffix(path.Base(file), extension)), isTaken) + extension
	move := MoveMedia{File: file, To: newPath}.merge(saver, saver.load(current.WithAll(c.files)))

	c.problems = move.problems
	for name, data := range move.files {
		c.setFile(name, data)
		c.recordTrees(name, kindOf(name).tree(name, current.Files[name]), move.trees[name].after)
	}
	if c.media == nil {
		c.media = map[string]string{}
	}
	maps.Copy(c.media, move.media)
}
