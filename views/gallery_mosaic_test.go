package views

import (
	"testing"

	"pgregory.net/rapid"
)

func TestMosaicLeavesNoHoles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ratios := rapid.SliceOfN(rapid.Float64Range(0.01, 100), 0, 60).Draw(t, "ratios")
		for _, g := range grids() {
			cells := g.arrange(ratios)
			if len(cells) != len(ratios) {
				t.Fatalf("%d columns: %d cells for %d photos", g.columns, len(cells), len(ratios))
			}
			filled := 0
			for i, c := range cells {
				if filled > 0 && c.rows != cells[i-1].rows || filled+c.columns > g.columns {
					t.Fatalf("%d columns: photo %d does not fit its band: %v", g.columns, i, cells)
				}
				filled = (filled + c.columns) % g.columns
			}
			if filled != 0 {
				t.Fatalf("%d columns: the last band is not full: %v", g.columns, cells)
			}
		}
	})
}

func TestMosaicGivesUprightPhotosUprightCells(t *testing.T) {
	const wide, upright = 1.5, 0.667
	ratios := []float64{wide, upright, wide, upright, wide, wide, wide, upright, wide, wide, wide, wide}
	for _, g := range grids() {
		for i, c := range g.arrange(ratios) {
			if ratios[i] == upright && c.columns > c.rows {
				t.Errorf("%d columns: upright photo %d got %+v", g.columns, i, c)
			}
		}
	}
}
