package editor

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/editing/form"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/validation"
	"camp/views"
	screens "camp/views/editor"
)

// formScreen is the generic form, with the screen around it.
type formScreen struct {
	form        edit.Form
	title, back string
	previewPage string // where a preview of the site file begins
	component   func(screens.Screen, screens.Form) templ.Component
}

func (e *Handler) serveSiteForm(v *request) error {
	for _, f := range screens.SiteForms() {
		if f.Name == v.pathParam("form") {
			return e.serveForm(v, formScreen{
				form: edit.SiteForm(
					f.Form(),
					v.Today,
				),
				title:       v.Translate(f.Label),
				back:        "/edit",
				previewPage: cmp.Or(f.Page, "/"),
				component:   screens.FormScreen,
			})
		}
	}
	return errNotFound
}

func (e *Handler) listPages(v *request) error {
	now, err := e.Saver.Current()
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, screens.PagesScreen(v.Screen, cmp.Or(now.Site, v.Site.Main()).Articles()))
}

func (e *Handler) servePageForm(v *request) error {
	name := v.pathParam("name")
	screen := formScreen{
		form:      edit.PageForm(name, v.Today),
		title:     v.Translate("New page"),
		back:      "/edit/pages",
		component: screens.FormScreen,
	}
	if name == "" {
		return e.serveForm(v, screen)
	}
	now, err := e.Saver.Current()
	if err != nil {
		return err
	}
	exists := now.Files[now.PageFile(name)] != nil
	if new(content.Slug).UnmarshalText([]byte(name)) != nil {
		return errNotFound
	}
	if !exists && !v.isPost() {
		v.Saved = nil
		return v.render(http.StatusNotFound, screens.MissingPageScreen(v.Screen))
	}
	if v.posted(form.Action) == screens.DoDelete {
		return e.runButton(v, edit.DeletePage{Name: name}, "/edit/pages")
	}
	screen.component = screens.PageScreen
	screen.title = "/" + name
	if tree := now.Page(name); tree != nil {
		screen.title = cmp.Or(content.PlainText(tree.Field("title").Text), screen.title)
	}
	return e.serveForm(v, screen)
}

func (e *Handler) serveForm(v *request, screen formScreen) error {
	now, err := e.Saver.Current()
	if err != nil {
		return err
	}
	if !v.isPost() {
		return e.openForm(v, screen, now, nil)
	}
	filled, touched, err := screen.form.Read(v.PostForm)
	if err != nil {
		return e.openForm(v, screen, now, validation.OneError(validation.Position{}, validation.FormOutOfDate))
	}

	outcome := e.submitDraft(v, filled)
	after := v.Here()
	if filled.IsPage() {
		after = "/edit/page/" + outcome.Page
		screen.previewPage = "/" + outcome.Page
	}
	if outcome.Saved {
		return v.redirectAfterSave(after, outcome.Entry)
	}
	if v.wantsPreview(outcome) {
		return e.startPreview(v, outcome.Site, screen.previewPage)
	}

	screen.form = outcome.Edit.(edit.Form)
	shown := e.buildForm(v, screen, now, touched, outcome.Site)
	shown.Draft = v.draftAfter(outcome)
	file := shown.File
	if outcome.Page != "" {
		file = now.PageFile(outcome.Page)
	}
	shown.OtherProblems = placeProblems(&shown, screen.form, file, outcome.Problems)
	return v.renderForm(screen, shown)
}

// openForm shows a form as the files have it, with the problems that stand at its fields.
func (e *Handler) openForm(v *request, screen formScreen, now *edit.State, refusal validation.Problems) error {
	opened, ok := screen.form.Open(now)
	if !ok {
		return v.redirect(screens.AddressWith("/edit/file", "name", opened.File(now)))
	}
	screen.form = opened
	standing := e.currentProblems(now)
	if now.Site != nil {
		standing = append(standing, now.WithShortFileNames(now.Site.HiddenNoticeWarnings(v.Today))...)
	}
	shown := e.buildForm(v, screen, now, v.query("at"), nil)
	shown.Draft = screens.Draft{Refused: refusal != nil, OtherProblems: refusal}
	placeProblems(&shown, opened, shown.File, standing)
	return v.renderForm(screen, shown)
}

// currentProblems are those of the files as they are now, and those that the server has found in showing them.
func (e *Handler) currentProblems(now *edit.State) validation.Problems {
	var found validation.Problems
	for _, p := range e.Problems() {
		found = append(found, p.Problem)
	}
	return slices.Concat(now.Problems, found.Without(now.Problems))
}

// buildForm builds the controls. focus is the path of the one to go to, and tried is the site with what was typed, or nil.
func (e *Handler) buildForm(
	v *request,
	screen formScreen,
	now *edit.State,
	focus string,
	tried *content.Site,
) screens.Form {
	f := screen.form
	shown := screens.Form{
		Title: screen.title,
		Back:  screen.back,
		File:  f.File(now),
		Root:  f.Build(f.Tree),
		Inbox: e.Inbox(),
	}
	shown.Base, shown.Tree = f.Hidden()
	if focus != "" {
		shown.Focus = shown.Root.Find(focus).Path
	}
	if !f.IsPage() && (f.Shows("rates") || f.Shows("tents.price")) {
		shown.Trial = v.buildTrial(tried)
	}
	return shown
}

func (v *request) renderForm(screen formScreen, shown screens.Form) error {
	shown.HasPreview = true
	return v.render(statusOf(shown.Draft), screen.component(v.Screen, shown))
}

// placeProblems puts each problem at its field. It returns those that are at none.
func placeProblems(
	shown *screens.Form,
	f edit.Form,
	file string,
	problems validation.Problems,
) (elsewhere validation.Problems) {
	shown.Problems = map[*form.Control]validation.Problems{}
	for _, p := range problems.Sorted() {
		// A problem without a file comes from the form itself.
		isHere := p.File == "" || p.File == file && f.Root.At(p.Path) != nil && !p.NeedsFile()
		if isHere && p.Path != "" && f.Shows(p.Keys()) {
			control := shown.Root.Find(p.Path)
			shown.Problems[control] = append(shown.Problems[control], p)
		} else {
			elsewhere = append(elsewhere, p)
		}
	}
	return elsewhere
}

// buildTrial prices a stay by a site that is not saved, if that was asked for.
func (v *request) buildTrial(site *content.Site) *screens.Trial {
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
		trial.View = views.NewView(snapshot).InLanguage(v.Language)
		trial.Answers = trial.Fields.PriceTents(trial.View.Site, v.Today)
	}
	return trial
}
