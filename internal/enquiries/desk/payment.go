package desk

import (
	"net/url"

	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// These are the values of the payment form's field "kind".
const (
	Received = "received"
	Refunded = "refunded"
)

// usualPaymentAge is the age in days above which a payment probably has the wrong year.
const usualPaymentAge = 300

// PaymentForm is money that was received or refunded, as it was typed.
type PaymentForm struct {
	Kind, Amount, Day, Note string
}

// PostedPaymentForm returns the form that was posted.
func PostedPaymentForm(posted url.Values) PaymentForm {
	return PaymentForm{
		Kind:   posted.Get("kind"),
		Amount: oneLine(posted, "amount"),
		Day:    oneLine(posted, "day"),
		Note:   oneLine(posted, "note"),
	}
}

// Read returns the payment. It is nil if a field cannot be read.
func (f PaymentForm) Read(state enquiry.State, today calendar.Day) (*enquiry.Payment, validation.Problems) {
	var problems validation.Problems
	amount := readAmount(&problems, "amount", f.Amount)
	day := readDay(&problems, "day", f.Day)
	checkLength(&problems, "note", f.Note)
	if len(problems) > 0 {
		return nil, problems
	}

	isRefund := f.Kind == Refunded
	switch {
	case isRefund && amount > state.Paid:
		problems.AddError(at("amount"), validation.RefundAbovePaid, "paid", tariff.Rupees(state.Paid))
	case !isRefund && state.HasBalance && amount > state.Balance:
		balance := tariff.Rupees(max(state.Balance, 0))
		problems.AddWarning(at("amount"), validation.PaymentAboveBalance, "balance", balance)
	}
	switch {
	case today.Before(day):
		problems.AddError(at("day"), validation.PaymentInFuture)
	case day.DaysTo(today) > usualPaymentAge:
		problems.AddWarning(at("day"), validation.PaymentLongAgo)
	}
	if isRefund {
		amount = -amount
	}
	return &enquiry.Payment{Amount: amount, Day: day.ISO(), Note: f.Note}, problems
}

// CanRemovePayment reports whether an entry can go without leaving more refunded than was received.
func CanRemovePayment(e enquiry.Enquiry, payment enquiry.Payment) bool {
	return payment.Amount <= e.Paid()
}
