package editor

import (
	"fmt"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/editing/form"
	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/views/wording"
)

// problemText words a problem for a form. An owner whose site is in a repository edits files, and gets their wording.
func (s Screen) problemText(p validation.Problem) string {
	if !s.HasFiles && p.File != "" {
		return capitalize(p.FileSentence(s.Language))
	}
	return capitalize(p.FormSentence(s.Language))
}

// codeText words a problem that has no position and needs no arguments.
func (s Screen) codeText(code validation.Code) string {
	return s.problemText(validation.Problem{Reason: validation.New(code)})
}

// capitalize begins a text with a capital, unless its first word is a name that must stay as it is spelt.
func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); text == "" || strings.ContainsAny(word, "./_-") {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// fieldID is the id of the control at a path.
func fieldID(path string) string { return "at-" + url.QueryEscape(path) }

// place is the screen on which a problem can be mended. It is empty if there is none.
type place struct{ name, href string }

func (s Screen) placeOf(p validation.Problem) place {
	if !s.HasFiles {
		return place{name: strings.TrimSuffix(fmt.Sprint(p.File, ":", p.Line), ":0")}
	}
	switch p.Reason.Code {
	case validation.FileGone,
		validation.FileUnreadable,
		validation.FileMisplaced,
		validation.Unexpected,
		validation.ChangedSince:
		return place{}
	case validation.SamplePictures:
		return place{s.Translate("Photos and clips"), "/edit/photos"}
	case validation.MediaLeftOut, validation.MediaTakenForLogo:
		return s.placeInMedia(strings.TrimPrefix(p.File, "media/"))
	case validation.LanguageNotListed:
		return s.placeInSiteForm(validation.Position{Path: "languages"})
	case validation.FactsTooLong:
		return s.placeInSiteForm(validation.Position{Path: "facts"})
	case validation.OriginalChanged:
		return s.placeInTranslation(p.Reason.Args["code"], p.Reason.Args["text"])
	}
	switch {
	case p.File != s.Site.Source().Site && !content.IsPageOrTranslation(p.File):
		return place{}
	case p.NeedsFile() || p.Path == "":
	case p.File == s.Site.Source().Site && schema.Of[content.Site]().At(p.Path) != nil:
		return s.placeInSiteForm(p.Position)
	case isPage(p.File) && schema.Of[edit.Page]().At(p.Path) != nil:
		name := wording.JoinNonEmpty(": ", s.fileTitle(p.File), s.labelOf(labelKeys(p.File, p.Keys())).name)
		return place{name, AddressWith("/edit/page/"+url.PathEscape(strings.ToLower(fileStem(p.File))), "at", p.Path)}
	case s.isTranslationTable(p.File) && strings.HasSuffix(p.Path, ".text"):
		return s.placeInTranslation(fileStem(p.File), p.Subject)
	}
	file := AddressWith("/edit/file", "name", p.File)
	if p.Line > 0 {
		file = AddParam(file, "line", strconv.Itoa(p.Line))
	}
	return place{s.fileTitle(p.File), file}
}

func (s Screen) placeInSiteForm(at validation.Position) place {
	// Of two forms that have a key, the later one has all that is around it too.
	for _, fits := range []func(form.Spec, string) bool{form.Spec.Covers, form.Spec.Shows} {
		for _, f := range slices.Backward(SiteForms()) {
			if fits(f.Form(), at.Keys()) {
				names := slices.Compact([]string{s.Translate(f.Label), s.labelOf(at.Keys()).name})
				return place{wording.JoinNonEmpty(": ", names...), AddressWith("/edit/site/"+f.Name, "at", at.Path)}
			}
		}
	}
	return place{}
}

func (s Screen) placeInMedia(file string) place {
	name := s.Translate("Photos and clips") + ": " + path.Base(file)
	if slices.Contains(s.Media.Paths(), file) {
		return place{name, AddressWith("/edit/media", "file", file)}
	}
	return place{name, "/edit/photos"}
}

func (s Screen) placeInTranslation(language, original string) place {
	name := s.Translate("Translate into %s", s.InLanguage(language).Site.Locale().Name())
	return place{name, AddressWith("/edit/translate/"+language, "q", fmt.Sprintf("%.40s", original))}
}

// fileTitle is what the editor calls a file in place of its name.
func (s Screen) fileTitle(file string) string {
	switch {
	case isPage(file):
		return "/" + strings.ToLower(fileStem(file))
	case s.isTranslationTable(file):
		return s.Translate("Translate into %s", s.InLanguage(fileStem(file)).Site.Locale().Name())
	case content.IsTranslation(file):
		return s.Translate("A translation")
	}
	return s.Translate("Your site's texts and prices")
}

func isPage(file string) bool {
	return strings.HasPrefix(file, "pages/") && !content.IsTranslation(file)
}

// isTranslationTable reports the table of a language that the site is shown in.
func (s Screen) isTranslationTable(file string) bool {
	return strings.HasPrefix(file, translation.Folder+"/") && s.InLanguage(fileStem(file)).Site.PathPrefix() != ""
}

func fileStem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
