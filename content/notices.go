package content

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Notice is a line at the top of every page, between its dates.
type Notice struct {
	Text string `site:"required,own"`
	Link Link
	calendar.Dates
}

// Rating is what guests have given the camp on another site.
type Rating struct {
	Name   string `site:"required,shared,own"`
	Rating Score  `site:"required"`
	OutOf  int    // by default 5
	Count  int
	URL    Link `site:"required,own"`
}

// Verify holds the codes by which search engines confirm who owns the site.
type Verify struct {
	Google, Bing VerificationCode `site:"own"`
}

// VerificationCode is the content of a verification tag.
type VerificationCode string

var codeInTag = regexp.MustCompile(`^(?:<meta .*content=["“']|[\w-]+=)?([\w-]{8,})(?:["”'].*)?$`)

// UnmarshalText reads the code, also from the whole tag that the search engine shows.
func (c *VerificationCode) UnmarshalText(text []byte) error {
	match := codeInTag.FindSubmatch(text)
	if match == nil {
		return validation.New(validation.NotAVerificationCode, "value", text)
	}
	*c = VerificationCode(match[1])
	return nil
}

// ShowsNotice reports whether a notice is shown on a day. One that links to an offer comes and goes with that offer.
func (s *Site) ShowsNotice(notice Notice, day calendar.Day) bool {
	offer, linksToOffer := s.linkedArticle(notice)
	return notice.Contains(day) && (!linksToOffer || offer.Contains(day))
}

func (s *Site) linkedArticle(notice Notice) (Article, bool) {
	i := slices.IndexFunc(s.articles, func(a Article) bool { return a.Path() == notice.Link.LocalPath() })
	if i < 0 {
		return Article{}, false
	}
	return s.articles[i], true
}

// HiddenNoticeWarnings warns of each notice that is not shown on the first of its own days, because of the offer that it links to.
func (s *Site) HiddenNoticeWarnings(today calendar.Day) (problems validation.Problems) {
	for i, item := range s.tree.Field("notices").Items() {
		notice := s.Notices[i]
		offer, linksToOffer := s.linkedArticle(notice)
		if !linksToOffer {
			continue
		}
		due := firstDay(today, notice.Contains, notice.From)
		shown := firstDay(
			today,
			func(day calendar.Day) bool { return s.ShowsNotice(notice, day) },
			notice.From,
			offer.From,
		)
		at := item.Field("link").Position
		at.Subject = fmt.Sprint(notice.Text, " ", notice.Link, " ", shown)
		switch {
		case due == shown:
		case shown.IsZero():
			problems.AddWarning(at, validation.NoticeMissesPage, "page", PlainText(offer.Title))
		default:
			problems.AddWarning(at, validation.NoticeWaitsForPage, "page", PlainText(offer.Title), "day", shown)
		}
	}
	return problems
}

// firstDay finds the first day that fits, from today or the last of some starts on. It is zero if there is none.
// What returns every year fits within four years or never.
func firstDay(today calendar.Day, fits func(calendar.Day) bool, starts ...calendar.Day) calendar.Day {
	first := today
	for _, start := range starts {
		if first.Before(start) {
			first = start
		}
	}
	for days := range 4 * 366 {
		if day := first.Add(days); fits(day) {
			return day
		}
	}
	return calendar.Day{}
}

func (s *Site) checkNoticesAndRatings(root *yamltree.Node, problems *validation.Problems) {
	for i, at := range root.Field("notices").Items() {
		validateDates(s.Notices[i].Dates, at, problems)
	}
	for i, at := range root.Field("ratings").Items() {
		rating := &s.Ratings[i]
		rating.OutOf = cmp.Or(rating.OutOf, 5)
		if int(rating.Rating) > 100*rating.OutOf {
			problems.AddError(at.Field("rating").Position, validation.RatingTooHigh, "most", rating.OutOf)
		}
	}
}
