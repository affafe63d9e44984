package content

import (
	"fmt"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// Notice is a site notice: a line that is shown at the top of every page between its dates.
type Notice struct {
	Text string `site:"required,own"`
	Link Link
	calendar.Dates
}

// ShowsNotice reports whether a site notice is shown on a day. A notice that links to one of the owner's pages is
// shown only while that page is, so a notice about an offer comes and goes with the offer.
func (s *Site) ShowsNotice(notice Notice, day calendar.Day) bool {
	if !notice.Contains(day) {
		return false
	}
	article, linksToArticle := s.articleAt(notice.Link.LocalPath())
	return !linksToArticle || article.Contains(day)
}

// HiddenNoticeWarnings warns of each site notice that is not shown on the first of its own days,
// because the page that it links to is not shown on that day.
func (s *Site) HiddenNoticeWarnings(today calendar.Day) validation.Problems {
	var problems validation.Problems
	for i, node := range s.tree.Field("notices").Items() {
		notice := s.Notices[i]
		article, linksToArticle := s.articleAt(notice.Link.LocalPath())
		if !linksToArticle {
			continue
		}
		isShown := func(day calendar.Day) bool { return s.ShowsNotice(notice, day) }
		noticeStart := laterDay(today, notice.From)
		firstDue := firstMatchingDay(noticeStart, notice.Contains)
		firstShown := firstMatchingDay(laterDay(noticeStart, article.From), isShown)
		if firstShown == firstDue {
			continue
		}

		at := node.Field("link").Position
		at.Subject = fmt.Sprint(notice.Text, " ", notice.Link, " ", firstShown)
		title := PlainText(article.Title)
		if firstShown.IsZero() {
			problems.AddWarning(at, validation.NoticeMissesPage, "page", title)
		} else {
			problems.AddWarning(at, validation.NoticeWaitsForPage, "page", title, "day", firstShown)
		}
	}
	return problems
}

func laterDay(a, b calendar.Day) calendar.Day {
	if a.Before(b) {
		return b
	}
	return a
}

// firstMatchingDay returns the first day that matches, from start on. It returns the zero day if there is none.
// It looks four years ahead, which is enough for any yearly period, even one on 29 February.
func firstMatchingDay(start calendar.Day, matches func(calendar.Day) bool) calendar.Day {
	for days := range 4 * 366 {
		if day := start.Add(days); matches(day) {
			return day
		}
	}
	return calendar.Day{}
}

func (s *Site) validateNotices(problems *validation.Problems) {
	for i, node := range s.tree.Field("notices").Items() {
		validateDates(s.Notices[i].Dates, node, problems)
	}
}
