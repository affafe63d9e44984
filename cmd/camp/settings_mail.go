package main

import (
	"cmp"
	"errors"
	"fmt"
	netmail "net/mail"
	"path/filepath"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
	"camp/internal/health"
	"camp/internal/storage/disk"
)

// MailConfig holds the settings for enquiries and their mails.
type MailConfig struct {
	BrevoKey         string `env:"BREVO_API_KEY" name:"brevo-api-key" placeholder:"KEY" help:"Send through Brevo with this key."`
	BrevoKeyFile     string `env:"BREVO_API_KEY_FILE" name:"brevo-api-key-file" placeholder:"FILE" help:"Read the key from a file."`
	BrevoURL         string `env:"BREVO_URL" name:"brevo-url" placeholder:"URL" help:"The address of Brevo's API. Default: https://api.brevo.com."`
	SMTPURL          string `env:"SMTP_URL" name:"smtp-url" placeholder:"URL" help:"Send through smtp://user:password@host:587 or smtps://user:password@host:465."`
	SMTPURLFile      string `env:"SMTP_URL_FILE" name:"smtp-url-file" placeholder:"FILE" help:"Read that URL from a file."`
	MailDir          string `env:"MAIL_DIR" placeholder:"DIR" help:"With no provider, write mails here as .eml files. Default: DATA_DIR/mail."`
	MailFrom         string `env:"MAIL_FROM" placeholder:"ADDRESS" help:"The sender. Default: the camp's address in site.yaml."`
	MailTo           string `env:"MAIL_TO" placeholder:"ADDRESS,..." help:"Who gets enquiries. Default: the camp's address in site.yaml."`
	EnquiriesPerHour string `env:"ENQUIRIES_PER_HOUR" placeholder:"N" help:"How many enquiries one IP address may send in an hour. 0 means no limit. Default: 120."`
	NoticesPerDay    string `env:"NOTICES_PER_DAY" placeholder:"N" help:"How many notices are mailed one by one in 24 hours, counting each recipient. Further enquiries are listed in digests. 0 means no limit and no digests. Default: 100."`
	RetentionDays    string `env:"RETENTION_DAYS" placeholder:"N" help:"Erase enquiries after this many days. Default: keep them."`

	TelegramConfig `embed:""`
}

// mailSettings are the values of a MailConfig after validation.
type mailSettings struct {
	routing          delivery.Routing
	folder           mail.Folder
	bot              *telegram.Bot // It is nil if Telegram is not set up.
	enquiriesPerHour int
	noticesPerDay    int
	retention        time.Duration // It is 0 if enquiries are kept until somebody erases them.
}

// maxRetentionDays keeps a very large RETENTION_DAYS from overflowing a time.Duration.
const maxRetentionDays = 100 * 365

// mailSettings validates the MailConfig, and returns all its errors together. If site is not nil, it also checks
// that the site's enquiries have an inbox. requireProvider is true for a public site; see newSender.
func (c *Config) mailSettings(site *content.Site, requireProvider bool) (mailSettings, error) {
	s := mailSettings{folder: c.mailFolder()}
	var senderErr, fromErr, inboxErr, perHourErr, perDayErr, retentionErr, botErr error

	s.routing.Provider = delivery.Provider{IsSet: c.hasProvider(), LastSent: health.StampsIn(c.DataDir).Mail}
	s.routing.Provider.Sender, senderErr = c.newSender(requireProvider)
	s.routing.Editors, _ = c.editors() // The method settings reports an error in EDITORS.
	s.routing.MailFrom, fromErr = c.parseMailFrom()
	s.routing.MailTo, inboxErr = c.parseMailTo()
	if site != nil && inboxErr == nil {
		inboxErr = s.routing.CheckInbox(site)
	}

	s.enquiriesPerHour, perHourErr = parseWholeNumber("ENQUIRIES_PER_HOUR", c.EnquiriesPerHour, 120)
	s.noticesPerDay, perDayErr = parseWholeNumber("NOTICES_PER_DAY", c.NoticesPerDay, limits.Notices)
	s.retention, retentionErr = c.parseRetention()
	s.bot, botErr = c.newBotWithChat()
	return s, errors.Join(senderErr, fromErr, inboxErr, perHourErr, perDayErr, retentionErr, botErr)
}

// mailFolder is where mails are written as files while no provider is set.
func (c *Config) mailFolder() mail.Folder {
	return mail.Folder(cmp.Or(c.MailDir, filepath.Join(c.DataDir, "mail")))
}

func (c MailConfig) hasProvider() bool {
	return c.BrevoKey != "" || c.BrevoKeyFile != "" || c.SMTPURL != "" || c.SMTPURLFile != ""
}

// newSender chooses between Brevo, SMTP and a folder. With requireProvider, it allows the folder only if
// MAIL_DIR asks for it, so that a public site does not lose its enquiries through a forgotten setting.
func (c *Config) newSender(requireProvider bool) (mail.Sender, error) {
	brevoKey, brevoErr := readSecret("BREVO_API_KEY", c.BrevoKey, c.BrevoKeyFile)
	smtpURL, smtpErr := readSecret("SMTP_URL", c.SMTPURL, c.SMTPURLFile)
	if err := errors.Join(brevoErr, smtpErr); err != nil {
		return nil, err
	}
	switch {
	case brevoKey != "" && smtpURL != "":
		return nil, errors.New("BREVO_API_KEY and SMTP_URL are both set. Keep the one that should send the mail")
	case brevoKey != "":
		sender, err := mail.NewBrevo(cmp.Or(c.BrevoURL, "https://api.brevo.com"), brevoKey)
		return sender, inSetting("BREVO_URL", err)
	case smtpURL != "":
		sender, err := mail.NewSMTP(smtpURL)
		return sender, inSetting("SMTP_URL", err)
	case c.MailDir != "":
		return c.mailFolder(), inSetting("MAIL_DIR", disk.CanWrite(c.MailDir))
	case requireProvider:
		return nil, errors.New("BASE_URL is public, but nobody would receive enquiries. " +
			"Set BREVO_API_KEY or SMTP_URL, or MAIL_DIR for a demonstration")
	default:
		return c.mailFolder(), nil
	}
}

func (c MailConfig) parseMailFrom() (mail.Address, error) {
	if c.MailFrom == "" {
		return mail.Address{}, nil
	}
	from, err := netmail.ParseAddress(c.MailFrom)
	if err != nil {
		return mail.Address{}, fmt.Errorf("MAIL_FROM: %q is not one address like camp@example.com", c.MailFrom)
	}
	return *from, nil
}

func (c MailConfig) parseMailTo() ([]string, error) {
	if c.MailTo == "" {
		return nil, nil
	}
	list, err := netmail.ParseAddressList(strings.ReplaceAll(c.MailTo, ";", ","))
	if err != nil || len(list) == 0 {
		return nil, fmt.Errorf("MAIL_TO: %q is not a list like owner@example.com,desk@example.com", c.MailTo)
	}
	var addresses []string
	for _, recipient := range list {
		addresses = append(addresses, recipient.Address)
	}
	return addresses, nil
}

func (c MailConfig) parseRetention() (time.Duration, error) {
	days, err := parseWholeNumber("RETENTION_DAYS", c.RetentionDays, 0)
	return time.Duration(min(days, maxRetentionDays)) * 24 * time.Hour, err
}
