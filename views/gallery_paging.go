package views

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"path"
	"strings"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/media/library"
)

// MorePhotosPath is the route that renders only PhotosFragment. The fragment has a URL of its own, because CDNs
// ignore the Vary header.
const MorePhotosPath = GalleryPath + "/photos"

// PhotosFragment names the part of the gallery page that holds the albums, the photos and the progress bar.
const PhotosFragment = "photos"

// eagerPhotos is how many photos are fetched before the visitor scrolls.
const eagerPhotos = 6

// maxListedInPage is the most photos without a card that the page itself lists for the lightbox. A longer list would
// take the page over its byte budget, so the island fetches that list when it starts.
const maxListedInPage = 48

// RoundUpToBatch rounds a number of photos up to the next number that the Load More button reaches, but not beyond the last
// photo. RoundUpToBatch(0) is the number of photos that the page shows at first.
func (g Gallery) RoundUpToBatch(wanted int) int {
	firstBatch := int(g.view.Site.Gallery.FirstPhotos)
	batchSize := int(g.view.Site.Gallery.MorePhotos)
	total := len(g.photos)
	wanted = min(wanted, total)
	beyondFirstBatch := max(wanted-firstBatch, 0)
	batches := (beyondFirstBatch + batchSize - 1) / batchSize
	return min(firstBatch+batches*batchSize, total)
}

// moreURL returns the address that the island asks for more photos. It says which photos the page already shows.
func (g Gallery) moreURL(shown int) string {
	route := g.view.Href(MorePhotosPath)
	last := url.QueryEscape(photoKey(g.photos[shown-1]))
	return fmt.Sprintf("%s?%sfrom=%d&seen=%s&last=%s", route, g.albumQuery(), shown, g.checksum(shown), last)
}

// listURL returns the address of the PhotoList of all photos. The address changes when the photos do, which tells the
// island that its list is out of date.
func (g Gallery) listURL() string {
	return fmt.Sprintf("%s?%slist=%s", g.view.Href(MorePhotosPath), g.albumQuery(), g.checksum(len(g.photos)))
}

// listFitsInPage reports whether a page with this many cards also lists the remaining photos.
func (g Gallery) listFitsInPage(shown int) bool {
	remaining := len(g.photos) - shown
	return remaining > 0 && remaining <= maxListedInPage
}

// checksum identifies the first count photos and their order.
func (g Gallery) checksum(count int) string {
	sum := fnv.New32a()
	for _, photo := range g.photos[:min(count, len(g.photos))] {
		// Writing to a hash never fails.
		_, _ = sum.Write([]byte(photo.ID))
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// MorePhotos is a request for more of the gallery. The owner may have changed the gallery since the visitor's page
// was rendered, so the request also says what that page shows.
type MorePhotos struct {
	From   int    // It is the number of photos that the visitor has.
	Seen   string // It is the checksum of those photos.
	Last   string // It is the photoKey of the last of those photos.
	Wanted int    // It is the number of photos that the visitor wants in all.
	Photo  string // It is the photoKey of a photo that the visitor wants. It can be given in place of Wanted.
}

// Window returns which photos to send: photos[start:end].
// If the visitor's photos are not the gallery's first photos any more, they are all sent again.
func (g Gallery) Window(request MorePhotos) (start, end int) {
	wanted := max(request.Wanted, g.photoNumber(request.Photo))
	if request.Seen == "" {
		return request.From, g.RoundUpToBatch(wanted)
	}
	end = g.RoundUpToBatch(max(wanted, request.From))
	isUnchanged := request.Seen == g.checksum(request.From)
	// If the page showed every photo and the owner then added some, the page may end in the middle of a batch.
	endsAtStep := request.From == g.RoundUpToBatch(request.From)
	if isUnchanged && endsAtStep {
		return request.From, end
	}
	beyondLastSeen := g.RoundUpToBatch(g.photoNumber(request.Last) + 1)
	return 0, max(end, beyondLastSeen)
}

// photoNumber returns a photo's position, counted from 1. It returns 0 if the gallery has no photo with that key.
func (g Gallery) photoNumber(key string) int {
	for i, photo := range g.photos {
		if photoKey(photo) == key {
			return i + 1
		}
	}
	return 0
}

// photoCard is one photo with its place in the mosaic.
type photoCard struct {
	photo  library.Photo
	number int // It is counted from 1.
	tile   tile
}

// cards lays out the photos between two indexes. It works one batch at a time, so that a photo has the same place
// whether it came with the page or with Load More.
func (g Gallery) cards(from, shown int) []photoCard {
	var cards []photoCard
	for from < shown {
		batch := g.photos[from:g.RoundUpToBatch(from+1)]
		ratios := make([]float64, len(batch))
		for i, photo := range batch {
			ratios[i] = aspectRatio(photo)
		}
		for i, place := range mosaic(ratios) {
			cards = append(cards, photoCard{photo: batch[i], number: from + i + 1, tile: place})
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

// linkAttributes returns the attributes of a link to a photo, from which the lightbox makes a slide.
func (g Gallery) linkAttributes(photo library.Photo) templ.OrderedAttributes {
	return templ.OrderedAttributes{
		{Key: "href", Value: FileURL(photo.Path)},
		{Key: "data-file", Value: photoKey(photo)},
		{Key: "data-name", Value: photoName(photo)},
		{Key: "data-caption", Value: content.PlainText(g.view.Site.Caption(photo.Path))},
	}
}

// photoName returns the file's name without its ending, or "" if a phone or a camera made the name up.
func photoName(photo library.Photo) string {
	return displayName(photo.Name, strings.TrimSuffix(photo.Name, path.Ext(photo.Name)))
}

// altText describes the photo that has this number. It is never empty, because the photo's link has no other name for
// screen readers.
func (g Gallery) altText(photo library.Photo, number int) string {
	site := g.view.Site
	if caption := site.Caption(photo.Path); caption != "" {
		return caption
	}
	name := photoName(photo)
	if name == "" {
		return site.Words.Lightbox.Position.Fill("i", number, "n", len(g.photos))
	}
	return site.Words.Gallery.Caption.Fill("i", number, "n", len(g.photos), "file", name)
}

func cardID(number int) string { return fmt.Sprintf("card-%d", number) }

// galleryAnchors returns the anchors that open a photo in the lightbox. A link can name a photo by number or by key.
func galleryAnchors(view *View) []string {
	var anchors []string
	for i, photo := range GalleryOf(view, "").photos {
		anchors = append(anchors, fmt.Sprint("photo-", i+1), "photo-"+photoKey(photo))
	}
	return anchors
}
