package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"camp/internal/delivery/mail"
)

const maxAnswerBytes = 4 << 20

// apiAnswer is the body of every response of Telegram's API.
type apiAnswer struct {
	OK          bool
	Result      json.RawMessage
	Description string
	Parameters  struct {
		RetryAfter int   `json:"retry_after"`
		MigrateTo  int64 `json:"migrate_to_chat_id"`
	}
}

// client follows no redirect, because that would show the token to another host.
var client = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// call calls one method of the API. If Telegram answers with an error, call returns both the answer and the error.
func (b *Bot) call(ctx context.Context, method string, parameters any) (apiAnswer, error) {
	body, err := json.Marshal(parameters)
	if err != nil {
		return apiAnswer{}, err
	}
	response, err := b.post(ctx, method, body)
	if err != nil {
		return apiAnswer{}, &mail.Error{
			Cause:  "no answer from Telegram: " + b.redact(err.Error()),
			Advice: "check the network and TELEGRAM_URL",
		}
	}
	defer response.Body.Close()

	// A gateway in front of Telegram may answer in HTML. The answer then stays empty, and only the status is known.
	var answer apiAnswer
	_ = json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer)
	if !answer.OK {
		return answer, b.answerError(response.StatusCode, answer)
	}
	return answer, nil
}

// post sends one request. Its error may quote the URL, which holds the token.
func (b *Bot) post(ctx context.Context, method string, body []byte) (*http.Response, error) {
	address := b.base.JoinPath("bot"+b.token, method)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	return client.Do(request)
}

// redact removes the token from a text. A token has the form "id:secret". Only the secret is searched for, because
// a gateway that quotes the URL may escape the colon.
func (b *Bot) redact(text string) string {
	secret := b.token[strings.LastIndex(b.token, ":")+1:]
	return mail.Redact(text, secret)
}

// answerError describes an error that Telegram has answered with, and adds advice for the operator.
func (b *Bot) answerError(status int, answer apiAnswer) *mail.Error {
	cause := fmt.Sprintf("Telegram answered %d %s", status, answer.Description)
	failure := &mail.Error{Kind: mail.Unavailable, Cause: b.redact(cause)}
	switch {
	case status == http.StatusUnauthorized:
		failure.Advice = "check TELEGRAM_BOT_TOKEN"
	case status == http.StatusForbidden:
		failure.Advice = "unblock the bot in Telegram and press Start, or add it to the group again"
	case status == http.StatusTooManyRequests:
		failure.RetryAfter = time.Duration(max(1, answer.Parameters.RetryAfter)) * time.Second
	case status == http.StatusConflict:
		failure.Advice = "another program reads this bot's messages; make a new bot for the site"
	case strings.Contains(answer.Description, "chat not found"):
		failure.Advice = "press Start in the bot's chat, and check TELEGRAM_CHAT_ID: " +
			"without it, camp telegram-test lists the ids"
	case status == http.StatusBadRequest:
		failure.Kind = mail.Refused
	case status < http.StatusInternalServerError:
		failure.Advice = "check TELEGRAM_BOT_TOKEN and TELEGRAM_URL"
	}
	return failure
}
