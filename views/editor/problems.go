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
	"camp/internal/edit"
	"camp/internal/form"
	"camp/internal/schema"
	"camp/internal/translation"
	"camp/views"
)

// problemText leaves out the key, for which a field has its label.
func (s Screen) problemText(p content.Problem) string {
	switch p.Format {
	case schema.Missing:
		return s.Say("Please fill this in.")
	case content.Unreadable:
		return s.Say("%.80q %v.", s.Each(p.Args[1:])...)
	}
	if len(p.Args) == 2 && strings.HasPrefix(p.Format, "%s: ") && p.Args[0] == p.Keys() {
		return sentence(strings.TrimPrefix(s.Problem(p), p.Keys()+": "))
	}
	return sentence(s.Problem(p))
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, "./_-") {
		return text // a file's name
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// fieldID is the id of the control at a path.
func fieldID(path string) string { return "at-" + url.QueryEscape(path) }

// place is where a problem can be mended.
type place struct{ name, href string }

func (s Screen) placeOf(p content.Problem) place {
	at := func(address string) string { return With(address, "at", p.Path) }
	field := s.labelOf(keysIn(p.File, p.Keys())).name
	name := strings.TrimSuffix(path.Base(p.File), path.Ext(p.File))
	switch {
	case strings.HasPrefix(p.File, "media/") || p.Path == "captions" && p.Line == 0:
		return place{views.Joined(": ", s.Say("Photos and clips"), strings.TrimSuffix(path.Base(p.File), s.Site.Source().Site)), "/edit/photos"}
	case p.File == s.Site.Source().Site && p.Path != "" && schema.Of[content.Site]().At(p.Path) != nil:
		// Of two forms that have a key, the later one has all that is around it too.
		for _, fits := range []func(form.Form, string) bool{form.Form.Covers, form.Form.Shows} {
			for _, f := range slices.Backward(SiteForms()) {
				if fits(f.Form(), p.Keys()) {
					return place{strings.Join(slices.Compact([]string{s.Say(f.Label), field}), ": "), at("/edit/site/" + f.Name)}
				}
			}
		}
	case strings.HasPrefix(p.File, "pages/") && !content.IsTranslation(p.File) && p.Path != "" && p.Path != "name" && schema.Of[edit.Page]().At(p.Path) != nil:
		return place{"/" + name + ": " + field, at("/edit/page/" + url.PathEscape(strings.ToLower(name)))}
	case strings.HasPrefix(p.File, translation.Folder+"/") && p.Warning && strings.HasSuffix(p.Path, ".text") && s.In(name).Site.Prefix() != "":
		return place{s.In(name).Site.Locale().Name(), Query("/edit/translate/"+name, "q", fmt.Sprintf("%.40s", p.Subject))}
	}
	if p.File != s.Site.Source().Site && !content.IsText(p.File) {
		return place{name: p.File}
	}
	if p.Line == 0 {
		return place{p.File, Query("/edit/file", "name", p.File)}
	}
	return place{s.Say("%s, line %d", p.File, p.Line), Query("/edit/file", "name", p.File, "line", strconv.Itoa(p.Line))}
}

// Fault is something that only the operator can mend.
type Fault struct {
	Kind  FaultKind
	Cause error
}

// FaultKind says what a fault means to the owner.
type FaultKind int

// The kinds.
const (
	NotStoring FaultKind = iota
	NotDelivering
	NoCertificate
	LostEnquiries
	NotSaving
	NotUpdating
)

func (s Screen) faultText(kind FaultKind) string {
	return []string{
		NotStoring:    s.Say("New enquiries cannot be stored. Guests are asked to phone instead."),
		NotDelivering: s.Say("Enquiries are not reaching you by mail or Telegram. They are all here, so look at them every day."),
		NoCertificate: s.Say("The site's security certificate needs attention, or browsers will refuse to open it."),
		LostEnquiries: s.Say("The earlier enquiries were gone when the server last started."),
		NotSaving:     s.Say("Your changes cannot be saved, because the server may not write to your folder."),
		NotUpdating:   s.Say("The site cannot be updated at present."),
	}[kind]
}
