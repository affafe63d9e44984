package editor

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/text/validation"
	"camp/views/wording"
)

// These are the names and values that the buttons of a step post.
const (
	DoConfirm  = "confirm"
	ShownField = "shown" // It has the ShownChecksum of each value that the owner confirms.
	PageField  = "page"  // It names the page that DoDelete removes.
)

// ShownChecksum identifies a sample warning together with the words in which the owner has read it.
func ShownChecksum(warning validation.Problem) string {
	sum := sha256.Sum256([]byte(warning.ID() + "\n" + warning.Reason.Args["value"]))
	return fmt.Sprintf("%.8x", sum)
}

// sampleCard is one task of a step. It holds the warnings of one form, one tent or one page.
type sampleCard struct {
	title    string
	siteHref string // Guests see the values at this address.
	page     string // This is the name of the owner's page that has the values, or "".
	groups   []*sampleGroup
	warnings validation.Problems
}

// sampleGroup holds the warnings that one form can fix.
type sampleGroup struct {
	place
	warnings validation.Problems
}

// cardsOf sorts the warnings of a step into cards. The cards of the owner's pages come first in the step of the terms.
func (s Screen) cardsOf(p Path, step content.SampleStep) []*sampleCard {
	var cards []*sampleCard
	for _, warning := range p.warningsOf(step) {
		if warning.Reason.Code == validation.SamplePictures {
			continue // The step of the photos has its own buttons for these.
		}
		card, form := s.cardFor(warning, step)
		index := slices.IndexFunc(cards, func(other *sampleCard) bool { return other.title == card.title })
		if index < 0 {
			index = len(cards)
			cards = append(cards, &card)
		}
		cards[index].add(form, warning)
	}
	isPageCard := func(card *sampleCard) bool { return card.page != "" }
	isOtherCard := func(card *sampleCard) bool { return card.page == "" }
	pageCards := slices.DeleteFunc(slices.Clone(cards), isOtherCard)
	otherCards := slices.DeleteFunc(cards, isPageCard)
	if step == content.StepTerms {
		return slices.Concat(pageCards, otherCards)
	}
	return slices.Concat(otherCards, pageCards)
}

func (c *sampleCard) add(form place, warning validation.Problem) {
	c.warnings = append(c.warnings, warning)
	for _, group := range c.groups {
		if group.name == form.name {
			group.warnings = append(group.warnings, warning)
			return
		}
	}
	c.groups = append(c.groups, &sampleGroup{place: form, warnings: validation.Problems{warning}})
}

// cardFor returns the empty card that a warning belongs on, and the form that can fix the warning.
func (s Screen) cardFor(warning validation.Problem, step content.SampleStep) (sampleCard, place) {
	if isPage(warning.File) {
		name := strings.ToLower(fileStem(warning.File))
		title := s.articleTitle(name)
		href := AddressWith("/edit/page/"+url.PathEscape(name), StepParam, string(step), "at", warning.Path)
		return sampleCard{title: title, siteHref: "/" + name, page: name}, place{name: title, href: href}
	}
	siteForm, found := findStepForm(warning.Keys())
	if !found || warning.File != s.Site.Source().Site {
		where := s.placeOf(warning)
		return sampleCard{title: s.fileTitle(warning.File)}, where
	}
	form := place{
		name: s.Translate(siteForm.Label),
		href: AddressWith("/edit/site/"+siteForm.Name, StepParam, string(step), "at", warning.Path),
	}
	if isOfTent(warning) {
		return sampleCard{title: cmp.Or(s.nameOfItemAround(warning), form.name)}, form
	}
	if step != content.StepLastLook {
		return sampleCard{title: form.name}, form
	}
	if strings.HasPrefix(warning.Path, "home.") {
		return sampleCard{title: s.Translate("Home"), siteHref: "/"}, form
	}
	return sampleCard{title: form.name, siteHref: cmp.Or(siteForm.Page, "/")}, form
}

// isOfTent reports whether a warning is about a tent. Each tent has a card of its own.
func isOfTent(warning validation.Problem) bool { return strings.HasPrefix(warning.Path, "tents.") }

