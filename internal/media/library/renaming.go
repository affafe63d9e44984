package library

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// RenamedPath returns the path of a file under a name that the owner has typed. The file keeps its folder and its
// extension, because a new name does not change its format. An extension that the owner has typed is not doubled.
func RenamedPath(file, typed string) string {
	typed = strings.TrimSpace(typed)
	newExtension := path.Ext(file)
	switch {
	case strings.EqualFold(path.Ext(typed), newExtension):
		newExtension = path.Ext(typed)
		typed = stem(typed)
	case isPicture(typed), isClip(typed), isDocument(typed):
		typed = stem(typed)
	}
	return path.Join(path.Dir(file), cmp.Or(PlainName(typed), "photo")+newExtension)
}

// PostersOf lists the pictures that are posters of these files, and of no other clip.
func (c *Catalog) PostersOf(files ...string) []string {
	paths := c.Paths()
	belongsToFiles := map[string]bool{} // This map and the next are keyed by posterKey.
	belongsToOthers := map[string]bool{}
	for _, file := range paths {
		switch {
		case !isClip(file) || path.Dir(file) != VideosFolder:
		case slices.Contains(files, file):
			belongsToFiles[posterKey(file)] = true
		default:
			belongsToOthers[posterKey(file)] = true
		}
	}
	return slices.DeleteFunc(paths, func(file string) bool {
		return !isPicture(file) || !belongsToFiles[posterKey(file)] || belongsToOthers[posterKey(file)]
	})
}
