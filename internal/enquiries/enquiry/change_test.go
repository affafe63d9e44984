package enquiry

import "testing"

func TestAChangeFromAnOldFormIsNeverSilent(t *testing.T) {
	t.Parallel()
	site := siteWith(t, allTents, "")
	byOther := func(c Change) Change {
		c.By = "other@example.org"
		return c
	}
	upgrade := planning(planOf(t, site, anyTent+"&tent=premium").Priced(site))
	keep := planning(planOf(t, site, twoNights).Priced(site))
	removal := Change{Kind: ChangeRemovePayment, Payment: receiving(500).Payment}

	const (
		stored   = "stored"
		conflict = "conflict"
		repeat   = "repeat"
	)
	for _, row := range []struct {
		name      string
		meanwhile []Change
		mine      Change
		want      string
	}{
		{"two versions of the stay", []Change{byOther(upgrade)}, keep, conflict},
		{"the same stay twice", []Change{upgrade}, upgrade, repeat},
		{"an advance for a stay that has changed", []Change{byOther(upgrade)}, asking(3000, "2027-01-05"), conflict},
		{"lost after booked", []Change{byOther(marking(Booked))}, marking(Lost), conflict},
		{"both mark it booked", []Change{byOther(marking(Booked))}, marking(Booked), repeat},
		{"both record one payment", []Change{byOther(receiving(500))}, receiving(500), conflict},
		{"a payment is sent twice", []Change{receiving(500)}, receiving(500), repeat},
		{"a payment is corrected after its answer was lost", []Change{receiving(500)}, receiving(5000), conflict},
		{"a payment is sent again after its removal", []Change{receiving(500), removal}, receiving(500), conflict},
		{"a note beside a payment", []Change{byOther(receiving(500))}, Change{Kind: ChangeNote, Note: "Vegan"}, stored},
	} {
		result := sentAtNewYear(t, twoNights).after(row.meanwhile...).WithChange(row.mine, 0)
		got := repeat
		if result.Changed {
			got = stored
		} else if len(result.Conflicts) > 0 {
			got = conflict
		}
		if got != row.want {
			t.Errorf("%s: %s, want %s", row.name, got, row.want)
		}
	}
}

func TestWhatTheGuestSentNeverChanges(t *testing.T) {
	t.Parallel()
	site := siteWith(t, allTents, "")
	sent := sentAtNewYear(t, twoNights)
	changed := sent.after(
		planning(planOf(t, site, "checkin=2027-03-01&checkout=2027-03-02&tent=premium&adults=1").Priced(site)),
		Change{Kind: ChangeContact, Contact: Contact{Name: "Somebody else"}},
	)
	if changed.Fields != sent.Fields {
		t.Errorf("fields = %+v, want %+v", changed.Fields, sent.Fields)
	}
	if changed.Estimate[0].Total != 10000 {
		t.Errorf("the estimate is %d, want 10000 as the guest saw it", changed.Estimate[0].Total)
	}
}
