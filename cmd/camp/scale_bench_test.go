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

// largeFolder has 30 tents, 60 seasons, 200 pages, 12 more languages and 300 photos.
func largeFolder(b *testing.B) string {
	dir := b.TempDir()
	noError(b, os.CopyFS(dir, content.SampleFolder))
	noError(b, os.Rename(galleryOf(b, 300), filepath.Join(dir, "media")))
	hindi, err := fs.ReadFile(content.SampleFolder, "translations/hi.yaml")
	noError(b, err)
	var tents, seasons, languages, texts string
	for i := range 27 {
		tents += fmt.Sprintf(
			"  - {name: Tent %d, price: %d, guests: 2, image: images/tent-deluxe.jpg, details: Canvas and sand.}\n",
			i,
			5000+i,
		)
	}
	for i := range 60 {
		from := time.Date(2001, 1, 1+6*i, 0, 0, 0, 0, time.UTC)
		seasons += fmt.Sprintf(
			"    - {name: Season %d, from: %s, to: %s, prices: {Tent %d: 9000}}\n",
			i,
			from.Format("2 January"),
			from.AddDate(0, 0, 4).Format("2 January"),
			i%27,
		)
	}
	for i := range 200 {
		page := fmt.Sprintf("---\ntitle: Page %d\nmenu: none\n---\n", i)
		for j := range 8 {
			text := fmt.Sprintf(
				"Paragraph %d of page %d. We ride out over the dunes, and are back for **dinner** and the fire. See the [terms](/terms).",
				j,
				i,
			)
			page, texts = page+text+"\n\n", texts+fmt.Sprintf(
				"  - original: %q\n    text: %q\n",
				text,
				strings.ToUpper(text[:60])+text[60:],
			)
		}
		librarytest.Write(b, dir, fmt.Sprintf("pages/page-%d.md", i), []byte(page))
	}
	for language := range strings.FieldsSeq("fr de es it pt nl ru ja ko ar he") {
		languages += "  - " + language + "\n"
		librarytest.Write(
			b,
			dir,
			"translations/"+language+".yaml",
			bytes.Replace(hindi, []byte("texts:\n"), []byte("texts:\n"+texts), 1),
		)
	}
	site := strings.NewReplacer("\ntents:\n", "\ntents:\n"+tents, "  seasons:\n  #", "  seasons:\n"+seasons+"  #", "\n  - hi\n", "\n  - hi\n"+languages).
		Replace(string(content.Sample))
	librarytest.Write(b, dir, "site.yaml", []byte(site))
	return dir
}

func BenchmarkSiteAtScale(b *testing.B) {
	dir := largeFolder(b)
	for b.Loop() {
		server := newInstall(b, "SITE_DIR="+dir, "MEDIA_DIR=").serve()
		server.download(b, "/")
		started := server.ownSeconds()
		b.ReportMetric(started, "CPU-s-start")

		addresses := regexp.MustCompile(`<loc>http://[^/]+([^<]*)`).
			FindAllSubmatch(server.download(b, "/sitemap.xml"), -1)
		for _, address := range addresses {
			server.request(b, http.MethodGet, string(address[1]), "Accept-Encoding", "br")
		}
		b.ReportMetric(float64(len(addresses)), "addresses")
		b.ReportMetric(usageOf(server.cmd.Process.Pid).ownMegabytes, "MB")

		before, file := server.ownSeconds(), filepath.Join(dir, "site.yaml")
		site, _ := os.ReadFile(file)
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

// The save is the first, which also makes the sample the owner's own.
func BenchmarkEditorsSave(b *testing.B) {
	for name, dir := range map[string]string{"sample": "", "large": largeFolder(b)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				o := serveAndSignIn(b, newInstall(b, "SITE_DIR="+dir, "MEDIA_DIR="))
				form := o.Get("/edit/site/prices")
				start := time.Now()
				o.wantSaved(o.Press(form, draftForm, "tents.0.price", "14,321"))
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
