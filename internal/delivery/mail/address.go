package mail

import (
	"net/netip"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// ToASCII converts the domain of an address to the ASCII form that mail servers need. Some browsers accept an
// international domain and post it unconverted. An address that cannot be converted is returned as it is.
func ToASCII(address string) string {
	local, domain, _ := strings.Cut(address, "@")
	isASCII := utf8.RuneCountInString(domain) == len(domain)
	if isASCII {
		return address
	}
	asciiDomain, err := idna.Lookup.ToASCII(domain)
	if err != nil {
		return address
	}
	return local + "@" + asciiDomain
}

var exampleDomain = regexp.MustCompile(`(?i)[@.](?:example\.(?:com|net|org)|example|test|invalid)$`)

// IsExample reports whether an address is at a domain that is reserved for examples (RFC 2606), and so gets no mail.
func IsExample(address string) bool { return exampleDomain.MatchString(address) }

// IsLoopback reports whether a host is this machine. Only such a host may be sent a secret in plain text.
func IsLoopback(host string) bool {
	if strings.EqualFold(host, "localhost") {
		return true
	}
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback()
}
