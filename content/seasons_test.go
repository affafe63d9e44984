package content

import (
	"strings"
	"testing"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

const tariffWithPackages = `
camp: {name: Test camp, phones: ["+91 00000 00000"], email: camp@example.com}
tents:
  - {id: deluxe, name: Deluxe, price: 5999, guests: 2, max_guests: 3, count: 4}
  - {id: dunes, name: Two nights in the dunes, price: 17999, guests: 2, max_guests: 3, nights: 2, uses: Deluxe}
  - {id: trek, name: Trek, price: 22501, nights: 3}
rates:
  single_percent: 75
  extra_adult: 2000
  seasons:
    - {name: Weekends, days: [Friday, Saturday], prices: {deluxe: 6999}}
    - {name: New Year, from: 24 December, to: 2 January, min_nights: 2, prices: {deluxe: 9000}}
    - {name: Fair, from: 10 January, to: 12 January, min_nights: 3, prices: {deluxe: 9000}}
    - {name: Autumn, from: 1 October, to: 31 October, prices: {deluxe: 6500}, weekend_prices: {deluxe: 7600}}
    - {name: April weekends, from: 1 April, to: 30 April, weekend_prices: {deluxe: 6200}}
    - {name: Holi offer, from: 1 March, to: 20 March, percent_off: 20, announce: yes}
    - {name: Long Holi, from: 10 March, to: 20 March, percent_off: 30, for_nights: 2, tents: [Deluxe, dunes]}
  sold_out:
    - {from: 25 December 2030, to: 26 December 2030, tents: [deluxe]}
  tax:
    - {up_to: 7500, percent: 5}
    - {percent: 18}
`

func parseTariffWithPackages(t *testing.T, replacements ...string) (*Site, validation.Problems) {
	t.Helper()
	site, problems := Parse([]byte(strings.NewReplacer(replacements...).Replace(tariffWithPackages)))
	inTariff := func(p validation.Problem) bool {
		return strings.HasPrefix(p.Path, "tents") || strings.HasPrefix(p.Path, "rates")
	}
	return site, problems.Filter(inTariff)
}

func TestQuotesWithWeekendPricesOffersCountsAndPackages(t *testing.T) {
	site, problems := parseTariffWithPackages(t)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	for _, c := range []struct {
		why, tent, checkin string
		nights, guests     int
		total              int
		reason             tariff.Reason
	}{
		{"a weekday and a weekend night of one season", "deluxe", "2030-10-10", 2, 2, 15_793, ""},
		{"a season with only weekend prices, on a Friday", "deluxe", "2031-04-04", 1, 2, 6510, ""},
		{"a season with only weekend prices, on a Tuesday", "deluxe", "2031-04-01", 1, 2, 6299, ""},
		{"a per cent off", "deluxe", "2031-03-04", 1, 2, 5039, ""},
		{"an extra adult gets no discount", "deluxe", "2031-03-04", 1, 3, 7139, ""},
		{"a per cent off the weekend's rate", "deluxe", "2031-03-07", 1, 2, 5879, ""},
		{"a stay too short for the better offer", "deluxe", "2031-03-11", 1, 2, 5039, ""},
		{"offers do not add up", "deluxe", "2031-03-11", 2, 2, 8818, ""},
		{"all four tents", "deluxe", "2030-11-12", 1, 12, 37_755, ""},
		{"five tents of four", "deluxe", "2030-11-12", 1, 13, 0, tariff.TooManyTents},
		{"a package", "dunes", "2030-11-12", 2, 2, 21_239, ""},
		{"an extra adult on both nights of a package", "dunes", "2030-11-12", 2, 3, 25_959, ""},
		{"one guest in a package", "dunes", "2030-11-12", 2, 1, 14_174, ""},
		{"a third of the price is just above the slab", "trek", "2030-11-12", 3, 2, 26_551, ""},
		{"an offer that lists no tents leaves packages out", "dunes", "2031-03-04", 2, 2, 21_239, ""},
		{"an offer that lists the package", "dunes", "2031-03-11", 2, 2, 13_230, ""},
		{"a stay longer than the package", "dunes", "2030-11-12", 3, 2, 0, tariff.WrongLength},
		{"a stay shorter than the package", "dunes", "2030-11-12", 1, 2, 0, tariff.WrongLength},
		{"the package's tent is sold out", "dunes", "2030-12-24", 2, 2, 0, tariff.SoldOutNight},
		{"the package's tent has a shortest stay", "dunes", "2031-01-10", 2, 2, 0, tariff.TooShort},
		{"the package's tent has a count", "dunes", "2030-11-12", 2, 13, 0, tariff.TooManyTents},
	} {
		t.Run(c.why, func(t *testing.T) {
			tent, _ := site.Tent(c.tent)
			checkin := calendar.ParseISO(c.checkin)
			stay := calendar.Stay{Checkin: checkin, Checkout: checkin.Add(c.nights)}
			quote, refusal := site.Rates.Quote(tent.Tariff(), stay, tariff.Party{Guests: c.guests})
			if refusal.Reason != c.reason {
				t.Errorf("refusal = %q, want %q", refusal.Reason, c.reason)
			}
			if quote.Total != c.total {
				t.Errorf("total = %d, want %d", quote.Total, c.total)
			}
		})
	}
}

func TestTheOwnerCanSayWhichNightsAreTheWeekend(t *testing.T) {
	site, _ := parseTariffWithPackages(t, "  seasons:", "  weekend: [Saturday, Sunday]\n  seasons:")
	for day, want := range map[string]tariff.Rupees{"2030-10-11": 6500, "2030-10-12": 7600, "2030-10-13": 7600} {
		if got := site.Rates.Night(site.Tents[0].Tariff(), calendar.ParseISO(day), 1).Rate; got != want {
			t.Errorf("rate on %s = %v, want %v", day, got, want)
		}
	}
}

func TestKeysOfOffersAndPackagesThatContradictEachOtherAreReported(t *testing.T) {
	for _, c := range []struct {
		old, typed string
		want       validation.Code
	}{
		{"percent_off: 20", "percent_off: 20, prices: {deluxe: 5000}", validation.PercentOffWithPrices},
		{"percent_off: 20", "percent_off: 100", validation.PercentOffOutOfRange},
		{"percent_off: 20", "percent_off: 20, min_nights: 2", validation.PercentOffWithShortestStay},
		{"from: 1 March, to: 20 March, ", "", validation.AnnounceNeedsDatedOffer},
		{"name: Autumn,", "name: Autumn, announce: yes,", validation.AnnounceNeedsDatedOffer},
		{"name: Autumn,", "name: Autumn, tents: [deluxe],", validation.TentsWithoutPercentOff},
		{"[Deluxe, dunes]", "[Delux]", validation.UnknownTent},
		{"{deluxe: 7600}", "{delux: 7600}", validation.UnknownTent},
		{"from: 1 April, to: 30 April", "from: 1 October, to: 31 October", validation.SeasonsTie},
		{"count: 4", "count: 0", validation.ZeroNotAllowed},
		{"nights: 3}", "nights: 61}", validation.TooManyNights},
		{"nights: 2, uses", "uses", validation.UsesWithoutNights},
		{"uses: Deluxe", "uses: Delux", validation.UnknownTent},
		{"uses: Deluxe", "uses: trek", validation.UsesAPackage},
	} {
		t.Run(c.typed, func(t *testing.T) {
			_, problems := parseTariffWithPackages(t, c.old, c.typed)
			if len(problems) != 1 {
				t.Fatalf("problems = %v, want one", problems)
			}
			if problems[0].Reason.Code != c.want {
				t.Errorf("code = %q, want %q", problems[0].Reason.Code, c.want)
			}
		})
	}
}
