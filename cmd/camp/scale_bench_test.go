package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/media/library/librarytest"
)

// extraTents is the number of tents that largeFolder adds to the sample's three.
const extraTents = 27

// largeFolder returns an owner's folder with 30 tents, 60 seasons, 200 pages, 12 more languages and 300 photos.
func largeFolder(b *testing.B) string {
	dir := b.TempDir()
	noError(b, os.CopyFS(dir, content.SampleFolder))
	noError(b, os.Rename(galleryOf(b, 300), filepath.Join(dir, "media")))

	hindi, err := fs.ReadFile(content.SampleFolder, "translations/hi.yaml")
	noError(b, err)
	pageTranslations := writeManyPages(b, dir)
	table := bytes.Replace(hindi, []byte("texts:\n"), []byte("texts:\n"+pageTranslations), 1)
	var languages string
	for language := range strings.FieldsSeq("fr de es it pt nl ru ja ko ar he") {
		languages += "  - " + language + "\n"
		librarytest.Write(b, dir, "translations/"+language+".yaml", table)
	}

	additions := strings.NewReplacer(
		"\ntents:\n", "\ntents:\n"+manyTents(),
		"  seasons:\n  #", "  seasons:\n"+manySeasons()+"  #",
		"\n  - hi\n", "\n  - hi\n"+languages,
	)
	librarytest.Write(b, dir, "site.yaml", []byte(additions.Replace(string(content.Sample))))
	return dir
}

func manyTents() string {
	const line = "  - {name: Tent %d, price: %d, guests: 2, image: images/tent-deluxe.jpg, details: Canvas and sand.}\n"
	var tents strings.Builder
	for i := range extraTents {
		fmt.Fprintf(&tents, line, i, 5000+i)
	}
	return tents.String()
}

func manySeasons() string {
	const line = "    - {name: Season %d, from: %s, to: %s, prices: {Tent %d: 9000}}\n"
	var seasons strings.Builder
	for i := range 60 {
		from := time.Date(2001, 1, 1+6*i, 0, 0, 0, 0, time.UTC)
		to := from.AddDate(0, 0, 4)
		fmt.Fprintf(&seasons, line, i, from.Format("2 January"), to.Format("2 January"), i%extraTents)
	}
	return seasons.String()
}

// writeManyPages writes 200 pages, and returns the entries of a translation table for their paragraphs.
func writeManyPages(b *testing.B, dir string) string {
	const paragraph = "Paragraph %d of page %d. " +
		"We ride out over the dunes, and are back for **dinner** and the fire. See the [terms](/terms)."
	var entries strings.Builder
	for i := range 200 {
		page := fmt.Sprintf("---\ntitle: Page %d\nmenu: none\n---\n", i)
		for j := range 8 {
			original := fmt.Sprintf(paragraph, j, i)
			translated := strings.ToUpper(original[:60]) + original[60:]
			page += original + "\n\n"
			fmt.Fprintf(&entries, "  - original: %q\n    text: %q\n", original, translated)
		}
		librarytest.Write(b, dir, fmt.Sprintf("pages/page-%d.md", i), []byte(page))
	}
	return entries.String()
}

func BenchmarkSiteAtScale(b *testing.B) {
	dir := largeFolder(b)
	for b.Loop() {
		server := newInstall(b, "SITE_DIR="+dir, "MEDIA_DIR=").serve()
		server.download(b, "/")
		started := server.ownSeconds()
		b.ReportMetric(started, "CPU-s-start")

		sitemap := server.download(b, "/sitemap.xml")
		addresses := regexp.MustCompile(`<loc>http://[^/]+([^<]*)`).FindAllSubmatch(sitemap, -1)
		for _, address := range addresses {
			response := server.request(b, http.MethodGet, string(address[1]), "Accept-Encoding: br")
			if response.status != http.StatusOK {
				b.Fatalf("status of %s = %d, want 200", address[1], response.status)
			}
		}
		b.ReportMetric(float64(len(addresses)), "addresses")
		b.ReportMetric(usageOf(server.cmd.Process.Pid).ownMegabytes, "MB")

		before := server.ownSeconds()
		file := filepath.Join(dir, "site.yaml")
		site := readFile(b, file)
		noError(b, os.WriteFile(file, bytes.Replace(site, []byte("12,999"), []byte("14,321"), 1), 0o600))
		for !bytes.Contains(server.download(b, "/tent-facilities/premium-swiss-tent"), []byte("14,321")) {
			time.Sleep(200 * time.Millisecond)
		}
		b.ReportMetric(server.ownSeconds()-before, "CPU-s-price")
		server.stop()
		noError(b, os.WriteFile(file, site, 0o600))
	}
}

func BenchmarkSiteIdle(b *testing.B) {
	dir := b.TempDir()
	newInstall(b).run("init", dir)
	camp := newInstall(b, "SITE_DIR="+dir, "MEDIA_DIR=", "PATH="+os.Getenv("PATH"))
	camp.run("media")
	server := camp.serve()
	time.Sleep(10 * time.Second)
	for b.Loop() {
		before := usageOf(server.cmd.Process.Pid).seconds
		time.Sleep(time.Minute)
		b.ReportMetric(usageOf(server.cmd.Process.Pid).seconds-before, "CPU-s/min")
	}
}

// The measured save is the server's first. On the sample, that save also creates the owner's folder.
func BenchmarkEditorsSave(b *testing.B) {
	for name, dir := range map[string]string{"sample": "", "large": largeFolder(b)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				o := serveAndSignIn(b, newInstall(b, "SITE_DIR="+dir, "MEDIA_DIR="))
				form := o.Get("/edit/site/prices")
				start := time.Now()
				o.wantSaved(o.SubmitForm(form, draftForm, "tents.0.price", "14,321"))
				if !bytes.Contains(o.server.download(b, "/rates"), []byte("14,321")) {
					b.Fatal("the price is not live")
				}
				b.ReportMetric(time.Since(start).Seconds(), "s-until-live")
				o.wantSaved(o.undo(0))
				o.server.stop()
			}
		})
	}
}
