package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
	"camp/internal/text/invisible"
)

// telegramTestCommand is `camp telegram-test`.
type telegramTestCommand struct{}

func (telegramTestCommand) Run(ctx context.Context, config *Config, console console) error {
	bot, err := config.newBot()
	if err != nil {
		return err
	}
	if bot == nil {
		return errors.New("TELEGRAM_BOT_TOKEN is not set. Write /newbot to BotFather in Telegram to get one")
	}
	ctx, cancel := context.WithTimeout(ctx, mail.SendTimeout)
	defer cancel()
	chat := bot.ChatID()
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
	fmt.Fprintf(console.out, "The test message was sent to chat %d.\n", bot.ChatID())
	if bot.ChatID() != chat {
		fmt.Fprintf(console.out, "Telegram has given the group a new id. Set TELEGRAM_CHAT_ID=%d\n", bot.ChatID())
	}
	return nil
}

// listChats prints the chats that have written to the bot. The operator must choose, because anyone can write to a bot.
func listChats(ctx context.Context, bot *telegram.Bot, out io.Writer) error {
	chats, err := bot.RecentChats(ctx)
	if err != nil {
		return err
	}
	if len(chats) == 0 {
		return errors.New("nobody has written to the bot in the last day. " +
			"Open it in Telegram, press Start or send it a word, and run this again")
	}
	fmt.Fprintln(out, "These chats have written to the bot. Anyone can write to it, so choose a chat that you know. "+
		"Set its id, and run this command again:")
	for _, chat := range chats {
		name := strings.Fields(chat.Title + " " + chat.FirstName + " " + chat.LastName)
		if chat.Username != "" {
			name = append(name, "@"+chat.Username)
		}
		fmt.Fprintf(out, "TELEGRAM_CHAT_ID=%d  # %s\n", chat.ID, invisible.EscapeControls(strings.Join(name, " ")))
	}
	return nil
}
