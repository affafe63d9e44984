package content

// ReplyWords are what the ready messages say, which the owner sends to a guest. Four more of their words are in
// MailWords, because the owner's keys cannot change: GuestGreeting, ReplyTerms, ReplyClosing and ReplyAskAges.
type ReplyWords struct {
	CallerGreeting, Greeting Phrase `fills:"guest reference"`
	Page, PayOnPage, Review  Phrase `fills:"address"`
	Advance, AdvanceReminder Phrase `fills:"amount date"`
	BookedAdvance            Phrase `fills:"amount date"`
	RestOfAdvance            Phrase `fills:"paid amount date"`
	Overdue                  Phrase `fills:"date"`
	AdvancePaid, Cheapest    Phrase `fills:"amount"`

	Options, NotBooked, AskDates, CheckDates, PriceFollows, Sorry, AskOther string
	Reminder, AskHowToPay, Confirmed, Welcome, Thanks, Closed, Questions    string
	Hello, Included, Paid, Due, Overpaid, SeeNotes                          string
}
