package search

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestFindsTextsAsAGuestWouldTypeThem(t *testing.T) {
	var index Index[string]
	for _, text := range []string{
		"Our camel safari at dawn", "Camel safari", "Safari by camel", "Don’t miss the “café”", "₹4,500",
		"Rated {n} out of 5", "Per night", "ऊँट की सफ़ारी", "{day} {month}",
	} {
		index.Add(text, text)
	}
	for query, want := range map[string][]string{
		" CAMEL  safari ":       {"Camel safari", "Our camel safari at dawn", "Safari by camel"},
		`don't miss the "cafe"`: {"Don’t miss the “café”"},
		"4500":                  {"₹4,500"},
		"4\u202f500 ₹":          {"₹4,500"},
		"४,५००":                 {"₹4,500"},
		"Rs 4,500 per night":    {"₹4,500", "Per night"},
		"Rated 4 out of 5":      {"Rated {n} out of 5"},
		"ऊंट की सफारी":          {"ऊँट की सफ़ारी"},
		"elephant":              nil,
		"?!":                    nil,
	} {
		if got := index.Find(query); !slices.Equal(got, want) {
			t.Errorf("Find(%q) = %q, want %q", query, got, want)
		}
	}
}

func TestAnExcerptShowsTheWordsThatWereFound(t *testing.T) {
	text := strings.Repeat("The sand. ", 30) + "The café opens at six. " + strings.Repeat("The wind. ", 30)
	want := "…The sand. The sand. The café opens at si…"
	if got := Excerpt(text, "the cafe", 40); got != want {
		t.Errorf("Excerpt = %q, want %q", got, want)
	}
}

func BenchmarkFindAmong50000Texts(b *testing.B) {
	var index Index[int]
	for i := range 50_000 {
		index.Add(i, fmt.Sprintf("The sun sets behind dune %d, and the camels come home to the camp.", i))
	}
	for b.Loop() {
		index.Find("behind dune 4711")
	}
}
