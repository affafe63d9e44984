package content

import (
	"regexp"
	"slices"
	"strings"
)

// Untranslated lists the texts that this version shows in the main language.
func (s *Site) Untranslated() []string { return s.untranslated }

// IsUntranslated reports whether a run of words on a page is one of those texts, or a line or a link of one.
func (s *Site) IsUntranslated(shown string) bool {
	shown = strings.TrimSpace(shown)
	return s.pieces[shown] || slices.ContainsFunc(s.phrases, func(phrase *regexp.Regexp) bool { return phrase.MatchString(shown) })
}

// indexUntranslated cuts the texts up as pages do.
func (s *Site) indexUntranslated() {
	s.pieces = map[string]bool{}
	for _, text := range s.untranslated {
		s.indexPiece(PlainText(text))
		for _, span := range Spans(text) {
			for piece := range strings.SplitSeq(strings.ReplaceAll(span.Text, " | ", "\n"), "\n") {
				s.indexPiece(strings.TrimSpace(piece))
			}
		}
	}
}

// indexPiece lets anything stand in a placeholder.
func (s *Site) indexPiece(piece string) {
	if !hasWords(piece) || s.pieces[piece] {
		return
	}
	s.pieces[piece] = true
	if around := placeholder.Split(piece, -1); len(around) > 1 {
		for i := range around {
			around[i] = regexp.QuoteMeta(around[i])
		}
		if phrase, err := regexp.Compile("^" + strings.Join(around, ".+") + "$"); err == nil {
			s.phrases = append(s.phrases, phrase)
		}
	}
}
