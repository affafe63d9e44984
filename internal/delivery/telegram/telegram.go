package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"time"
	"unicode/utf16"

	"camp/internal/delivery/mail"
)

// maxTextLength is Telegram's limit for a message. It counts UTF-16 units, so an emoji counts as two.
const maxTextLength = 4096

// Message is plain text with an optional button. A button without a URL is left out.
type Message struct {
	Text   string
	Button Button
}

// Button opens a web address.
type Button struct {
	Label string `json:"text"`
	URL   string `json:"url"`
}

// Bot writes to one chat. The errors of its requests are of the type *mail.Error, and never hold the token.
type Bot struct {
	// Gap is the least time between two messages.
	Gap time.Duration

	base  *url.URL
	token string

	mu       sync.Mutex
	chatID   int64
	lastSend time.Time
}

// NewBot returns a bot for the API at baseURL.
func NewBot(baseURL, token string, chatID int64) (*Bot, error) {
	base, err := url.Parse(baseURL)
	if err != nil || !isWebURL(base) {
		return nil, errors.New("must look like https://api.telegram.org")
	}
	if base.Scheme == "http" && !mail.IsLoopback(base.Hostname()) {
		return nil, errors.New("must start with https://, or the token would travel in plain text")
	}
	return &Bot{Gap: time.Second, base: base, token: token, chatID: chatID}, nil
}

func isWebURL(address *url.URL) bool {
	return address.Host != "" && (address.Scheme == "https" || address.Scheme == "http")
}

// ChatID returns the chat's id, which changes when Telegram upgrades a group.
func (b *Bot) ChatID() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.chatID
}

// Send delivers a message, and gives up when ctx ends. If Telegram refuses the message, Send tries again with a shorter
// link in the button, and then without the button.
func (b *Bot) Send(ctx context.Context, m Message) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	earliestSend := b.lastSend.Add(b.Gap)
	select {
	case <-time.After(time.Until(earliestSend)):
	case <-ctx.Done():
	}
	defer func() { b.lastSend = time.Now() }()

	err := b.sendMessage(ctx, m)
	// Telegram refuses the whole message if it does not like the button. The query is the part of the link that can be
	// too long, and without it the button still opens the chat.
	urlWithoutQuery, _, hasQuery := strings.Cut(m.Button.URL, "?")
	if isRefused(err) && hasQuery {
		m.Button.URL = urlWithoutQuery
		err = b.sendMessage(ctx, m)
	}
	if isRefused(err) && m.Button.URL != "" {
		m.Button = Button{}
		err = b.sendMessage(ctx, m)
	}
	return err
}

// isRefused reports whether the error means that Telegram will never take the message as it is.
func isRefused(err error) bool {
	failure, ok := errors.AsType[*mail.Error](err)
	return ok && failure.Kind == mail.Refused
}

// sendMessage sends one message as it is. If the chat is a group that Telegram has upgraded, sendMessage switches to
// the group's new id. The caller holds b.mu.
func (b *Bot) sendMessage(ctx context.Context, m Message) error {
	// The request has no parse_mode, so Telegram takes nothing in a guest's text for markup.
	request := map[string]any{
		"chat_id":              b.chatID,
		"text":                 truncate(m.Text),
		"link_preview_options": map[string]bool{"is_disabled": true},
	}
	if m.Button.URL != "" {
		request["reply_markup"] = map[string]any{"inline_keyboard": [][]Button{{m.Button}}}
	}
	answer, err := b.call(ctx, "sendMessage", request)
	if newChatID := answer.Parameters.MigrateTo; newChatID != 0 {
		b.chatID = newChatID
		request["chat_id"] = newChatID
		_, err = b.call(ctx, "sendMessage", request)
	}
	return err
}

// Split divides a text between its paragraphs, into as many messages as Telegram needs to show all of it.
func Split(text string) []string {
	const separator = "\n\n"
	var messages []string
	for paragraph := range strings.SplitSeq(text, separator) {
		if last := len(messages) - 1; last >= 0 {
			longer := messages[last] + separator + paragraph
			if len(utf16.Encode([]rune(longer))) <= maxTextLength {
				messages[last] = longer
				continue
			}
		}
		messages = append(messages, paragraph)
	}
	return messages
}

// truncate shortens a text to maxTextLength, and marks the cut with "…".
func truncate(text string) string {
	units := utf16.Encode([]rune(text))
	if len(units) <= maxTextLength {
		return text
	}
	start := string(utf16.Decode(units[:maxTextLength-1]))
	// If the cut has split an emoji, its first half is decoded as the replacement character.
	return strings.TrimSuffix(start, "\uFFFD") + "…"
}

// Chat is a person who has written to the bot, or a group to which the bot was added.
type Chat struct {
	ID        int64
	Title     string
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name"`
	Username  string
}

// RecentChats lists the chats that the bot has heard from in the last day.
func (b *Bot) RecentChats(ctx context.Context) ([]Chat, error) {
	answer, err := b.call(ctx, "getUpdates", struct{}{})
	if err != nil {
		return nil, err
	}
	// Each update has at most one of these fields. The chat in the other one then has the id 0.
	var updates []struct {
		Message struct{ Chat Chat }
		Joined  struct{ Chat Chat } `json:"my_chat_member"`
	}
	if err := json.Unmarshal(answer.Result, &updates); err != nil {
		return nil, fmt.Errorf("read Telegram's answer: %w", err)
	}
	var chats []Chat
	seen := map[int64]bool{}
	for _, update := range updates {
		for _, chat := range []Chat{update.Message.Chat, update.Joined.Chat} {
			if chat.ID != 0 && !seen[chat.ID] {
				seen[chat.ID] = true
				chats = append(chats, chat)
			}
		}
	}
	return chats, nil
}
