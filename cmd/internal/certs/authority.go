package certs

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/acme"
)

const checkTheWayIn = "check that the name's A and AAAA records point at this server, that ports 80 and 443 are open"

// explain leaves out a challenge's details, which can name the address of a server that hides behind a CDN.
func explain(err error) string {
	if refusal, ok := errors.AsType[*acme.Error](err); ok {
		return "the authority refused: " + strings.Join(strings.Fields(refusal.Detail), " ")
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "the authority at ACME_DIRECTORY cannot be reached"
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return "the certificates folder in DATA_DIR cannot be used"
	}
	if strings.Contains(err.Error(), "no viable challenge") {
		return "the authority did not find this server under that name: " + checkTheWayIn + ", and that they lead to ADDR and HTTPS_ADDR"
	}
	return "the log has the cause"
}

// authority listens in on the answers to autocert, which drops the reason why a challenge failed.
type authority struct {
	mu     sync.Mutex
	failed map[string]map[string]string // by name, then by kind of challenge
}

func (a *authority) client(directory string) *acme.Client {
	return &acme.Client{
		DirectoryURL: directory,
		HTTPClient:   &http.Client{Transport: a, Timeout: 30 * time.Second},
		// By default a rate limit or an outage is waited out for five minutes, with nothing in the log.
		RetryBackoff: func(try int, _ *http.Request, answer *http.Response) time.Duration {
			if try > 5 || answer.StatusCode == http.StatusTooManyRequests {
				return 0
			}
			return time.Duration(try) * 200 * time.Millisecond
		},
	}
}

func (a *authority) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	if err != nil {
		return nil, err
	}
	a.overhear(body)
	copied := *response
	copied.Body = io.NopCloser(bytes.NewReader(body))
	return &copied, nil
}

func (a *authority) overhear(body []byte) {
	var authorization struct {
		Identifier struct{ Value string }
		Challenges []struct {
			Type  string
			Error struct{ Detail string }
		}
	}
	_ = json.Unmarshal(body, &authorization) // any other answer leaves it empty
	a.mu.Lock()
	defer a.mu.Unlock()
	name := authorization.Identifier.Value
	for _, challenge := range authorization.Challenges {
		if challenge.Error.Detail == "" {
			continue
		}
		if a.failed[name] == nil {
			a.failed[name] = map[string]string{}
		}
		a.failed[name][challenge.Type] = challenge.Error.Detail
	}
}

// complaints are the latest reasons why each kind of challenge failed for the name.
func (a *authority) complaints(name string) map[string]string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return maps.Clone(a.failed[name])
}
