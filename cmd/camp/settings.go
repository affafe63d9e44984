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

// Config holds the settings as text, so that all their mistakes can be reported together.
type Config struct {
	Addr           string `env:"ADDR" placeholder:"HOST:PORT" help:"Where to listen. Default: 127.0.0.1:8080, or :PORT when PORT is set."`
	Port           string `env:"PORT" hidden:""`
	DefaultAddr    string `env:"DEFAULT_ADDR" hidden:""` // the container's default, which PORT must still override
	BaseURL        string `env:"BASE_URL" name:"base-url" placeholder:"URL" help:"The site's public address. Default: http://localhost:<port>."`
	DataDir        string `env:"DATA_DIR" placeholder:"DIR" help:"Database, media cache and local mail. Default: ./data."`
	TrustedProxies string `env:"TRUSTED_PROXIES" placeholder:"CIDR,..." help:"Proxies whose word on a visitor's address is believed."`
	ClientIPHeader string `env:"CLIENT_IP_HEADER" name:"client-ip-header" placeholder:"NAME" help:"The header in which they give it. Default: X-Forwarded-For."`
	HTTPSAddr      string `env:"HTTPS_ADDR" name:"https-addr" placeholder:"HOST:PORT" help:"Serve HTTPS here, with a certificate for BASE_URL. ADDR then redirects to it."`
	ACMEDirectory  string `env:"ACME_DIRECTORY" name:"acme-directory" placeholder:"URL" help:"Where certificates come from. Default: Let's Encrypt, whose terms you thereby accept."`

	SiteConfig   `embed:""`
	MailConfig   `embed:""`
	EditorConfig `embed:""`
}

// AfterApply sets the defaults here rather than in tags, because a Compose file passes an unset variable as empty.
func (c *Config) AfterApply() error { //nolint:unparam // kong asks for this signature.
	if c.Addr == "" && c.Port != "" {
		c.Addr = ":" + c.Port
	}
	c.Addr = cmp.Or(c.Addr, c.DefaultAddr, "127.0.0.1:8080")
	c.DataDir = cmp.Or(c.DataDir, "data")
	return nil
}

func listen(setting, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf(
			"%s: cannot listen on %q (%w). Stop whatever uses that port, or set another, like 127.0.0.1:8081",
			setting,
			addr,
			err,
		)
	}
	return listener, nil
}

// baseURL never depends on a request, so a forged Host header changes no link.
func (c *Config) baseURL(listening string) (*url.URL, error) {
	_, port, _ := net.SplitHostPort(listening)
	local := &url.URL{Scheme: "http", Host: net.JoinHostPort("localhost", port)}
	if c.BaseURL == "" {
		return local, nil
	}
	u, err := url.Parse(strings.TrimRight(strings.TrimSpace(c.BaseURL), "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		*u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return local, errors.New("BASE_URL: write the site's address with no path, like https://camp.example.com")
	}
	u.Host = strings.ToLower(u.Host)
	return u, nil
}

// isPublic reports whether real guests may be sent to the address.
func isPublic(base *url.URL) bool {
	host := base.Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsGlobalUnicast() && !address.IsPrivate()
	}
	return strings.Contains(host, ".") && !strings.HasSuffix(host, ".localhost") && !strings.HasSuffix(host, ".local")
}

func (c *Config) trustedProxies() ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	var mistakes []error
	for entry := range strings.FieldsFuncSeq(c.TrustedProxies, func(r rune) bool { return r == ',' || r == ' ' }) {
		if address, err := netip.ParseAddr(entry); err == nil {
			prefixes = append(prefixes, netip.PrefixFrom(address, address.BitLen()))
		} else if prefix, err := netip.ParsePrefix(entry); err == nil {
			prefixes = append(prefixes, prefix.Masked())
		} else {
			mistakes = append(
				mistakes,
				fmt.Errorf("TRUSTED_PROXIES: %q is not an address or a range like 10.0.0.0/8", entry),
			)
		}
	}
	// Forwarded holds more than an address, so it would never be understood.
	if name := c.ClientIPHeader; name != "" &&
		(!httpguts.ValidHeaderFieldName(name) || strings.EqualFold(name, "Forwarded")) {
		mistakes = append(
			mistakes,
			fmt.Errorf(
				"CLIENT_IP_HEADER: %q is not the name of a header that holds just an address, like X-Real-IP",
				name,
			),
		)
	}
	return prefixes, errors.Join(mistakes...)
}

func (c *Config) makeDataDir() error {
	if err := c.checkDataDir(); err != nil {
		return err
	}
	return inSetting("DATA_DIR", os.MkdirAll(c.DataDir, 0o700))
}

func (c *Config) checkDataDir() error { return inSetting("DATA_DIR", disk.CanWrite(c.DataDir)) }
