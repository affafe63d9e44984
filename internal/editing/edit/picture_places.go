package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// PicturePlace is one place in the site file or in a page that shows a picture.
type PicturePlace struct {
	validation.Position // Its File is the short name. Its Path leads to the field, which may be a list or a text.

	// ID is made from the place's keys, its title and its picture, and not from its position in a list. So a form
	// finds the place after the list was reordered, and does not find it after somebody has changed the place.
	ID      string
	Picture string
	Title   string // It is the title of the tent, slide, section or page that has the picture.
	Kind    PlaceKind
}

// PlaceKind says how a field holds a picture.
type PlaceKind int

// A field is one picture, a list of pictures, or a Markdown text with pictures in it.
const (
	OnePicture PlaceKind = iota
	InList
	InText
)

// PicturePlaces lists every place that shows a picture: those of the site file first, and then those of the pages.
func PicturePlaces(site *content.Site) []PicturePlace {
	var places []PicturePlace
	walker := pictureWalker{site: site, choose: func(place PicturePlace) string {
		places = append(places, place)
		return place.Picture
	}}
	walker.walkFiles()
	return places
}

// PlacesShowing lists the places whose picture matches.
func PlacesShowing(site *content.Site, matches func(picture string) bool) []PicturePlace {
	return slices.DeleteFunc(PicturePlaces(site), func(place PicturePlace) bool { return !matches(place.Picture) })
}

// PlacesOf lists the places that show one picture.
func PlacesOf(site *content.Site, file string) []PicturePlace {
	return PlacesShowing(site, content.Image(file).Is)
}

// pictureWalker visits the places of a site, and makes trees in which the places have other pictures.
type pictureWalker struct {
	site *content.Site
	// choose returns the picture that a place is to have, or "" to leave the place without one.
	choose func(PicturePlace) string

	seen      map[string]int // It counts the places that look alike, so that each gets an ID of its own.
	textEdits []pictureTextEdit
}

// walkFiles returns the new tree of the site file and of each page, by the file's name.
func (w *pictureWalker) walkFiles() map[string]*yamltree.Node {
	w.seen = map[string]int{}
	source := w.site.Source()
	trees := map[string]*yamltree.Node{}
	trees[source.Site] = w.walkFields(siteFile.root, w.site.Tree(), validation.Position{File: source.Site})
	for _, article := range w.site.Articles() {
		if page := pageFile.tree(article.File, source.Files[article.File]); page != nil {
			trees[article.File] = w.walkFields(pageFile.root, page, validation.Position{File: article.File})
		}
	}
	return trees
}

func (w *pictureWalker) walkFields(parent *schema.Field, node *yamltree.Node, at validation.Position) *yamltree.Node {
	title := w.titleOf(node, at)
	for _, field := range parent.Fields {
		child := node.Field(field.Key)
		if child.IsEmpty() {
			continue
		}
		place := PicturePlace{Position: at, Title: title}
		place.Path = yamltree.Join(at.Path, field.Key)
		switch {
		case field.Type == pictureType:
			node = w.walkPicture(node, field.Key, place)
		case field.Kind == schema.Struct:
			node = node.With(field.Key, w.walkFields(field, child, place.Position))
		case field.Kind == schema.List && field.Item.Type == pictureType:
			node = w.walkPictureList(node, field.Key, place)
		case field.Kind == schema.List:
			node = w.walkItems(node, field, place.Position)
		case field.Markdown:
			node = node.With(field.Key, textNode(w.walkText(child.Text, place)))
		}
	}
	return node
}

// titleOf returns the name or the title in a node as guests read it, or "".
func (w *pictureWalker) titleOf(node *yamltree.Node, at validation.Position) string {
	for _, key := range []string{"name", "title"} {
		if typed := node.Field(key).Text; typed != "" {
			return content.PlainText(cmp.Or(w.site.TextAt(at.File, yamltree.Join(at.Path, key)), typed))
		}
	}
	return ""
}

func (w *pictureWalker) walkItems(node *yamltree.Node, list *schema.Field, at validation.Position) *yamltree.Node {
	if list.Item.Kind != schema.Struct {
		return node
	}
	index := 0
	return mapList(node, list.Key, func(item *yamltree.Node) *yamltree.Node {
		itemAt := validation.Position{File: at.File, Path: fmt.Sprint(at.Path, ".", index)}
		index++
		return w.walkFields(list.Item, item, itemAt)
	})
}

func (w *pictureWalker) walkPicture(node *yamltree.Node, key string, place PicturePlace) *yamltree.Node {
	old := node.Field(key).Text
	picture := w.visit(place, old)
	if picture == old {
		return node
	}
	// A slide's dark words were chosen for its old picture, and may be unreadable on another.
	return node.With(key, textNode(picture)).With("bright", textNode(""))
}

func (w *pictureWalker) walkPictureList(node *yamltree.Node, key string, place PicturePlace) *yamltree.Node {
	place.Kind = InList
	var listed []string
	for _, item := range node.Field(key).Items() {
		listed = append(listed, item.Text)
	}
	return mapTexts(node, key, func(old string) string {
		if old == "" {
			return ""
		}
		picture := w.visit(place, old)
		if picture != old && slices.ContainsFunc(listed, content.Image(picture).Is) {
			return "" // The list would show the photo twice.
		}
		listed = append(listed, picture)
		return picture
	})
}

// visit completes a place, and returns the picture that it is to have. An unchanged picture stays as it was typed.
func (w *pictureWalker) visit(place PicturePlace, typed string) string {
	var image content.Image
	if err := image.UnmarshalText([]byte(typed)); err != nil {
		return typed
	}
	place.Picture = string(image)
	identity := strings.Join([]string{place.File, place.Keys(), place.Title, place.Picture}, "\n")
	w.seen[identity]++
	place.ID = checksum(fmt.Append(nil, identity, w.seen[identity]))[:12]
	if picture := w.choose(place); picture != place.Picture {
		return picture
	}
	return typed
}

// changePictures returns the change that gives each place the picture that the walker chooses. finishSite gets the
// new tree of the site file, to change its captions.
func (s *State) changePictures(walker pictureWalker, finishSite func(*yamltree.Node) *yamltree.Node) change {
	walker.site = s.Site
	var c change
	for name, tree := range walker.walkFiles() {
		if name == s.Source.Site {
			tree = finishSite(tree)
		}
		if !yamltree.Equal(tree, kindOf(name).tree(name, s.Files[name])) {
			c.setTree(s, name, tree)
		}
	}
	s.translateTextEdits(&c, walker.textEdits)
	return c
}

// hasPlaces reports whether the site still has every place with one of these IDs.
func hasPlaces(site *content.Site, ids []string) bool {
	places := PicturePlaces(site)
	for _, id := range ids {
		if !slices.ContainsFunc(places, func(place PicturePlace) bool { return place.ID == id }) {
			return false
		}
	}
	return true
}
