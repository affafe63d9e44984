package editor

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/editing/form"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

// formScreen describes a screen that holds a generated form. The parts of the site file, the owner's pages and the
// captions of pictures are all edited in such a form.
type formScreen struct {
	form        edit.Form
	title       string
	back        string // The Back button leads to this address.
	previewPage string // The Preview button opens the page with this path.
	component   func(screens.Screen, screens.Form) templ.Component
}

// serveSiteForm serves one of the forms that views/editor/forms.yaml lists.
func (h *Handler) serveSiteForm(r *request) error {
	for _, siteForm := range screens.SiteForms() {
		if siteForm.Name == r.pathParam("form") {
			return h.serveForm(r, formScreen{
				form:        edit.SiteForm(siteForm.Form(), r.Today),
				title:       r.Translate(siteForm.Label),
				back:        siteForm.ListAddress(),
				previewPage: cmp.Or(siteForm.Page, "/"),
				component:   screens.FormScreen,
			})
		}
	}
	return errNotFound
}

// serveForm opens a generated form for a GET, and submits it for a POST.
func (h *Handler) serveForm(r *request, screen formScreen) error {
	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	if r.isPost() {
		return h.submitForm(r, screen, current)
	}
	return h.openForm(r, screen, current, nil)
}

// openForm shows a form with the values that the files have, and with each current problem at its field.
// refusal says why a post was refused. It is nil if the form is simply being opened.
func (h *Handler) openForm(r *request, screen formScreen, current *edit.State, refusal validation.Problems) error {
	opened, isReadable := screen.form.Open(current)
	if !isReadable {
		// No form can show a file that cannot be read, so the owner gets the file's text to fix.
		return r.redirect(screens.AddressWith("/edit/file", "name", opened.File(current)))
	}
	screen.form = opened
	problems := h.currentProblems(current)
	if current.Site != nil {
		hiddenNotices := current.Site.HiddenNoticeWarnings(r.Today)
		problems = append(problems, current.WithShortFileNames(hiddenNotices)...)
	}
	shown := h.buildForm(r, screen, current, r.query("at"), nil)
	shown.Draft = screens.Draft{Refused: refusal != nil, OtherProblems: refusal}
	placeProblems(&shown, opened, shown.File, problems)
	return r.renderForm(screen, shown)
}

// submitForm handles a posted form. It ends in a redirect after a save, in a preview, or in the same form again.
func (h *Handler) submitForm(r *request, screen formScreen, current *edit.State) error {
	filled, touchedControl, err := screen.form.Read(r.PostForm)
	if err != nil {
		return h.openForm(r, screen, current, validation.OneError(validation.Position{}, validation.FormOutOfDate))
	}

	outcome := h.submitDraft(r, filled)
	formAddress := r.Here()
	if filled.IsPage() {
		// The page may be new or renamed, so its name is taken from the outcome.
		formAddress = "/edit/page/" + outcome.Page
		screen.previewPage = "/" + outcome.Page
	}
	if outcome.Saved {
		return r.redirectAfterSave(r.stepAddressOr(formAddress), outcome.Entry)
	}
	if r.wantsPreview(outcome) {
		return h.startPreview(r, outcome.Site, screen.previewPage)
	}

	screen.form = outcome.Edit.(edit.Form)
	shown := h.buildForm(r, screen, current, touchedControl, outcome.Site)
	shown.Draft = r.draftAfter(outcome)
	file := shown.File
	if outcome.Page != "" {
		file = current.PageFile(outcome.Page)
	}
	shown.OtherProblems = placeProblems(&shown, screen.form, file, outcome.Problems)
	return r.renderForm(screen, shown)
}

// currentProblems returns the problems found in reading the files, and then those that only the server has found.
func (h *Handler) currentProblems(current *edit.State) validation.Problems {
	var serverProblems validation.Problems
	for _, problem := range h.Problems() {
		serverProblems = append(serverProblems, problem.Problem)
	}
	return slices.Concat(current.Problems, serverProblems.Without(current.Problems))
}

// buildForm builds the controls of a form. focusPath names the control that gets the focus, or is "".
// unsavedSite is the site with the typed values, or nil if there is none.
func (h *Handler) buildForm(
	r *request, screen formScreen, current *edit.State, focusPath string, unsavedSite *content.Site,
) screens.Form {
	edited := screen.form
	shown := screens.Form{
		Title:  screen.title,
		Back:   r.stepAddressOr(screen.back),
		File:   edited.File(current),
		Root:   edited.Build(edited.Tree),
		Inbox:  h.Inbox(),
		Offers: edited.Offers,
		Copy:   edited.Copy,
	}
	shown.Base, shown.Tree = edited.HiddenFields()
	if focusPath != "" {
		shown.Focus = shown.Root.Find(focusPath).Path
	}
	if hasPrices(edited) {
		shown.Trial = r.buildTrial(unsavedSite)
	}
	return shown
}

func hasPrices(edited edit.Form) bool {
	if edited.IsPage() {
		return false
	}
	return edited.Shows("rates") || edited.Shows("tents.price")
}

func (r *request) renderForm(screen formScreen, shown screens.Form) error {
	shown.HasPreview = true
	return r.render(statusOf(shown.Draft), screen.component(r.Screen, shown))
}

// placeProblems attaches each problem to its control in shown. It returns the problems that belong to no control.
func placeProblems(
	shown *screens.Form, edited edit.Form, file string, problems validation.Problems,
) validation.Problems {
	shown.Problems = map[*form.Control]validation.Problems{}
	var others validation.Problems
	for _, problem := range problems.Sorted() {
		if hasControlFor(edited, file, problem) {
			control := shown.Root.Find(problem.Path)
			shown.Problems[control] = append(shown.Problems[control], problem)
		} else {
			others = append(others, problem)
		}
	}
	return others
}

// hasControlFor reports whether the owner can fix a problem in a control of this form, which edits this file.
func hasControlFor(edited edit.Form, file string, problem validation.Problem) bool {
	// A problem that names no file was found in the form itself.
	isFromForm := problem.File == ""
	isAtKeyOfFile := problem.File == file && edited.Root.At(problem.Path) != nil && !problem.NeedsFile()
	if !isFromForm && !isAtKeyOfFile {
		return false
	}
	return problem.Path != "" && edited.Shows(problem.Keys())
}
