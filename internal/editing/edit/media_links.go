package edit

import (
	"net/url"
	"regexp"
	"strings"

	"camp/content"
	"camp/internal/text/yamltree"
)

// linkTargets match the places in a text that can hold the address of a media file. In each pattern, the first group
// is what comes before the address, and the second is the address without its query and fragment.
var linkTargets = []*regexp.Regexp{
	regexp.MustCompile(`(\]\(\s*<)([^<>\n?#]+)`),                        // [Menu](<documents/Our menu.pdf>)
	regexp.MustCompile(`(\]\(\s*)((?:[^\s()<?#]|\([^\s()]*\))+)`),       // ![Jeep](images/jeep.jpg)
	regexp.MustCompile(`(?m)(^ {0,3}\[[^\]\n]+\]:[ \t]*<?)([^\s>?#]+)`), // [menu]: /documents/menu.pdf
	regexp.MustCompile(`^()(/[^\n?#]+)`),                                // The whole value is a link.
}

// renameLinks applies rename to the media files that the texts below a node link to or show. If rename returns "",
// the text stays as it is.
func renameLinks(node *yamltree.Node, rename func(string) string) *yamltree.Node {
	changed := *node
	changed.Text = renameLinksInText(node.Text, rename)
	changed.List = nil
	for _, item := range node.List {
		changed.List = append(changed.List, renameLinks(item, rename))
	}
	changed.Fields = nil
	for _, field := range node.Fields {
		changed.Fields = append(changed.Fields, renameLinks(field, rename))
	}
	return &changed
}

func renameLinksInText(text string, rename func(string) string) string {
	if !strings.Contains(text, "/") {
		return text
	}
	for _, pattern := range linkTargets {
		text = pattern.ReplaceAllStringFunc(text, func(match string) string {
			groups := pattern.FindStringSubmatch(match)
			return groups[1] + renameTarget(groups[2], rename)
		})
	}
	return text
}

// renameTarget applies rename to the address of a link or a picture. The names that the editor gives need no escaping.
func renameTarget(target string, rename func(string) string) string {
	file, err := url.PathUnescape(target)
	if err != nil {
		return target
	}
	newFile := rename(file)
	if newFile == "" || newFile == file {
		return target
	}
	if strings.HasPrefix(target, "/") {
		return "/" + newFile
	}
	return newFile
}

// mediaMoves maps the path of each file that is moved to its new path, or to "" if the file is deleted.
type mediaMoves map[string]string

// rename returns the new path of a file, however its path was typed. It returns any other path unchanged.
func (m mediaMoves) rename(typed string) string {
	if to, isMoved := m[typed]; isMoved {
		return to
	}
	for from, to := range m {
		if content.Image(from).Is(typed) {
			return to
		}
	}
	return typed
}
