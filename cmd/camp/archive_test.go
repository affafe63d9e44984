package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/storage/disk"
	"camp/views"
)

func openZip(t *testing.T, data string) *zip.Reader {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	noError(t, err)
	return archive
}

// makeArchives returns two archives: one from `camp backup` and one downloaded from the editor.
func (o *owner) makeArchives() []string {
	file := filepath.Join(o.t.TempDir(), "camp.zip")
	o.camp.run("backup", "--archive", file)
	return []string{string(readFile(o.t, file)), o.Get("/edit/archive.zip").HTML}
}

func TestAnArchiveRestoresWhatWasServedAndKeepsWhatWasHeldBack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, valid, invalid string }{
		{"price", `8,999`, "9k"},
		{"picture", `images/hero-1.jpg`, "images/gone.jpg"},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := newOwner(t)
			o.save("/edit/site/prices", "tents.0.price", "14,000")
			o.folder.editSiteFile(`14,000`, "15,000", c.valid, c.invalid)
			mailtest.Eventually(t, "the change is held back", func() bool {
				return strings.Contains(o.Get("/edit").Text(), "waiting behind")
			})
			output := o.camp.run("backup", "--archive", filepath.Join(t.TempDir(), "camp.zip"))
			wantContains(t, output, "held-back/site.yaml")
			for _, data := range o.makeArchives() {
				restored := newInstall(t, "MEDIA_DIR=")
				noError(t, os.CopyFS(restored.dataDir, openZip(t, data)))
				wantContains(t, restored.serve().request(t, http.MethodGet, "/rates").body, "₹14,000", "₹8,999")
				heldBack := filepath.Join(restored.dataDir, "held-back")
				wantFiles(t, heldBack, map[string]string{"site.yaml": o.folder.readSiteFile()})
			}
		})
	}
}

func TestAnArchiveIsWholeWhilePhotosAreRenamed(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.upload("dune-0.jpg", []byte(readFiles(t, o.folder.mediaDir)["images/hero-1.jpg"]), "caption", "A dune")
	photos := len(readFiles(t, o.folder.mediaDir))

	done := make(chan struct{})
	var renaming sync.WaitGroup
	defer renaming.Wait()
	defer close(done)
	other := o.signInNewDevice()
	renaming.Go(func() {
		for n := 0; ; n++ {
			select {
			case <-done:
				return
			default:
			}
			page := other.Get(fmt.Sprintf("/edit/media?file=gallery-images/dune-%d.jpg", n))
			other.SubmitForm(page, ".fold form", "do", "rename", "name", fmt.Sprint("dune-", n+1))
		}
	})
	for range 3 {
		for _, data := range o.makeArchives() {
			archive := openZip(t, data)
			all, _ := fs.Glob(archive, "content/media/*/*")
			dunes, _ := fs.Glob(archive, "content/media/gallery-images/dune-*")
			site, _ := fs.ReadFile(archive, "content/site.yaml")
			requireLen(t, "photos in the archive", all, photos)
			requireLen(t, "copies of the renamed photo", dunes, 1)
			wantContains(t, string(site), filepath.Base(dunes[0])+": A dune")
		}
	}
}

func TestAStartRemovesCopiesOfTheDatabaseThatKilledProcessesLeft(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	write := func(name string) {
		noError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		noError(t, os.WriteFile(name, nil, 0o600))
	}
	inUse, err := disk.NewScratch(camp.dataDir)
	noError(t, err)
	defer inUse.Remove()
	folderIsKept := map[string]bool{
		filepath.Join(camp.dataDir, "archive-123456", "camp.db"):       false,
		filepath.Join(camp.dataDir, "archive-654321", ".camp.db77"):    false,
		filepath.Join(camp.dataDir, ".camp-scratch-123456", "camp.db"): false,
		filepath.Join(camp.dataDir, ".camp-scratch-123456", "in-use"):  false,
		filepath.Join(camp.dataDir, "archive-2026", "notes.txt"):       true,
		filepath.Join(inUse.Dir, "camp.db"):                            true,
	}
	for name := range folderIsKept {
		write(name)
	}
	camp.serve()
	for name, want := range folderIsKept {
		folder := filepath.Dir(name)
		wantEqual(t, "existence of "+folder, fileExists(folder), want)
	}
}

// mountSmallDisk mounts a disk in memory. It skips the test if the process lacks the privileges for that.
func mountSmallDisk(t *testing.T, megabytes int) string {
	dir := t.TempDir()
	mount := exec.Command("mount", "-t", "tmpfs", "-o", fmt.Sprintf("size=%dm", megabytes), "tmpfs", dir)
	if out, err := mount.CombinedOutput(); err != nil {
		t.Skipf("a small disk cannot be mounted: %v %s", err, out)
	}
	t.Cleanup(func() { noError(t, exec.Command("umount", "--lazy", dir).Run()) })
	return dir
}

// fillDisk writes a file that leaves only the given number of bytes free.
func fillDisk(t *testing.T, dir string, leave int64) {
	filler, err := os.Create(filepath.Join(dir, "filler"))
	noError(t, err)
	defer filler.Close()
	var size int64
	for err == nil {
		var n int
		n, err = filler.Write(make([]byte, 1<<20))
		size += int64(n)
	}
	if !errors.Is(err, syscall.ENOSPC) {
		t.Fatal(err)
	}
	noError(t, filler.Truncate(size-leave))
}

func TestTheEditorLeavesANearlyFullDiskToEnquiries(t *testing.T) {
	t.Parallel()
	dir := mountSmallDisk(t, 80)
	camp := newInstall(t, "DATA_DIR="+dir, "MEDIA_DIR=")
	camp.dataDir = dir
	o := serveAndSignIn(t, camp)
	fillDisk(t, dir, 6<<20)

	wantContains(t, problemsOn(o.trySave("/edit/site/prices", "tents.0.price", "14,000")), "disk is nearly full")
	wantContains(t, o.Get("/edit/archive.zip").Text(), "A backup cannot be made", "disk is nearly full")
	wantContains(t, o.Get("/edit").Text(), "disk is nearly full")
	left, _ := filepath.Glob(filepath.Join(dir, "content", "*"))
	wantLen(t, "files that the refused save left", left, 0)
	reference := o.server.wantOutcome(t, views.Sent)
	fillDisk(t, dir, 0)
	erasure := o.SubmitForm(o.Get("/edit/enquiries/"+reference+"/erase"), "main form")
	wantContains(t, erasure.Text(), "disk is nearly full")

	wantBackupOnFullDisk := func() {
		t.Helper()
		fillDisk(t, dir, 0)
		file := filepath.Join(t.TempDir(), "camp.zip")
		camp.run("backup", "--archive", file)
		restored := newInstall(t, "MEDIA_DIR=")
		noError(t, os.CopyFS(restored.dataDir, openZip(t, string(readFile(t, file)))))
		wantContains(t, restored.run("enquiries", "list"), reference)
	}
	// SQLite keeps different files beside the database while a server runs, after the server was killed, and after
	// a process has closed the database. The backup must work in all three states.
	wantBackupOnFullDisk()

	o.server.kill()
	wantBackupOnFullDisk()

	noError(t, os.Remove(filepath.Join(dir, "filler")))
	camp.run("enquiries", "list")
	wantBackupOnFullDisk()
}
