package main

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"camp/internal/delivery/telegram"
)

// TelegramConfig holds the settings for notifying the owner on Telegram.
type TelegramConfig struct {
	TelegramToken     string `env:"TELEGRAM_BOT_TOKEN" name:"telegram-bot-token" placeholder:"TOKEN" help:"Also notify the owner through this Telegram bot."`
	TelegramTokenFile string `env:"TELEGRAM_BOT_TOKEN_FILE" name:"telegram-bot-token-file" placeholder:"FILE" help:"Read the token from a file."`
	TelegramChat      string `env:"TELEGRAM_CHAT_ID" name:"telegram-chat-id" placeholder:"ID" help:"The chat that the bot writes to. Run camp telegram-test to find its id."`
	TelegramURL       string `env:"TELEGRAM_URL" name:"telegram-url" placeholder:"URL" help:"The address of Telegram's API. Default: https://api.telegram.org."`
}

// tokenPattern allows only characters that stay as they are in a URL. The token is part of each request's path,
// and errors hide it by searching for its text. They would not find a token with escaped characters.
var tokenPattern = regexp.MustCompile(`^[\w:-]*[\w-]$`)

// newBot returns nil if Telegram is not set up. The bot's chat is 0 if TELEGRAM_CHAT_ID is not set yet.
func (c TelegramConfig) newBot() (*telegram.Bot, error) {
	token, err := readSecret("TELEGRAM_BOT_TOKEN", c.TelegramToken, c.TelegramTokenFile)
	if err != nil {
		return nil, err
	}
	if token == "" && c.TelegramChat == "" {
		return nil, nil
	}
	if !tokenPattern.MatchString(token) {
		return nil, errors.New("TELEGRAM_BOT_TOKEN: set it to the token that Telegram's BotFather gave you, " +
			"which has digits, a colon and letters")
	}
	chat, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(c.TelegramChat), "0"), 10, 64)
	if err != nil {
		// The error leaves out the value, because the operator may have put the token there.
		return nil, errors.New("TELEGRAM_CHAT_ID is not a number like 123456789 or -100123456789. " +
			"Run camp telegram-test without it to find yours")
	}
	bot, err := telegram.NewBot(cmp.Or(c.TelegramURL, "https://api.telegram.org"), token, chat)
	return bot, inSetting("TELEGRAM_URL", err)
}

// newBotWithChat is newBot for the server, which cannot use a bot without a chat.
func (c TelegramConfig) newBotWithChat() (*telegram.Bot, error) {
	bot, err := c.newBot()
	if bot != nil && bot.ChatID() == 0 {
		return nil, errors.New("TELEGRAM_CHAT_ID is missing. " +
			"Press Start in your bot's chat, and then run camp telegram-test to find the id")
	}
	return bot, err
}
