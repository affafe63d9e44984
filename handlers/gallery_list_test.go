package handlers

import (
	"net/http"
	"slices"
	"testing"
)

func TestThePageListsThePhotosThatHaveNoCard(t *testing.T) {
	names := numberedPhotos(64)
	browser := startSite(t, withPhotos(t, names...)).visitor()
	page := browser.get("/gallery")
	if got := page.Texts("#photos [data-file] @data-file"); !slices.Equal(got, names[:16]) {
		t.Errorf("photos with a card = %q, want the first 16", got)
	}
	if got := page.Texts("#photo-list a @data-file"); !slices.Equal(got, names[16:]) {
		t.Errorf("listed photos = %q, want all after the first 16", got)
	}
	wantEqual(t, "lists on a page with every card", browser.get("/gallery?shown=64").Find("#photo-list").Length(), 0)

	browser.Header.Set("Accept-Encoding", "br")
	if size := len(browser.get("/gallery").HTML); size > 16_000 {
		t.Errorf("size with the longest list = %d bytes, want at most 16,000", size)
	}
}

func TestALongListOfPhotosHasItsOwnAddress(t *testing.T) {
	names := numberedPhotos(300)
	browser := startSite(t, withPhotos(t, names...)).visitor()
	page := browser.get("/gallery")
	wantEqual(t, "lists in the page", page.Find("#photo-list").Length(), 0)

	address := page.Find(".progress").AttrOr("data-list", "")
	list := browser.get(address)
	list.wantStatus(t, http.StatusOK)
	if got := list.Texts("#photo-list a @data-file"); !slices.Equal(got, names) {
		t.Errorf("listed photos = %q, want all 300", got)
	}

	browser.Header.Set("Accept-Encoding", "gzip")
	if size := len(browser.get(address).HTML); size > 30_000 {
		t.Errorf("size of the list = %d bytes, want at most 30,000", size)
	}
}

func TestAPhotosNameIsShownWithoutItsEnding(t *testing.T) {
	page := startSite(t, withPhotos(t, "Dune no. 2.png")).visitor().get("/gallery")
	wantEqual(t, "the name for the lightbox", page.Find(".photo").AttrOr("data-name", ""), "Dune no. 2")
}
