// Package enquiry holds the rules for a guest's enquiry, and the SQL that stores and finds enquiries.
// Package intake uses both to take a posted form.
//
// Start with Fields, FromForm and Validate in fields.go, and then read Enquiry in enquiry.go. The other files are:
//
//   - party_form.go reads the party from a form, and party.go says who is coming. phone.go reads phone numbers.
//   - prices.go and alternatives.go price the stay, and suggest other dates or tents.
//   - record.go has what the owner records: the status, the advance and the payments. change.go stores a change.
//   - plan.go has the owner's version of the stay, and plan_pricing.go prices it. tents_taken.go counts its tents.
//   - state.go says which stage an enquiry is at today, and obstacles.go why the tariff does not allow a stay.
//   - former_holds.go and held_without_nights.go find the holds that the calendar cannot count.
//   - hints.go finds what the form points out to the guest. flags.go finds what the notice points out to the camp.
//   - save.go writes an enquiry to the database, and queries.go reads it.
//   - list.go reads the owner's list, and list_sections.go says what each filter has and in which order.
//   - search_index.go says by what an enquiry is found, and search_query.go reads what the owner has typed.
//   - week.go sums up a week, and results.go sums up twelve months.
//   - same_guest.go finds all enquiries of one guest, and erase.go deletes enquiries.
//   - retention.go says how long an enquiry is kept.
//   - tents.go and tent_references.go keep an enquiry linked to its tent when the owner renames the tent.
//   - also_open.go finds the other open enquiries of a guest whom the owner has entered.
//   - export.go writes CSV, and export_record.go has the columns for what the owner has recorded.
//
// # Adding a field to the form
//
// In this package:
//
//  1. In fields.go, add the field to Fields and to byName. Add it to MaxLength, validateField, StayFields and
//     OmitsPartOf if their rules concern it.
//  2. Add a column in a new file in internal/storage/store/migrations.
//  3. Add the column to Enquiry.columns in save.go, and to selectEnquiries, scanEnquiry and FindDuplicate in
//     queries.go.
//  4. Add the field to csvHeader and csvRow in export.go. If the guest can type any text in it, add it to
//     Filter.Matches in erase.go and to indexedWords in search_index.go too.
//
// docs/developing.md has the steps outside this package.
package enquiry
