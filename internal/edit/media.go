package edit

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/schema"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// hasMedia goes by a name in any capitals, as the site does.
func (f Folder) hasMedia(file string) bool {
	entries, _ := os.ReadDir(filepath.Join(f.MediaDir, path.Dir(f.onDisk(file)))) // it need not be there
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return content.Image(path.Join(path.Dir(file), entry.Name())).Is(file) })
}

// Addition is a file for the media folder.
type Addition struct {
	From           string // on disk
	Path           string // the one that is wanted
	Caption, Album string
}

// Add never replaces a file, but finds a free name. taken knows the built-in sample's too.
func (f Folder) Add(now *State, a Addition, taken func(file string) bool) (change Change, problems validation.Problems) {
	file := a.Path
	for n := 2; f.hasMedia(file) || taken(file); n++ {
		file = fmt.Sprint(strings.TrimSuffix(a.Path, path.Ext(a.Path)), "-", n, path.Ext(a.Path))
	}
	if now.Site == nil {
		return change, refuse(now.Source.Site, validation.MendFileFirst)
	}
	tree := now.Site.Tree()
	if a.Caption != "" {
		tree = tree.With("captions", tree.Field("captions").WithKey(file, &yamltree.Node{Text: a.Caption}))
	}
	if a.Album != "" {
		albums := tree.At("gallery.albums").Items()
		i := slices.IndexFunc(now.Site.Gallery.Albums, func(album content.Album) bool { return strings.EqualFold(album.Name, a.Album) })
		if i < 0 {
			i, albums = len(albums), append(albums, new(yamltree.Node).With("name", &yamltree.Node{Text: a.Album}))
		}
		albums[i] = albums[i].With("photos", &yamltree.Node{List: append(albums[i].Field("photos").Items(), &yamltree.Node{Text: file})})
		tree = tree.With("gallery.albums", &yamltree.Node{List: albums})
	}
	change, problems = now.WithSite(tree)
	change.Media = map[string]string{file: a.From}
	return change, problems
}

// Move renames a file of the media folder, or for "" deletes it. Captions and lists follow, and so does a single
// picture that is renamed. The checks name whatever else uses it.
func (f Folder) Move(now *State, file, to string) (Change, validation.Problems) {
	if now.Site == nil {
		return Change{}, refuse(now.Source.Site, validation.MendFileFirst)
	}
	if to != "" && f.hasMedia(to) {
		return Change{}, refuse("", validation.MediaNameTaken, "name", path.Base(to))
	}
	rename := func(typed string) string {
		if content.Image(file).Is(typed) {
			return to
		}
		return typed
	}
	tree := renamePictures(siteFile.root, now.Site.Tree(), rename)
	for _, key := range []string{"captions", "focus"} {
		tree = tree.With(key, mapKeys(tree.Field(key), rename))
	}
	change, problems := now.WithSite(tree)
	for _, article := range now.Site.Articles() {
		if to != "" && article.Image.Is(file) {
			page := pageFile.tree(article.File, now.Files[article.File])
			data, found := now.write(article.File, renamePictures(pageFile.root, page, rename))
			change.Files[article.File], problems = data, append(problems, found...)
		}
	}
	if change.Media = map[string]string{file: ""}; to != "" {
		change.Media[to] = filepath.Join(f.MediaDir, f.onDisk(file))
	}
	return change, problems
}

var pictureType = reflect.TypeFor[content.Image]()

func renamePictures(f *schema.Field, n *yamltree.Node, rename func(string) string) *yamltree.Node {
	for _, field := range f.Fields {
		child := n.Field(field.Key)
		switch {
		case child.Empty():
		case field.Type == pictureType:
			n = n.With(field.Key, &yamltree.Node{Text: cmp.Or(rename(child.Text), child.Text)})
		case field.Kind == schema.Struct:
			n = n.With(field.Key, renamePictures(field, child, rename))
		case field.Kind == schema.List && field.Item.Type == pictureType:
			n = mapTexts(n, field.Key, rename)
		case field.Kind == schema.List:
			n = mapList(n, field.Key, func(item *yamltree.Node) *yamltree.Node { return renamePictures(field.Item, item, rename) })
		}
	}
	return n
}
