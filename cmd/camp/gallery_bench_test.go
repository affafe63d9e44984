package main

import (
	"bufio"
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

// galleryCrowd describes what the slow readers ask for, and how much memory the server may use for them.
type galleryCrowd struct {
	name, encoding string
	step           int // Each reader asks for this many photos fewer than the reader before.
	maxMegabytes   float64
}

var galleryCrowds = []galleryCrowd{
	{name: "same-page", encoding: "br, gzip", maxMegabytes: 100},
	{name: "uncompressed", encoding: "identity", maxMegabytes: 100},
	{name: "different-pages", encoding: "br, gzip", step: 8, maxMegabytes: 120},
}

// The readers ask for 5,000 photos at once and read no more than the status, while a guest sends the form.
func BenchmarkMediaLongGallery(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("processes are measured through /proc")
	}
	dir := b.TempDir()
	librarytest.Write(b, dir, "gallery-images/0.jpg", librarytest.JPEG(b, 2400, 1600))
	for i := 1; i < 5000; i++ {
		noError(b, os.Link(dir+"/gallery-images/0.jpg", fmt.Sprintf("%s/gallery-images/%d.jpg", dir, i)))
	}
	for _, build := range []string{"this", "baseline"} {
		for _, crowd := range galleryCrowds {
			b.Run(build+"/"+crowd.name, func(b *testing.B) { measureLongGallery(b, dir, build, crowd) })
		}
	}
}

// measureLongGallery reports the worst of its rounds. The limits apply only to this build, and not to the baseline.
func measureLongGallery(b *testing.B, mediaDir, build string, crowd galleryCrowd) {
	var peak float64
	var slowest time.Duration
	fewestAnswered := slowReaders
	for b.Loop() {
		camp := newInstall(b, "MEDIA_DIR="+mediaDir)
		if build == "baseline" {
			camp.binary = baselineBinary(b)
		}
		server := camp.serve()
		took, answered := enquireAmongSlowReaders(b, server, crowd)
		peak = max(peak, peakMegabytes(b, server.cmd.Process.Pid))
		slowest = max(slowest, took)
		fewestAnswered = min(fewestAnswered, answered)
		server.stop()
	}
	b.ReportMetric(peak, "MB-peak")
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-enquiry")
	b.ReportMetric(float64(fewestAnswered), "readers-answered")
	if build == "baseline" {
		return
	}
	if peak > crowd.maxMegabytes {
		b.Errorf("peak memory = %.0f MB, want at most %.0f", peak, crowd.maxMegabytes)
	}
	wantEqual(b, "readers answered", fewestAnswered, slowReaders)
}

// enquireAmongSlowReaders returns how long it took to open the form and send it, and how many readers got a page.
func enquireAmongSlowReaders(b *testing.B, server *process, crowd galleryCrowd) (took time.Duration, answered int) {
	var readers [slowReaders]net.Conn
	for i := range readers {
		const request = "GET /gallery?shown=%d HTTP/1.1\r\nHost: camp\r\nAccept-Encoding: %s\r\n\r\n"
		readers[i] = server.dial(b, fmt.Sprintf(request, 5000-crowd.step*i, crowd.encoding))
		defer readers[i].Close()
	}
	guest := browsertest.New(b, server.url)
	// This transport asks for gzip and unpacks it, as a browser does.
	guest.Client.Transport = &http.Transport{DisableKeepAlives: true}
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
