// Package telegram sends a short message to the owner's phone, through a Telegram bot.
package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"
	"unicode/utf16"

	"camp/internal/delivery/mail"
)

// Message is plain text, with a button if that has a URL.
type Message struct {
	Text   string
	Button Button
}

// Button opens a web address.
type Button struct {
	Label string `json:"text"`
	URL   string `json:"url"`
}

// Bot is a bot that writes to one chat. Its errors are *mail.Error, and never hold the token.
type Bot struct {
	Gap time.Duration // between two messages

	base  *url.URL
	token string

	mu   sync.Mutex
	chat int64
	last time.Time
}

// NewBot returns a bot for the API at baseURL.
func NewBot(baseURL, token string, chat int64) (*Bot, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return nil, errors.New("must look like https://api.telegram.org")
	}
	if base.Scheme == "http" && !mail.IsLoopback(base.Hostname()) {
		return nil, errors.New("must start with https://, or the token would travel in plain text")
	}
	return &Bot{Gap: time.Second, base: base, token: token, chat: chat}, nil
}

// Chat is the chat's id, which changes when Telegram upgrades a group.
func (t *Bot) Chat() int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.chat
}

// Send delivers a message, without its button if it must. It gives up when ctx ends.
func (t *Bot) Send(ctx context.Context, m Message) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case <-time.After(time.Until(t.last.Add(t.Gap))):
	case <-ctx.Done():
	}
	defer func() { t.last = time.Now() }()

	err := t.sendMessage(ctx, m)
	// Telegram refuses a whole message for its button. The query is the part that can be too long,
	// and without it the button still opens the chat.
	address, _, hasQuery := strings.Cut(m.Button.URL, "?")
	if isRefused(err) && hasQuery {
		m.Button.URL = address
		err = t.sendMessage(ctx, m)
	}
	if isRefused(err) && m.Button.URL != "" {
		m.Button = Button{}
		err = t.sendMessage(ctx, m)
	}
	return err
}

// isRefused reports that Telegram will never take the message as it is.
func isRefused(err error) bool {
	failed, ok := errors.AsType[*mail.Error](err)
	return ok && failed.Kind == mail.Refused
}

// sendMessage follows a group that has been upgraded. The caller holds the lock.
func (t *Bot) sendMessage(ctx context.Context, m Message) error {
	// With no parse_mode, nothing in a guest's text is markup.
	request := map[string]any{
		"chat_id":              t.chat,
		"text":                 truncate(m.Text),
		"link_preview_options": map[string]bool{"is_disabled": true},
	}
	if m.Button.URL != "" {
		request["reply_markup"] = map[string]any{"inline_keyboard": [][]Button{{m.Button}}}
	}
	answer, err := t.call(ctx, "sendMessage", request)
	if moved := answer.Parameters.MigrateTo; moved != 0 {
		t.chat, request["chat_id"] = moved, moved
		_, err = t.call(ctx, "sendMessage", request)
	}
	return err
}

// truncate cuts text to Telegram's limit, in which an emoji counts as two.
func truncate(text string) string {
	const limit = 4096
	units := utf16.Encode([]rune(text))
	if len(units) <= limit {
		return text
	}
	return strings.TrimSuffix(string(utf16.Decode(units[:limit-1])), "\uFFFD") + "…"
}

// Chat is somebody who has written to the bot, or a group that it was added to.
type Chat struct {
	ID        int64
	Title     string
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name"`
	Username  string
}

// RecentChats lists the chats that the bot has heard from in the last day.
func (t *Bot) RecentChats(ctx context.Context) (chats []Chat, err error) {
	answer, err := t.call(ctx, "getUpdates", struct{}{})
	if err != nil {
		return nil, err
	}
	var updates []struct {
		Message struct{ Chat Chat }
		Joined  struct{ Chat Chat } `json:"my_chat_member"`
	}
	if err := json.Unmarshal(answer.Result, &updates); err != nil {
		return nil, fmt.Errorf("read Telegram's answer: %w", err)
	}
	seen := map[int64]bool{0: true}
	for _, update := range updates {
		for _, chat := range []Chat{update.Message.Chat, update.Joined.Chat} {
			if !seen[chat.ID] {
				seen[chat.ID], chats = true, append(chats, chat)
			}
		}
	}
	return chats, nil
}

type answer struct {
	OK          bool
	Result      json.RawMessage
	Description string
	Parameters  struct {
		RetryAfter int   `json:"retry_after"`
		MigrateTo  int64 `json:"migrate_to_chat_id"`
	}
}

// A redirect would show the token to another host.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func (t *Bot) call(ctx context.Context, method string, parameters any) (a answer, err error) {
	body, err := json.Marshal(parameters)
	if err != nil {
		return a, err
	}
	var response *http.Response
	request, err := http.NewRequestWithContext(
		ctx,
		http.MethodPost,
		t.base.JoinPath("bot"+t.token, method).String(),
		bytes.NewReader(body),
	)
	if err == nil {
		request.Header.Set("Content-Type", "application/json")
		response, err = client.Do(request)
	}
	if err != nil {
		return a, &mail.Error{
			Cause:  "no answer from Telegram: " + t.redact(err.Error()),
			Advice: "check the network and TELEGRAM_URL",
		}
	}
	defer response.Body.Close()
	// Gateways answer in HTML; the status then has to do.
	_ = json.NewDecoder(io.LimitReader(response.Body, 4<<20)).Decode(&a)
	if a.OK {
		return a, nil
	}
	return a, t.failure(response.StatusCode, a)
}

// redact looks for the secret half alone, because a gateway that quotes the URL may escape the colon.
func (t *Bot) redact(text string) string {
	return mail.Redact(text, t.token[strings.LastIndex(t.token, ":")+1:])
}

func (t *Bot) failure(status int, a answer) *mail.Error {
	failed := &mail.Error{Cause: t.redact(fmt.Sprintf("Telegram answered %d %s", status, a.Description))}
	switch {
	case status == http.StatusUnauthorized:
		failed.Advice = "check TELEGRAM_BOT_TOKEN"
	case status == http.StatusForbidden:
		failed.Advice = "unblock the bot in Telegram and press Start, or add it to the group again"
	case status == http.StatusTooManyRequests:
		failed.RetryAfter = time.Duration(max(1, a.Parameters.RetryAfter)) * time.Second
	case status == http.StatusConflict:
		failed.Advice = "another program reads this bot's messages; make a new bot for the site"
	case strings.Contains(a.Description, "chat not found"):
		failed.Advice = "press Start in the bot's chat, and check TELEGRAM_CHAT_ID: without it, camp telegram-test lists the ids"
	case status == http.StatusBadRequest:
		failed.Kind = mail.Refused
	case status < 500:
		failed.Advice = "check TELEGRAM_BOT_TOKEN and TELEGRAM_URL"
	}
	return failed
}
