package content

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
)

// This file decides which files in the owner's folder belong to the site.

// ListFolder lists the site file, the pages and the translations. It also lists the files that seem to be meant for
// the site but have the wrong name or place, so that the owner can be warned of them.
func ListFolder(folder fs.FS, site string) []string {
	names := []string{site}
	for _, dir := range []string{".", pagesFolder, translation.Folder} {
		entries, _ := fs.ReadDir(folder, dir) // The folder need not exist.
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			if name == site {
				continue
			}
			if IsPageOrTranslation(name) || MisplacedFileAdvice(name) != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

var pageOrTranslation = regexp.MustCompile(
	`^(?:pages/[^./~][^/]*\.(?i:md)|translations/[^./~][^/]*\.yaml|site\.[^/]+\.yaml)$`,
)

// IsPageOrTranslation reports whether a file beside the site file is read as a page or a translation.
func IsPageOrTranslation(name string) bool { return pageOrTranslation.MatchString(name) }

// unrelatedFile matches hidden files, the backups that text editors make, and the usual files of a git repository.
var unrelatedFile = regexp.MustCompile(
	`(?i)(?:^|/)[.~]|~$|^(?:readme|licen[cs]e|changelog|contributing|agents|claude)\b`,
)

// MisplacedFileAdvice says what to do with a file that is not read where it lies.
// It returns "" for a file that was not meant for the site.
func MisplacedFileAdvice(name string) validation.Code {
	if unrelatedFile.MatchString(name) {
		return ""
	}
	lowerName := strings.ToLower(name)
	extension := path.Ext(lowerName)
	switch extension {
	case ".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif":
		return validation.MoveToPictures
	case ".mp4", ".mov", ".m4v", ".3gp", ".webm":
		return validation.MoveToClips
	case ".pdf":
		return validation.MoveToDocuments
	}
	switch {
	case extension == ".md" || strings.HasPrefix(name, pagesFolder+"/"):
		return validation.MoveToPages
	case looksLikeTranslation(name, extension):
		return validation.MoveToTranslations
	case strings.HasPrefix(lowerName, "site") && strings.Contains(lowerName, ".y"): // An example is "site (1).yaml".
		return validation.OnlyOneSiteFile
	}
	return ""
}

// looksLikeTranslation is true for any file in the folder of translations, and for names such as hi.yaml or
// site.fr.yml.
func looksLikeTranslation(name, extension string) bool {
	if strings.HasPrefix(name, translation.Folder+"/") {
		return true
	}
	isYAML := extension == ".yaml" || extension == ".yml"
	isAsShortAsALanguage := len(name) <= len("hi.yaml")
	isSiteWithLanguage := strings.HasPrefix(name, "site.") && strings.Count(name, ".") > 1
	return isYAML && (isAsShortAsALanguage || isSiteWithLanguage)
}
