package mail

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

// Brevo's list of blocked addresses is read in pages.
const (
	blockedPageSize     = 100
	maxBlockedPages     = 100
	maxBlockedPageBytes = 1 << 20
)

// BlockedAddress is an address for which Brevo accepts mail, but to which it delivers none.
type BlockedAddress struct {
	Email     string
	BlockedAt string
	Reason    struct{ Code string } // The code is a word such as unsubscribedViaEmail or hardBounce.
}

// IsOneOf reports whether the blocked address is one of the addresses. It ignores upper and lower case.
func (b BlockedAddress) IsOneOf(addresses []string) bool {
	blocked := ToASCII(b.Email)
	return slices.ContainsFunc(addresses, func(address string) bool {
		return strings.EqualFold(ToASCII(address), blocked)
	})
}

// InboxErr describes the block of an address of the inbox. It does not name the address, because /readyz is public.
func (b BlockedAddress) InboxErr() error {
	return fmt.Errorf("the camp's inbox is blocked in Brevo (%s), so notices are accepted and dropped; "+
		"remove it from Brevo's blocked transactional contacts", b.Reason.Code)
}

// OtherErr describes the block of any other address of the camp. Like InboxErr, it does not name the address.
func (b BlockedAddress) OtherErr() error {
	return fmt.Errorf("an address in EDITORS or camp.copies_to is blocked in Brevo (%s), "+
		"so it gets no codes or copies; remove it from Brevo's blocked transactional contacts", b.Reason.Code)
}

// BlockedAddresses returns those of the addresses that Brevo has blocked. It reads Brevo's whole list, because the API
// cannot search that list.
func (b *Brevo) BlockedAddresses(ctx context.Context, addresses []string) ([]BlockedAddress, error) {
	var found []BlockedAddress
	for pageIndex := range maxBlockedPages {
		page, err := b.readBlockedPage(ctx, pageIndex)
		if err != nil {
			return nil, err
		}
		for _, blocked := range page {
			if blocked.IsOneOf(addresses) {
				blocked.Reason.Code = Redact(blocked.Reason.Code, b.key)
				found = append(found, blocked)
			}
		}
		if len(page) < blockedPageSize {
			break
		}
	}
	return found, nil
}

func (b *Brevo) readBlockedPage(ctx context.Context, pageIndex int) ([]BlockedAddress, error) {
	address := b.base.JoinPath("v3/smtp/blockedContacts")
	address.RawQuery = fmt.Sprintf("limit=%d&offset=%d", blockedPageSize, pageIndex*blockedPageSize)
	response, err := b.request(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, b.responseError(response)
	}
	var page struct{ Contacts []BlockedAddress }
	if err := json.NewDecoder(io.LimitReader(response.Body, maxBlockedPageBytes)).Decode(&page); err != nil {
		return nil, fmt.Errorf("read Brevo's list of blocked contacts: %w", err)
	}
	return page.Contacts, nil
}
