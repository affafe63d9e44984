package main

import (
	"encoding/json"
	"io"
	"net/url"
	"path"
	"strings"
	"time"

	"camp/internal/media/library"
)

// manifest is the list of the gallery's files that `camp media --json` prints. Its JSON names are fixed.
type manifest struct {
	Generated   time.Time                  `json:"generated"`
	TotalImages int                        `json:"totalImages"`
	TotalVideos int                        `json:"totalVideos"`
	Categories  map[string][]manifestEntry `json:"categories"`
}

type manifestEntry struct {
	Name      string `json:"name"`
	Path      string `json:"path"`
	URL       string `json:"url"`
	Type      string `json:"type"`
	Extension string `json:"extension"`
	Category  string `json:"category"`
}

func writeManifest(w io.Writer, catalog *library.Catalog) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(newManifest(catalog, time.Now()))
}

func newManifest(catalog *library.Catalog, now time.Time) manifest {
	m := manifest{
		Generated:   now.UTC().Truncate(time.Second),
		TotalImages: len(catalog.Gallery),
		TotalVideos: len(catalog.Videos),
		// The format has two more categories, which are always empty.
		Categories: map[string][]manifestEntry{
			library.GalleryFolder: {},
			library.VideosFolder:  {},
			"compressed":          {},
			"optimized":           {},
		},
	}
	add := func(category, kind, name string) {
		m.Categories[category] = append(m.Categories[category], manifestEntry{
			Name:      name,
			Path:      category + "/" + name,
			URL:       "/" + category + "/" + url.PathEscape(name),
			Type:      kind,
			Extension: strings.TrimPrefix(path.Ext(name), "."),
			Category:  category,
		})
	}
	for _, photo := range catalog.Gallery {
		add(library.GalleryFolder, "image", photo.Name)
	}
	for _, video := range catalog.Videos {
		add(library.VideosFolder, "video", video.Name)
	}
	return m
}
