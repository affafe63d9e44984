package views

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"slices"

	"camp/internal/media/library"
)

// MorePhotosPath answers with PhotosFragment. It is a URL of its own because CDNs ignore Vary.
const MorePhotosPath = GalleryPath + "/photos"

// PhotosFragment names the photo grid and the progress under it.
const PhotosFragment = "photos"

const eagerPhotos = 6

// Step returns the first count that Load More can reach which takes in the wanted number of photos.
func (g Gallery) Step(wanted int) int {
	first, more, total := int(g.view.Site.Gallery.FirstPhotos), int(g.view.Site.Gallery.MorePhotos), len(g.photos)
	beyond := max(min(wanted, total), first) - first
	return min(first+(beyond+more-1)/more*more, total)
}

// moreURL asks for what follows the first photos, and says which photos those were.
func (g Gallery) moreURL(shown int) string {
	last := url.QueryEscape(photoKey(g.photos[shown-1]))
	return fmt.Sprintf(
		"%s?%sfrom=%d&seen=%s&last=%s",
		g.view.Href(MorePhotosPath),
		g.albumQuery(),
		shown,
		g.checksum(shown),
		last,
	)
}

// checksum stands for the first photos, in their order.
func (g Gallery) checksum(count int) string {
	sum := fnv.New32a()
	for _, p := range g.photos[:min(count, len(g.photos))] {
		_, _ = sum.Write([]byte(p.ID)) // a hash never fails
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// MorePhotos is a request for more of the gallery. The owner may have changed it since the visitor's page was made.
type MorePhotos struct {
	From  int    // how many photos the visitor has
	Seen  string // their checksum
	Last  string // the name of the last of them
	Shown int    // how many are wanted in all
	Photo string // or the name of the one that is wanted
}

// Window returns the counts between which the cards are to be sent.
// When the visitor's photos are no longer the first ones, they are all sent again.
func (g Gallery) Window(asked MorePhotos) (from, shown int) {
	wanted := max(asked.Shown, g.photoNumber(asked.Photo))
	if asked.Seen == "" {
		return asked.From, g.Step(wanted)
	}
	shown = g.Step(max(wanted, asked.From))
	// A page that showed every photo may have ended in the middle of what is now a step of the mosaic.
	if asked.Seen == g.checksum(asked.From) && asked.From == g.Step(asked.From) {
		return asked.From, shown
	}
	return 0, max(shown, g.Step(g.photoNumber(asked.Last)+1))
}

// photoNumber counts from 1, and is 0 for a name that the gallery does not have.
func (g Gallery) photoNumber(name string) int {
	return 1 + slices.IndexFunc(g.photos, func(p library.Photo) bool { return photoKey(p) == name })
}

type photoCard struct {
	photo  library.Photo
	number int
	tile   tile
}

// cards lays out the photos between two counts, one step at a time, so that a photo has
// the same place whether it came with the page or with Load More.
func (g Gallery) cards(from, shown int) []photoCard {
	var cards []photoCard
	for from < shown {
		batch := g.photos[from:g.Step(from+1)]
		ratios := make([]float64, len(batch))
		for i, p := range batch {
			ratios[i] = float64(p.Width) / float64(p.Height)
		}
		for i, t := range mosaic(ratios) {
			cards = append(cards, photoCard{batch[i], from + i + 1, t})
		}
		from += len(batch)
	}
	return cards
}

func (c photoCard) frame() Frame {
	frame := Frame{Sizes: c.tile.sizes}
	switch {
	case c.number == 1:
		frame.Loading = Hero
	case c.number <= eagerPhotos:
		frame.Loading = Eager
	}
	return frame
}

// altText is never empty, since it is all that names the card's link.
func (g Gallery) altText(c photoCard) string {
	if caption := g.view.Site.Caption(c.photo.Path); caption != "" {
		return caption
	}
	if library.IsCameraName(c.photo.Name) {
		return g.view.Site.Words.Lightbox.Position.Fill("i", c.number, "n", len(g.photos))
	}
	return g.view.Site.Words.Gallery.Caption.Fill("i", c.number, "n", len(g.photos), "file", c.photo.Name)
}

func cardID(number int) string { return fmt.Sprintf("card-%d", number) }

// galleryAnchors are the addresses that open the lightbox.
func galleryAnchors(view *View) []string {
	var anchors []string
	for i, p := range GalleryOf(view, "").photos {
		anchors = append(anchors, fmt.Sprint("photo-", i+1), "photo-"+photoKey(p))
	}
	return anchors
}
