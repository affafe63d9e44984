// Package views renders the public pages from one snapshot of content and media.
//
// Every template takes a *View, which is the snapshot in one language. The markup is in the .templ files. The
// _templ.go files are generated from them, so do not edit those.
//
// Start reading at View in view.go. Then read AllPages in pages.go, which lists every page with its template, and
// layout in layout.templ, which surrounds every page. about.templ is a short example of a page.
package views
