package main

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// BenchmarkEditorsCalendar measures the server's CPU time for one month of a camp with 30 tents and 60 seasons.
func BenchmarkEditorsCalendar(b *testing.B) {
	const (
		limitMilliseconds = 50
		requests          = 200 // The system counts CPU time in steps of 10 ms, so one request cannot be measured.
	)
	o := serveAndSignIn(b, newInstall(b, "SITE_DIR="+largeTariffFolder(b), "MEDIA_DIR="))
	for name, path := range map[string]string{"all-tents": january2090, "one-tent": january2090 + "&tent=tent-27"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before := o.server.ownSeconds()
				for range requests {
					requireEqual(b, "status", o.Get(path).Status, http.StatusOK)
				}
				milliseconds := (o.server.ownSeconds() - before) * 1000 / requests
				b.ReportMetric(milliseconds, "CPU-ms")
				if milliseconds > limitMilliseconds {
					b.Errorf("a month takes %.1f CPU-ms, want at most %d", milliseconds, limitMilliseconds)
				}
			}
		})
	}
}

// largeTariffFolder returns the sample with 27 more tents. Each of its 60 seasons prices all of those and reaches into
// January 2090, and each of those tents is sold out for a part of that month.
func largeTariffFolder(b *testing.B) string {
	var tents, prices, soldOut, seasons strings.Builder
	first := calendar.Day{Year: 2090, Month: 1, Day: 1}
	for i := 1; i <= 27; i++ {
		fmt.Fprintf(&tents, "  - {name: Tent %d, price: 6000}\n", i)
		fmt.Fprintf(&prices, "tent-%d: %d, ", i, 7000+i)
		fmt.Fprintf(&soldOut, "    - {from: %s, to: %s, tents: [tent-%d]}\n", first.Add(i), first.Add(i+9), i)
	}
	for i := range 60 {
		const season = "    - {name: Season %d, from: %s, to: %s, prices: {%s}}\n"
		fmt.Fprintf(&seasons, season, i, first.Add(-i), first.Add(i), strings.TrimSuffix(prices.String(), ", "))
	}
	sample, err := fs.ReadFile(content.SampleFolder, "site.yaml")
	noError(b, err)
	site := strings.Replace(string(sample), "\ntents:\n", "\ntents:\n"+tents.String(), 1)
	site = strings.Replace(site, "\n  seasons:\n", "\n  seasons:\n"+seasons.String(), 1)
	site = strings.Replace(site, "\n  sold_out:\n", "\n  sold_out:\n"+soldOut.String(), 1)
	dir := b.TempDir()
	noError(b, os.CopyFS(dir, content.SampleFolder))
	noError(b, os.Mkdir(filepath.Join(dir, "media"), 0o700)) // With no pictures, none are converted meanwhile.
	noError(b, os.WriteFile(filepath.Join(dir, "site.yaml"), []byte(site), 0o600))
	return dir
}
