package edit

import (
	"cmp"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// AddMedia is the Edit that puts an upload into the media folder. It never replaces a file, but finds a free name.
type AddMedia struct {
	From           string `json:"-"` // The path of the upload on disk.
	Sum            string // The checksum of what was sent, by which the same upload is recognised if it arrives twice.
	Path           string // The wanted path in the media folder.
	Caption, Album string
	// IsShown reports whether the served site has a media file, which may be a file of the built-in sample.
	IsShown func(file string) bool `json:"-"`
}

func (a AddMedia) merge(saver *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	extension := path.Ext(a.Path)
	isTaken := func(name string) bool { return saver.hasMedia(name+extension) || a.IsShown(name+extension) }
	file := freeName(strings.TrimSuffix(a.Path, extension), isTaken) + extension

	tree := current.Site.Tree()
	if a.Caption != "" {
		captions := tree.Field("captions").WithKey(file, textNode(a.Caption))
		tree = tree.With("captions", captions)
	}
	if a.Album != "" {
		tree = withPhotoInAlbum(current.Site, tree, a.Album, file)
	}
	c := change{media: map[string]string{file: a.From}}
	c.setTree(current, current.Source.Site, tree)
	return c
}

// withPhotoInAlbum adds a photo to an album in a site's tree. It adds the album too if the site does not have it.
func withPhotoInAlbum(site *content.Site, tree *yamltree.Node, albumName, photo string) *yamltree.Node {
	albums := tree.At("gallery.albums").Items()
	i := slices.IndexFunc(site.Gallery.Albums, func(album content.Album) bool {
		return strings.EqualFold(album.Name, albumName)
	})
	if i < 0 {
		i = len(albums)
		albums = append(albums, new(yamltree.Node).With("name", textNode(albumName)))
	}
	photos := append(albums[i].Field("photos").Items(), textNode(photo))
	albums[i] = albums[i].With("photos", &yamltree.Node{List: photos})
	return tree.With("gallery.albums", &yamltree.Node{List: albums})
}

// MoveMedia is the Edit that renames a file of the media folder, or deletes the file if To is empty.
//
// Captions and lists of pictures are updated in both cases. A field that holds one picture is updated only by a
// rename. Validation reports every other place that still uses the file.
type MoveMedia struct{ File, To string }

func (m MoveMedia) merge(saver *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	if m.To != "" && saver.hasMedia(m.To) {
		return refuse("", validation.MediaNameTaken, "name", path.Base(m.To))
	}
	rename := func(picture string) string {
		if content.Image(m.File).Is(picture) {
			return m.To
		}
		return picture
	}
	tree := renamePictures(siteFile.root, current.Site.Tree(), rename)
	for _, key := range []string{"captions", "focus"} {
		tree = tree.With(key, mapKeys(tree.Field(key), rename))
	}
	c := change{media: map[string]string{m.File: ""}}
	c.setTree(current, current.Source.Site, tree)
	if m.To == "" {
		return c
	}
	c.media[m.To] = filepath.Join(saver.MediaDir, saver.mediaNameOnDisk(m.File))
	for _, article := range current.Site.Articles() {
		if article.Image.Is(m.File) {
			page := pageFile.tree(article.File, current.Files[article.File])
			c.setTree(current, article.File, renamePictures(pageFile.root, page, rename))
		}
	}
	return c
}

var pictureType = reflect.TypeFor[content.Image]()

// renamePictures applies rename to every picture below a node, whose schema is parent. If rename returns "", the
// picture is removed from a list, but stays in a field that holds one picture.
func renamePictures(parent *schema.Field, node *yamltree.Node, rename func(string) string) *yamltree.Node {
	for _, field := range parent.Fields {
		child := node.Field(field.Key)
		if child.IsEmpty() {
			continue
		}
		switch {
		case field.Type == pictureType:
			node = node.With(field.Key, textNode(cmp.Or(rename(child.Text), child.Text)))
		case field.Kind == schema.Struct:
			node = node.With(field.Key, renamePictures(field, child, rename))
		case field.Kind == schema.List && field.Item.Type == pictureType:
			node = mapTexts(node, field.Key, rename)
		case field.Kind == schema.List:
			node = mapList(node, field.Key, func(item *yamltree.Node) *yamltree.Node {
				return renamePictures(field.Item, item, rename)
			})
		}
	}
	return node
}
