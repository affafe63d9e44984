package views

import (
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/views/links"
)

// PageTable implements live.Pages with the rows of pages.go.
type PageTable struct{}

// Addresses lists the path and the anchors of every page, also of the offers that are outside their dates.
func (PageTable) Addresses(snapshot live.Snapshot) []live.PageAddress {
	var addresses []live.PageAddress
	view := &View{Snapshot: snapshot, links: links.NewResolver(snapshot.Site, snapshot.Today, "")}
	for _, page := range AllPages(view) {
		addresses = append(addresses, live.PageAddress{Path: page.Path, Anchors: page.Anchors})
	}
	return addresses
}

// WantedVariants lists the picture files that the pages will ask for, the most urgent first.
func (PageTable) WantedVariants(snapshot live.Snapshot) []library.WantedVariant {
	return WantedVariants(NewView(snapshot))
}
