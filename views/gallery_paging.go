package views

import (
	"fmt"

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
	for i := range s.Media.Gallery {
		anchors = append(anchors, fmt.Sprint("photo-", i+1))
	}
	return anchors
}