// findStepForm prefers the forms that are made for the steps, each of which does the work of several others.
func findStepForm(keys string) (SiteForm, bool) {
	for _, siteForm := range SiteForms() {
		if siteForm.screen() == onPathScreens && siteForm.Form().Covers(keys) {
			return siteForm, true
		}
	}
	return findSiteForm(keys)
}

func (s Screen) articleTitle(name string) string {
	for _, article := range s.Site.Articles() {
		if article.Path() == "/"+name {
			return article.Title
		}
	}
	return "/" + name
}

// canConfirm reports whether "This is true of my camp" may answer all of the card's warnings.
func (c *sampleCard) canConfirm() bool { return !slices.ContainsFunc(c.warnings, mustBeChanged) }

func mustBeChanged(warning validation.Problem) bool { return !content.CanConfirmSample(warning) }

// shownGroups returns what a card shows. The values that must be changed come first and alone, so that
// "This is true of my camp" always covers everything that stands above it.
func (c *sampleCard) shownGroups() []sampleGroup {
	var shown []sampleGroup
	for _, group := range c.groups {
		warnings := group.warnings
		if !c.canConfirm() {
			warnings = warnings.Filter(mustBeChanged)
		}
		if len(warnings) > 0 {
			shown = append(shown, sampleGroup{place: group.place, warnings: warnings})
		}
	}
	return shown
}

// removalsOf returns the keys of SampleRemovals that would remove something that is on a card.
func (s Screen) removalsOf(card *sampleCard) []string {
	var actions []string
	for _, action := range slices.Sorted(maps.Keys(SampleRemovals)) {
		removal := edit.RemoveSampleItems{Lists: SampleRemovals[action], Warnings: card.warnings}
		if removal.RemovesAnything(s.Site.Main().Tree()) {
			actions = append(actions, action)
		}
	}
	return actions
}

// sampleRow shows some values that follow each other and have the same label, such as the features of a tent.
type sampleRow struct {
	label  string
	values []string
}

func (s Screen) rowsOf(warnings validation.Problems) []sampleRow {
	var rows []sampleRow
	for _, warning := range warnings {
		label := s.sampleLabel(warning)
		if len(rows) == 0 || rows[len(rows)-1].label != label {
			rows = append(rows, sampleRow{label: label})
		}
		row := &rows[len(rows)-1]
		row.values = append(row.values, s.sampleValue(warning))
	}
	return rows
}

// sampleValue returns a warning's value as guests read it, or the warning's sentence if it quotes no value.
func (s Screen) sampleValue(warning validation.Problem) string {
	value := content.PlainText(warning.Reason.Args["value"])
	if value == "" {
		return s.problemText(warning)
	}
	isPrice := strings.HasSuffix(warning.Path, "price") || warning.Path == "rates.extra_adult"
	if isPrice && strings.Trim(value, "0123456789,") == "" {
		return "₹" + value
	}
	return value
}

// sampleLabel names the field of a warning, together with the item that it belongs to, such as an extra.
func (s Screen) sampleLabel(warning validation.Problem) string {
	if fact, isFact := strings.CutPrefix(warning.Path, "facts."); isFact {
		return capitalize(strings.ReplaceAll(fact, "_", " "))
	}
	if file, isCaption := strings.CutPrefix(warning.Path, "captions."); isCaption {
		return fileStem(file)
	}
	fieldName := s.labelOf(labelKeys(warning.File, warning.Keys())).name
	if warning.File != s.Site.Source().Site || isOfTent(warning) {
		return fieldName
	}
	itemName := s.nameOfItemAround(warning)
	if itemName == warning.Subject {
		return fieldName
	}
	return wording.JoinNonEmpty(" · ", itemName, fieldName)
}

// nameOfItemAround returns the name of the list item that has a warning's value, or "" if it has no plain name.
func (s Screen) nameOfItemAround(warning validation.Problem) string {
	steps := strings.Split(warning.Path, ".")
	position := slices.IndexFunc(steps, func(step string) bool { return strings.Trim(step, "0123456789") == "" })
	if position < 0 {
		return ""
	}
	item := s.Site.Main().Tree().At(strings.Join(steps[:position+1], "."))
	name := cmp.Or(item.Field("name").Text, item.Field("label").Text)
	if strings.Contains(name, "{") {
		return ""
	}
	return name
}
