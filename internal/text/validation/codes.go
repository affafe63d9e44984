package validation

// The string of a code is its key in the files in the folder "sentences", which show what the code means. Do not change
// a code's string or the names of its arguments, because some problems are stored.

// These sentences stand in for other sentences, or are a part of them.
const (
	DidYouMean  Code = "did-you-mean"
	ErrorInFile Code = "error-in-file"
	Unexpected  Code = "unexpected"
	Legacy      Code = "legacy"
)

// A file cannot be read.
const (
	FileTooLarge       Code = "file-too-large"
	NotPlainText       Code = "not-plain-text"
	DamagedCharacter   Code = "damaged-character"
	FileUnreadable     Code = "file-unreadable"
	FileGone           Code = "file-gone"
	FileMisplaced      Code = "file-misplaced"
	MoveToPictures     Code = "move-to-pictures"
	MoveToClips        Code = "move-to-clips"
	MoveToDocuments    Code = "move-to-documents"
	MoveToPages        Code = "move-to-pages"
	MoveToTranslations Code = "move-to-translations"
	OnlyOneSiteFile    Code = "only-one-site-file"
	NotASiteFile       Code = "not-a-site-file"
	NoFrontMatter      Code = "no-front-matter"
	PageTooLarge       Code = "page-too-large"
	BadPageFileName    Code = "bad-page-file-name"
	BreaksPage         Code = "breaks-page"
)

// A file is not YAML, or not the YAML that was meant.
const (
	SecondDocument           Code = "second-document"
	TooManyAliases           Code = "too-many-aliases"
	UnknownAlias             Code = "unknown-alias"
	KeyGivenTwice            Code = "key-given-twice"
	BadSyntax                Code = "bad-syntax"
	IndentedWithTab          Code = "indented-with-tab"
	IndentedWithNoBreakSpace Code = "indented-with-no-break-space"
	TooManyValues            Code = "too-many-values"
	NestedTooDeeply          Code = "nested-too-deeply"
	CodeFence                Code = "code-fence"
	LineWithoutKey           Code = "line-without-key"
	ItemJoined               Code = "item-joined"
	Typo                     Code = "slip"            // Earlier releases stored this string.
	TypoOverLines            Code = "slip-over-lines" // Earlier releases stored this string.
	TextCut                  Code = "text-cut"
	TextCutInCurlyQuotes     Code = "text-cut-in-curly-quotes"
	CutAtHash                Code = "cut-at-hash"
	CutAtTag                 Code = "cut-at-tag"
	CutAtAnchor              Code = "cut-at-anchor"
	NoSpaceAfterColon        Code = "no-space-after-colon"
	FalseBullet              Code = "false-bullet"
	FalseBulletInText        Code = "false-bullet-in-text"
	CurlyQuotes              Code = "curly-quotes"
	MixedQuotes              Code = "mixed-quotes"
	StartsWithQuote          Code = "starts-with-quote"
	QuoteInsideQuotes        Code = "quote-inside-quotes"
	UnclosedQuote            Code = "unclosed-quote"
	ColonInText              Code = "colon-in-text"
	StartsWithSymbol         Code = "starts-with-symbol"
)

// A key is missing, unknown or of the wrong shape.
const (
	Missing       Code = "missing"
	NeedsOneValue Code = "needs-one-value"
	NeedsKeys     Code = "needs-keys"
	UnknownKey    Code = "unknown-key"
	MisspeltKey   Code = "misspelt-key"
	ListedTwice   Code = "listed-twice"
)

// A typed value cannot be read. Each of these codes has the argument "value".
const (
	PriceIsZero          Code = "price-is-zero"
	NotAPercentage       Code = "not-a-percentage"
	PercentageTooSmall   Code = "percentage-too-small"
	NotABasis            Code = "not-a-basis"
	NotADate             Code = "not-a-date"
	TwoDigitYear         Code = "two-digit-year"
	AmbiguousDate        Code = "ambiguous-date"
	NotInCalendar        Code = "not-in-calendar"
	NotATime             Code = "not-a-time"
	TimeAtNight          Code = "time-at-night"
	NotATimeZone         Code = "not-a-time-zone"
	NotAWeekday          Code = "not-a-weekday"
	AmbiguousNumber      Code = "ambiguous-number"
	NotAWholeNumber      Code = "not-a-whole-number"
	OutOfRange           Code = "out-of-range"
	NotAnOldAddress      Code = "not-an-old-address"
	OldAddressHasSigns   Code = "old-address-has-signs"
	NotAMenu             Code = "not-a-menu"
	NotAPhone            Code = "not-a-phone"
	NotACountry          Code = "not-a-country"
	NotAnEmail           Code = "not-an-email"
	ScriptLink           Code = "script-link"
	NotALink             Code = "not-a-link"
	NotAPosition         Code = "not-a-position"
	NotAColour           Code = "not-a-colour"
	PictureOnOtherSite   Code = "picture-on-other-site"
	NotASide             Code = "not-a-side"
	NotALanguage         Code = "not-a-language"
	NotYesOrNo           Code = "not-yes-or-no"
	NotARating           Code = "not-a-rating"
	NotAVerificationCode Code = "not-a-verification-code"
	NotASlug             Code = "not-a-slug"
	LinkIsIndexFile      Code = "link-is-index-file"
	LinkIsPageFile       Code = "link-is-page-file"
	LinkIsMediaFile      Code = "link-is-media-file"
	LinkIsDocumentFile   Code = "link-is-document-file"
	LinkIsUnservedFile   Code = "link-is-unserved-file"
)

