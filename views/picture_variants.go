package views

import (
	"slices"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/media/photo"
)

// WantedVariants lists the picture files that the pages will ask for, the most urgent first.
// The media library converts them before a visitor needs them.
func WantedVariants(view *View) []library.WantedVariant {
	var wanted []library.WantedVariant
	add := func(name content.Image, crop photo.Crop, format photo.Format) {
		wanted = append(wanted, variantsOf(view, name, crop, format)...)
	}
	add(view.Site.Camp.Logo, photo.Icon, photo.PNG)
	for _, slide := range view.Site.Home.Slides {
		add(slide.Image, portraitCrop.cropFor(view, string(slide.Image)), photo.AVIF)
		add(slide.Image, photo.Whole, photo.AVIF)
	}
	for _, page := range view.Pages() {
		hasBanner := page.Path != GalleryPath
		if hasBanner {
			add(page.Picture, squareCrop.cropFor(view, string(page.Picture)), photo.AVIF)
		}
	}
	for _, name := range view.Site.Pictures() {
		add(name, photo.Whole, photo.AVIF)
	}
	for _, page := range view.Pages() {
		add(shareImage(view, page), photo.Share, photo.JPEG)
	}
	return wanted
}

// variantsOf lists one crop of a picture in every width, the widest first. It is empty if the picture is missing.
func variantsOf(view *View, name content.Image, crop photo.Crop, format photo.Format) []library.WantedVariant {
	image, ok := view.Media.Photo(string(name))
	if !ok {
		return nil
	}
	var variants []library.WantedVariant
	for _, width := range slices.Backward(image.Widths(crop)) {
		variant := photo.Variant{Crop: crop, Width: width, Format: format}
		variants = append(variants, library.WantedVariant{Photo: image, Variant: variant})
	}
	return variants
}
