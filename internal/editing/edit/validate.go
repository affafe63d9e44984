package edit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// validate returns the errors and warnings that a change brings. It does not hold against a change what was wrong before.
func (e *Saver) validate(before, after *State, c change, trees map[string]treeChange) validation.Problems {
	isShown := func(p validation.Problem) bool { return c.showsErrorAt != nil && c.showsErrorAt(p.Position) }
	problems := slices.Concat(
		c.problems,
		after.Problems.Errors().Filter(isShown),
		after.Problems.Without(before.Problems),
	)
	if after.Site == nil {
		return problems.Sorted()
	}

	found := after.WithShortFileNames(e.Check(after.Site))
	if len(found) > 0 {
		found = found.Without(before.WithShortFileNames(e.Check(cmp.Or(before.Site, e.ShownSite()))))
	}
	found = found.Filter(func(p validation.Problem) bool { return !c.addsMedia(p.Picture) })
	for _, p := range found {
		problems = append(problems, asLinkToRemovedPage(p, before, after))
	}
	problems = append(problems, deletedMediaInUse(after, c)...)
	if site, isChanged := trees[after.Source.Site]; isChanged {
		problems = append(problems, priceJumps(after, site)...)
	}
	return problems.Sorted()
}

func (c change) addsMedia(picture string) bool {
	for file, from := range c.media {
		if from != "" && content.Image(picture).Is(file) {
			return true
		}
	}
	return false
}

func deletedMediaInUse(after *State, c change) (problems validation.Problems) {
	for file, from := range c.media {
		if from != "" {
			continue
		}
		for _, at := range after.Site.ReferencesTo(file) {
			at.File = after.Name(at.File)
			problems.AddError(at, validation.MediaInUse, "name", path.Base(file))
		}
	}
	return problems
}

// asLinkToRemovedPage rewords a link to an unknown page, if it is this change that removes the page.
func asLinkToRemovedPage(p validation.Problem, before, after *State) validation.Problem {
	if p.Reason.Code != validation.UnknownPage && p.Reason.Code != validation.MisspeltPage || before.Site == nil {
		return p
	}
	page := before.Site.WithoutPathPrefix(path.Clean(p.Reason.Args["page"]))
	if redirect, ok := before.Site.Redirect(&url.URL{Path: page}); ok {
		page = redirect.To.LocalPath()
	}
	isArticle := slices.ContainsFunc(before.Site.Articles(), func(a content.Article) bool { return a.Path() == page })
	isTent := slices.ContainsFunc(
		before.Site.Tents,
		func(t content.Tent) bool { return t.HasPage() && t.Path() == page },
	)
	switch {
	case !isArticle && !isTent:
	case p.File == after.Source.Site && strings.HasPrefix(p.Path, "notices."):
		item := p.Path[:strings.LastIndex(p.Path, ".")]
		notice := after.Site.Tree().At(item).Field("text").Text
		p.Reason = validation.New(validation.NoticeLinksToPage, "notice", content.PlainText(notice), "page", page)
	default:
		p.Reason = validation.New(validation.LinksToPage, "page", page)
	}
	return p
}

// priceJumps asks about each price that is far from the one that it replaces.
func priceJumps(after *State, site treeChange) (problems validation.Problems) {
	changes := differences(siteFile.root, site)
	if slices.ContainsFunc(changes, func(d difference) bool { return d.kind == Added }) {
		// An item that seems new may stand for one that has gone. For a question, the same title is reason enough.
		byTitle := func(_ string, item *yamltree.Node) string { return item.Title() }
		site.after = yamltree.MatchItems(site.after, site.before, nil, byTitle)
		changes = append(changes, differences(siteFile.root, site)...)
	}
	for _, d := range changes {
		was, _ := priceIn(d.field, d.before.Text)
		price, _ := priceIn(d.field, d.after.Text)
		if !price.IsFarFrom(was) {
			continue
		}
		code := validation.PriceFarFromOld
		if d.keys == "tents.price" {
			code = validation.PriceFarFromTents
		}
		at := validation.Position{File: after.Source.Site, Path: d.after.Path, Subject: d.after.Text}
		if !slices.ContainsFunc(problems, func(p validation.Problem) bool { return p.Position == at }) {
			problems.AddWarning(at, code, "price", price, "usual", was)
		}
	}
	return problems
}

// warningsChecksum stands for a set of warnings, so that accepting them does not accept others.
func warningsChecksum(warnings validation.Problems) string {
	var ids []string
	for _, p := range warnings {
		ids = append(ids, p.ID())
	}
	slices.Sort(ids)
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, ids)))
}
