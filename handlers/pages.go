package handlers

import (
	"context"
	"net/http"
	"sync"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"camp/views"
)

// pageCacheControl makes browsers ask again each time, so that the owner sees an edit at once.
// A CDN may keep a page for a minute.
const pageCacheControl = "public, max-age=0, s-maxage=60, stale-if-error=86400"

// setCacheControl sets the header Cache-Control. For a page it repeats the rule in a header that only CDNs read,
// because Cloudflare ignores stale-if-error when it stands beside s-maxage.
func setCacheControl(header http.Header, cacheControl string) {
	header.Set("Cache-Control", cacheControl)
	if cacheControl == pageCacheControl {
		header.Set("Cdn-Cache-Control", "max-age=60, stale-if-error=86400")
	}
}

// maxCachedPages limits the memory of the page cache. Each page takes about 100 kB.
const maxCachedPages = 256

// pageCache keeps the pages that were asked for most recently. Each snapshot gets a new, empty cache.
type pageCache struct {
	recent       *lru.Cache[string, lazyPage]
	fitsAllPages bool
}

// lazyPage renders a page at its first call, and returns the same result at every later call.
type lazyPage func() (*cachedResponse, error)

func newPageCache(pageCount int) *pageCache {
	recent, _ := lru.New[string, lazyPage](maxCachedPages) // It fails only for a size below 1.
	return &pageCache{recent: recent, fitsAllPages: pageCount <= maxCachedPages}
}

// pageTemplate is the templ component of a whole page, such as views.NotFound.
type pageTemplate = func(*views.View) templ.Component

// serveCachedPage serves a page that is the same for every visitor.
// The key must include everything that the page depends on, apart from the snapshot and the language.
func (ls *languageSite) serveCachedPage(
	w http.ResponseWriter, r *http.Request, key string, page pageTemplate, view *views.View,
) error {
	response, err := ls.cachedPage(key, pageCacheControl, page, view)
	if err != nil {
		return err
	}
	return response.serveOK(w, r)
}

// cachedPage returns a page from the cache, or renders it and adds it. Requests that arrive together share
// one rendering.
func (ls *languageSite) cachedPage(
	key, cacheControl string, page pageTemplate, view *views.View,
) (*cachedResponse, error) {
	key = view.Site.PathPrefix() + key
	if cached, ok := ls.cache.recent.Get(key); ok && !ls.Uncached {
		return cached()
	}
	render := sync.OnceValues(func() (*cachedResponse, error) {
		html, err := renderHTML(context.Background(), page(view))
		return newCachedResponse(html, htmlType, cacheControl, ls.pageCompression()), err
	})
	// Another request may have added the same page since the look-up above.
	cached, wasAddedMeanwhile, _ := ls.cache.recent.PeekOrAdd(key, render)
	if wasAddedMeanwhile && !ls.Uncached {
		return cached()
	}
	return render()
}

// pageCompression chooses the best compression only if the pages stay in the cache, because it is slow.
func (ls *languageSite) pageCompression() compressionLevel {
	if ls.cache.fitsAllPages && !ls.Uncached {
		return bestCompression
	}
	return fastCompression
}
