package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"golang.org/x/net/http/httpguts"

	"camp/internal/storage/disk"
)

// Config holds the settings as the operator wrote them, in flags or environment variables. They are all text,
// so that parsing never stops at the first error. The method settings validates them, and reports every error.
type Config struct {
	Addr           string `env:"ADDR" placeholder:"HOST:PORT" help:"Where to listen. Default: 127.0.0.1:8080, or :PORT when PORT is set."`
	Port           string `env:"PORT" hidden:""`
	DefaultAddr    string `env:"DEFAULT_ADDR" hidden:""` // The container sets it. PORT overrides it.
	BaseURL        string `env:"BASE_URL" name:"base-url" placeholder:"URL" help:"The site's public address. Default: http://localhost:<port>."`
	DataDir        string `env:"DATA_DIR" placeholder:"DIR" help:"The folder for the database, the media cache and local mail. Default: ./data."`
	TrustedProxies string `env:"TRUSTED_PROXIES" placeholder:"CIDR,..." help:"The proxies that are trusted to report a visitor's IP address."`
	ClientIPHeader string `env:"CLIENT_IP_HEADER" name:"client-ip-header" placeholder:"NAME" help:"The header in which those proxies report the address. Default: X-Forwarded-For."`
	HTTPSAddr      string `env:"HTTPS_ADDR" name:"https-addr" placeholder:"HOST:PORT" help:"Serve HTTPS here, with a certificate for BASE_URL. ADDR then redirects to it."`
	ACMEDirectory  string `env:"ACME_DIRECTORY" name:"acme-directory" placeholder:"URL" help:"The authority that issues certificates. Default: Let's Encrypt. By using it, you accept its terms."`

	SiteConfig   `embed:""`
	MailConfig   `embed:""`
	EditorConfig `embed:""`
}

// AfterApply sets the defaults. kong calls it after parsing. The defaults are not in the tags, because a Compose
// file passes an unset variable as an empty one, and kong would then not use a tag's default.
func (c *Config) AfterApply() error { //nolint:unparam // kong asks for this signature.
	c.Addr = c.listenAddr()
	c.DataDir = cmp.Or(c.DataDir, "data")
	return nil
}

func (c *Config) listenAddr() string {
	switch {
	case c.Addr != "":
		return c.Addr
	case c.Port != "":
		return ":" + c.Port
	case c.DefaultAddr != "":
		return c.DefaultAddr
	default:
		return "127.0.0.1:8080"
	}
}

// settings are the values of a Config after validation.
type settings struct {
	baseURL     *url.URL
	certificate httpsSettings
	proxies     []netip.Prefix
	mail        mailSettings
	editors     []string // It is nil if the editor is off.
}

// settings validates the Config, and returns all its errors together. listenAddr is where the server listens.
// It opens no port and no database, so `camp check` can call it beside a running server.
func (c *Config) settings(listenAddr string) (settings, error) {
	var s settings
	var baseURLErr, httpsErr, proxiesErr, mailErr, editorsErr error
	s.baseURL, baseURLErr = c.parseBaseURL(listenAddr)
	s.certificate, httpsErr = c.httpsSettings(s.baseURL)
	s.proxies, proxiesErr = c.trustedProxies()
	requireProvider := isPublic(s.baseURL)
	s.mail, mailErr = c.mailSettings(nil, requireProvider)
	s.editors, editorsErr = c.editors()
	return s, errors.Join(baseURLErr, httpsErr, proxiesErr, c.checkClientIPHeader(), mailErr, editorsErr)
}

// parseBaseURL returns the site's address. It never comes from a request, so a forged Host header changes no link.
// With an error it returns the default address, so that the other settings can still be validated.
func (c *Config) parseBaseURL(listenAddr string) (*url.URL, error) {
	_, listenPort, _ := net.SplitHostPort(listenAddr)
	defaultURL := &url.URL{Scheme: "http", Host: net.JoinHostPort("localhost", listenPort)}
	if c.BaseURL == "" {
		return defaultURL, nil
	}
	baseURL, err := url.Parse(strings.TrimRight(strings.TrimSpace(c.BaseURL), "/"))
	if err != nil || !isSiteAddress(baseURL) {
		return defaultURL, errors.New("BASE_URL: write the site's address with no path, like https://camp.example.com")
	}
	baseURL.Host = strings.ToLower(baseURL.Host)
	return baseURL, nil
}

func isSiteAddress(address *url.URL) bool {
	isHTTP := address.Scheme == "http" || address.Scheme == "https"
	hasOnlySchemeAndHost := *address == url.URL{Scheme: address.Scheme, Host: address.Host}
	return isHTTP && address.Hostname() != "" && hasOnlySchemeAndHost
}

// isPublic reports whether an address can be reached from the internet, so that real guests may visit it.
func isPublic(address *url.URL) bool {
	host := address.Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsGlobalUnicast() && !ip.IsPrivate()
	}
	isLocalName := strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
	return strings.Contains(host, ".") && !isLocalName
}

func (c *Config) trustedProxies() ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	var errs []error
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	for entry := range strings.FieldsFuncSeq(c.TrustedProxies, isSeparator) {
		if address, err := netip.ParseAddr(entry); err == nil {
			prefixes = append(prefixes, netip.PrefixFrom(address, address.BitLen()))
		} else if prefix, err := netip.ParsePrefix(entry); err == nil {
			prefixes = append(prefixes, prefix.Masked())
		} else {
			errs = append(errs, fmt.Errorf("TRUSTED_PROXIES: %q is not an address or a range like 10.0.0.0/8", entry))
		}
	}
	return prefixes, errors.Join(errs...)
}

func (c *Config) checkClientIPHeader() error {
	name := c.ClientIPHeader
	if name == "" {
		return nil
	}
	// The header Forwarded holds more than an address, so the server could never read it.
	if httpguts.ValidHeaderFieldName(name) && !strings.EqualFold(name, "Forwarded") {
		return nil
	}
	const expected = "the name of a header that holds just an address, like X-Real-IP"
	return fmt.Errorf("CLIENT_IP_HEADER: %q is not %s", name, expected)
}

func (c *Config) makeDataDir() error {
	if err := c.checkDataDir(); err != nil {
		return err
	}
	return inSetting("DATA_DIR", os.MkdirAll(c.DataDir, 0o700))
}

func (c *Config) checkDataDir() error { return inSetting("DATA_DIR", disk.CanWrite(c.DataDir)) }
