package content

// MailWords are what the mails and the Telegram messages say.
type MailWords struct {
	NoticeSubject string `fills:"guest checkin reference"`

	NoticeTitle, Summary, Reference, Received, Nights, NotGiven, ReplyHint, Reply           string
	Flags, FlagReversedDates, FlagPastDate, FlagClosedDates, FlagDotlessEmail, FlagBadPhone string
	FlagNoAcknowledgement, TestSubject, TestText                                            string
	ThanksSubject, ThanksTitle, ThanksText, YourEnquiry, Urgent, Visit, NotYou              string
	ReplyButtonHint, Language, TestPush                                                     string
	DigestText, DigestRest                                                                  string
	StoreFaultSubject, MailOutageSubject, PushOutageSubject, BlockedSubject                 string

	Greeting                         Phrase `fills:"guest"`
	GuestGreeting                    Phrase `fills:"guest reference"`
	FlagSecondEnquiry, AskOnWhatsapp Phrase `fills:"reference"`
	FlagAssumedCountry               Phrase `fills:"number"`
	DigestSubject                    Phrase `fills:"n time"`
	DigestTitle, DigestPush          Phrase `fills:"n"`
	StoreFaultText, OutageText       Phrase `fills:"cause"`
	BlockedText                      Phrase `fills:"address"`
}
