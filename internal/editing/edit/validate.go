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

// validate returns the errors and warnings that a change brings. It leaves out the problems that the files had
// before the change, except for errors that are on the owner's screen.
func (s *Saver) validate(result mergeResult) validation.Problems {
	c := result.change
	after := result.after
	errorsOnScreen := after.Problems.Errors().Filter(func(p validation.Problem) bool {
		return c.showsErrorAt != nil && c.showsErrorAt(p.Position)
	})
	newParseProblems := after.Problems.Without(result.before.Problems)
	problems := slices.Concat(c.problems, errorsOnScreen, newParseProblems)
	if after.Site == nil {
		return problems.Sorted()
	}

	for _, problem := range s.newCheckProblems(result) {
		problems = append(problems, rewordLinkToRemovedPage(problem, result.before, after))
	}
	problems = append(problems, s.newPriceQuestions(result)...)
	problems = append(problems, s.heldTentProblems(result)...)
	problems = append(problems, deletedMediaInUse(after, c)...)
	if siteTrees, isChanged := result.trees[after.Source.Site]; isChanged {
		problems = append(problems, priceJumps(after, siteTrees)...)
	}
	return problems.Sorted()
}

// newCheckProblems returns the problems that Config.Check finds after a change, but not before it.
func (s *Saver) newCheckProblems(result mergeResult) validation.Problems {
	problems := result.after.WithShortFileNames(s.FindProblems(result.after.Site))
	if len(problems) > 0 {
		siteBefore := cmp.Or(result.before.Site, s.ShownSite())
		problems = problems.Without(result.before.WithShortFileNames(s.FindProblems(siteBefore)))
	}
	// A picture that this change adds is not in the media folder yet, so Check takes it for missing.
	return problems.Filter(func(p validation.Problem) bool { return !result.change.addsMedia(p.Picture) })
}

func (c change) addsMedia(picture string) bool {
	for file, from := range c.media {
		if from != "" && content.Image(picture).Is(file) {
			return true
		}
	}
	return false
}

// deletedMediaInUse returns an error for each place that still uses a media file which the change deletes.
func deletedMediaInUse(after *State, c change) validation.Problems {
	var problems validation.Problems
	for file := range c.media {
		if c.addsMedia(file) { // This is also true of a file that only gets other capitals.
			continue
		}
		for _, at := range after.Site.ReferencesTo(file) {
			at.File = after.Name(at.File)
			problems.AddError(at, validation.MediaInUse, "name", path.Base(file))
		}
	}
	return problems
}

// rewordLinkToRemovedPage gives a clearer reason to a link to an unknown page, if this change removes that page.
// It returns any other problem unchanged.
func rewordLinkToRemovedPage(problem validation.Problem, before, after *State) validation.Problem {
	code := problem.Reason.Code
	isBrokenLink := code == validation.UnknownPage || code == validation.MisspeltPage
	if !isBrokenLink || before.Site == nil {
		return problem
	}
	page := before.Site.WithoutPathPrefix(path.Clean(problem.Reason.Args["page"]))
	if redirect, ok := before.Site.Redirect(&url.URL{Path: page}); ok {
		page = redirect.To.LocalPath()
	}
	if !hasArticleOrTentPage(before.Site, page) {
		return problem
	}

	isInSiteNotice := problem.File == after.Source.Site && strings.HasPrefix(problem.Path, "notices.")
	if !isInSiteNotice {
		problem.Reason = validation.New(validation.LinksToPage, "page", page)
		return problem
	}
	noticePath := problem.Path[:strings.LastIndex(problem.Path, ".")]
	notice := content.PlainText(after.Site.Tree().At(noticePath).Field("text").Text)
	problem.Reason = validation.New(validation.NoticeLinksToPage, "notice", notice, "page", page)
	return problem
}

func hasArticleOrTentPage(site *content.Site, page string) bool {
	isArticle := slices.ContainsFunc(site.Articles(), func(a content.Article) bool { return a.Path() == page })
	isTent := slices.ContainsFunc(site.Tents, func(t content.Tent) bool { return t.HasPage() && t.Path() == page })
	return isArticle || isTent
}

// priceJumps returns a warning for each price that is far from the price that it replaces, which may be a typo.
func priceJumps(after *State, site treeChange) validation.Problems {
	diffs := differences(siteFile.root, site)
	if slices.ContainsFunc(diffs, func(d difference) bool { return d.kind == Added }) {
		// The owner may have removed an item and added it again. This is only a warning, so the same title is reason
		// enough to compare the prices of the two.
		byTitle := func(_ string, item *yamltree.Node) string { return item.Title() }
		site.after = yamltree.MatchItems(site.after, site.before, nil, byTitle)
		diffs = append(diffs, differences(siteFile.root, site)...)
	}
	var warnings validation.Problems
	for _, diff := range diffs {
		oldPrice, _ := priceIn(diff.field, diff.before.Text)
		newPrice, _ := priceIn(diff.field, diff.after.Text)
		if !newPrice.IsFarFrom(oldPrice) {
			continue
		}
		code := validation.PriceFarFromOld
		if diff.keys == "tents.price" {
			code = validation.PriceFarFromTents
		}
		at := validation.Position{File: after.Source.Site, Path: diff.after.Path, Subject: diff.after.Text}
		isReported := slices.ContainsFunc(warnings, func(p validation.Problem) bool { return p.Position == at })
		if !isReported {
			warnings.AddWarning(at, code, "price", newPrice, "usual", oldPrice)
		}
	}
	return warnings
}

// warningChecksums identifies each of some warnings, so that an owner who accepts them does not also accept others.
func warningChecksums(warnings validation.Problems) []string {
	var checksums []string
	for _, warning := range warnings {
		checksums = append(checksums, fmt.Sprintf("%.8x", sha256.Sum256([]byte(warning.ID()))))
	}
	return checksums
}

// acceptsAll reports whether the owner has seen every one of these warnings, and saves anyway. An owner who has
// settled some of the warnings is not asked again about the others.
func (s Submission) acceptsAll(warnings validation.Problems) bool {
	accepted := strings.Fields(s.Accepted)
	isNew := func(checksum string) bool { return !slices.Contains(accepted, checksum) }
	return s.Accepted == AllWarnings || !slices.ContainsFunc(warningChecksums(warnings), isNew)
}
