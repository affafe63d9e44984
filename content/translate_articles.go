package content

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"camp/internal/yamltree"
)

// articleIn finds the file of an article in a language, or in the main one for "".
func (s Source) articleIn(name Slug, language Language) (file string, found bool) {
	for _, file := range s.Names() {
		if n, l, ok := articleFile(file); ok && n == string(name) && strings.EqualFold(l, string(language)) {
			return file, true
		}
	}
	return "", false
}

func (t *translator) translateArticles() {
	site := t.site
	site.articles = slices.Clone(site.articles)
	for i, original := range site.main.articles {
		article := &site.articles[i]
		if file, found := site.source.articleIn(article.Name, site.Camp.Language); found {
			t.translateArticle(article, file)
		}
		if article.Language != site.Camp.Language || article.Title == original.Title {
			site.untranslated = append(site.untranslated, original.Title)
		}
		if article.Description == original.Description && original.Description != "" {
			site.untranslated = append(site.untranslated, original.Description)
		}
	}
}

func (t *translator) translateArticle(article *Article, file string) {
	source := t.site.source
	front, body, ok := t.splitArticle(source.Path(file), source.Files[file])
	if !ok {
		return
	}
	fields := fieldsOf(reflect.TypeFor[FrontMatter]())
	t.checkKeys(front, fields)
	mainFile, _ := source.articleIn(article.Name, "")
	for _, f := range fields {
		if given := front.Field(f.key); !isText(f.Type, place{}) && !isBlank(given) {
			t.problems.Fail(given.Position, statedOnce, f.key, mainFile)
		}
	}
	title, _ := t.fill(front.Field("title"), nil)
	description, _ := t.fill(front.Field("description"), nil)
	article.Title, article.Description = cmp.Or(title, article.Title), cmp.Or(description, article.Description)
	if strings.TrimSpace(body.Text) != "" {
		article.Body, article.Language = t.readMarkdown(body, article.Path()), t.site.Camp.Language
	}
	if source.hasSampleFile(file) && !source.hasSampleFile(mainFile) {
		t.problems.Warn(yamltree.Position{File: source.Path(file)}, "this is still the sample's translation, but %s has changed. Change it too, or delete it.", mainFile)
	}
}

func (s *Site) warnOfUnusedArticles(problems *Problems) {
	for _, file := range s.source.Names() {
		name, language, ok := articleFile(file)
		if !ok || language == "" {
			continue
		}
		at := yamltree.Position{File: s.source.Path(file)}
		if !slices.ContainsFunc(s.Languages, func(l Language) bool { return strings.EqualFold(string(l), language) }) {
			problems.Warn(at, `this file is not shown, because %q is not under "languages" in %s. Add it there, or take it out of the file's name.`, language, s.source.Site)
		} else if _, found := s.source.articleIn(Slug(name), ""); !found {
			problems.Warn(at, "this translation is not shown, because there is no pages/%s.md. Add that, or delete this.", name)
		}
	}
}
