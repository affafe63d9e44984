package edit

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// fixedEdit is an Edit that asks for a given change, so that one save can touch every kind of file.
type fixedEdit struct{ change change }

func (e fixedEdit) merge(*Saver, *State) change { return e.change }

const (
	oldPage = "---\ntitle: Old\n---\nThe old page.\n"
	newPage = "---\ntitle: New\n---\nThe new page.\n"
)

// newCampWithBigEdit returns a camp with one save in its history, and an edit of six files. The edit adds and deletes
// a photo, adds and deletes a page, changes the site file and, last of all, deletes a table of translations.
func newCampWithBigEdit(t *testing.T) (*testCamp, fixedEdit) {
	c := newCamp(t, threeTents+"languages: [hi]\n")
	c.write("media/images/old.jpg", "the old photo")
	c.write("pages/old.md", oldPage)
	c.write("translations/hi.yaml", "texts:\n  - {original: Home, text: घर}\n")
	c.open("tents.price").set("tents.1.price", "9,000").save()
	return c, fixedEdit{change{
		media: map[string]string{"images/new.jpg": c.tempFile("the new photo"), "images/old.jpg": ""},
		files: map[string][]byte{
			"pages/new.md":         []byte(newPage),
			"pages/old.md":         nil,
			"site.yaml":            []byte(strings.Replace(c.read("site.yaml"), "12,999", "13,500", 1)),
			"translations/hi.yaml": nil,
		},
	}}
}

// wantBigEditSaved checks that the whole edit of newCampWithBigEdit is in the files and in the history.
func (c *testCamp) wantBigEditSaved(edit fixedEdit) {
	c.t.Helper()
	wantEqual(c.t, "the owner's files", c.filesIn(c.Dir), map[string]string{
		"media/images/.keep":   "",
		"media/images/new.jpg": "the new photo",
		"pages/new.md":         newPage,
		"site.yaml":            string(edit.change.files["site.yaml"]),
	})
	history := c.History()
	requireLen(c.t, "saves in the history", history, 2)
	wantEqual(c.t, "step of the save", history[0].Step, stepDone)
}

// filesIn returns the contents of all the ordinary files below a folder, including hidden ones such as staged files.
func (c *testCamp) filesIn(dir string) map[string]string {
	c.t.Helper()
	files := map[string]string{}
	folder := os.DirFS(dir)
	c.must(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	}))
	return files
}

// linkOutside moves a folder of the owner's elsewhere, and leaves a symbolic link to it. The site can still read the
// files there, but a save refuses to follow the link. It returns a function that moves the folder back.
func (c *testCamp) linkOutside(name string) (restore func()) {
	inside := filepath.Join(c.Dir, name)
	outside := filepath.Join(c.t.TempDir(), name)
	c.must(os.Rename(inside, outside))
	c.must(os.Symlink(outside, inside))
	return func() {
		c.must(os.Remove(inside))
		c.must(os.Rename(outside, inside))
	}
}

func TestAFailedSaveChangesNothingAndTheNextSaveWorks(t *testing.T) {
	for _, test := range []struct {
		name string
		// obstruct makes the save fail, and returns a function that removes the cause.
		obstruct func(c *testCamp) (fix func())
		// wantError shows at which step and file the save has failed.
		wantError string
	}{
		{
			name:      "while staging, after both photos",
			obstruct:  func(c *testCamp) func() { return c.linkOutside("pages") },
			wantError: "mkdirat pages",
		},
		{
			name: "at the last check, when every file is staged",
			obstruct: func(c *testCamp) func() {
				page := filepath.Join(c.Dir, "pages/new.md")
				c.duringSave = func() { c.must(os.Mkdir(page, 0o700)) }
				return func() { c.must(os.Remove(page)) }
			},
			wantError: "new.md: is a directory",
		},
		{
			name:      "while moving, after five of the six files",
			obstruct:  func(c *testCamp) func() { return c.linkOutside("translations") },
			wantError: "removeat translations/hi.yaml",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			c, edit := newCampWithBigEdit(t)
			filesBefore := c.filesIn(c.Dir)
			historyBefore := c.filesIn(c.HistoryDir)
			submission := Submission{Edit: edit, Token: "the same form", Accepted: AllWarnings}

			fix := test.obstruct(c)
			outcome, err := c.Submit(t.Context(), submission)
			fix()

			if err == nil {
				t.Fatalf("Submit returned no error; problems: %v", outcome.Problems)
			}
			wantContains(t, err.Error(), test.wantError)
			wantEqual(t, "saved", outcome.Saved, false)
			wantEqual(t, "the owner's files and media", c.filesIn(c.Dir), filesBefore)
			wantEqual(t, "the history's files", c.filesIn(c.HistoryDir), historyBefore)

			outcome, err = c.Submit(t.Context(), submission)
			c.must(err)
			wantSaved(t, outcome)
			c.wantBigEditSaved(edit)
		})
	}
}

