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

// problemText returns the sentence for a problem, in the wording for a form. An owner whose content is in a
// git repository edits files and not forms, and so gets the wording for a file.
func (s Screen) problemText(problem validation.Problem) string {
	if !s.HasFiles && problem.File != "" {
		return capitalize(problem.FileSentence(s.Language))
	}
	return capitalize(problem.FormSentence(s.Language))
}

// codeText returns the sentence for a problem that has no position and needs no arguments.
func (s Screen) codeText(code validation.Code) string {
	return s.problemText(validation.Problem{Reason: validation.New(code)})
}

// capitalize makes the first letter a capital. It leaves a text alone that begins with the name of a file or a key,
// because such a name must stay as it is spelt.
func capitalize(text string) string {
	firstWord, _, _ := strings.Cut(text, " ")
	if text == "" || strings.ContainsAny(firstWord, "./_-") {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// fieldID returns the HTML id of the control at a path.
func fieldID(path string) string { return "at-" + url.QueryEscape(path) }

// place is where the owner can fix a problem. Its href is "" if the editor has no screen for that.
type place struct{ name, href string }

// placeOf finds where the owner can fix a problem. The code decides for some problems, and the position for the rest.
func (s Screen) placeOf(problem validation.Problem) place {
	if !s.HasFiles {
		fileAndLine := fmt.Sprint(problem.File, ":", problem.Line)
		return place{name: strings.TrimSuffix(fileAndLine, ":0")}
	}
	switch problem.Reason.Code {
	case validation.FileGone,
		validation.FileUnreadable,
		validation.FileMisplaced,
		validation.Unexpected,
		validation.ChangedSince:
		return place{}
	case validation.SamplePictures:
		return place{name: s.Translate("Photos and clips"), href: "/edit/photos"}
	case validation.MediaLeftOut, validation.MediaTakenForLogo:
		return s.placeInMedia(strings.TrimPrefix(problem.File, "media/"))
	case validation.LanguageNotListed:
		return s.placeInSiteForm(validation.Position{Path: "languages"})
	case validation.FactsTooLong:
		return s.placeInSiteForm(validation.Position{Path: "facts"})
	case validation.OriginalChanged:
		return s.placeInTranslation(problem.Reason.Args["code"], problem.Reason.Args["text"])
	}
	return s.placeAtPosition(problem)
}

// placeAtPosition returns the form that has the problem's field. If no form has it, it returns the file's text.
func (s Screen) placeAtPosition(problem validation.Problem) place {
	isInSiteFile := problem.File == s.Site.Source().Site
	if !isInSiteFile && !content.IsPageOrTranslation(problem.File) {
		return place{}
	}
	if problem.NeedsFile() || problem.Path == "" {
		return s.placeInFileText(problem)
	}
	switch {
	case isInSiteFile && schema.Of[content.Site]().At(problem.Path) != nil:
		return s.placeInSiteForm(problem.Position)
	case isPage(problem.File) && schema.Of[edit.Page]().At(problem.Path) != nil:
		return s.placeInPageForm(problem)
	case s.isTranslationTable(problem.File) && strings.HasSuffix(problem.Path, ".text"):
		return s.placeInTranslation(fileStem(problem.File), problem.Subject)
	}
	return s.placeInFileText(problem)
}

func (s Screen) placeInSiteForm(position validation.Position) place {
	siteForm, found := findSiteForm(position.Keys())
	if !found {
		return place{}
	}
	// The form and the field may have the same label, and then it is shown once.
	names := slices.Compact([]string{s.Translate(siteForm.Label), s.labelOf(position.Keys()).name})
	return place{
		name: wording.JoinNonEmpty(": ", names...),
		href: AddressWith("/edit/site/"+siteForm.Name, "at", position.Path),
	}
}

// findSiteForm returns a form that edits these keys, or else a form that at least shows them as a group or a list.
func findSiteForm(keys string) (SiteForm, bool) {
	if siteForm, found := lastSiteForm(func(spec form.Spec) bool { return spec.Covers(keys) }); found {
		return siteForm, true
	}
	return lastSiteForm(func(spec form.Spec) bool { return spec.Shows(keys) })
}

// lastSiteForm returns the last form that matches. If two forms have the same key, the later one also has the keys
// around it. For example, "Tents" comes after "Tent prices".
func lastSiteForm(matches func(form.Spec) bool) (SiteForm, bool) {
	for _, siteForm := range slices.Backward(SiteForms()) {
		if matches(siteForm.Form()) {
			return siteForm, true
		}
	}
	return SiteForm{}, false
}

func (s Screen) placeInPageForm(problem validation.Problem) place {
	fieldName := s.labelOf(labelKeys(problem.File, problem.Keys())).name
	pageName := strings.ToLower(fileStem(problem.File))
	return place{
		name: wording.JoinNonEmpty(": ", s.fileTitle(problem.File), fieldName),
		href: AddressWith("/edit/page/"+url.PathEscape(pageName), "at", problem.Path),
	}
}

func (s Screen) placeInFileText(problem validation.Problem) place {
	href := AddressWith("/edit/file", "name", problem.File)
	if problem.Line > 0 {
		href = AddParam(href, "line", strconv.Itoa(problem.Line))
	}
	return place{name: s.fileTitle(problem.File), href: href}
}

func (s Screen) placeInMedia(file string) place {
	name := s.Translate("Photos and clips") + ": " + path.Base(file)
	if slices.Contains(s.Media.Paths(), file) {
		return place{name: name, href: mediaHref(file)}
	}
	return place{name: name, href: "/edit/photos"}
}

// placeInTranslation returns the screen of translations, with a search for the start of the original text.
func (s Screen) placeInTranslation(language, original string) place {
	return place{
		name: s.translationTitle(s.InLanguage(language).Site),
		href: AddressWith("/edit/translate/"+language, "q", fmt.Sprintf("%.40s", original)),
	}
}

// fileTitle returns what the editor calls a file, because the owner may never have seen the file's name.
func (s Screen) fileTitle(file string) string {
	switch {
	case isPage(file):
		return "/" + strings.ToLower(fileStem(file))
	case s.isTranslationTable(file):
		return s.translationTitle(s.InLanguage(fileStem(file)).Site)
	case content.IsTranslation(file):
		return s.Translate("A translation")
	}
	return s.Translate("Your site's texts and prices")
}

func isPage(file string) bool {
	return strings.HasPrefix(file, "pages/") && !content.IsTranslation(file)
}

// isTranslationTable reports whether a file is the table of a language into which the site is translated.
func (s Screen) isTranslationTable(file string) bool {
	if !strings.HasPrefix(file, translation.Folder+"/") {
		return false
	}
	// For a language that the site does not have, InLanguage returns the main one, which has no prefix.
	return s.InLanguage(fileStem(file)).Site.PathPrefix() != ""
}

// fileStem returns a file's name without its folder and its extension.
func fileStem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