// Something is wrong within a text.
const (
	TooManyLines          Code = "too-many-lines"
	BlockTooLong          Code = "block-too-long"
	TooManySigns          Code = "too-many-signs"
	TooManyCells          Code = "too-many-cells"
	QuotesNestedTooDeeply Code = "quotes-nested-too-deeply"
	UnclosedComment       Code = "unclosed-comment"
	EmptyFact             Code = "empty-fact"
	UnknownFact           Code = "unknown-fact"
	FactsTooLong          Code = "facts-too-long"
	SpaceInLink           Code = "space-in-link"
	RowTooLong            Code = "row-too-long"
)

// Something that is named does not exist, or cannot be shown.
const (
	UnknownPicture        Code = "unknown-picture"
	CaptionWithoutPicture Code = "caption-without-picture"
	UnknownIcon           Code = "unknown-icon"
	UnknownLinkedFile     Code = "unknown-linked-file"
	UnknownPage           Code = "unknown-page"
	MisspeltPage          Code = "misspelt-page"
	UnknownPlace          Code = "unknown-place"
	MediaLeftOut          Code = "media-left-out"
	MediaTakenForLogo     Code = "media-taken-for-logo"
	HalfAButton           Code = "half-a-button"
	LocationIsPublic      Code = "location-is-public"
	LowContrast           Code = "low-contrast"
	RatingTooHigh         Code = "rating-too-high"
	AlbumNamedTwice       Code = "album-named-twice"
	PageFileNameTaken     Code = "page-file-name-taken"
	AddressTaken          Code = "address-taken"
	ReplacesRatesPage     Code = "replaces-rates-page"
)

// Dates do not fit together, or are in the past.
const (
	OnlyOneYear        Code = "only-one-year"
	EndsBeforeStart    Code = "ends-before-start"
	EndsMayBeSwapped   Code = "ends-may-be-swapped"
	OpenEndWithoutYear Code = "open-end-without-year"
	DateWithoutYear    Code = "date-without-year"
	Ended              Code = "ended"
	NoticeWaitsForPage Code = "notice-waits-for-page"
	NoticeMissesPage   Code = "notice-misses-page"
)

// Something is wrong with the tents or the tariff.
const (
	TentNamedTwice             Code = "tent-named-twice"
	TentIDTaken                Code = "tent-id-taken"
	TentIDOfAnotherTent        Code = "tent-id-of-another-tent"
	RemovesSeasonPrice         Code = "removes-season-price"
	RemovesSeason              Code = "removes-season"
	RemovesSoldOut             Code = "removes-sold-out"
	RemovesTentPage            Code = "removes-tent-page"
	UnknownTent                Code = "unknown-tent"
	RemoveTentHere             Code = "remove-tent-here"
	RemoveTentPrice            Code = "remove-tent-price"
	RemoveTentSeason           Code = "remove-tent-season"
	SeasonsTie                 Code = "seasons-tie"
	OfferWithShortestStay      Code = "offer-with-shortest-stay"
	TooManyNights              Code = "too-many-nights"
	RemoveTentFromOffer        Code = "remove-tent-from-offer"
	ChooseTentOfPackage        Code = "choose-tent-of-package"
	PercentOffWithPrices       Code = "percent-off-with-prices"
	PercentOffOutOfRange       Code = "percent-off-out-of-range"
	PercentOffWithShortestStay Code = "percent-off-with-shortest-stay"
	TentsWithoutPercentOff     Code = "tents-without-percent-off"
	AnnounceNeedsDatedOffer    Code = "announce-needs-dated-offer"
	ZeroNotAllowed             Code = "zero-not-allowed"
	UsesWithoutNights          Code = "uses-without-nights"
	UsesAPackage               Code = "uses-a-package"
	WeekdaysOutsideDates       Code = "weekdays-outside-dates"
	TentPricedTwice            Code = "tent-priced-twice"
	ChildPriceWithoutAges      Code = "child-price-without-ages"
	CompulsoryWithoutDates     Code = "compulsory-without-dates"
	CompulsoryWithoutBasis     Code = "compulsory-without-basis"
	ChildPricePerTent          Code = "child-price-per-tent"
	CompulsoryTwice            Code = "compulsory-twice"
	HoldsTooFew                Code = "holds-too-few"
	NeedsExtraAdultPrice       Code = "needs-extra-adult-price"
	ExtraAdultPerGuest         Code = "extra-adult-per-guest"
	AgesOutOfOrder             Code = "ages-out-of-order"
	NoLastSlab                 Code = "no-last-slab"
	SlabWithoutLimit           Code = "slab-without-limit"
	SlabsOutOfOrder            Code = "slabs-out-of-order"
	PriceFarFromTents          Code = "price-far-from-tents"
	PriceFarFromOld            Code = "price-far-from-old"
	OtherCurrency              Code = "other-currency"
)

