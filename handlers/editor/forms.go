package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/edit"
	"camp/internal/enquiry"
	"camp/internal/form"
	"camp/internal/schema"
	"camp/internal/validation"
	"camp/internal/yamltree"
	"camp/views"
	screens "camp/views/editor"
)

// document is a file, or a part of one, that the generic form edits.
type document struct {
	form.Form
	title, back string
	file        string
	// open returns the whole tree, or nil if the file cannot be read.
	open  func(*edit.State) *yamltree.Node
	write func(*edit.State, *yamltree.Node) (edit.Change, validation.Problems)
	// These get the form's tree: where a save leads, and where a preview begins.
	after, page func(*edit.State, *yamltree.Node) string
	screen      func(screens.Screen, screens.Form) templ.Component
}

func (e *Editor) siteDocument(v *visit, f form.Form, title, page string) document {
	file := v.Site.Source().Site
	return document{
		Form: f, title: title, back: "/edit", file: file, screen: screens.FormScreen,
		open: func(now *edit.State) *yamltree.Node {
			if now.Site == nil {
				return nil
			}
			return now.Site.Tree()
		},
		write: func(now *edit.State, tree *yamltree.Node) (edit.Change, validation.Problems) {
			change, problems := now.WithSite(tree)
			change.Mends = func(at validation.Position) bool { return at.File == file && at.Path != "" && f.Covers(at.Keys()) }
			return change, problems
		},
		after: func(*edit.State, *yamltree.Node) string { return v.Here() },
		page:  func(*edit.State, *yamltree.Node) string { return cmp.Or(page, "/") },
	}
}

func (e *Editor) siteForm(v *visit) error {
	for _, f := range screens.SiteForms() {
		if f.Name == v.param("form") {
			return e.serveForm(v, e.siteDocument(v, f.Form(), v.Say(f.Label), f.Page))
		}
	}
	return errNotFound
}

func (e *Editor) pages(v *visit) error {
	now, err := e.Files.Current()
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, screens.Pages(v.Screen, cmp.Or(now.Site, v.Site.Main()).Articles()))
}

func (e *Editor) page(v *visit) error {
	name := v.param("name")
	now, err := e.Files.Current()
	if err != nil {
		return err
	}
	file := now.PageFile(name)
	if name != "" && (new(content.Slug).UnmarshalText([]byte(name)) != nil || now.Files[file] == nil && !v.isPost()) {
		return errNotFound
	}
	if v.posted(form.Action) == screens.DoDelete && name != "" {
		return e.act(v, func(now *edit.State) (edit.Change, validation.Problems) { return now.WithoutPage(name) }, "/edit/pages")
	}
	doc := document{
		Form: form.Form{Root: schema.Of[edit.Page]()}, title: v.Say("New page"), back: "/edit/pages", file: file, screen: screens.FormScreen,
		open: func(now *edit.State) *yamltree.Node { return now.Page(name) },
		write: func(now *edit.State, tree *yamltree.Node) (edit.Change, validation.Problems) {
			if now.Files[file] == nil {
				return now.WithPage("", tree)
			}
			return now.WithPage(name, tree)
		},
		after: func(now *edit.State, tree *yamltree.Node) string { return "/edit/page/" + now.PageName(tree) },
		page:  func(now *edit.State, tree *yamltree.Node) string { return "/" + now.PageName(tree) },
	}
	if name != "" {
		doc.title, doc.screen = "/"+name, screens.PageScreen
		if tree := now.Page(name); tree != nil {
			doc.title = cmp.Or(content.PlainText(tree.Field("title").Text), doc.title)
		}
	}
	return e.serveForm(v, doc)
}

func encoded(tree *yamltree.Node) string {
	data, _ := json.Marshal(tree) // a tree always encodes
	return string(data)
}

