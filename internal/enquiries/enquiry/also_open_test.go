package enquiry

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/pricing/calendar"
)

func TestAnOpenEnquiryWithTheSamePhoneIsFoundHoweverManyCameSince(t *testing.T) {
	c := newListedCamp(t)
	first := c.add(twoNights + "&phone=081234-56789")
	c.add(twoNights+"&phone=8123456789", marking(Lost))
	c.add(twoNights + "&phone=9823456789") // Only the last digits are the same.
	for i := range 1000 {
		c.insert(New(Fields{Name: "Stranger", Phone: fmt.Sprintf("90000%05d", i)}, newYear))
	}

	for form, want := range map[string][]string{
		"name=Caller&phone=%2B91+81234+56789": {first.Reference},
		"name=Writer&email=new@example.org":   nil,
	} {
		found, err := ListAlsoOpen(t.Context(), c.db, c.add(form), "IN", calendar.DayOf(newYear))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, References(found)); diff != "" {
			t.Errorf("%s: %s", form, diff)
		}
	}
}
