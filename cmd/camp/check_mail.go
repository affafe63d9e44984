package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/delivery"
	"camp/views/messages"
)

// mailTestCommand is `camp mail-test`.
type mailTestCommand struct{}

func (mailTestCommand) Run(ctx context.Context, config *Config, console console) error {
	// Telegram may be only half set up. That must not stop this test, and `camp telegram-test` checks it.
	config.TelegramConfig = TelegramConfig{}
	site, siteErr := config.loadSite(ctx)
	const requireProvider = false // Without a provider, the test mail is written to a file.
	settings, settingsErr := config.mailSettings(site, requireProvider)
	if err := errors.Join(siteErr, settingsErr); err != nil {
		return err
	}
	text, err := messages.TestMail(site)
	if err != nil {
		return err
	}

	routing := settings.routing
	if err := routing.SendTest(ctx, site, text); err != nil {
		return fmt.Errorf("the test mail %s failed: %w", describeRoute(routing, site), err)
	}
	if !routing.Provider.IsSet {
		const advice = "Set BREVO_API_KEY or SMTP_URL to send real mail."
		fmt.Fprintf(console.out, "The test mail is in %s. %s\n", settings.folder, advice)
		return nil
	}
	return reportAcceptedMail(ctx, console.out, routing, site)
}

func describeRoute(routing delivery.Routing, site *content.Site) string {
	inbox := strings.Join(routing.Inbox(site), ", ")
	return fmt.Sprintf("from %s to %s through %s", routing.From(site).Address, inbox, routing.Provider.Sender)
}

// reportAcceptedMail explains why a mail that the provider has accepted might still not arrive.
// It returns an error if the provider has blocked one of the camp's addresses.
func reportAcceptedMail(ctx context.Context, out io.Writer, routing delivery.Routing, site *content.Site) error {
	route := describeRoute(routing, site)
	inbox := routing.Inbox(site)
	blocks, lookupErr := routing.Provider.BlockedAddresses(ctx, slices.Concat(inbox, routing.BesidesInbox(site)))
	var blockErrs []error
	for _, block := range blocks {
		cause := block.OtherErr()
		if block.IsOneOf(inbox) {
			cause = block.InboxErr()
		}
		err := fmt.Errorf("the test mail %s was accepted, but mail will not reach %s: %w", route, block.Email, cause)
		blockErrs = append(blockErrs, err)
	}
	if len(blockErrs) > 0 {
		return errors.Join(blockErrs...)
	}

	fmt.Fprintf(out, "The test mail %s was accepted.\n", route)
	fmt.Fprintln(out, "Check that it arrives: a provider may still drop mail from a sender that it has not verified.")
	if lookupErr != nil {
		fmt.Fprintln(out, "Whether Brevo has blocked the inbox is not known:", lookupErr)
	}
	if routing.IsFromInbox(site) {
		fmt.Fprintln(out, "The sender is also the inbox, so Gmail's Reply would write to you and not to the guest. "+
			"Use the Reply button in each notice, or set MAIL_FROM to another address.")
	}
	return nil
}
