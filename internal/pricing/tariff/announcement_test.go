package tariff

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/pricing/calendar"
)

func TestOnWhichDaysAnOfferIsAnnounced(t *testing.T) {
	for _, c := range []struct {
		offer calendar.Dates
		today string
		want  calendar.Dates // It is zero if the offer is not announced.
	}{
		{dates("2031-03-01", "2031-03-20"), "2030-01-01", dates("2031-03-01", "2031-03-20")},
		{dates("2031-03-01", "2031-03-20"), "2031-03-20", dates("2031-03-01", "2031-03-20")},
		{dates("2031-03-01", "2031-03-20"), "2031-03-21", calendar.Dates{}},
		{dates("1 March", "20 March"), "2030-12-30", calendar.Dates{}},
		{dates("1 March", "20 March"), "2030-12-31", dates("2031-03-01", "2031-03-20")},
		{dates("1 March", "20 March"), "2031-03-20", dates("2031-03-01", "2031-03-20")},
		{dates("1 March", "20 March"), "2031-03-21", calendar.Dates{}},
		{dates("20 December", "5 January"), "2031-01-05", dates("2030-12-20", "2031-01-05")},
		{dates("1 February", "28 February"), "2028-02-29", dates("2028-02-01", "2028-02-29")},
	} {
		rates := Rates{Seasons: []Season{
			{Dates: c.offer, PercentOff: 20_00, Announce: true},
			{Dates: c.offer, PercentOff: 30_00},
		}}
		var got calendar.Dates
		for _, announcement := range rates.Announcements([]Tent{deluxe}, day(c.today)) {
			got = calendar.Dates(announcement.Period)
			if !announcement.Offer.Announce {
				t.Errorf("on %s, an offer without announce is announced", c.today)
			}
		}
		if got != c.want {
			t.Errorf("announced dates of %v on %s = %v, want %v", c.offer, c.today, got, c.want)
		}
	}
}

func TestAnOfferThatLowersNoPriceIsNotAnnounced(t *testing.T) {
	offer := Season{Dates: dates("1 March", "20 March"), ForNights: 2, Prices: deluxePrice(6000), Announce: true}
	if got := (Rates{Seasons: []Season{offer}}).Announcements([]Tent{deluxe}, day("2031-03-01")); got != nil {
		t.Errorf("announcements = %+v, want none", got)
	}
}

func TestAnOfferIsAnnouncedUntilItsLastDayEvenIfThatNightIsLeftOut(t *testing.T) {
	rates := Rates{Seasons: []Season{
		{Dates: dates("1 March", "20 March"), PercentOff: 20_00, Announce: true},
		{Dates: dates("18 March", "25 March"), MinNights: 2},
	}}
	announcements := rates.Announcements([]Tent{deluxe}, day("2031-03-20"))
	if len(announcements) != 1 {
		t.Fatalf("announcements = %+v, want one", announcements)
	}
	want := []LeftOut{{Period: calendar.Period(dates("2031-03-18", "2031-03-20"))}}
	if diff := cmp.Diff(want, announcements[0].LeftOut); diff != "" {
		t.Errorf("nights left out (-want +got):\n%s", diff)
	}
}
