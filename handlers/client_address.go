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

func (s *Server) clientAddressHeader() string {
	return http.CanonicalHeaderKey(cmp.Or(s.ClientIPHeader, forwardedForHeader))
}

// findClientAddress finds the visitor's address. It believes a header only from a trusted proxy.
func (s *Server) findClientAddress() func(http.Handler) http.Handler {
	var trusted []string
	for _, prefix := range s.TrustedProxies {
		trusted = append(trusted, prefix.String())
	}
	find := middleware.ClientIPFromRemoteAddr
	switch header := s.clientAddressHeader(); {
	case len(trusted) > 0 && header == forwardedForHeader:
		find = middleware.ClientIPFromXFF(trusted...)
	case len(trusted) > 0:
		find = middleware.ClientIPFromHeader(header, trusted...)
	}
	return chi.Chain(find, s.warnOfSharedAddress).Handler
}

// warnOfUntrustedProxy says once what would otherwise go unnoticed: behind a proxy that
// is not trusted, all visitors share one allowance of enquiries.
func (s *Server) warnOfUntrustedProxy(next http.Handler) http.Handler {
	var warned atomic.Bool
	header := s.clientAddressHeader()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header[header] != nil && !warned.Load() {
			peer, _ := netip.ParseAddrPort(r.RemoteAddr)
			address := peer.Addr().Unmap().WithZone("")
			if !slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) }) &&
				!warned.Swap(true) {
				s.Log.Warn(
					header+" is ignored; if this peer is your proxy, add it to TRUSTED_PROXIES",
					"peer",
					addressForLog(address),
				)
			}
		}
		next.ServeHTTP(w, r)
	})
}

// warnOfSharedAddress catches the other ways to that fault: the wrong header, or a gateway that sends none.
func (s *Server) warnOfSharedAddress(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := middleware.GetClientIPAddr(r.Context())
		if s.sharedAddress.detect(address, r.UserAgent()+r.Header.Get(forwardedForHeader)+r.Header.Get("X-Real-Ip")) {
			s.Log.Warn("every visitor seems to have one address, so they share one ENQUIRIES_PER_HOUR. "+
				"Behind a proxy, check TRUSTED_PROXIES and CLIENT_IP_HEADER; in Docker, give the network IPv6", "address", addressForLog(address))
		}
		next.ServeHTTP(w, r)
	})
}

// sharedAddressDetector counts the different browsers at each of the first addresses seen.
type sharedAddressDetector struct {
	mu       sync.Mutex
	browsers map[netip.Addr][]uint64
	detected bool
}

var browserHashSeed = maphash.MakeSeed()

// detect is true once: when several browsers have come from the only address, or from one that is no visitor's own.
// A busy public address among others is just a phone network.
func (c *sharedAddressDetector) detect(address netip.Addr, browser string) bool {
	const several, addresses = 5, 1000
	c.mu.Lock()
	defer c.mu.Unlock()
	mark, seen := maphash.String(browserHashSeed, browser), c.browsers[address]
	if c.detected || len(seen) == several || slices.Contains(seen, mark) ||
		seen == nil && len(c.browsers) == addresses {
		return false
	}
	if c.browsers == nil {
		c.browsers = map[netip.Addr][]uint64{}
	}
	c.browsers[address] = append(seen, mark)
	c.detected = len(seen)+1 == several && (len(c.browsers) == 1 || !isPublicAddress(address))
	return c.detected
}

// carrierRange is private too, though netip does not say so. Hosting platforms put their proxies in it.
var carrierRange = netip.MustParsePrefix("100.64.0.0/10")

func isPublicAddress(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() && !carrierRange.Contains(address)
}

// addressForLog withholds an address that may be a visitor's.
func addressForLog(address netip.Addr) string {
	switch {
	case !address.IsValid():
		return "none given"
	case isPublicAddress(address):
		return "a public address"
	}
	return address.String()
}
