package edit

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// minimalSite has only the keys that every site needs.
const minimalSite = `camp: {name: Sample Camp, phones: ["+91 00000 00001"], email: stay@example.org}
home: {title: Home}
tent_facilities: {title: Tents}
about: {title: About}
gallery: {title: Gallery, photos_title: Photos, videos_title: Clips, video_caption: Clip}
contact: {title: Contact}
privacy: {title: Privacy}
not_found: {title: Not found}
`

// threeTents have no ids, and the rates call them by name, as in a file that was typed by hand.
const threeTents = `tents:
  - name: Premium Tent
    price: 12,999
  - name: Super Deluxe Tent
    price: 8,999
  - name: Deluxe Tent
    price: 5,999
rates:
  sold_out:
    - from: 1 March 2027
      to: 1 March 2027
      tents: [Deluxe Tent]
  seasons:
    - name: Winter
      from: 1 November
      to: 28 February
      prices:
        Premium Tent: 15,000
        Super Deluxe Tent: 11,000 # with dinner
        Deluxe Tent: 7,000
# The end of the rates.
`

var today = calendar.Day{Year: 2026, Month: 12, Day: 31}

// testCamp is a Saver with a temporary folder of its own, and a clock that does not move.
type testCamp struct {
	*Saver
	t testing.TB
	// duringSave runs once, in the next save, after the files are read and before they are written.
	duringSave func()
	enquiries  fakeEnquiries
}

// fakeEnquiries holds, for each stored enquiry, the tent that it refers to.
type fakeEnquiries []string

func (e *fakeEnquiries) ReferencedTents() []string { return *e }

func (e *fakeEnquiries) ChangeTentID(former []string, id string) {
	for i, named := range *e {
		if slices.Contains(former, named) {
			(*e)[i] = id
		}
	}
}

func (*fakeEnquiries) ChangeTentIDByName(_, _, _ string) {}

func (*fakeEnquiries) ComingStays(calendar.Day) []enquiry.Enquiry { return nil }

// newCamp writes a site file that has minimalSite and then the given YAML.
func newCamp(t testing.TB, site string) *testCamp {
	dir := t.TempDir()
	c := &testCamp{t: t}
	folder := Folder{Dir: dir, MediaDir: filepath.Join(dir, "media"), HistoryDir: t.TempDir()}
	shown, _ := content.Parse([]byte(minimalSite))
	c.Saver = &Saver{Config: Config{
		Folder: folder,
		ReadFiles: func() (content.Source, error) {
			source, err := content.ReadSource(os.DirFS(dir), dir, "site.yaml")
			source.Rewordings = folder.Rewordings()
			return source, err
		},
		ShownSite: func() *content.Site { return shown },
		FindProblems: func(site *content.Site) validation.Problems {
			if during := c.duringSave; during != nil {
				c.duringSave = nil
				during()
			}
			return site.HiddenNoticeWarnings(today)
		},
		WithLock:   func(_ context.Context, work func() error) error { return work() },
		CopySample: func() error { return nil },
		Enquiries:  &c.enquiries,
		Now:        today.Time,
	}}
	c.write("site.yaml", minimalSite+site)
	c.write("media/images/.keep", "")
	return c
}

func (c *testCamp) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *testCamp) write(name, text string) {
	c.must(os.MkdirAll(filepath.Dir(filepath.Join(c.Dir, name)), 0o700))
	c.must(os.WriteFile(filepath.Join(c.Dir, name), []byte(text), 0o600))
}

// read returns "" for a file that does not exist.
func (c *testCamp) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(c.Dir, name))
	return string(data)
}

// editByHand changes the site file without the editor. It takes pairs of an old and a new text.
func (c *testCamp) editByHand(pairs ...string) {
	c.t.Helper()
	typed := strings.NewReplacer(pairs...).Replace(c.read("site.yaml"))
	if typed == c.read("site.yaml") {
		c.t.Fatalf("the file has none of %q", pairs)
	}
	c.write("site.yaml", typed)
}

func (c *testCamp) state() *State {
	state, err := c.Current()
	c.must(err)
	return state
}

// site returns the site that the files give. It fails the test if they have an error.
func (c *testCamp) site() *content.Site {
	c.t.Helper()
	state := c.state()
	if err := state.Problems.Err(); err != nil {
		c.t.Fatalf("%v\n%s", err, c.read("site.yaml"))
	}
	return state.Site
}

