package editor

import (
	"net/http"
	"strings"
	"sync"

	"camp/content"
	"camp/internal/text/search"
	screens "camp/views/editor"
)

// showSearch leads from words that are on the site, or from the name of a screen, to the place where they are edited.
func (h *Handler) showSearch(r *request) error {
	query := strings.TrimSpace(r.query("q"))
	var texts []content.ShownText
	if query != "" {
		texts = h.siteIndex.of(r.Site.Main()).Find(query)
	}
	return r.render(http.StatusOK, screens.SearchScreen(r.Screen, query, texts))
}

// siteIndex keeps the index of the site that was searched last, because making an index takes much longer than a search.
type siteIndex struct {
	mutex sync.Mutex
	site  *content.Site
	index *search.Index[content.ShownText]
}

func (x *siteIndex) of(site *content.Site) *search.Index[content.ShownText] {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.site != site {
		index := new(search.Index[content.ShownText])
		for _, text := range site.ShownTexts() {
			index.Add(text, text.Text)
		}
		x.site = site
		x.index = index
	}
	return x.index
}
