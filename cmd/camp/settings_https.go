package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"golang.org/x/net/idna"

	"camp/internal/certs"
)

// httpsSettings say which name needs a certificate, and where that certificate comes from.
type httpsSettings struct {
	host      string
	authority *url.URL // It is nil if the certificate must be self-signed.
}

// httpsSettings validates HTTPS_ADDR and ACME_DIRECTORY. The result is empty if HTTPS_ADDR is not set.
func (c *Config) httpsSettings(baseURL *url.URL) (httpsSettings, error) {
	if c.HTTPSAddr == "" {
		return httpsSettings{}, nil
	}
	if _, err := net.ResolveTCPAddr("tcp", c.HTTPSAddr); err != nil {
		return httpsSettings{}, fmt.Errorf("HTTPS_ADDR: cannot listen on %q (%w). Write it like :443", c.HTTPSAddr, err)
	}
	authority, err := url.Parse(cmp.Or(strings.TrimSpace(c.ACMEDirectory), certs.DefaultDirectory))
	if err != nil || !isUsableAuthority(authority) {
		return httpsSettings{}, errBadAuthority
	}
	host, err := certificateHost(baseURL)
	if err != nil {
		return httpsSettings{}, err
	}

	// No authority issues a certificate for an IP address or for a name without a dot. A private name such as
	// camp.local gets one only from an authority that the operator has chosen.
	isDomainName := !hasIPHost(baseURL) && strings.Contains(host, ".")
	hasAuthority := isPublic(baseURL) || c.ACMEDirectory != ""
	if isDomainName && hasAuthority {
		return httpsSettings{host: host, authority: authority}, nil
	}
	return httpsSettings{host: host}, nil
}

var (
	errBadAuthority = errors.New("ACME_DIRECTORY: write the authority's address, like " + certs.DefaultDirectory)
	errNoHTTPSName  = errors.New("HTTPS_ADDR: the certificate is for the name in BASE_URL, " +
		"so set that to an address like https://camp.example.com")
)

// certificateHost returns the host of BASE_URL as a certificate spells it. It refuses a public IP address.
func certificateHost(baseURL *url.URL) (string, error) {
	if baseURL.Scheme != "https" {
		return "", errNoHTTPSName
	}
	host := strings.TrimSuffix(baseURL.Hostname(), ".")
	if hasIPHost(baseURL) {
		if isPublic(baseURL) {
			return "", errNoHTTPSName
		}
		return host, nil
	}
	asciiHost, err := idna.Lookup.ToASCII(host)
	if err != nil {
		return "", errNoHTTPSName
	}
	return asciiHost, nil
}

func hasIPHost(address *url.URL) bool {
	return net.ParseIP(strings.TrimSuffix(address.Hostname(), ".")) != nil
}

// isUsableAuthority allows plain HTTP only for an authority on this machine or network.
func isUsableAuthority(authority *url.URL) bool {
	if authority.Scheme == "http" {
		return !isPublic(authority) && certs.AllowsPlainHTTP(authority.Hostname())
	}
	return authority.Scheme == "https" && authority.Hostname() != ""
}
