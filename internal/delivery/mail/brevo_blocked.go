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

// BlockedAddress is an address to which Brevo accepts mail and delivers none.
type BlockedAddress struct {
	Email     string
	BlockedAt string
	Reason    struct{ Code string } // such as unsubscribedViaEmail or hardBounce
}

// IsOneOf compares addresses in any capitals.
func (b BlockedAddress) IsOneOf(addresses []string) bool {
	return slices.ContainsFunc(
		addresses,
		func(address string) bool { return strings.EqualFold(ToASCII(address), ToASCII(b.Email)) },
	)
}

// OtherErr is for an address besides the inbox. It names none, as /readyz is public.
func (b BlockedAddress) OtherErr() error {
	return fmt.Errorf(
		"an address in EDITORS or camp.copies_to is blocked in Brevo (%s), so it gets no codes or copies; "+
			"remove it from Brevo's blocked transactional contacts",
		b.Reason.Code,
	)
}

// InboxErr names no address either.
func (b BlockedAddress) InboxErr() error {
	return fmt.Errorf("the camp's inbox is blocked in Brevo (%s), so notices are accepted and dropped; "+
		"remove it from Brevo's blocked transactional contacts", b.Reason.Code)
}

// BlockedAddresses returns those of the addresses that are on Brevo's list, which cannot be searched.
func (b *Brevo) BlockedAddresses(ctx context.Context, addresses []string) (blocks []BlockedAddress, err error) {
	const pageSize, pages = 100, 100
	for page := range pages {
		listed, err := b.blockPage(ctx, fmt.Sprintf("limit=%d&offset=%d", pageSize, page*pageSize))
		if err != nil {
			return nil, err
		}
		for _, block := range listed {
			if block.IsOneOf(addresses) {
				block.Reason.Code = Redact(block.Reason.Code, b.key)
				blocks = append(blocks, block)
			}
		}
		if len(listed) < pageSize {
			break
		}
	}
	return blocks, nil
}

func (b *Brevo) blockPage(ctx context.Context, query string) ([]BlockedAddress, error) {
	address := b.base.JoinPath("v3/smtp/blockedContacts")
	address.RawQuery = query
	response, err := b.request(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, b.responseError(response)
	}
	var page struct{ Contacts []BlockedAddress }
	if err := json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&page); err != nil {
		return nil, fmt.Errorf("read Brevo's list of blocked contacts: %w", err)
	}
	return page.Contacts, nil
}
