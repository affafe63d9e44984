package handlers

import (
	"cmp"
	"hash/maphash"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

const forwardedForHeader = "X-Forwarded-For"

// clientAddressHeader returns the name of the header in which a trusted proxy gives the visitor's address.
func (s *Server) clientAddressHeader() string {
	return http.CanonicalHeaderKey(cmp.Or(s.ClientIPHeader, forwardedForHeader))
}

// findClientAddress returns middleware that puts the visitor's address into the request's context.
// It takes the address from a header only if the request comes from a trusted proxy.
func (s *Server) findClientAddress() func(http.Handler) http.Handler {
	var trusted []string
	for _, prefix := range s.TrustedProxies {
		trusted = append(trusted, prefix.String())
	}
	header := s.clientAddressHeader()
	var find func(http.Handler) http.Handler
	switch {
	case len(trusted) == 0:
		find = middleware.ClientIPFromRemoteAddr
	case header == forwardedForHeader:
		find = middleware.ClientIPFromXFF(trusted...)
	default:
		find = middleware.ClientIPFromHeader(header, trusted...)
	}
	return chi.Chain(find, s.warnOfSharedAddress).Handler
}

// warnOfUntrustedProxy logs one warning when a proxy that is not trusted sends the visitor's address.
// Behind such a proxy all visitors share one limit of enquiries, and nothing else would show that.
func (s *Server) warnOfUntrustedProxy(next http.Handler) http.Handler {
	var warned atomic.Bool
	header := s.clientAddressHeader()
	warning := header + " is ignored; if this peer is your proxy, add it to TRUSTED_PROXIES"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header[header] != nil && !warned.Load() {
			peer := peerAddress(r)
			if !s.isTrustedProxy(peer) && warned.CompareAndSwap(false, true) {
				s.Log.Warn(warning, "peer", addressForLog(peer))
			}
		}
		next.ServeHTTP(w, r)
	})
}

// peerAddress returns the address at the other end of the request's connection.
func peerAddress(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap().WithZone("")
}

func (s *Server) isTrustedProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// warnOfSharedAddress logs one warning when all visitors seem to have the same address. It finds the causes
// that warnOfUntrustedProxy cannot: CLIENT_IP_HEADER names the wrong header, or a gateway sends no header.
func (s *Server) warnOfSharedAddress(next http.Handler) http.Handler {
	const warning = "every visitor seems to have one address, so they share one ENQUIRIES_PER_HOUR. " +
		"Behind a proxy, check TRUSTED_PROXIES and CLIENT_IP_HEADER; in Docker, give the network IPv6"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := middleware.GetClientIPAddr(r.Context())
		browser := r.UserAgent() + r.Header.Get(forwardedForHeader) + r.Header.Get("X-Real-Ip")
		if s.sharedAddress.detect(address, browser) {
			s.Log.Warn(warning, "address", addressForLog(address))
		}
		next.ServeHTTP(w, r)
	})
}

const (
	// sharedAddressBrowsers is how many different browsers must come from an address before it counts as shared.
	sharedAddressBrowsers = 5
	// maxTrackedAddresses limits the detector's memory. It ignores the addresses that arrive after so many.
	maxTrackedAddresses = 1000
)

// sharedAddressDetector counts the different browsers that come from each address.
type sharedAddressDetector struct {
	mu       sync.Mutex
	browsers map[netip.Addr][]uint64 // The values are hashes of what identifies each browser.
	detected bool
}

var browserHashSeed = maphash.MakeSeed()

// detect records a visit, and reports whether that visit shows that all visitors share an address.
// It returns true at most once.
//
// An address is shared if several browsers come from it, and it is either the only address seen or not a public
// one. A busy public address among other addresses is only a phone network.
func (d *sharedAddressDetector) detect(address netip.Addr, browser string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.detected {
		return false
	}
	browsers, isTracked := d.browsers[address]
	if !isTracked && len(d.browsers) == maxTrackedAddresses {
		return false
	}
	hash := maphash.String(browserHashSeed, browser)
	if len(browsers) == sharedAddressBrowsers || slices.Contains(browsers, hash) {
		return false
	}

	if d.browsers == nil {
		d.browsers = map[netip.Addr][]uint64{}
	}
	browsers = append(browsers, hash)
	d.browsers[address] = browsers
	isBusy := len(browsers) == sharedAddressBrowsers
	isOnlyAddress := len(d.browsers) == 1
	d.detected = isBusy && (isOnlyAddress || !isPublicAddress(address))
	return d.detected
}

// carrierRange is a private range that netip does not count as private. Hosting platforms put their proxies in it.
var carrierRange = netip.MustParsePrefix("100.64.0.0/10")

func isPublicAddress(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() && !carrierRange.Contains(address)
}

// addressForLog returns what the log may say of an address. A public address is hidden, because it may be a visitor's.
func addressForLog(address netip.Addr) string {
	switch {
	case !address.IsValid():
		return "none given"
	case isPublicAddress(address):
		return "a public address"
	}
	return address.String()
}