func TestAFailedSaveKeepsTheModeOfARestoredFile(t *testing.T) {
	c, edit := newCampWithBigEdit(t)
	siteFile := filepath.Join(c.Dir, "site.yaml")
	c.must(os.Chmod(siteFile, 0o600))
	c.linkOutside("translations")

	if _, err := c.Submit(t.Context(), Submission{Edit: edit, Accepted: AllWarnings}); err == nil {
		t.Fatal("Submit returned no error")
	}

	info, err := os.Stat(siteFile)
	c.must(err)
	wantEqual(t, "mode of site.yaml", info.Mode().Perm(), 0o600)
}

func TestAFailedRetryKeepsTheSaveThatItWasToReplace(t *testing.T) {
	c, _ := newCampWithBigEdit(t)
	withPrice := func(price string) []byte { return []byte(strings.Replace(c.read("site.yaml"), "12,999", price, 1)) }
	first := fixedEdit{change{files: map[string][]byte{
		"pages/new.md": []byte(newPage),
		"pages/old.md": nil,
		"site.yaml":    withPrice("13,500"),
	}}}
	retry := fixedEdit{change{files: map[string][]byte{"site.yaml": withPrice("14,000"), "translations/hi.yaml": nil}}}
	withoutFirst := c.state()
	outcome, err := c.Submit(t.Context(), Submission{Edit: first, Accepted: AllWarnings})
	c.must(err)
	wantSaved(t, outcome)
	filesBefore := c.filesIn(c.Dir)

	// A retry applies to the files without the first save, as planReplacement has it.
	save := newPendingSave(c.state(), c.applyInMemory(withoutFirst, retry.change))
	fix := c.linkOutside("translations")
	_, err = c.Folder.write(HistoryEntry{At: c.Now()}, save)
	fix()

	if err == nil {
		t.Fatal("the retry was written without an error")
	}
	wantEqual(t, "the owner's files", c.filesIn(c.Dir), filesBefore)
}

// crashAfterStaging does what Folder.write does up to the end of staging, and then stops as a crash would.
func (c *testCamp) crashAfterStaging(edit fixedEdit) HistoryEntry {
	current := c.state()
	save := newPendingSave(current, c.applyInMemory(current, edit.change))
	entry := HistoryEntry{ID: c.newID(c.Now()), At: c.Now(), Files: c.listFiles(save)}
	c.must(c.stageAll(&entry, save))
	return entry
}

// crashWhileMoving is like crashAfterStaging, but also moves the first files into place.
func (c *testCamp) crashWhileMoving(edit fixedEdit, movedFiles int) {
	entry := c.crashAfterStaging(edit)
	entry.Files = entry.Files[:movedFiles]
	c.must(c.moveIntoPlace(entry))
}

func TestRecoverDiscardsASaveThatCrashedWhileStaging(t *testing.T) {
	c, edit := newCampWithBigEdit(t)
	filesBefore := c.filesIn(c.Dir)
	historyBefore := c.filesIn(c.HistoryDir)
	// The crash came before the site file was staged.
	entry := c.crashAfterStaging(edit)
	c.must(c.writeEntry(&entry, stepStaging))
	c.must(os.Remove(filepath.Join(c.Dir, stagedName(entry, SavedFile{Name: "site.yaml"}))))

	c.must(c.Recover(c.Now()))

	wantEqual(t, "the owner's files and media", c.filesIn(c.Dir), filesBefore)
	wantEqual(t, "the history's files", c.filesIn(c.HistoryDir), historyBefore)
}

func TestRecoverFinishesASaveThatCrashedWhileMoving(t *testing.T) {
	for movedFiles := 0; movedFiles <= 6; movedFiles++ {
		t.Run(fmt.Sprintf("after %d files", movedFiles), func(t *testing.T) {
			c, edit := newCampWithBigEdit(t)
			filesBefore := c.filesIn(c.Dir)
			c.crashWhileMoving(edit, movedFiles)

			c.must(c.Recover(c.Now()))

			c.wantBigEditSaved(edit)
			wantSaved(t, c.press(Undo{c.History()[0].ID}))
			wantEqual(t, "the owner's files and media after an undo", c.filesIn(c.Dir), filesBefore)
		})
	}
}

func TestRecoverRollsBackASaveIfAFileWasChangedByHandAfterTheCrash(t *testing.T) {
	// The site file is the fifth file of the save, so it has not been moved in any of these cases.
	for movedFiles := 0; movedFiles <= 4; movedFiles++ {
		t.Run(fmt.Sprintf("after %d files", movedFiles), func(t *testing.T) {
			c, edit := newCampWithBigEdit(t)
			wantFiles := c.filesIn(c.Dir)
			historyBefore := c.filesIn(c.HistoryDir)
			c.crashWhileMoving(edit, movedFiles)
			c.editByHand("5,999", "6,100")
			wantFiles["site.yaml"] = c.read("site.yaml")

			c.must(c.Recover(c.Now()))

			wantEqual(t, "the owner's files and media", c.filesIn(c.Dir), wantFiles)
			wantEqual(t, "the history's files", c.filesIn(c.HistoryDir), historyBefore)
		})
	}
}
