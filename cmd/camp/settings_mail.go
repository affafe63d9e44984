package main

import (
	"cmp"
	"errors"
	"fmt"
	netmail "net/mail"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	BrevoURL         string `env:"BREVO_URL" name:"brevo-url" placeholder:"URL" help:"Default: https://api.brevo.com."`
	SMTPURL          string `env:"SMTP_URL" name:"smtp-url" placeholder:"URL" help:"Send through smtp://user:password@host:587 or smtps://user:password@host:465."`
	SMTPURLFile      string `env:"SMTP_URL_FILE" name:"smtp-url-file" placeholder:"FILE" help:"Read that URL from a file."`
	MailDir          string `env:"MAIL_DIR" placeholder:"DIR" help:"With no provider, write mails here as .eml files. Default: DATA_DIR/mail."`
	MailFrom         string `env:"MAIL_FROM" placeholder:"ADDRESS" help:"The sender. Default: the camp's address in site.yaml."`
	MailTo           string `env:"MAIL_TO" placeholder:"ADDRESS,..." help:"Who gets enquiries. Default: the camp's address in site.yaml."`
	EnquiriesPerHour string `env:"ENQUIRIES_PER_HOUR" placeholder:"N" help:"Stored enquiries from one client address; 0 for no limit. Default: 120."`
	NoticesPerDay    string `env:"NOTICES_PER_DAY" placeholder:"N" help:"Notices mailed singly in 24 hours, counting each recipient; the rest go in digests. 0 for no digests. Default: 100."`
	RetentionDays    string `env:"RETENTION_DAYS" placeholder:"N" help:"Purge enquiries after this many days. Default: keep them."`

	TelegramConfig `embed:""`
}

// mailSettings is a MailConfig that has been checked.
type mailSettings struct {
	routing   delivery.Routing
	folder    mail.Folder
	perHour   int
	perDay    int
	bot       *telegram.Bot // nil without the settings
	retention time.Duration
}

func (c *Config) mailFolder() mail.Folder {
	return mail.Folder(cmp.Or(c.MailDir, filepath.Join(c.DataDir, "mail")))
}

// mailSettings reports all mistakes together. The site is nil when it could not be read.
func (c *Config) mailSettings(site *content.Site, public bool) (mailSettings, error) {
	s := mailSettings{folder: c.mailFolder()}
	s.routing.Provider = delivery.Provider{IsSet: c.hasProvider(), LastSent: health.StampsIn(c.DataDir).Mail}
	s.routing.Editors, _ = c.editors() // settings reports a mistake
	var senderErr, fromErr, inboxErr, perHourErr, perDayErr, botErr error
	s.routing.Provider.Sender, senderErr = c.sender(public)
	s.perHour, perHourErr = wholeNumber("ENQUIRIES_PER_HOUR", cmp.Or(c.EnquiriesPerHour, "120"))
	s.perDay, perDayErr = wholeNumber("NOTICES_PER_DAY", cmp.Or(c.NoticesPerDay, strconv.Itoa(limits.Notices)))
	s.bot, botErr = c.botWithChat()
	days, daysErr := wholeNumber("RETENTION_DAYS", cmp.Or(c.RetentionDays, "0"))
	s.retention = time.Duration(min(days, 100*365)) * 24 * time.Hour

	if c.MailFrom != "" {
		if from, err := netmail.ParseAddress(c.MailFrom); err == nil {
			s.routing.MailFrom = *from
		} else {
			fromErr = fmt.Errorf("MAIL_FROM: %q is not one address like camp@example.com", c.MailFrom)
		}
	}
	if c.MailTo != "" {
		list, _ := netmail.ParseAddressList(strings.ReplaceAll(c.MailTo, ";", ","))
		for _, to := range list {
			s.routing.MailTo = append(s.routing.MailTo, to.Address)
		}
		if len(list) == 0 {
			inboxErr = fmt.Errorf("MAIL_TO: %q is not a list like owner@example.com,desk@example.com", c.MailTo)
		}
	}
	if site != nil && inboxErr == nil {
		inboxErr = s.routing.CheckInbox(site)
	}
	return s, errors.Join(senderErr, fromErr, inboxErr, perHourErr, perDayErr, daysErr, botErr)
}

func (c MailConfig) hasProvider() bool {
	return c.BrevoKey+c.BrevoKeyFile+c.SMTPURL+c.SMTPURLFile != ""
}

func (c *Config) sender(public bool) (mail.Sender, error) {
	key, keyErr := secret("BREVO_API_KEY", c.BrevoKey, c.BrevoKeyFile)
	smtpURL, urlErr := secret("SMTP_URL", c.SMTPURL, c.SMTPURLFile)
	switch {
	case keyErr != nil || urlErr != nil:
		return nil, errors.Join(keyErr, urlErr)
	case key != "" && smtpURL != "":
		return nil, errors.New("BREVO_API_KEY and SMTP_URL are both set. Keep the one that should send the mail")
	case key != "":
		sender, err := mail.NewBrevo(cmp.Or(c.BrevoURL, "https://api.brevo.com"), key)
		return sender, inSetting("BREVO_URL", err)
	case smtpURL != "":
		sender, err := mail.NewSMTP(smtpURL)
		return sender, inSetting("SMTP_URL", err)
	case public && c.MailDir == "":
		return nil, errors.New(
			"BASE_URL is public, but nobody would receive enquiries. Set BREVO_API_KEY or SMTP_URL, or MAIL_DIR for a demonstration",
		)
	case c.MailDir != "":
		return c.mailFolder(), inSetting("MAIL_DIR", disk.CanWrite(c.MailDir))
	}
	return c.mailFolder(), nil
}

// secret reads a setting that may come from the file that NAME_FILE names.
func secret(name, value, file string) (string, error) {
	if file != "" {
		if value != "" {
			return "", fmt.Errorf("%s and %[1]s_FILE are both set. Keep one", name)
		}
		data, err := os.ReadFile(file)
		if err != nil {
			// Without the path, in case the secret itself was put there.
			return "", fmt.Errorf("%s_FILE: cannot read the file: %w", name, errors.Unwrap(err))
		}
		name += "_FILE"
		if value, _, err = transform.String(unicode.BOMOverride(transform.Nop), string(data)); err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
	} else if value == "" {
		return "", nil
	}
	value = strings.TrimSpace(value)
	if value == "" || strings.ContainsAny(value, "\x00\r\n") {
		return "", fmt.Errorf("%s must hold one line of UTF-8 text, and not be blank", name)
	}
	return value, nil
}

func wholeNumber(name, text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%s: %q is not a whole number, 0 or more", name, text)
	}
	return n, nil
}

func inSetting(name string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
