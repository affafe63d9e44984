package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
)

func (p *process) addr() string { return strings.TrimPrefix(p.url, "http://") }

// dial opens a new connection and sends the text, which may be only the start of a request.
func (p *process) dial(t testing.TB, text string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", p.addr())
	noError(t, err)
	t.Cleanup(func() { conn.Close() })
	_, err = io.WriteString(conn, text)
	noError(t, err)
	return conn
}

type rawResponse struct {
	status int
	header http.Header
	body   string
}

// readResponse reads one whole response to a request that had the given method.
func readResponse(t testing.TB, from *bufio.Reader, method string) rawResponse {
	t.Helper()
	response, err := http.ReadResponse(from, &http.Request{Method: method})
	noError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	noError(t, err)
	return rawResponse{status: response.StatusCode, header: response.Header, body: string(body)}
}

// request writes the request by hand, because an HTTP client would tidy the path and the headers.
// To replace the Host header, pass it as the first header.
func (p *process) request(t testing.TB, method, target string, headers ...string) rawResponse {
	t.Helper()
	lines := strings.Join(append(headers, "Connection: close"), "\r\n")
	if !strings.HasPrefix(lines, "Host:") {
		lines = "Host: " + p.addr() + "\r\n" + lines
	}
	conn := p.dial(t, fmt.Sprintf("%s %s HTTP/1.1\r\n%s\r\n\r\n", method, target, lines))
	defer conn.Close()
	return readResponse(t, bufio.NewReader(conn), method)
}

// download returns the body at a path, which must answer with status 200.
func (p *process) download(t testing.TB, path string) []byte {
	t.Helper()
	response, err := http.Get(p.url + path)
	noError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatalf("reading %s: %v; log:\n%s", path, err, p.log())
	}
	if response.StatusCode != http.StatusOK {
		t.Fatalf("status of %s = %d, want 200; log:\n%s", path, response.StatusCode, p.log())
	}
	return body
}

// readiness returns what /readyz says.
func (p *process) readiness(t *testing.T) string {
	return strings.TrimSpace(p.request(t, "GET", "/readyz").body)
}

// awaitText waits until the page at a path contains a text.
func (p *process) awaitText(t *testing.T, path, text string) {
	t.Helper()
	mailtest.Eventually(t, path+" says "+text, func() bool {
		return strings.Contains(p.request(t, http.MethodGet, path).body, text)
	})
}
