package validation

import (
	"cmp"
	"embed"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed sentences/*.yaml
var sentenceFiles embed.FS

// wording is what one language says for one code. sentences/en.yaml explains the three kinds.
type wording struct{ Any, File, Form string }

var wordings = sync.OnceValue(func() map[string]map[Code]wording {
	languages := map[string]map[Code]wording{}
	entries, _ := sentenceFiles.ReadDir("sentences") // The files are compiled in, and a test reads each.
	for _, entry := range entries {
		data, _ := sentenceFiles.ReadFile("sentences/" + entry.Name())
		var codes map[Code]wording
		_ = yaml.Unmarshal(data, &codes)
		languages[strings.TrimSuffix(entry.Name(), ".yaml")] = codes
	}
	return languages
})

// audience is whom a sentence is for.
type audience int

const (
	fileAudience audience = iota
	formAudience
)

// template falls back to English for a language that has no sentences.
func template(code Code, language string, r audience) string {
	base, _, _ := strings.Cut(language, "-")
	w := cmp.Or(wordings()[base][code], wordings()["en"][code])
	if r == formAudience {
		return cmp.Or(w.Any, w.Form)
	}
	return cmp.Or(w.Any, w.File)
}

// FileSentence is for somebody who has the file open. It may name keys, lines and other files.
func (p Problem) FileSentence(language string) string {
	sentence := p.Reason.sentence(language, fileAudience, p.Position)
	if key := p.Reason.Args["of"]; key != "" {
		return key + ": " + sentence
	}
	return sentence
}

// FormSentence is for the owner in the editor, who sees forms and no files.
func (p Problem) FormSentence(language string) string {
	if p.NeedsFile() {
		return New(ErrorInFile).sentence(language, formAudience, p.Position)
	}
	return p.Reason.sentence(language, formAudience, p.Position)
}

// NeedsFile reports a problem that no form can correct, such as a slip in the layout of a typed file.
func (p Problem) NeedsFile() bool { return template(p.Reason.Code, "en", formAudience) == "" }

var placeholder = regexp.MustCompile(`"\{\w+\}"| ?\{\w+\}`)

func (r Reason) sentence(language string, whom audience, at Position) string {
	filled := placeholder.ReplaceAllStringFunc(template(r.Code, language, whom), func(match string) string {
		name := strings.Trim(match, ` "{}`)
		space, _, _ := strings.Cut(match, "{")
		value, isArgument := r.Args[name]
		part, isPart := r.Parts[name]
		switch {
		case isPart:
			return space + Reason{Code: part, Args: r.Args}.sentence(language, whom, at)
		case name == "key":
			return space + cmp.Or(at.Keys(), at.File)
		case name == "suggestion" && value == "":
			return ""
		case name == "suggestion":
			return space + New(DidYouMean, "meant", value).sentence(language, whom, at)
		case !isArgument:
			return match // It is part of the sentence, such as {facts}.
		case space == `"`:
			return quoteShortened(value)
		}
		return space + value
	})
	return strings.TrimSpace(filled)
}

// quoteShortened shortens a long text, and escapes the characters that would break a line or control a terminal.
func quoteShortened(text string) string {
	const longest = 120
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}
