package content

// EstimateWords put a party, its quote, and the reason why there is none into words.
type EstimateWords struct {
	Title, Note, NotIncluded string

	Nights, TooLong, TooManyGuests Phrase `fills:"n"`
	WithTax                        Phrase `fills:"tax"`

	Total, FreeChild, Unpriced, TentGone, OtherDates, OtherTents, UnderOne, NeedsAges string

	Tents, TooShort, TooManyPeople, TooFewAdults Phrase `fills:"n"`
	TooManyTents, WrongLength                    Phrase `fills:"n"`
	Adults, AdultFrom, TentsAsked                Phrase `fills:"n"`
	MoreTents                                    Phrase `fills:"n tents"`
	LastAge                                      Phrase `fills:"ages last"`
	ChildrenAged, Children                       Phrase `fills:"n ages"`
	Tax                                          Phrase `fills:"percent"`
	SoldOut                                      Phrase `fills:"dates"`
}
