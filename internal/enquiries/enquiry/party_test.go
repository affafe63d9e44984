package enquiry

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"testing"
)

func fieldsOfQuery(t *testing.T, query string) Fields {
	t.Helper()
	form, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return FromForm(form)
}

func TestAPartyIsKnownOrGetsNoFigure(t *testing.T) {
	type party struct {
		guests, children string
		isKnown          bool
	}
	for query, want := range map[string]party{
		"adults=2":                           {"2", "", true},
		"adults=2&children=":                 {"2", "", true},
		"adults=2&children=4":                {"3", "4", true},
		"adults=2&children=4&children=9":     {"4", "4, 9", true},
		"adults=२&children=४,९":              {"4", "4,9", true},
		"adults=2&guests=7&children=4":       {"3", "4", true},
		"adults=2&children=0":                {"3", "0", true},
		"adults=2&children=4&children=":      {"4", "4, ?", false},
		"adults=2&children=7+years+6+months": {"2", "7 years 6 months", false},
		"adults=&children=4":                 {"", "4", false},
		"adults=0&children=4":                {"", "4", false},

		"adults=2&child_count=0&children=4&children=9":           {"2", "", true},
		"adults=2&child_count=1&children=4&children=9":           {"3", "4", true},
		"adults=2&child_count=2&children=&children=9&children=4": {"4", "?, 9", false},
		"adults=2&child_count=3&children=4":                      {"5", "4, ?, ?", false},
		"adults=2&child_count=0&children=twins":                  {"2", "twins", false},
		"adults=2&child_count=-1&children=4":                     {"2", "-1: 4", false},
		"adults=2&child_count=typed:0&children=4":                {"2", "0", false},

		"guests=4&children=4,+9":      {"4", "4, 9", true},
		"adults=&guests=4&children=4": {"4", "4", true},
		"guests=4&children=0,+9":      {"4", "0, 9", true},
		"guests=2&children=0":         {"2", "0", false},
		"guests=4&children=4+and+9":   {"4", "4 and 9", false},
		"guests=3&children=18+months": {"3", "18 months", false},
		"guests=3&children=2.5":       {"3", "2.5", false},
		"guests=4&children=4-9":       {"4", "4-9", false},
		"guests=4&children=49":        {"4", "49", false},
	} {
		t.Run(query, func(t *testing.T) {
			fields := fieldsOfQuery(t, query)
			if got := (party{fields.Guests, fields.Children, fields.HasKnownParty()}); got != want {
				t.Errorf("party = %+v, want %+v", got, want)
			}
			if linked := fieldsOfQuery(t, fields.StayQuery()); linked != fields {
				t.Errorf("fields after a link = %+v, want %+v", linked, fields)
			}
		})
	}
}

func TestTheChecksumOfALegacyEnquiryStillMatches(t *testing.T) {
	fields := Fields{Name: "A", Email: "a@example.org", Guests: "3", Children: "4", Tents: "2", Source: "mail"}
	legacy := struct {
		name, email, phone, checkin, checkout, guests, message, tent, children, tents, source string
	}{name: "A", email: "a@example.org", guests: "3", children: "4", tents: "2"}
	if got, want := fields.checksum(), crc32.ChecksumIEEE(fmt.Append(nil, legacy)); got != want {
		t.Errorf("checksum = %d, want %d", got, want)
	}
}
