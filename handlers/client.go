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

const forwardedFor = "X-Forwarded-For"

func (s *Server) clientHeader() string {
	return http.CanonicalHeaderKey(cmp.Or(s.ClientIPHeader, forwardedFor))
}

// clientAddress finds the visitor's address. It believes a header only from a trusted proxy.
func (s *Server) clientAddress() func(http.Handler) http.Handler {
	var trusted []string
	for _, prefix := range s.TrustedProxies {
		trusted = append(trusted, prefix.String())
	}
	find := middleware.ClientIPFromRemoteAddr
	switch header := s.clientHeader(); {
	case len(trusted) > 0 && header == forwardedFor:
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
	header := s.clientHeader()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header[header] != nil && !warned.Load() {
			peer, _ := netip.ParseAddrPort(r.RemoteAddr)
			address := peer.Addr().Unmap().WithZone("")
			if !slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) }) &&
				!warned.Swap(true) {
				s.Log.Warn(
					header+" is ignored; if this peer is your proxy, add it to TRUSTED_PROXIES",
					"peer",
					loggable(address),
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
		if s.crowd.gathersAt(address, r.UserAgent()+r.Header.Get(forwardedFor)+r.Header.Get("X-Real-Ip")) {
			s.Log.Warn("every visitor seems to have one address, so they share one ENQUIRIES_PER_HOUR. "+
				"Behind a proxy, check TRUSTED_PROXIES and CLIENT_IP_HEADER; in Docker, give the network IPv6", "address", loggable(address))
		}
		next.ServeHTTP(w, r)
	})
}

// crowd counts the different browsers at each of the first addresses seen.
type crowd struct {
	mu       sync.Mutex
	browsers map[netip.Addr][]uint64
	found    bool
}

var crowdSeed = maphash.MakeSeed()

// gathersAt is true once: when several browsers have come from the only address, or from one that is no visitor's own.
// A busy public address among others is just a phone network.
func (c *crowd) gathersAt(address netip.Addr, browser string) bool {
	const several, addresses = 5, 1000
	c.mu.Lock()
	defer c.mu.Unlock()
	mark, seen := maphash.String(crowdSeed, browser), c.browsers[address]
	if c.found || len(seen) == several || slices.Contains(seen, mark) || seen == nil && len(c.browsers) == addresses {
		return false
	}
	if c.browsers == nil {
		c.browsers = map[netip.Addr][]uint64{}
	}
	c.browsers[address] = append(seen, mark)
	c.found = len(seen)+1 == several && (len(c.browsers) == 1 || !onInternet(address))
	return c.found
}

// carrierRange is private too, though netip does not say so. Hosting platforms put their proxies in it.
var carrierRange = netip.MustParsePrefix("100.64.0.0/10")

func onInternet(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() && !carrierRange.Contains(address)
}

// loggable withholds an address that may be a visitor's.
func loggable(address netip.Addr) string {
	switch {
	case !address.IsValid():
		return "none given"
	case onInternet(address):
		return "a public address"
	}
	return address.String()
}
