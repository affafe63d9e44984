// Package desk reads and validates the forms with which the owner follows an enquiry, and says what to do next.
//
// Each form has a type that holds the values as they were typed, so that it can be shown again with nothing lost.
// Its method Read returns what the form asks for, and its problems. The Path of a problem is the name of a field.
// An error refuses the form. A warning is a question, which the owner answers by saving the same form again.
//
// Start reading at StayForm.Read in stay.go. The other files are:
//
//   - stay_form.go: the fields and the buttons of the stay form
//   - contact.go and entry.go: who the guest is, and the enquiry that the owner enters for a caller
//   - advance.go and payment.go: money that is asked for, received or refunded
//   - pricing.go: choosing a tent, pricing again, and why a stay has no price
//   - checks.go: what the owner should check before replying
//   - steps.go: the next steps at each stage
//   - values.go: how amounts, counts and days are read
package desk
