package views

// Paths lists the built-in pages.
//
// Deprecated: use Snapshot.Pages, which also has the pages that come and go.
func Paths() []string {
	return []string{HomePath, TentsPath, AboutPath, GalleryPath, ContactPath, PrivacyPath}
}
