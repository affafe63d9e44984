package edit

import (
	"cmp"
	"os"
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

// hasMedia goes by a name in any capitals, as the site does.
func (f Folder) hasMedia(file string) bool {
	entries, _ := os.ReadDir(filepath.Join(f.MediaDir, path.Dir(f.mediaNameOnDisk(file)))) // it need not be there
	return slices.ContainsFunc(
		entries,
		func(entry os.DirEntry) bool { return content.Image(path.Join(path.Dir(file), entry.Name())).Is(file) },
	)
}

// AddMedia puts an upload into the media folder. It never replaces a file, but finds a free name.
type AddMedia struct {
	From           string `json:"-"` // on disk
	Sum            string // of what was sent
	Path           string // the one that is wanted
	Caption, Album string
	// IsShown reports the files that the site has, which may be the built-in sample's.
	IsShown func(file string) bool `json:"-"`
}

func (a AddMedia) merge(e *Saver, now *State) change {
	if now.Site == nil {
		return refuse(now.Source.Site, validation.FixFileFirst)
	}
	ending := path.Ext(a.Path)
	isTaken := func(name string) bool { return e.hasMedia(name+ending) || a.IsShown(name+ending) }
	file := freeName(strings.TrimSuffix(a.Path, ending), isTaken) + ending

	tree := now.Site.Tree()
	if a.Caption != "" {
		tree = tree.With("captions", tree.Field("captions").WithKey(file, textNode(a.Caption)))
	}
	if a.Album != "" {
		albums := tree.At("gallery.albums").Items()
		i := slices.IndexFunc(
			now.Site.Gallery.Albums,
			func(album content.Album) bool { return strings.EqualFold(album.Name, a.Album) },
		)
		if i < 0 {
			i = len(albums)
			albums = append(albums, new(yamltree.Node).With("name", textNode(a.Album)))
		}
		albums[i] = albums[i].With(
			"photos",
			&yamltree.Node{List: append(albums[i].Field("photos").Items(), textNode(file))},
		)
		tree = tree.With("gallery.albums", &yamltree.Node{List: albums})
	}
	c := change{media: map[string]string{file: a.From}}
	c.setTree(now, now.Source.Site, tree)
	return c
}

// MoveMedia renames a file of the media folder, or with no To deletes it. Captions and lists follow, and so does
// a single picture that is renamed. Validation names whatever else uses it.
type MoveMedia struct{ File, To string }

func (m MoveMedia) merge(e *Saver, now *State) change {
	if now.Site == nil {
		return refuse(now.Source.Site, validation.FixFileFirst)
	}
	if m.To != "" && e.hasMedia(m.To) {
		return refuse("", validation.MediaNameTaken, "name", path.Base(m.To))
	}
	rename := func(typed string) string {
		if content.Image(m.File).Is(typed) {
			return m.To
		}
		return typed
	}
	tree := renamePictures(siteFile.root, now.Site.Tree(), rename)
	for _, key := range []string{"captions", "focus"} {
		tree = tree.With(key, mapKeys(tree.Field(key), rename))
	}
	c := change{media: map[string]string{m.File: ""}}
	c.setTree(now, now.Source.Site, tree)
	if m.To == "" {
		return c
	}
	c.media[m.To] = filepath.Join(e.MediaDir, e.mediaNameOnDisk(m.File))
	for _, article := range now.Site.Articles() {
		if article.Image.Is(m.File) {
			page := pageFile.tree(article.File, now.Files[article.File])
			c.setTree(now, article.File, renamePictures(pageFile.root, page, rename))
		}
	}
	return c
}

var pictureType = reflect.TypeFor[content.Image]()

func renamePictures(f *schema.Field, n *yamltree.Node, rename func(string) string) *yamltree.Node {
	for _, field := range f.Fields {
		child := n.Field(field.Key)
		switch {
		case child.IsEmpty():
		case field.Type == pictureType:
			n = n.With(field.Key, &yamltree.Node{Text: cmp.Or(rename(child.Text), child.Text)})
		case field.Kind == schema.Struct:
			n = n.With(field.Key, renamePictures(field, child, rename))
		case field.Kind == schema.List && field.Item.Type == pictureType:
			n = mapTexts(n, field.Key, rename)
		case field.Kind == schema.List:
			n = mapList(
				n,
				field.Key,
				func(item *yamltree.Node) *yamltree.Node { return renamePictures(field.Item, item, rename) },
			)
		}
	}
	return n
}