// serveForm merges what was changed in the form into the file as it is by then, so that it undoes nobody else's change.
func (e *Editor) serveForm(v *visit, doc document) error {
	now, err := e.Files.Current()
	if err != nil {
		return err
	}
	doc.Today = v.Today
	part := func(now *edit.State, tree *yamltree.Node) *yamltree.Node {
		return doc.Part(tree, cmp.Or(now.Site, v.Site.Main()).Tents)
	}
	shown := screens.Form{Title: doc.title, Back: doc.back, File: doc.file, Focus: v.query("at"), Inbox: e.Status(v.Context()).Inbox}
	var base, mine *yamltree.Node
	var result edit.Result
	if !v.isPost() {
		tree := doc.open(now)
		if tree == nil {
			return v.goTo(screens.Query("/edit/file", "name", doc.file))
		}
		base, mine = part(now, tree), part(now, tree)
	} else {
		if errors.Join(json.Unmarshal([]byte(v.posted("base")), &base), json.Unmarshal([]byte(cmp.Or(v.posted("tree"), v.posted("base"))), &mine)) != nil || base == nil || mine == nil {
			return v.refuse()
		}
		mine, shown.Focus = doc.Build(mine).Read(v.PostForm)
		var answered bool
		result, answered, err = e.submit(v, func(now *edit.State) (change edit.Change, problems validation.Problems) {
			mine = form.Filled(mine)
			theirs := doc.open(now)
			if problems = doc.Build(mine).CheckKeys(); theirs == nil {
				problems.Fail(validation.Position{File: doc.file}, validation.MendFileFirst)
			} else if theirs.Empty() && !base.Empty() {
				base = theirs
				problems.Fail(validation.Position{}, validation.PageGoneMeanwhile)
			}
			if problems != nil {
				return change, problems
			}
			merged, conflicts := yamltree.Merge(base, mine, theirs)
			base, mine = part(now, theirs), part(now, merged)
			for _, at := range conflicts {
				problems.Fail(validation.Position{Path: at.Path}, validation.ChangedMeanwhile, "text", at.Subject)
			}
			if problems != nil {
				return change, problems
			}
			return doc.write(now, merged)
		}, func() string { return doc.after(now, mine) }, func() string { return doc.page(now, mine) })
		if answered {
			return err
		}
	}
	shown.Draft, shown.Root, shown.Base = v.draft(result), doc.Build(mine), encoded(base)
	if shown.Preview = true; encoded(mine) != shown.Base {
		shown.Tree = encoded(mine)
	}
	if shown.Focus != "" {
		shown.Focus = shown.Root.Find(shown.Focus).Path
	}
	e.placeProblems(v, &shown, doc, now, mine, result.Problems)
	if doc.Keys != nil && (doc.Shows("rates") || doc.Shows("tents.price")) {
		shown.Trial = v.trial(result.Site)
	}
	return v.render(statusOf(shown.Draft), doc.screen(v.Screen, shown))
}

// placeProblems puts each at its field. A form that has just been opened shows those that stand.
func (e *Editor) placeProblems(v *visit, shown *screens.Form, doc document, now *edit.State, tree *yamltree.Node, problems validation.Problems) {
	file := doc.file
	if !v.isPost() {
		problems = slices.Clone(now.Problems)
		for _, p := range e.Problems() {
			problems = append(problems, p.Problem)
		}
	} else if doc.Keys == nil {
		file = now.PageFile(now.PageName(tree))
	}
	shown.Problems = map[*form.Control]validation.Problems{}
	for _, p := range problems.Sorted() {
		if (p.File == file || p.File == "") && p.Path != "" && doc.Shows(p.Keys()) && (p.File == "" || doc.Root.At(p.Path) != nil) {
			control := shown.Root.Find(p.Path)
			shown.Problems[control] = append(shown.Problems[control], p)
		} else if v.isPost() {
			shown.Elsewhere = append(shown.Elsewhere, p)
		}
	}
}

// trial prices a stay by a site that is not saved, if that was asked for.
func (v *visit) trial(site *content.Site) *screens.Trial {
	typed := url.Values{}
	for _, name := range enquiry.StayFields {
		typed.Set(name, v.posted(screens.TrialPrefix+name))
	}
	if !v.isPost() {
		typed.Set("checkin", v.Today.Add(7).ISO())
		typed.Set("checkout", v.Today.Add(9).ISO())
		typed.Set("guests", "2")
	}
	trial := &screens.Trial{Fields: enquiry.FromForm(typed)}
	if site != nil && v.posted(form.Action) == screens.DoTry {
		snapshot := v.Snapshot
		snapshot.Site = site
		trial.View = views.NewView(snapshot).In(v.Language)
		trial.Answers = trial.Fields.Price(trial.View.Site, v.Today)
	}
	return trial
}
