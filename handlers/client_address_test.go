package handlers

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestManyBrowsersAtTheOnlyAddressOrAtAGatewayCauseOneWarning(t *testing.T) {
	for _, c := range []struct {
		name     string
		before   string // the address of one earlier visitor, if any
		busy     string // the address that makes 20 visits
		browsers int
		warnings int
	}{
		{"a platform's own public address", "", "192.0.2.1", 20, 1},
		{"one guest who comes back", "", "192.0.2.1", 1, 0},
		{"a phone network among others", "198.51.100.1", "192.0.2.1", 20, 0},
		{"Docker's gateway, beside IPv4 visitors", "198.51.100.1", "172.17.0.1", 20, 1},
		{"a proxy that names nobody", "198.51.100.1", "", 20, 1},
	} {
		var seen sharedAddressDetector
		if c.before != "" {
			seen.detect(netip.MustParseAddr(c.before), "another")
		}
		busy, _ := netip.ParseAddr(c.busy)
		warnings := 0
		for visit := range 20 {
			if seen.detect(busy, fmt.Sprint("browser ", visit%c.browsers)) {
				warnings++
			}
		}
		if warnings != c.warnings {
			t.Errorf("%s: %d warnings, want %d", c.name, warnings, c.warnings)
		}
	}
}
