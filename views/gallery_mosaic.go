package views

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// rowHeight and the grids mirror assets/css/components/photos.css.
const rowHeight = 220

// A band is a full-width strip of the mosaic. Since every band is full, there are no holes.
type band struct {
	rows  int
	spans []int   // columns per photo
	cost  float64 // how much less we like it than the best
}

// A grid is the mosaic at one breakpoint. It needs a band for a single photo, so that any count can be laid out.
type grid struct {
	columns        int
	class          string
	media          string
	columnWidth    float64 // a column's usual width in px
	maxColumnWidth float64 // and its greatest
	bands          []band
}

// grids lists the widest first, as a sizes attribute does.
func grids() []grid {
	return []grid{
		{6, "l", "(min-width:60em) ", 215, 224, []band{
			{2, []int{3, 1, 2}, 0},
			{2, []int{1, 2, 3}, 0},
			{2, []int{2, 1, 3}, 0.05},
			{2, []int{3, 2, 1}, 0.05},
			{2, []int{1, 3, 2}, 0.1},
			{2, []int{2, 3, 1}, 0.1},
			{2, []int{3, 3}, 0.35},
			{2, []int{2, 4}, 0.3},
			{2, []int{4, 2}, 0.3},
			{2, []int{2, 2, 2}, 0.3},
			{1, []int{2, 2, 2}, 0.4},
			{1, []int{1, 2, 1, 2}, 0.6},
			{1, []int{2, 1, 2, 1}, 0.6},
			{2, []int{6}, 1.5},
		}},
		{4, "m", "(min-width:40em) ", 180, 214, []band{
			{2, []int{3, 1}, 0},
			{2, []int{1, 3}, 0},
			{2, []int{2, 2}, 0.2},
			{1, []int{2, 2}, 0.15},
			{1, []int{1, 2, 1}, 0.2},
			{1, []int{2, 1, 1}, 0.2},
			{1, []int{1, 1, 2}, 0.2},
			{2, []int{4}, 0.5},
		}},
		{2, "s", "", 175, 190, []band{
			{1, []int{2}, 0.3}, {1, []int{1, 1}, 0}, {2, []int{2}, 0.6},
		}},
	}
}

type cell struct{ columns, rows int }

// arrange gives each photo, known by its width over its height, a cell. Of all the ways to cut the photos into
// bands without reordering them, it takes the one that crops least, repeats itself least and opens wide.
func (g grid) arrange(ratios []float64) []cell {
	const repeatCost, narrowStartCost = 0.45, 0.7
	type choice struct {
		cost float64
		next int
	}
	// best[i][b] is the cheapest way to lay out ratios[i:] that starts with band b.
	best := make([][]choice, len(ratios))
	cheapest := func(i, after int) choice {
		if i == len(ratios) {
			return choice{}
		}
		found := choice{cost: math.Inf(1)}
		for b, c := range best[i] {
			if b == after {
				c.cost += repeatCost
			}
			if c.cost < found.cost {
				found = choice{c.cost, b}
			}
		}
		return found
	}
	for i := range slices.Backward(ratios) {
		best[i] = make([]choice, len(g.bands))
		for b, band := range g.bands {
			best[i][b].cost = math.Inf(1)
			if end := i + len(band.spans); end <= len(ratios) {
				best[i][b] = cheapest(end, b)
				best[i][b].cost += band.cost + g.croppingCost(band, ratios[i:end])
			}
			if i == 0 && band.spans[0] == 1 && ratios[0] > 1 {
				best[i][b].cost += narrowStartCost
			}
		}
	}

	cells := make([]cell, 0, len(ratios))
	for b := cheapest(0, -1).next; len(cells) < len(ratios); {
		band := g.bands[b]
		b = best[len(cells)][b].next
		for _, span := range band.spans {
			cells = append(cells, cell{span, band.rows})
		}
	}
	return cells
}

func (g grid) croppingCost(b band, ratios []float64) (cost float64) {
	for i, span := range b.spans {
		misfit := math.Log(float64(span) * g.columnWidth / float64(b.rows*rowHeight) / ratios[i])
		cost += misfit * misfit
	}
	return cost
}

// A tile is a photo's place in the mosaic at every breakpoint.
type tile struct{ class, sizes string }

// mosaic lays out one batch of photos as a full rectangle, so a later batch never moves an earlier one.
func mosaic(ratios []float64) []tile {
	classes, sizes := make([][]string, len(ratios)), make([][]string, len(ratios))
	for _, g := range grids() {
		for i, c := range g.arrange(ratios) {
			classes[i] = append(classes[i], fmt.Sprintf("%s-w%d", g.class, c.columns))
			if c.rows > 1 {
				classes[i] = append(classes[i], g.class+"-tall")
			}
			// A cropped photo is drawn wider than its cell.
			width := max(float64(c.columns)*g.maxColumnWidth, float64(c.rows*rowHeight)*ratios[i])
			sizes[i] = append(sizes[i], fmt.Sprintf("%s%.0fpx", g.media, width))
		}
	}
	tiles := make([]tile, len(ratios))
	for i := range tiles {
		tiles[i] = tile{strings.Join(classes[i], " "), strings.Join(sizes[i], ",")}
	}
	return tiles
}
