package views

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// rowHeight is in pixels. It and the grids must match assets/css/components/photos.css.
const rowHeight = 220

// band is a strip of photos across the whole width of the mosaic. Every band is full, so the mosaic has no holes.
type band struct {
	rows  int
	spans []int   // It holds the number of columns of each photo.
	cost  float64 // It is 0 for the bands that look best, and higher for the others.
}

// grid is the mosaic at one screen size. It must have a band for a single photo, so that any number of photos can
// be laid out.
type grid struct {
	columns        int
	classPrefix    string
	media          string  // It is the media query for the sizes attribute.
	columnWidth    float64 // It is a column's usual width, in pixels.
	maxColumnWidth float64
	bands          []band
}

// grids lists the grid for the widest screens first, which is the order that a sizes attribute needs.
func grids() []grid {
	return []grid{
		{
			columns:        6,
			classPrefix:    "l",
			media:          "(min-width:60em) ",
			columnWidth:    215,
			maxColumnWidth: 224,
			bands: []band{
				{rows: 2, spans: []int{3, 1, 2}, cost: 0},
				{rows: 2, spans: []int{1, 2, 3}, cost: 0},
				{rows: 2, spans: []int{2, 1, 3}, cost: 0.05},
				{rows: 2, spans: []int{3, 2, 1}, cost: 0.05},
				{rows: 2, spans: []int{1, 3, 2}, cost: 0.1},
				{rows: 2, spans: []int{2, 3, 1}, cost: 0.1},
				{rows: 2, spans: []int{3, 3}, cost: 0.35},
				{rows: 2, spans: []int{2, 4}, cost: 0.3},
				{rows: 2, spans: []int{4, 2}, cost: 0.3},
				{rows: 2, spans: []int{2, 2, 2}, cost: 0.3},
				{rows: 1, spans: []int{2, 2, 2}, cost: 0.4},
				{rows: 1, spans: []int{1, 2, 1, 2}, cost: 0.6},
				{rows: 1, spans: []int{2, 1, 2, 1}, cost: 0.6},
				{rows: 2, spans: []int{6}, cost: 1.5},
			},
		},
		{
			columns:        4,
			classPrefix:    "m",
			media:          "(min-width:40em) ",
			columnWidth:    180,
			maxColumnWidth: 214,
			bands: []band{
				{rows: 2, spans: []int{3, 1}, cost: 0},
				{rows: 2, spans: []int{1, 3}, cost: 0},
				{rows: 2, spans: []int{2, 2}, cost: 0.2},
				{rows: 1, spans: []int{2, 2}, cost: 0.15},
				{rows: 1, spans: []int{1, 2, 1}, cost: 0.2},
				{rows: 1, spans: []int{2, 1, 1}, cost: 0.2},
				{rows: 1, spans: []int{1, 1, 2}, cost: 0.2},
				{rows: 2, spans: []int{4}, cost: 0.5},
			},
		},
		{
			columns:        2,
			classPrefix:    "s",
			media:          "",
			columnWidth:    175,
			maxColumnWidth: 190,
			bands: []band{
				{rows: 1, spans: []int{2}, cost: 0.3},
				{rows: 1, spans: []int{1, 1}, cost: 0},
				{rows: 2, spans: []int{2}, cost: 0.6},
			},
		},
	}
}

// cell is the size of one photo's place in a grid.
type cell struct{ columns, rows int }

const (
	// repeatCost is added when a band follows a band of the same kind.
	repeatCost = 0.45
	// narrowStartCost is added when the mosaic begins with a wide photo in a single column.
	narrowStartCost = 0.7
	// noBand is the index of the band before the first one.
	noBand = -1
)

// choice is a band to continue with, and the cost of the rest of the mosaic.
type choice struct {
	cost     float64
	nextBand int // It is an index in grid.bands.
}

// layoutTable holds the best layout for every tail of the photos. table[i][b] is for the photos from i to the end,
// when they begin with band b: it has their lowest cost, and the band that then follows b.
type layoutTable [][]choice

