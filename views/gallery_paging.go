package views

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"slices"

	"camp/internal/library"
)

// MorePhotosPath answers with PhotosFragment. It is a URL of its own because CDNs ignore Vary.
const MorePhotosPath = GalleryPath + "/photos"

// PhotosFragment names the photo grid and the progress under it.
const PhotosFragment = "photos"

const eagerPhotos = 6

// GalleryStep returns the first count that Load More can reach which takes in the wanted number of photos.
func (s *Snapshot) GalleryStep(wanted int) int {
	first, more, total := int(s.Site.Gallery.FirstPhotos), int(s.Site.Gallery.MorePhotos), len(s.Media.Gallery)
	beyond := max(min(wanted, total), first) - first
	return min(first+(beyond+more-1)/more*more, total)
}

// morePhotosURL asks for what follows the first photos, and says which photos those were.
func (s *Snapshot) morePhotosURL(shown int) string {
	last := url.QueryEscape(s.Media.Gallery[shown-1].Name)
	return fmt.Sprintf("%s?from=%d&seen=%s&last=%s", s.Href(MorePhotosPath), shown, s.galleryChecksum(shown), last)
}

// galleryChecksum stands for the names of the first photos, in their order.
func (s *Snapshot) galleryChecksum(count int) string {
	sum := fnv.New32a()
	for _, p := range s.Media.Gallery[:min(count, len(s.Media.Gallery))] {
		_, _ = sum.Write([]byte(p.Name + "/")) // a hash never fails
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

// GalleryWindow returns the counts between which the cards are to be sent.
// When the visitor's photos are no longer the first ones, they are all sent again.
func (s *Snapshot) GalleryWindow(asked MorePhotos) (from, shown int) {
	wanted := max(asked.Shown, s.photoNumber(asked.Photo))
	if asked.Seen == "" {
		return asked.From, s.GalleryStep(wanted)
	}
	shown = s.GalleryStep(max(wanted, asked.From))
	// A page that showed every photo may have ended in the middle of what is now a step of the mosaic.
	if asked.Seen == s.galleryChecksum(asked.From) && asked.From == s.GalleryStep(asked.From) {
		return asked.From, shown
	}
	return 0, max(shown, s.GalleryStep(s.photoNumber(asked.Last)+1))
}

// photoNumber counts from 1, and is 0 for a name that the gallery does not have.
func (s *Snapshot) photoNumber(name string) int {
	return 1 + slices.IndexFunc(s.Media.Gallery, func(p library.Photo) bool { return p.Name == name })
}

type photoCard struct {
	photo  library.Photo
	number int
	tile   tile
}

// photoCards lays out the photos between two counts, one step at a time, so that a photo has
// the same place whether it came with the page or with Load More.
func (s *Snapshot) photoCards(from, shown int) []photoCard {
	var cards []photoCard
	for from < shown {
		batch := s.Media.Gallery[from:s.GalleryStep(from+1)]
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

// cardAlt is never empty, since it is all that names the card's link.
func (s *Snapshot) cardAlt(c photoCard) string {
	if caption := s.Site.Caption(c.photo.Path); caption != "" {
		return caption
	}
	return s.Site.Words.Gallery.Caption.With("i", c.number, "n", len(s.Media.Gallery), "file", c.photo.Name)
}

func cardID(number int) string { return fmt.Sprintf("card-%d", number) }

// galleryAnchors are the addresses that open the lightbox.
func (s *Snapshot) galleryAnchors() []string {
	var anchors []string
	for i, p := range s.Media.Gallery {
		anchors = append(anchors, fmt.Sprint("photo-", i+1), "photo-"+p.Name)
	}
	return anchors
}
