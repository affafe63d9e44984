package enquiry

import (
	"context"
	"slices"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"camp/internal/delivery/mail"
	"camp/internal/storage/store"
	"camp/internal/text/locale"
)

// Emails are the enquiry's address, and those that the guest gave before they corrected it.
func (e Enquiry) Emails() []string { return append([]string{e.Email}, e.FormerEmails...) }

// IsFrom reports whether an address is one of those. An empty address is nobody's.
func (e Enquiry) IsFrom(address string) bool {
	address = mail.ToASCII(strings.TrimSpace(address))
	return address != "" &&
		slices.ContainsFunc(e.Emails(), func(own string) bool { return strings.EqualFold(mail.ToASCII(own), address) })
}

// ListOfSameGuest lists some enquiries and all others that share an address with one of them.
func ListOfSameGuest(ctx context.Context, db store.Querier, some ...Enquiry) ([]Enquiry, error) {
	var addresses, mailboxes []string
	for _, e := range some {
		addresses = append(addresses, e.Emails()...)
	}
	slices.Sort(addresses)
	addresses = slices.Compact(addresses)
	for _, address := range addresses {
		mailboxes = append(mailboxes, mailboxOf(address))
	}
	found, err := queryEnquiries(
		ctx,
		db,
		`WHERE e.id IN (SELECT id FROM enquiries WHERE mailbox IN (SELECT value FROM json_each(?))
		UNION SELECT id FROM enquiries WHERE former_emails != '[]') ORDER BY e.id`,
		store.JSONList(mailboxes),
	)
	references := References(some)
	return slices.DeleteFunc(found, func(other Enquiry) bool {
		return !slices.ContainsFunc(addresses, other.IsFrom) && !slices.Contains(references, other.Reference)
	}), err
}

// ListWithSamePhone lists the other enquiries that have one of the phone numbers of some. They may be the same guest's,
// or a travel agent's. region is the country of a number that names none.
func ListWithSamePhone(
	ctx context.Context,
	db store.Querier,
	own []Enquiry,
	region string,
) (others []Enquiry, err error) {
	var numbers []string
	for _, e := range own {
		numbers = append(numbers, numbersIn(e.Phone, region)...)
	}
	if numbers == nil {
		return nil, nil
	}
	for e, err := range All(ctx, db) {
		if err != nil {
			return nil, err
		}
		// Reading a number is slow, so only those that end like one of ours are read.
		digits := digitsOf(e.Phone)
		mayMatch := slices.ContainsFunc(
			numbers,
			func(number string) bool { return strings.Contains(digits, number[len(number)-minPhoneDigits:]) },
		)
		if !mayMatch || slices.Contains(References(own), e.Reference) {
			continue
		}
		if slices.ContainsFunc(
			numbersIn(e.Phone, region),
			func(number string) bool { return slices.Contains(numbers, number) },
		) {
			others = append(others, e)
		}
	}
	return others, nil
}

// minPhoneDigits keeps "0" or "none" in the phone field from joining strangers.
const minPhoneDigits = 6

// numbersIn has each number that can be dialled, or else the digits as they were typed.
func numbersIn(typed, region string) (numbers []string) {
	for _, phone := range ParsePhones(typed, region) {
		numbers = append(numbers, digitsOf(phone.E164))
	}
	if numbers == nil {
		numbers = []string{digitsOf(typed)}
	}
	return slices.DeleteFunc(numbers, func(number string) bool { return len(number) < minPhoneDigits })
}

func digitsOf(typed string) string {
	return phonenumbers.NormalizeDigitsOnly(locale.PlainDigits(typed))
}

// References lists those of some enquiries.
func References(enquiries []Enquiry) (references []string) {
	for _, e := range enquiries {
		references = append(references, e.Reference)
	}
	return references
}
