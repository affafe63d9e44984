package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
	"camp/internal/text/invisible"
)

// TelegramConfig holds the settings for telling the owner on Telegram.
type TelegramConfig struct {
	TelegramToken     string `env:"TELEGRAM_BOT_TOKEN" name:"telegram-bot-token" placeholder:"TOKEN" help:"Also tell the owner through this Telegram bot."`
	TelegramTokenFile string `env:"TELEGRAM_BOT_TOKEN_FILE" name:"telegram-bot-token-file" placeholder:"FILE" help:"Read the token from a file."`
	TelegramChat      string `env:"TELEGRAM_CHAT_ID" name:"telegram-chat-id" placeholder:"ID" help:"The chat that it writes to. camp telegram-test finds it."`
	TelegramURL       string `env:"TELEGRAM_URL" name:"telegram-url" placeholder:"URL" help:"Default: https://api.telegram.org."`
}

// A token is part of a URL's path, where any other character would be spelt in a way that errors do not hide.
var tokenShape = regexp.MustCompile(`^[\w:-]*[\w-]$`)

// bot is nil when Telegram is not set up. Its chat may still be missing.
func (c TelegramConfig) bot() (*telegram.Bot, error) {
	token, err := secret("TELEGRAM_BOT_TOKEN", c.TelegramToken, c.TelegramTokenFile)
	chat, chatErr := strconv.ParseInt(cmp.Or(strings.TrimSpace(c.TelegramChat), "0"), 10, 64)
	switch {
	case err != nil || token == "" && c.TelegramChat == "":
		return nil, err
	case !tokenShape.MatchString(token):
		return nil, errors.New(
			"TELEGRAM_BOT_TOKEN: set it to the token that Telegram's BotFather gave you, which has digits, a colon and letters",
		)
	case chatErr != nil:
		// Without the value, in case the token was put there.
		return nil, errors.New(
			"TELEGRAM_CHAT_ID is not a number like 123456789 or -100123456789. Run camp telegram-test without it to find yours",
		)
	}
	bot, err := telegram.NewBot(cmp.Or(c.TelegramURL, "https://api.telegram.org"), token, chat)
	return bot, inSetting("TELEGRAM_URL", err)
}

func (c TelegramConfig) botWithChat() (*telegram.Bot, error) {
	bot, err := c.bot()
	if bot != nil && bot.Chat() == 0 {
		return nil, errors.New(
			"TELEGRAM_CHAT_ID is missing. Press Start in your bot's chat, and camp telegram-test will find it",
		)
	}
	return bot, err
}

type telegramTestCommand struct{}

func (telegramTestCommand) Run(ctx context.Context, config *Config, console console) error {
	bot, err := config.bot()
	if err != nil {
		return err
	}
	if bot == nil {
		return errors.New("TELEGRAM_BOT_TOKEN is not set. Write /newbot to BotFather in Telegram to get one")
	}
	ctx, cancel := context.WithTimeout(ctx, mail.SendTimeout)
	defer cancel()
	chat := bot.Chat()
	if chat == 0 {
		return listChats(ctx, bot, console.out)
	}
	site, err := config.loadSite(ctx)
	if err != nil {
		return err
	}
	if err := bot.Send(ctx, telegram.Message{Text: site.Words.Mail.TestPush}); err != nil {
		return fmt.Errorf("the test message to chat %d failed: %w", chat, err)
	}
	fmt.Fprintf(console.out, "The test message was sent to chat %d.\n", bot.Chat())
	if bot.Chat() != chat {
		fmt.Fprintf(console.out, "Telegram has given the group a new id. Set TELEGRAM_CHAT_ID=%d\n", bot.Chat())
	}
	return nil
}

// listChats leaves the choice to the operator, because anyone can write to a bot.
func listChats(ctx context.Context, bot *telegram.Bot, out io.Writer) error {
	chats, err := bot.RecentChats(ctx)
	if err != nil {
		return err
	}
	if len(chats) == 0 {
		return errors.New(
			"nobody has written to the bot in the last day. Open it in Telegram, press Start or send it a word, and run this again",
		)
	}
	fmt.Fprintln(
		out,
		"These have written to the bot. Anyone can, so choose the one that you know, set it, and run this again:",
	)
	for _, chat := range chats {
		name := strings.Fields(chat.Title + " " + chat.FirstName + " " + chat.LastName)
		if chat.Username != "" {
			name = append(name, "@"+chat.Username)
		}
		fmt.Fprintf(out, "TELEGRAM_CHAT_ID=%d  # %s\n", chat.ID, invisible.EscapeControls(strings.Join(name, " ")))
	}
	return nil
}