// cheapest returns the best band to begin at a photo, given the band before that photo.
func (t layoutTable) cheapest(firstPhoto, previousBand int) choice {
	if firstPhoto == len(t) {
		return choice{}
	}
	best := choice{cost: math.Inf(1)}
	for bandIndex, layout := range t[firstPhoto] {
		cost := layout.cost
		if bandIndex == previousBand {
			cost += repeatCost
		}
		if cost < best.cost {
			best = choice{cost: cost, nextBand: bandIndex}
		}
	}
	return best
}

// arrange gives each photo a cell. A photo is given as its width divided by its height.
//
// There are many ways to cut the photos into bands without reordering them. arrange takes the way with the lowest
// cost: it crops little, seldom repeats a band, and does not begin with a wide photo in a narrow cell.
func (g grid) arrange(ratios []float64) []cell {
	table := g.layouts(ratios)
	cells := make([]cell, 0, len(ratios))
	bandIndex := table.cheapest(0, noBand).nextBand
	for len(cells) < len(ratios) {
		firstPhoto := len(cells)
		current := g.bands[bandIndex]
		for _, span := range current.spans {
			cells = append(cells, cell{columns: span, rows: current.rows})
		}
		bandIndex = table[firstPhoto][bandIndex].nextBand
	}
	return cells
}

// layouts fills the table from the last photo to the first, because each row is computed from the rows after it.
func (g grid) layouts(ratios []float64) layoutTable {
	table := make(layoutTable, len(ratios))
	for first := range slices.Backward(ratios) {
		table[first] = make([]choice, len(g.bands))
		for bandIndex, candidate := range g.bands {
			end := first + len(candidate.spans)
			if end > len(ratios) {
				// Too few photos are left to fill this band.
				table[first][bandIndex] = choice{cost: math.Inf(1)}
				continue
			}
			layout := table.cheapest(end, bandIndex)
			layout.cost += candidate.cost + g.croppingCost(candidate, ratios[first:end])
			startsNarrow := first == 0 && candidate.spans[0] == 1 && ratios[0] > 1
			if startsNarrow {
				layout.cost += narrowStartCost
			}
			table[first][bandIndex] = layout
		}
	}
	return table
}

// croppingCost measures how much the shapes of a band's cells differ from the shapes of its photos.
func (g grid) croppingCost(candidate band, ratios []float64) float64 {
	cost := 0.0
	for i, span := range candidate.spans {
		cellRatio := float64(span) * g.columnWidth / float64(candidate.rows*rowHeight)
		difference := math.Log(cellRatio / ratios[i])
		cost += difference * difference
	}
	return cost
}

// tile is a photo's place in the mosaic at every screen size, as its class and sizes attributes.
type tile struct{ class, sizes string }

// mosaic lays out one batch of photos as a full rectangle, so that a later batch never moves an earlier one.
func mosaic(ratios []float64) []tile {
	classes := make([][]string, len(ratios))
	sizes := make([][]string, len(ratios))
	for _, screen := range grids() {
		for i, place := range screen.arrange(ratios) {
			classes[i] = append(classes[i], fmt.Sprintf("%s-w%d", screen.classPrefix, place.columns))
			if place.rows > 1 {
				classes[i] = append(classes[i], screen.classPrefix+"-tall")
			}
			// A photo whose sides are cropped is drawn wider than its cell.
			cellWidth := float64(place.columns) * screen.maxColumnWidth
			photoWidth := float64(place.rows*rowHeight) * ratios[i]
			sizes[i] = append(sizes[i], fmt.Sprintf("%s%.0fpx", screen.media, max(cellWidth, photoWidth)))
		}
	}
	tiles := make([]tile, len(ratios))
	for i := range tiles {
		tiles[i] = tile{class: strings.Join(classes[i], " "), sizes: strings.Join(sizes[i], ",")}
	}
	return tiles
}
