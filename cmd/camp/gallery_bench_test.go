package main

import (
	"bufio"
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"camp/internal/browsertest"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

const slowReaders = 30

type galleryCrowd struct {
	name, coding string
	step         int     // how many photos each reader asks for less than the one before
	limit        float64 // in megabytes
}

// The readers ask for 5,000 photos at once and read no more than the status, while a guest sends the form.
func BenchmarkMediaLongGallery(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("processes are measured through /proc")
	}
	dir, picture := b.TempDir(), librarytest.JPEG(b, 2400, 1600)
	librarytest.Write(b, dir, "gallery-images/0.jpg", picture)
	for i := 1; i < 5000; i++ {
		noError(b, os.Link(dir+"/gallery-images/0.jpg", fmt.Sprintf("%s/gallery-images/%d.jpg", dir, i)))
	}
	for _, binary := range []string{"", "baseline"} {
		for _, crowd := range []galleryCrowd{{"same-page", "br, gzip", 0, 100}, {"uncompressed", "identity", 0, 100}, {"different-pages", "br, gzip", 8, 120}} {
			b.Run(cmp.Or(binary, "this")+"/"+crowd.name, func(b *testing.B) {
				var peak float64
				var slowest time.Duration
				fewest := slowReaders
				for b.Loop() {
					camp := newInstall(b, "MEDIA_DIR="+dir)
					if binary != "" {
						camp.binary = baselineBinary(b)
					}
					server := camp.serve()
					took, answered := enquireAmongSlowReaders(b, server, crowd)
					peak, slowest, fewest = max(peak, server.peakMegabytes(b)), max(slowest, took), min(fewest, answered)
					server.stop()
				}
				b.ReportMetric(peak, "MB-peak")
				b.ReportMetric(float64(slowest.Milliseconds()), "ms-enquiry")
				b.ReportMetric(float64(fewest), "readers-answered")
				if binary == "" && (peak > crowd.limit || fewest < slowReaders) {
					b.Errorf("%.0f MB (at most %.0f), and %d readers were answered", peak, crowd.limit, fewest)
				}
			})
		}
	}
}

// enquireAmongSlowReaders returns how long it took to open the form and send it, and how many readers got a page.
func enquireAmongSlowReaders(b *testing.B, server *process, crowd galleryCrowd) (took time.Duration, answered int) {
	var readers [slowReaders]net.Conn
	for i := range readers {
		readers[i] = server.dial(
			b,
			fmt.Sprintf(
				"GET /gallery?shown=%d HTTP/1.1\r\nHost: camp\r\nAccept-Encoding: %s\r\n\r\n",
				5000-crowd.step*i,
				crowd.coding,
			),
		)
		defer readers[i].Close()
	}
	guest := browsertest.New(b, server.url)
	guest.Client.Transport = &http.Transport{DisableKeepAlives: true} // which asks for gzip and unpacks it
	start := time.Now()
	wantEnquiry(b, guest, "guest@example.org", views.Sent)
	took = time.Since(start)
	for _, reader := range readers {
		if status, _ := bufio.NewReader(reader).ReadString('\n'); strings.Contains(status, " 200 ") {
			answered++
		}
	}
	return took, answered
}
