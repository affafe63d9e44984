package certs

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/mholt/acmez/v3/acme"
)

var errStorage = errors.New("the certificates folder in DATA_DIR cannot be used")

// publicCause says why an order failed. It leaves out a challenge's details,
// which can name the address of a server that hides behind a CDN.
func publicCause(err error) string {
	if isFailedChallenge(err) {
		return "the authority did not find this server under that name: " +
			"check that the name's A and AAAA records point at this server, " +
			"that ports 80 and 443 are open, and that they lead to ADDR and HTTPS_ADDR"
	}
	if refusal, ok := errors.AsType[acme.Problem](err); ok {
		return "the authority refused: " + strings.Join(strings.Fields(refusal.Detail), " ")
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "the authority at ACME_DIRECTORY cannot be reached"
	}
	if errors.Is(err, errStorage) {
		return errStorage.Error()
	}
	return "the log has the cause"
}

func isFailedChallenge(err error) bool {
	problem, _ := errors.AsType[acme.Problem](err)
	_, aboutAuthorization := problem.Resource.(acme.Authorization)
	return aboutAuthorization
}

// isRejectedOrder reports whether the authority rejected the request itself. Waiting would not help then.
func isRejectedOrder(err error) bool {
	problem, ok := errors.AsType[acme.Problem](err)
	if !ok || isFailedChallenge(err) {
		return false
	}
	return problem.Status != http.StatusTooManyRequests && problem.Status < http.StatusInternalServerError
}
