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

// dial sends the start of a request on a connection of its own.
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

func answerOf(response *http.Response, err error) (rawResponse, error) {
	if err != nil {
		return rawResponse{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return rawResponse{response.StatusCode, response.Header, string(body)}, err
}

// request writes the request by hand, since a client would tidy the path and the headers.
func (p *process) request(t testing.TB, method, target string, headers ...string) rawResponse {
	t.Helper()
	lines := strings.Join(append(headers, "Connection: close"), "\r\n")
	if !strings.HasPrefix(lines, "Host:") {
		lines = "Host: " + p.addr() + "\r\n" + lines
	}
	conn := p.dial(t, fmt.Sprintf("%s %s HTTP/1.1\r\n%s\r\n\r\n", method, target, lines))
	defer conn.Close()
	got, err := answerOf(
		http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: method}),
	) //nolint:bodyclose // answerOf does.
	noError(t, err)
	return got
}

// download returns the body at a path, which must be served.
func (p *process) download(t testing.TB, path string) []byte {
	t.Helper()
	res, err := http.Get(p.url + path)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	if err != nil || res.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v; log:\n%s", path, res.Status, err, p.log())
	}
	return body
}

func (p *process) readiness(t *testing.T) string {
	return strings.TrimSpace(p.request(t, "GET", "/readyz").body)
}

func (p *process) awaitText(t *testing.T, path, text string) {
	t.Helper()
	mailtest.Eventually(
		t,
		path+" says "+text,
		func() bool { return strings.Contains(p.request(t, http.MethodGet, path).body, text) },
	)
}