// wantRates checks the rates. It takes a line for each tent: its name, own price, season prices and sold-out nights.
func (c *testCamp) wantRates(want ...string) {
	c.t.Helper()
	var got []string
	site := c.site()
	for _, tent := range site.Tents {
		line := fmt.Sprint(tent.Name, " ", int(tent.Price))
		for _, season := range site.Rates.Seasons {
			if price := season.Prices[string(tent.ID)]; price > 0 {
				line += fmt.Sprintf(", %s %d", season.Name, price)
			}
		}
		for _, nights := range site.Rates.SoldOut {
			if len(nights.Tents) == 0 || slices.Contains(nights.Tents, tariff.TentID(tent.ID)) {
				line += ", full " + nights.From.ISO()
			}
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("got  %q\nwant %q\n%s", got, want, c.read("site.yaml"))
	}
}

// upload adds a media file with the given contents.
func (c *testCamp) upload(name, data string) HistoryEntry {
	neverShown := func(string) bool { return false }
	return c.press(AddMedia{From: c.tempFile(data), Sum: data, Path: name, IsShown: neverShown}).Entry
}

// tempFile writes a file outside the owner's folder, and returns its path.
func (c *testCamp) tempFile(data string) string {
	name := filepath.Join(c.t.TempDir(), "sent")
	c.must(os.WriteFile(name, []byte(data), 0o600))
	return name
}

// press submits an edit as a button does: with a new token, and with all warnings accepted.
func (c *testCamp) press(edit Edit) Outcome {
	outcome, err := c.Submit(c.t.Context(), Submission{Edit: edit, Token: rand.Text(), Accepted: AllWarnings})
	c.must(err)
	return outcome
}

// openedForm is a form that is open on a phone. It posts what a browser would.
type openedForm struct {
	camp       *testCamp
	form       Form
	submission Submission
	typed      url.Values
}

// open opens the form for some keys of the site file.
func (c *testCamp) open(keys ...string) *openedForm {
	return c.openForm(SiteForm(form.Spec{Keys: keys}, today))
}

func (c *testCamp) newPage() *openedForm { return c.openForm(PageForm("", today)) }

func (c *testCamp) openForm(f Form) *openedForm {
	opened, ok := f.Open(c.state())
	if !ok {
		c.t.Fatal("the form cannot be opened")
	}
	return &openedForm{camp: c, form: opened, submission: Submission{Token: rand.Text()}, typed: url.Values{}}
}

// set types into boxes. It takes pairs of a name and a text.
func (s *openedForm) set(pairs ...string) *openedForm {
	for i := 0; i < len(pairs); i += 2 {
		s.typed.Set(pairs[i], pairs[i+1])
	}
	return s
}

// tick ticks exactly these checkboxes. The empty value is the hidden field that comes before them.
func (s *openedForm) tick(name string, values ...string) *openedForm {
	s.typed[name] = append([]string{""}, values...)
	return s
}

// post returns the Form that the server reads from the post of a button.
func (s *openedForm) post(action string) Form {
	base, tree := s.form.HiddenFields()
	s.set(BaseField, base, TreeField, tree, form.Action, action)
	blank := s.form
	blank.Base = nil
	blank.Tree = nil
	blank.Tents = nil
	filled, _, err := blank.Read(s.typed)
	s.camp.must(err)
	return filled
}

// pressListButton presses Add, Remove, Up or Down, and shows the form that comes back.
func (s *openedForm) pressListButton(action string) *openedForm {
	s.form = s.post(action)
	s.typed = url.Values{}
	return s
}

// send presses Save and leaves the form as it is, as happens when the answer is lost.
func (s *openedForm) send() Outcome {
	s.submission.Edit = s.post("save")
	outcome, err := s.camp.Submit(s.camp.t.Context(), s.submission)
	s.camp.must(err)
	return outcome
}

// retry is like send, from a browser that knows that its last save got no answer.
func (s *openedForm) retry() Outcome {
	s.submission.Attempt++
	return s.send()
}

// trySave presses Save. If the edit is not saved, it shows the form that comes back.
func (s *openedForm) trySave() Outcome {
	outcome := s.send()
	if !outcome.Saved {
		s.form = outcome.Edit.(Form)
		s.typed = url.Values{}
		s.submission = Submission{Token: outcome.Token, Attempt: outcome.Attempt, Accepted: outcome.Question}
	}
	return outcome
}

// save presses Save, and fails the test unless the edit is saved without a question.
func (s *openedForm) save() HistoryEntry {
	s.camp.t.Helper()
	outcome := s.trySave()
	if !outcome.Saved {
		s.camp.t.Fatalf("the form is not saved; problems: %v; earlier save: %v", outcome.Problems, outcome.Earlier)
	}
	return outcome.Entry
}

// wantStopped presses Save, which must be answered with exactly these problems.
func (s *openedForm) wantStopped(codes ...validation.Code) *openedForm {
	s.camp.t.Helper()
	before := s.camp.read("site.yaml")
	wantProblems(s.camp.t, s.trySave(), codes...)
	if s.camp.read("site.yaml") != before {
		s.camp.t.Error("the site file has changed, although the save was stopped")
	}
	return s
}

// value returns what a control of the form shows.
func (s *openedForm) value(name string) string {
	for c := range s.form.Build(s.form.Tree).All {
		if c.Name == name {
			return c.Value()
		}
	}
	return ""
}

func wantProblems(t testing.TB, outcome Outcome, want ...validation.Code) {
	t.Helper()
	var got []validation.Code
	for _, p := range outcome.Problems {
		got = append(got, p.Reason.Code)
	}
	if outcome.Saved {
		t.Fatalf("the edit is saved, want the problems %v", want)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("problems = %v, want %v", outcome.Problems, want)
	}
}

// wantSaved fails the test unless an edit was saved.
func wantSaved(t testing.TB, outcome Outcome) {
	t.Helper()
	if !outcome.Saved {
		t.Fatalf("the edit is not saved; problems: %v; earlier save: %v", outcome.Problems, outcome.Earlier)
	}
}

// wantEqual reports a failure, and says what was compared, unless two values are equal.
func wantEqual[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// requireLen stops the test unless a list has a length.
func requireLen[T any](t testing.TB, what string, list []T, want int) {
	t.Helper()
	if len(list) != want {
		t.Fatalf("number of %s = %d, want %d: %+v", what, len(list), want, list)
	}
}

func wantContains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}
