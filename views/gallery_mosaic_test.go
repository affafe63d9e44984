package views

import (
	"testing"

	"pgregory.net/rapid"
)

func TestMosaicLeavesNoHoles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ratios := rapid.SliceOfN(rapid.Float64Range(0.01, 100), 0, 60).Draw(t, "ratios")
		for _, screen := range grids() {
			cells := screen.arrange(ratios)
			if len(cells) != len(ratios) {
				t.Fatalf("%d columns: number of cells = %d, want %d", screen.columns, len(cells), len(ratios))
			}
			wantFullBands(t, screen.columns, cells)
		}
	})
}

// wantFullBands checks that the cells fill each band exactly, and that the cells of one band are equally high.
func wantFullBands(t *rapid.T, columns int, cells []cell) {
	filled := 0
	for i, current := range cells {
		if filled > 0 && current.rows != cells[i-1].rows {
			t.Fatalf("%d columns: photo %d is not as high as its band: %v", columns, i, cells)
		}
		if filled+current.columns > columns {
			t.Fatalf("%d columns: photo %d is too wide for its band: %v", columns, i, cells)
		}
		filled = (filled + current.columns) % columns
	}
	if filled != 0 {
		t.Fatalf("%d columns: the last band is not full: %v", columns, cells)
	}
}

func TestMosaicGivesUprightPhotosUprightCells(t *testing.T) {
	const (
		wide    = 1.5
		upright = 0.667
	)
	ratios := []float64{wide, upright, wide, upright, wide, wide, wide, upright, wide, wide, wide, wide}
	for _, screen := range grids() {
		for i, got := range screen.arrange(ratios) {
			if ratios[i] == upright && got.columns > got.rows {
				t.Errorf("%d columns: cell of photo %d = %+v, want an upright one", screen.columns, i, got)
			}
		}
	}
}
