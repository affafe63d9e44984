package edit

import (
	"cmp"
	"maps"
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
		tree = withPhotosInAlbum(current.Site, tree, a.Album, file)
	}
	c := change{media: map[string]string{file: a.From}}
	c.setTree(current, current.Source.Site, tree)
	return c
}

// AddToAlbum is the Edit that puts photos into an album, which may be a new one.
type AddToAlbum struct {
	Album  string
	Photos []string
}

func (a AddToAlbum) merge(_ *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	var c change
	c.setTree(current, current.Source.Site, withPhotosInAlbum(current.Site, current.Site.Tree(), a.Album, a.Photos...))
	return c
}

// withPhotosInAlbum adds photos to an album in a site's tree, except for those that the album already has.
// It adds the album too if the site does not have it.
func withPhotosInAlbum(site *content.Site, tree *yamltree.Node, albumName string, photos ...string) *yamltree.Node {
	albums := tree.At("gallery.albums").Items()
	i := slices.IndexFunc(site.Gallery.Albums, func(album content.Album) bool {
		return strings.EqualFold(album.Name, albumName)
	})
	if i < 0 {
		i = len(albums)
		albums = append(albums, new(yamltree.Node).With("name", textNode(albumName)))
	}
	items := albums[i].Field("photos").Items()
	for _, photo := range photos {
		if !slices.ContainsFunc(items, func(item *yamltree.Node) bool { return content.Image(photo).Is(item.Text) }) {
			items = append(items, textNode(photo))
		}
	}
	albums[i] = albums[i].With("photos", &yamltree.Node{List: items})
	return tree.With("gallery.albums", &yamltree.Node{List: albums})
}

// GalleryOrderKeys is the path of content.Gallery.Order in the site file.
const GalleryOrderKeys = "gallery.order"

// OrderGallery is the Edit that names the photos which come first in the gallery.
type OrderGallery struct{ Order []content.GalleryPhoto }

func (o OrderGallery) merge(_ *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	tree := current.Site.Tree()
	oldItems := map[string]*yamltree.Node{} // An item that stays keeps its line and its comment.
	for _, item := range tree.At(GalleryOrderKeys).Items() {
		oldItems[item.Text] = item
	}
	order := &yamltree.Node{}
	for _, photo := range o.Order {
		order.List = append(order.List, cmp.Or(oldItems[string(photo)], textNode(string(photo))))
	}
	var c change
	c.setTree(current, current.Source.Site, tree.With(GalleryOrderKeys, order))
	return c
}

// MoveMedia is the Edit that gives a file of the media folder another path. Every field, text and translation that
// uses the file follows it.
type MoveMedia struct {
	File, To string
	Posters  []string `json:"-"` // The posters of a clip get its new name too.
}

func (m MoveMedia) merge(saver *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	if m.To == m.File {
		return change{}
	}
	moves := mediaMoves{m.File: m.To}
	for _, poster := range m.Posters {
		moves[poster] = strings.TrimSuffix(m.To, path.Ext(m.To)) + path.Ext(poster)
	}
	c := change{media: map[string]string{}}
	for from, to := range moves {
		if from == to {
			continue
		}
		if !saver.canRenameMedia(from, to) {
			return refuse("", validation.MediaNameTaken, "name", path.Base(to))
		}
		c.media[from] = ""
		c.media[to] = filepath.Join(saver.MediaDir, saver.mediaNameOnDisk(from))
	}
	for _, name := range slices.Sorted(maps.Keys(current.Files)) {
		kind := kindOf(name)
		tree := kind.tree(name, current.Files[name])
		if tree == nil {
			continue
		}
		renamed := renameLinks(withMovedPictures(kind, tree, moves), moves.rename)
		if !yamltree.Equal(tree, renamed) {
			c.setTree(current, name, renamed)
		}
	}
	return c
}

// DeleteMedia is the Edit that deletes files of the media folder, either all of them or none.
//
// The files leave the captions and the lists of pictures. Validation reports every other place that still uses one.
type DeleteMedia struct{ Files []string }

func (d DeleteMedia) merge(_ *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	moves := mediaMoves{}
	for _, file := range d.Files {
		moves[file] = ""
	}
	c := change{media: moves}
	c.setTree(current, current.Source.Site, withMovedPictures(siteFile, current.Site.Tree(), moves))
	return c
}

// withMovedPictures updates the fields, the lists, the captions and the focus in the tree of a file.
func withMovedPictures(kind fileKind, tree *yamltree.Node, moves mediaMoves) *yamltree.Node {
	tree = renamePictures(kind.root, tree, moves.rename)
	if kind == siteFile {
		for _, key := range []string{"captions", "focus"} {
			tree = tree.With(key, mapKeys(tree.Field(key), moves.rename))
		}
	}
	return tree
}

var (
	pictureType      = reflect.TypeFor[content.Image]()
	galleryPhotoType = reflect.TypeFor[content.GalleryPhoto]()
)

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
		case field.Kind == schema.List && (field.Item.Type == pictureType || field.Item.Type == galleryPhotoType):
			node = mapTexts(node, field.Key, rename)
		case field.Kind == schema.List:
			node = mapList(node, field.Key, func(item *yamltree.Node) *yamltree.Node {
				return renamePictures(field.Item, item, rename)
			})
		}
	}
	return node
}
