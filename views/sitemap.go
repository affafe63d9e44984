package views

import "encoding/xml"

type sitemapURLSet struct {
	XMLName xml.Name     `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	URLs    []sitemapURL `xml:"url"`
}

type sitemapURL struct {
	Location   string      `xml:"loc"`
	Alternates []alternate `xml:"http://www.w3.org/1999/xhtml link"`
}

// Sitemap returns the body of /sitemap.xml, which lists every page in each language that it is translated into.
func Sitemap(view *View) ([]byte, error) {
	var set sitemapURLSet
	for _, version := range view.Versions() {
		for _, page := range version.Pages() {
			if isIndexed(version, page) {
				set.URLs = append(set.URLs, sitemapURL{
					Location:   pageURL(version, page.Path),
					Alternates: alternatesOf(view, page),
				})
			}
		}
	}
	body, err := xml.Marshal(set)
	return append([]byte(xml.Header), body...), err
}

// Robots returns the body of /robots.txt.
func Robots(view *View) []byte {
	return []byte("User-agent: *\nAllow: /\n\nSitemap: " + absoluteURL(view, "/sitemap.xml") + "\n")
}
