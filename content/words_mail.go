package content

// MailWords are what the mails and the Telegram messages say.
type MailWords struct {
	NoticeSubject string `fills:"guest checkin reference"`

	NoticeTitle, Summary, Reference, Received, Nights, NotGiven, ReplyHint, Reply           string
	Flags, FlagReversedDates, FlagPastDate, FlagClosedDates, FlagDotlessEmail, FlagBadPhone string
	FlagNoAcknowledgement, TestSubject, TestText                                            string
	ThanksSubject, ThanksTitle, ThanksText, YourEnquiry, Urgent, Visit, NotYou              string
	ReplyButtonHint, Language, TestPush                                                     string
	Source, Open, ReplyClosing, FlagSoldOut, FlagTooShort                                   string
	FlagWrongLength, FlagLongStay, FlagLargeParty, FlagTooManyTents, FlagTooFewAdults       string
	FlagMissingAge, FlagUnreadableAges, NoEstimate, NoDates, NoPriceThen, ReplyAskAges      string
	DigestText, DigestRest, CopyReply                                                       string
	StoreFaultSubject, MailOutageSubject, PushOutageSubject, BlockedSubject                 string

	Greeting                         Phrase `fills:"guest"`
	GuestGreeting                    Phrase `fills:"guest reference"`
	FlagSecondEnquiry, AskOnWhatsapp Phrase `fills:"reference"`
	FlagAssumedCountry               Phrase `fills:"number"`
	DigestSubject                    Phrase `fills:"n time"`
	DigestTitle, DigestPush          Phrase `fills:"n"`
	StoreFaultText, OutageText       Phrase `fills:"cause"`
	FlagCorrectedAddress             Phrase `fills:"address"`
	ReplyTerms, BlockedText          Phrase `fills:"address"`
}

// AlertWords tell the owner about the site itself. The names are the owner's keys, so they cannot change. "Look" is a
// warning about the content, "Held" is a change that is held back, "Lost" is a missing database, and "TurnedAway" is
// the hourly limit of enquiries. In MailWords, "Push" is Telegram, and "StoreFault" is a failure of the database.
type AlertWords struct {
	LookSubject, LookText, HeldSubject, HeldText, PricesSubject, PricesText, Removed, New string
	TurnedAwaySubject, LostSubject, LostText, WeekSources, WeekWaiting, WeekArchive       string
	NoSource, WeekComing, WeekHeld, WeekNoDates                                           string

	LineReads                                  Phrase `fills:"text"`
	More, TurnedAwayText                       Phrase `fills:"n"`
	WeekSubject, WeekBooked, WeekComingSubject Phrase `fills:"n"`
	WeekWorth                                  Phrase `fills:"price"`
	WasNow                                     Phrase `fills:"was now"`
	CannotUpdate                               Phrase `fills:"cause"`
	CertificateSubject, CertificateText        Phrase `fills:"date cause"`
	OtherBlockedSubject, OtherBlockedText      Phrase `fills:"address"`
	RefusedSubject, RefusedText                Phrase `fills:"guest reference"`
}