// A redirect cannot work.
const (
	RedirectsAPage   Code = "redirects-a-page"
	RedirectsARoute  Code = "redirects-a-route"
	RedirectedTwice  Code = "redirected-twice"
	RedirectLoop     Code = "redirect-loop"
	TooManyRedirects Code = "too-many-redirects"
)

// Something is wrong with a language or a translation.
const (
	IsMainLanguage      Code = "is-main-language"
	TooManyLanguages    Code = "too-many-languages"
	LanguageNotListed   Code = "language-not-listed"
	OriginalChanged     Code = "original-changed"
	NotYetTranslated    Code = "not-yet-translated"
	WrongFigure         Code = "wrong-figure"
	MissingFigure       Code = "missing-figure"
	NoOriginal          Code = "no-original"
	TranslatedTwice     Code = "translated-twice"
	AlsoInTable         Code = "also-in-table"
	NoPageToTranslate   Code = "no-page-to-translate"
	NotAText            Code = "not-a-text"
	NeedsOneText        Code = "needs-one-text"
	NothingToTranslate  Code = "nothing-to-translate"
	NeedsKeysAsOriginal Code = "needs-keys-as-original"
	ListLengthDiffers   Code = "list-length-differs"
	UnknownTentID       Code = "unknown-tent-id"
)

// Something is still the sample's.
const (
	SamplePhone        Code = "sample-phone"
	SampleValue        Code = "sample-value"
	SampleClaim        Code = "sample-claim"
	SampleCaption      Code = "sample-caption"
	SampleTerms        Code = "sample-terms"
	SamplePictures     Code = "sample-pictures"
	SamplePicturesGone Code = "sample-pictures-gone"
	SampleCaptionsLeft Code = "sample-captions-left"
	SampleInbox        Code = "sample-inbox"
)

// An upload cannot be used.
const (
	PhotoTooLarge      Code = "photo-too-large"
	ClipTooLarge       Code = "clip-too-large"
	DocumentTooLarge   Code = "document-too-large"
	UnsupportedMedia   Code = "unsupported-media"
	SVGRefused         Code = "svg-refused"
	NotAPDF            Code = "not-a-pdf"
	NotAClip           Code = "not-a-clip"
	NotAPicture        Code = "not-a-picture"
	MediaIncomplete    Code = "media-incomplete"
	PictureDamaged     Code = "picture-damaged"
	TooManyPixels      Code = "too-many-pixels"
	PictureIsAnimated  Code = "picture-is-animated"
	UnusualJPEG        Code = "unusual-jpeg"
	HEICTooSmall       Code = "heic-too-small"
	PictureNeedsMemory Code = "picture-needs-memory"
	ClipNeedsConverter Code = "clip-needs-converter"
	ClipNotConverted   Code = "clip-not-converted"
	DiskFull           Code = "disk-full"
)

// The editor cannot make a change, or asks first.
const (
	SaveFailed               Code = "save-failed"
	FixFileFirst             Code = "fix-file-first"
	ChangeDoesNotFit         Code = "change-does-not-fit"
	ChangedMeanwhile         Code = "changed-meanwhile"
	EmptiedMeanwhile         Code = "emptied-meanwhile"
	ItemGoneMeanwhile        Code = "item-gone-meanwhile"
	ItemNewMeanwhile         Code = "item-new-meanwhile"
	RemovedItemChanged       Code = "removed-item-changed"
	ListChangedMeanwhile     Code = "list-changed-meanwhile"
	TentGoneMeanwhile        Code = "tent-gone-meanwhile"
	PricedTentGone           Code = "priced-tent-gone"
	SavedBefore              Code = "saved-before"
	FormOutOfDate            Code = "form-out-of-date"
	FilesKeepChanging        Code = "files-keep-changing"
	FileChangedMeanwhile     Code = "file-changed-meanwhile"
	PageGoneMeanwhile        Code = "page-gone-meanwhile"
	OriginalChangedMeanwhile Code = "original-changed-meanwhile"
	ChangedSince             Code = "changed-since"
	NeededSince              Code = "needed-since"
	NewerMedia               Code = "newer-media"
	MediaNameTaken           Code = "media-name-taken"
	MediaInUse               Code = "media-in-use"
	NoticeLinksToPage        Code = "notice-links-to-page"
	LinksToPage              Code = "links-to-page"
	NoteTooLong              Code = "note-too-long"
)
