package content

// StayPageWords are what a guest's own page says.
type StayPageWords struct {
	// The title and the description are also those of the link's preview, so they must fit every guest.
	Title, Description string

	NoPriceTitle, NoPriceText, QuoteTitle, QuoteText, UnavailableTitle, UnavailableText string
	AdvanceTitle, OverdueTitle, AdvancePaidTitle, AdvancePaidText                       string
	ConfirmedTitle, ConfirmedText, DepartedTitle, DepartedText, ClosedTitle, ClosedText string
	FailureTitle, FailureText                                                           string

	Tents, Options, OnTop, Price, Included, AsQuoted, Paid, Balance, Overpaid string
	HowToPay, LastDay, UpiID, Amount, CopyHint, QrCode, QrHint, SaveQrCode    string
	BankDetails, AskHowToPay, Directions, AskLocation, Calendar, Review       string
	Payments, Terms, ReplyTitle, ReplyText                                    string

	For                                                  Phrase `fills:"guest"`
	AdvanceText, ConfirmedAdvanceText, RestOfAdvanceText Phrase `fills:"price date"`
	OverdueText                                          Phrase `fills:"date"`
	CheckInFrom, CheckOutBy                              Phrase `fills:"time"`
	Chat, MailSubject, MentionReference                  Phrase `fills:"reference"`
	ChatOtherDates                                       Phrase `fills:"dates"`
	ChatOtherTent                                        Phrase `fills:"tent"`
}
