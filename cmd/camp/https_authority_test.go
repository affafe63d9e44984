package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

// These are two answers with ACME renewal information (ARI). Only the first asks for a renewal at once.
const (
	pastRenewalWindow   = `{"suggestedWindow": {"start": "2020-01-01T00:00:00Z", "end": "2020-01-02T00:00:00Z"}}`
	futureRenewalWindow = `{"suggestedWindow": {"start": "2200-01-01T00:00:00Z", "end": "2200-01-02T00:00:00Z"}}`
)

// refusingAuthority is an ACME server at its rate limit. It opens accounts, and refuses every order for an hour.
type refusingAuthority struct {
	url              string
	requests, orders atomic.Int32
	wantsRenewal     atomic.Bool
}

func newRefusingAuthority(t *testing.T) *refusingAuthority {
	a := &refusingAuthority{}
	server := httptest.NewServer(a)
	t.Cleanup(server.Close)
	a.url = server.URL + "/directory"
	return a
}

func (a *refusingAuthority) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Replay-Nonce", fmt.Sprint("nonce", a.requests.Add(1)))
	w.Header().Set("Content-Type", "application/json")
	base := "http://" + r.Host
	switch r.URL.Path {
	case "/directory":
		fmt.Fprintf(w, `{"newNonce": "%[1]s/nonce", "newAccount": "%[1]s/account",
			"newOrder": "%[1]s/order", "renewalInfo": "%[1]s/renewal"}`, base)
	case "/nonce":
	case "/account":
		w.Header().Set("Location", base+"/account/1")
		fmt.Fprint(w, `{"status": "valid"}`)
	case "/order":
		a.orders.Add(1)
		w.Header().Set("Content-Type", "application/problem+json")
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprint(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many certificates"}`)
	default:
		window := futureRenewalWindow
		if a.wantsRenewal.Load() {
			window = pastRenewalWindow
		}
		fmt.Fprint(w, window)
	}
}
