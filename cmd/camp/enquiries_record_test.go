package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// insertEnquiry stores an enquiry without mails, and makes the owner's changes to it.
func (i install) insertEnquiry(e enquiry.Enquiry, changes ...enquiry.Change) enquiry.Enquiry {
	i.t.Helper()
	db, err := store.Open(i.t.Context(), i.dataDir)
	noError(i.t, err)
	defer db.Close()
	noError(i.t, enquiry.Insert(i.t.Context(), db, e))
	for _, change := range changes {
		change.By = editorEmail
		change.At = time.Now()
		result, err := enquiry.Update(i.t.Context(), db, e.Reference, len(e.History), change)
		noError(i.t, err)
		e = result.Enquiry
	}
	return e
}

// insertCallersBooking stores a group's booking that the owner has entered, and for which too much was paid.
func (i install) insertCallersBooking() enquiry.Enquiry {
	caller := enquiry.New(enquiry.Fields{Name: "Sample Caller", Checkin: "2090-01-01", Adults: "2"}, time.Now())
	caller.EnteredBy = editorEmail
	plan := enquiry.Plan{
		Checkin:  "2090-02-10",
		Checkout: "2090-02-12",
		Parts: []enquiry.Part{
			{Tent: "Deluxe", Adults: "4", Guests: "4", Tents: "2"},
			{Tent: "Premium", Adults: "2", Guests: "3", Children: "9"},
		},
		Lines:       []enquiry.AddedLine{{Name: "=Ride", Quantity: 2, Price: 500}},
		AgreedTotal: new(30000),
	}
	return i.insertEnquiry(caller,
		enquiry.Change{Kind: enquiry.ChangePlan, Plan: &plan},
		enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: &enquiry.Advance{Amount: 9000, LastDay: "2090-01-05"}},
		enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: &enquiry.Payment{Amount: 30500, Day: "2090-01-04"}},
		enquiry.Change{Kind: enquiry.ChangeStatus, Status: enquiry.Booked},
	)
}

func TestTheCommandsShowWhatTheOwnerHasRecordedAndNeverTheToken(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	caller := camp.insertCallersBooking()

	export := camp.run("enquiries", "export")
	rows := parseCSV(t, export)
	const legacyColumns = 21
	added := map[string]string{}
	for i, name := range rows[0][legacyColumns:] {
		added[name] = rows[1][legacyColumns+i]
	}
	wantNoDiff(t, "the added columns", added, map[string]string{
		"adults":           "2",
		"stay_checkin":     "2090-02-10",
		"stay_checkout":    "2090-02-12",
		"stay_party":       "adults: 4\nadults: 2; children aged: 9",
		"stay_tents":       "2 × Deluxe\nPremium",
		"stay_lines":       "'=Ride, 2 × ₹500",
		"stay_total":       "30000",
		"agreed_total":     "30000",
		"advance":          "9000",
		"advance_last_day": "2090-01-05",
		"paid":             "30500",
		"balance":          "-500",
		"entered_by":       editorEmail,
	})
	wantEqual(t, "the column checkin", rows[1][5], "2090-01-01")

	shown := camp.run("enquiries", "show", caller.Reference)
	wantContains(t, shown, "2090-02-10", "-500", "30500 on 2090-01-04", editorEmail+": status, from answered to booked")
	wantContains(t, camp.run("enquiries", "list"), "Sample Caller")
	wantContains(t, camp.run("enquiries", "retry", caller.Reference), "0 mails to send")
	wantNotContains(t, export+shown+camp.run("enquiries", "list", "--json"), caller.Token)
}

func TestErasingAFloodSkipsTheOwnersStaysAndErasingAGuestDoesNot(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	sent := func(email string, changes ...enquiry.Change) enquiry.Enquiry {
		return camp.insertEnquiry(enquiry.New(enquiry.Fields{Name: "Sample", Email: email}, time.Now()), changes...)
	}
	advance := &enquiry.Advance{Amount: 1000, LastDay: "2090-01-05"}
	kept := enquiry.References([]enquiry.Enquiry{
		camp.insertCallersBooking(),
		sent("booked@example.org", enquiry.Change{Kind: enquiry.ChangeStatus, Status: enquiry.Booked}),
		sent("held@example.org", enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: advance}),
		sent("paid@example.org", enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: &enquiry.Payment{Amount: 1}}),
	})
	sent("junk@example.org")

	output := camp.run("enquiries", "erase", "--contains", "Sample", "--yes")
	wantContains(t, output, kept...)
	wantNoDiff(t, "the enquiries left", enquiry.References(camp.enquiries()), kept)
	camp.runFailing("enquiries", "erase", "--contains", "Sample", "--yes")
	camp.run("enquiries", "erase", "booked@example.org")
	wantLen(t, "enquiries left after erasing one guest", camp.enquiries(), len(kept)-1)
}

// storedEnquiries reads the enquiries from the database, so that they have their tokens.
func (i install) storedEnquiries() []enquiry.Enquiry {
	i.t.Helper()
	db, err := store.Open(i.t.Context(), i.dataDir)
	noError(i.t, err)
	defer db.Close()
	all, err := enquiry.List(i.t.Context(), db)
	noError(i.t, err)
	return all
}

func TestABackupAndAnArchiveKeepPlansPaymentsAndTokens(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	caller := o.camp.insertCallersBooking()
	fromBackup := newInstall(t)
	o.camp.run("backup", filepath.Join(fromBackup.dataDir, store.FileName))
	restored := []install{fromBackup}
	for _, data := range o.makeArchives() {
		fromArchive := newInstall(t, "MEDIA_DIR=")
		noError(t, os.CopyFS(fromArchive.dataDir, openZip(t, data)))
		restored = append(restored, fromArchive)
	}
	for _, camp := range restored {
		all := camp.storedEnquiries()
		requireLen(t, "restored enquiries", all, 1)
		wantEqual(t, "the token", all[0].Token, caller.Token)
		wantNoDiff(t, "the record", all[0].Record, caller.Record)
	}
}

func TestTheOwnerRewordsAReadyMessageInTheEditor(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	caller := o.camp.insertCallersBooking()
	o.save("/edit/site/reply", "words.reply.confirmed", "Your tents are ready for you.")
	message := o.Get("/edit/enquiries/" + caller.Reference).Find("#message-confirmation").Text()
	wantContains(t, message, "Your tents are ready for you.")
}
