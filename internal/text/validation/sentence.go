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

// wording holds one language's sentences for one code. The top of sentences/en.yaml explains the three kinds.
type wording struct{ Any, File, Form string }

// wordings returns the sentences by language and code.
var wordings = sync.OnceValue(func() map[string]map[Code]wording {
	byLanguage := map[string]map[Code]wording{}
	// The errors are ignored because the files are compiled in, and a test reads each of them.
	entries, _ := sentenceFiles.ReadDir("sentences")
	for _, entry := range entries {
		data, _ := sentenceFiles.ReadFile("sentences/" + entry.Name())
		var byCode map[Code]wording
		_ = yaml.Unmarshal(data, &byCode)
		byLanguage[strings.TrimSuffix(entry.Name(), ".yaml")] = byCode
	}
	return byLanguage
})

// audience says who reads a sentence.
type audience int

const (
	fileAudience audience = iota // Somebody who types the files.
	formAudience                 // The owner in the editor's forms.
)

// template returns a code's sentence with its {placeholders}, or "" if the code has none for that audience.
// A language that has no sentences gets the English ones.
func template(code Code, language string, reader audience) string {
	baseLanguage, _, _ := strings.Cut(language, "-")
	sentences := cmp.Or(wordings()[baseLanguage][code], wordings()["en"][code])
	switch {
	case sentences.Any != "":
		return sentences.Any
	case reader == formAudience:
		return sentences.Form
	}
	return sentences.File
}

// FileSentence words the problem for somebody who has the file open. It may name keys, lines and other files.
func (p Problem) FileSentence(language string) string {
	sentence := p.Reason.sentence(language, fileAudience, p.Position)
	if key := p.Reason.Args["of"]; key != "" {
		return key + ": " + sentence
	}
	return sentence
}

// FormSentence words the problem for the owner in the editor, who sees forms and no files.
func (p Problem) FormSentence(language string) string {
	if p.NeedsFile() {
		return New(ErrorInFile).sentence(language, formAudience, p.Position)
	}
	return p.Reason.sentence(language, formAudience, p.Position)
}

// NeedsFile reports whether the problem can be fixed only in the file and not in a form, like a typo in the YAML.
func (p Problem) NeedsFile() bool { return template(p.Reason.Code, "en", formAudience) == "" }

// placeholder matches a {name}, either with the quotes around it or with any space before it. The space is part of
// the match so that it goes away together with an empty {suggestion}.
var placeholder = regexp.MustCompile(`"\{\w+\}"| ?\{\w+\}`)

// sentence returns the reason's template with its placeholders filled in.
func (r Reason) sentence(language string, reader audience, at Position) string {
	fill := func(match string) string {
		name := strings.Trim(match, ` "{}`)
		prefix, _, _ := strings.Cut(match, "{") // It is a space, a quote or nothing.
		value, isArgument := r.Args[name]
		partCode, isPart := r.Parts[name]
		switch {
		case isPart:
			part := Reason{Code: partCode, Args: r.Args}
			return prefix + part.sentence(language, reader, at)
		case name == "key":
			return prefix + cmp.Or(at.Keys(), at.File)
		case name == "suggestion" && value == "":
			return ""
		case name == "suggestion":
			return prefix + New(DidYouMean, "meant", value).sentence(language, reader, at)
		case !isArgument:
			return match // The braces are part of the sentence, as in {facts}.
		case prefix == `"`:
			return quoteShortened(value)
		}
		return prefix + value
	}
	return strings.TrimSpace(placeholder.ReplaceAllStringFunc(template(r.Code, language, reader), fill))
}

// quoteShortened puts a text in quotes. It shortens a long text, and escapes the characters that would break a line
// or control a terminal.
func quoteShortened(text string) string {
	const maxLength = 120
	if runes := []rune(text); len(runes) > maxLength {
		text = string(runes[:maxLength]) + "…"
	}
	return strconv.Quote(text)
}
