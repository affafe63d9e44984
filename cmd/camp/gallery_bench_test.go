package main

import (
	"bufio"
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"camp/internal/browsertest"
	"camp/internal/library/librarytest"
	"camp/views"
)

// Thirty readers ask for 5,000 photos at once and read no more than the status, while a guest sends the form.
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
		for _, coding := range []string{"br, gzip", "identity"} {
			b.Run(cmp.Or(binary, "this")+"/"+coding, func(b *testing.B) {
				var peak float64
				var slowest time.Duration
				for b.Loop() {
					camp := newInstall(b, "MEDIA_DIR="+dir)
					if binary != "" {
						camp.binary = baseline(b)
					}
					server := camp.serve()
					slowest = max(slowest, enquireAmongSlowReaders(b, server, coding))
					peak = max(peak, server.ownPeak(b))
					server.stop()
				}
				b.ReportMetric(peak, "MB-peak")
				b.ReportMetric(float64(slowest.Milliseconds()), "ms-enquiry")
				if binary == "" && peak > 100 {
					b.Errorf("%.0f MB, and 100 are allowed", peak)
				}
			})
		}
	}
}

// enquireAmongSlowReaders returns how long it took to open the form and send it.
func enquireAmongSlowReaders(b *testing.B, server *process, coding string) time.Duration {
	var readers [30]net.Conn
	for i := range readers {
		readers[i] = server.dial(b, "GET /gallery?shown=5000 HTTP/1.1\r\nHost: camp\r\nAccept-Encoding: "+coding+"\r\n\r\n")
		defer readers[i].Close()
	}
	guest := browsertest.New(b, server.url)
	guest.Client.Transport = &http.Transport{DisableKeepAlives: true} // which asks for gzip and unpacks it
	start := time.Now()
	wantEnquiry(b, guest, "guest@example.org", views.Sent)
	took := time.Since(start)
	for _, reader := range readers {
		if status, err := bufio.NewReader(reader).ReadString('\n'); !strings.Contains(status, " 200 ") {
			b.Errorf("a reader got %q, %v", status, err)
		}
	}
	return took
}

// ownPeak returns the most megabytes that the server has held, without its converter.
func (p *process) ownPeak(b *testing.B) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	noError(b, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	noError(b, err)
	return kibibytes * 1024 / 1e6
}
