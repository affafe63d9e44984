package enquiry

import (
	"context"
	"slices"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"camp/internal/delivery/mail"
	"camp/internal/storage/store"
	"camp/internal/text/fold"
	"camp/internal/text/locale"
)

// Emails returns the enquiry's address, followed by the addresses that the guest gave before correcting it.
// It is empty for an enquiry that the owner has entered without an address.
func (e Enquiry) Emails() []string {
	if e.Email == "" {
		return nil
	}
	return append([]string{e.Email}, e.FormerEmails...)
}

// HasName reports whether name is the guest's, whatever its capitals, accents and spaces.
func (e Enquiry) HasName(name string) bool { return fold.Text(e.Name) == fold.Text(name) }

// IsFrom reports whether address is one of the enquiry's Emails. An empty address matches no enquiry.
func (e Enquiry) IsFrom(address string) bool {
	address = mail.ToASCII(strings.TrimSpace(address))
	if address == "" {
		return false
	}
	return slices.ContainsFunc(e.Emails(), func(own string) bool {
		return strings.EqualFold(mail.ToASCII(own), address)
	})
}

// ListOfSameGuest lists the known enquiries, and all other enquiries that share an address with one of them.
func ListOfSameGuest(ctx context.Context, db store.Querier, known ...Enquiry) ([]Enquiry, error) {
	var addresses []string
	for _, e := range known {
		addresses = append(addresses, e.Emails()...)
	}
	slices.Sort(addresses)
	addresses = slices.Compact(addresses)
	var mailboxes []string
	for _, address := range addresses {
		mailboxes = append(mailboxes, mailboxOf(address))
	}

	// The query finds too many: several people may share a mailbox, and former addresses have no index of their own.
	const clauses = `WHERE e.id IN (
			SELECT id FROM enquiries WHERE mailbox IN (SELECT value FROM json_each(?))
			UNION
			SELECT id FROM enquiries WHERE former_emails != '[]'
			UNION
			SELECT id FROM enquiries WHERE reference IN (SELECT value FROM json_each(?))
		) ORDER BY e.id`
	knownReferences := References(known)
	candidates, err := queryEnquiries(ctx, db, clauses, store.JSONList(mailboxes), store.JSONList(knownReferences))
	isFromAnotherGuest := func(e Enquiry) bool {
		return !slices.ContainsFunc(addresses, e.IsFrom) && !slices.Contains(knownReferences, e.Reference)
	}
	return slices.DeleteFunc(candidates, isFromAnotherGuest), err
}

// ListWithSamePhone lists the other enquiries that share a phone number with one of the known enquiries. They may come
// from the same guest, or from a travel agent. region is the country of a number that has no country code.
func ListWithSamePhone(ctx context.Context, db *store.DB, known []Enquiry, region string) ([]Enquiry, error) {
	var numbers []string
	for _, e := range known {
		numbers = append(numbers, comparableNumbers(e.Phone, region)...)
	}
	if len(numbers) == 0 {
		return nil, nil
	}
	if err := CompleteSearchIndex(ctx, db); err != nil {
		return nil, err
	}
	const clauses = `WHERE e.id IN (SELECT rowid FROM search WHERE search MATCH ?) ORDER BY e.id`
	candidates, err := queryEnquiries(ctx, db, clauses, samePhoneTerm(numbers))
	knownReferences := References(known)
	return slices.DeleteFunc(candidates, func(e Enquiry) bool {
		return slices.Contains(knownReferences, e.Reference) || !containsAnyNumber(e.Phone, numbers, region)
	}), err
}

// samePhoneTerm searches for the enquiries that may have one of numbers. A number can be typed in many ways, but all
// of them end in the same digits.
func samePhoneTerm(numbers []string) string {
	var endings []string
	for _, number := range numbers {
		endings = append(endings, phoneEndTerm(lastDigits(number, minPhoneDigits)))
	}
	return anyOf(endings...)
}

// containsAnyNumber reports whether a typed phone field holds one of numbers, which come from comparableNumbers.
func containsAnyNumber(typed string, numbers []string, region string) bool {
	// Parsing a phone number is slow, so a field is parsed only if it holds the last digits of one of the numbers.
	digits := digitsOf(typed)
	mayMatch := slices.ContainsFunc(numbers, func(number string) bool {
		lastDigits := number[len(number)-minPhoneDigits:]
		return strings.Contains(digits, lastDigits)
	})
	if !mayMatch {
		return false
	}
	return slices.ContainsFunc(comparableNumbers(typed, region), func(number string) bool {
		return slices.Contains(numbers, number)
	})
}

// minPhoneDigits keeps "0" or "none" in the phone field from linking the enquiries of strangers.
const minPhoneDigits = 6

// comparableNumbers returns the digits of each number in typed that can be dialled. If there is no such number,
// it returns the digits as they were typed. It leaves out anything shorter than minPhoneDigits.
func comparableNumbers(typed, region string) []string {
	var numbers []string
	for _, phone := range ParsePhones(typed, region) {
		numbers = append(numbers, digitsOf(phone.E164))
	}
	if len(numbers) == 0 {
		numbers = []string{digitsOf(typed)}
	}
	return slices.DeleteFunc(numbers, func(number string) bool { return len(number) < minPhoneDigits })
}

func digitsOf(typed string) string {
	return phonenumbers.NormalizeDigitsOnly(locale.PlainDigits(typed))
}

// References returns the reference of each enquiry.
func References(enquiries []Enquiry) []string {
	var references []string
	for _, e := range enquiries {
		references = append(references, e.Reference)
	}
	return references
}
