package content

// MailWords are what the mails say.
type MailWords struct {
	NoticeSubject, NoticeTitle, Summary, Reference, Received, Nights, NotGiven, ReplyHint, Reply string
	Flags, FlagReversedDates, FlagPastDate, FlagClosedDates, FlagDotlessEmail, FlagBadPhone      string
	FlagNoAcknowledgement, TestSubject, TestText                                                 string
	ThanksSubject, ThanksTitle, ThanksText, YourEnquiry, Urgent, Visit, NotYou                   string
	RefusedEmail                                                                                 string

	Greeting Phrase `fills:"guest"`
}
