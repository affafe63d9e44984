package library

import (
	"cmp"
	"iter"
	"slices"

	"camp/internal/media/photo"
)

// WantedVariant is a variant that a page refers to.
type WantedVariant struct {
	Photo   Photo
	Variant photo.Variant
}

// Prioritise sets the variants that Run prepares first.
func (l *Library) Prioritise(variants []WantedVariant) {
	variants = slices.Clone(variants)
	l.prioritised.Store(&variants)
	wakeWorker(l.photosChanged)
}

// prioritisedVariants returns a copy of what Prioritise was last given.
func (l *Library) prioritisedVariants() []WantedVariant {
	if variants := l.prioritised.Load(); variants != nil {
		return slices.Clone(*variants)
	}
	return nil
}

// A stage says how soon a visitor will want a variant. The stages are prepared in this order.
type stage int

const (
	forPhones stage = iota
	forLargeScreens
	forOldBrowsers // These are the variants in the fallback format.
)

func stageOf(variant photo.Variant) stage {
	switch {
	case variant.Crop == photo.Share || variant.Crop == photo.Icon:
		return forPhones
	case variant.Format != photo.AVIF:
		return forOldBrowsers
	case variant.Width <= photo.PhoneWidth:
		return forPhones
	default:
		return forLargeScreens
	}
}

// plan yields the variants to prepare, in order: first those that the pages show, stage by stage, and then
// the gallery without its fallback formats. The plan is an iterator, because a list for a large gallery would
// take more memory than everything else in the server.
func (l *Library) plan(catalog *Catalog) iter.Seq[WantedVariant] {
	onPages := l.prioritisedVariants()
	sortByStageAndPicture(onPages)
	return func(yield func(WantedVariant) bool) {
		for _, wanted := range onPages {
			if !yield(wanted) {
				return
			}
		}
		for _, current := range []stage{forPhones, forLargeScreens} {
			for _, p := range catalog.Gallery {
				for _, variant := range p.variants(photo.Whole) {
					if stageOf(variant) != current {
						continue
					}
					if !yield(WantedVariant{Photo: p, Variant: variant}) {
						return
					}
				}
			}
		}
	}
}

// sortByStageAndPicture keeps the variants of a picture together within each stage, so that the picture is
// decoded only once for that stage. The pictures stay in the order in which they first appear.
func sortByStageAndPicture(variants []WantedVariant) {
	positionByID := map[string]int{}
	for _, wanted := range variants {
		if _, seen := positionByID[wanted.Photo.ID]; !seen {
			positionByID[wanted.Photo.ID] = len(positionByID)
		}
	}
	slices.SortStableFunc(variants, func(a, b WantedVariant) int {
		if byStage := cmp.Compare(stageOf(a.Variant), stageOf(b.Variant)); byStage != 0 {
			return byStage
		}
		return cmp.Compare(positionByID[a.Photo.ID], positionByID[b.Photo.ID])
	})
}

// batches yields the wanted variants that are still pending, in their order. Neighbouring variants of one
// picture are yielded together if one run of ffmpeg can make them.
func (l *Library) batches(catalog *Catalog, variants iter.Seq[WantedVariant]) iter.Seq2[picture, []photo.Variant] {
	return func(yield func(picture, []photo.Variant) bool) {
		var batchPicture picture
		var batch []photo.Variant
		for wanted := range variants {
			p, ok := catalog.pictures[wanted.Photo.ID]
			if !ok || !l.isPending(p.ID, wanted.Variant) || !p.hasVariant(wanted.Variant) {
				continue
			}
			isSamePicture := p.ID == batchPicture.ID
			if isSamePicture && slices.Contains(batch, wanted.Variant) {
				continue
			}
			fitsInBatch := isSamePicture && l.fitOneFFmpegRun(p, append(batch, wanted.Variant))
			if len(batch) > 0 && !fitsInBatch {
				if !yield(batchPicture, batch) {
					return
				}
				batch = nil
			}
			batchPicture = p
			batch = append(batch, wanted.Variant)
		}
		if len(batch) > 0 {
			yield(batchPicture, batch)
		}
	}
}

// fitOneFFmpegRun reports whether ffmpeg makes all the variants, and whether together they need no more
// memory than the largest possible variant alone.
func (l *Library) fitOneFFmpegRun(p picture, variants []photo.Variant) bool {
	const encoderOverhead = 250_000 // This is the fixed memory of each encoder, counted in pixels.
	area := 0
	for _, variant := range variants {
		if !l.usesFFmpeg(variant) {
			return false
		}
		width, height := p.Size(variant.Crop, variant.Width)
		area += width*height + encoderOverhead
	}
	return area <= photo.MaxArea
}
