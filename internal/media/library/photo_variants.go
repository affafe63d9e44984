package library

import (
	"image"
	"path"
	"slices"

	"camp/internal/media/photo"
)

// Photo is a picture that the site can show. Its methods say which variants of it exist.
type Photo struct {
	ID            string // It changes when the file does.
	Path          string // For example "images/hero-1.jpg".
	Name          string
	Width, Height int // The size when the picture is upright.
	Transparent   bool

	dropped variantSet // The variants that this machine failed to make.
}

func (p Photo) dimensions() image.Point { return image.Pt(p.Width, p.Height) }

// Widths returns the widths in which a crop exists, ascending.
func (p Photo) Widths(crop photo.Crop) []int {
	widths := crop.Widths(p.dimensions())
	// The smallest width of a whole picture is only for logos, which are in ImagesFolder.
	mayBeLogo := path.Dir(p.Path) == ImagesFolder
	if crop == photo.Whole && len(widths) > 1 && !mayBeLogo {
		return widths[1:]
	}
	return widths
}

// OfferedWidths returns the widths that a page may name in a format: all that have not been dropped.
func (p Photo) OfferedWidths(crop photo.Crop, format photo.Format) []int {
	return slices.DeleteFunc(p.Widths(crop), func(width int) bool {
		return p.dropped.has(photo.Variant{Crop: crop, Width: width, Format: format})
	})
}

// Size returns the dimensions of a crop at one of its widths.
func (p Photo) Size(crop photo.Crop, width int) (w, h int) {
	size := crop.Size(p.dimensions(), width)
	return size.X, size.Y
}

// Fallback returns the format for browsers that cannot show AVIF.
func (p Photo) Fallback() photo.Format {
	if p.Transparent {
		return photo.PNG
	}
	return photo.JPEG
}

// Full returns the variant that is served when the file is asked for by its own name.
func (p Photo) Full() photo.Variant {
	variant := photo.Variant{Width: slices.Max(p.Widths(photo.Whole)), Format: p.Fallback()}
	if extension(p.Name) == "png" {
		variant.Format = photo.PNG
	}
	return variant
}

// substitute returns the variant that is nearest to a dropped one. That is the same size in the fallback
// format, which needs little memory, or else the widest variant that is left.
func (p Photo) substitute(wanted photo.Variant) (photo.Variant, bool) {
	for _, crop := range []photo.Crop{wanted.Crop, photo.Whole} {
		for _, other := range p.variants(crop) {
			isCheaper := other != wanted && other.Format != photo.AVIF && other.Width <= wanted.Width
			if isCheaper && !p.dropped.has(other) {
				return other, true
			}
		}
	}
	return photo.Variant{}, false
}

func (p Photo) hasVariant(variant photo.Variant) bool {
	return slices.Contains(p.variants(variant.Crop), variant)
}

// variants returns every variant of a crop, in the order that costs least to make: by format, widest first.
func (p Photo) variants(crop photo.Crop) []photo.Variant {
	var variants []photo.Variant
	for _, format := range p.formats(crop) {
		for _, width := range slices.Backward(p.Widths(crop)) {
			variants = append(variants, photo.Variant{Crop: crop, Width: width, Format: format})
		}
	}
	if crop == photo.Whole && !slices.Contains(variants, p.Full()) {
		variants = append(variants, p.Full())
	}
	return variants
}

func (p Photo) formats(crop photo.Crop) []photo.Format {
	switch crop {
	case photo.Share:
		return []photo.Format{photo.JPEG}
	case photo.Icon:
		return []photo.Format{photo.PNG}
	default:
		return []photo.Format{photo.AVIF, p.Fallback()}
	}
}
