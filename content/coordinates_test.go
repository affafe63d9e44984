package content

import "testing"

func TestCoordinatesAreReadAsMapsWriteThem(t *testing.T) {
	for typed, want := range map[string]Coordinates{
		"26.8, 70.5":                {26.8, 70.5},
		"(26.8,70.5)":               {26.8, 70.5},
		"-33.9 +18.4":               {-33.9, 18.4},
		`26°49'12.0"N 70°30'36.0"E`: {26.82, 70.51},
		`26° 49′ 12″ N, 70°30’36”E`: {26.82, 70.51},
		"26°49.2'n 70°30.6'e":       {26.82, 70.51},
		"26.8201° N, 70.5102° E":    {26.8201, 70.5102},
		"70.5102° E, 26.8201° N":    {26.8201, 70.5102},
		"33.9 S, 70.5 W":            {-33.9, -70.5},
		"२६.८, ७०.५":                {26.8, 70.5},
	} {
		var got Coordinates
		if err := got.UnmarshalText([]byte(typed)); err != nil {
			t.Errorf("%s is refused: %v", typed, err)
		}
		wantEqual(t, typed, got, want)
	}
	for _, typed := range []string{
		"26.8", "91, 70", "26,8 70,5", `26°61'N 70°30'E`, "26.8 N, 70.5 N", "-26.8 N, 70.5 E", "NaN, NaN", "26 49 70 30",
	} {
		var got Coordinates
		if got.UnmarshalText([]byte(typed)) == nil {
			t.Errorf("%s is read as %v, want an error", typed, got)
		}
	}
}
