package mail

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Brevo sends through Brevo's transactional API.
type Brevo struct {
	base   *url.URL
	key    string
	client *http.Client
}

// NewBrevo returns a sender for the API at baseURL.
func NewBrevo(baseURL, key string) (*Brevo, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return nil, errors.New("must look like https://api.brevo.com")
	}
	if base.Scheme == "http" && !IsLoopback(base.Hostname()) {
		return nil, errors.New("must start with https://, or the key would travel in plain text")
	}
	// A redirect would carry the key to another host.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Brevo{base, key, &http.Client{CheckRedirect: stay}}, nil
}

func (b *Brevo) String() string { return "Brevo at " + b.base.Host }

type brevoAddress struct {
	Email string `json:"email"`
	Name  string `json:"name,omitempty"`
	// False makes Brevo's count of opens anonymous. Its API cannot turn that off, nor the rewriting of links.
	MayTrack *bool `json:"contactPixelTrackingConsent,omitempty"`
}

type brevoMail struct {
	Sender  brevoAddress      `json:"sender"`
	To      []brevoAddress    `json:"to"`
	ReplyTo brevoAddress      `json:"replyTo,omitzero"`
	Subject string            `json:"subject"`
	HTML    string            `json:"htmlContent"`
	Text    string            `json:"textContent,omitempty"`
	Headers map[string]string `json:"headers"`
}

// Send implements Sender.
func (b *Brevo) Send(ctx context.Context, m Message) error {
	err := b.post(ctx, m)
	failed, ok := errors.AsType[*Error](err)
	if !ok || m.ReplyTo == "" || failed.Kind != BadRecipient || strings.HasSuffix(failed.Cause, " in to") {
		return err
	}
	// Brevo is stricter about addresses than a browser, and a guest's typo
	// must not keep their enquiry from the camp.
	m.ReplyTo = ""
	m.ID = uuid.NewSHA1(uuid.NameSpaceOID, []byte(m.ID)).String()
	err = b.post(ctx, m)
	if failed, ok := errors.AsType[*Error](err); ok {
		failed.SpentID = true // by the first refusal
	}
	return err
}

func (b *Brevo) post(ctx context.Context, m Message) error {
	content := m.withoutTemplateTags()
	payload := brevoMail{
		Sender:  brevoAddress{Email: m.From.Address, Name: truncate(splitTags(oneLine(m.From.Name)), 70)},
		Subject: oneLine(content.Subject),
		HTML:    content.HTML,
		Text:    content.Text,
		// Brevo honours the key only here, in this spelling.
		Headers: map[string]string{"idempotencyKey": m.ID},
	}
	if splitTags(m.ReplyTo) == m.ReplyTo {
		payload.ReplyTo.Email = m.ReplyTo
	}
	for _, to := range m.To {
		payload.To = append(payload.To, brevoAddress{Email: to, MayTrack: new(false)})
	}
	body, err := json.Marshal(payload)
	if err != nil {
		return err
	}
	response, err := b.request(ctx, http.MethodPost, b.base.JoinPath("v3/smtp/email"), body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return b.responseError(response)
}

func (b *Brevo) request(ctx context.Context, method string, address *url.URL, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("api-key", b.key)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json")
	response, err := b.client.Do(request)
	if err != nil {
		network, isNetwork := errors.AsType[*net.OpError](err)
		neverConnected := isNetwork && network.Op == "dial"
		return nil, &Error{
			Cause:       "no answer from Brevo: " + Redact(err.Error(), b.key),
			Advice:      "check the network and BREVO_URL",
			MayHaveGone: !neverConnected,
		}
	}
	return response, nil
}

func (b *Brevo) responseError(response *http.Response) error {
	// Gateways answer in HTML; the status then has to do.
	var answer struct{ Code, Message string }
	_ = json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&answer)
	status := response.StatusCode
	if status/100 == 2 || status == http.StatusBadRequest && answer.Code == "duplicate_parameter" {
		return nil
	}
	failed := &Error{Cause: Redact(fmt.Sprintf("Brevo answered %d %s %s", status, answer.Code, answer.Message), b.key)}
	failed.SpentID = status/100 == 4 && status != http.StatusRequestTimeout
	failed.MayHaveGone = !failed.SpentID && status/100 != 3
	switch {
	case status == http.StatusUnauthorized:
		failed.Advice = "check BREVO_API_KEY, and that Brevo authorises this server's IP address"
	case status == http.StatusPaymentRequired || answer.Code == "not_enough_credits":
		failed.Advice = "the Brevo account is out of credit"
	case status == http.StatusForbidden || answer.Code == "account_under_validation":
		failed.Advice = "ask Brevo to enable transactional mail for the account"
	case status == http.StatusTooManyRequests:
		failed.RetryAfter = max(
			time.Second,
			seconds(response.Header.Get("x-sib-ratelimit-reset")),
			seconds(response.Header.Get("Retry-After")),
		)
	case status == http.StatusNotFound || status/100 == 3:
		failed.Advice = "check BREVO_URL"
	case status != http.StatusBadRequest:
	case strings.Contains(strings.ToLower(answer.Message), "sender"):
		failed.Advice = "MAIL_FROM must be a sender that is verified in Brevo"
	case answer.Code == "invalid_parameter":
		failed.Kind = BadRecipient
	default:
		failed.Kind = Refused
	}
	return failed
}

func seconds(header string) time.Duration {
	n, err := strconv.ParseUint(header, 10, 32)
	if err != nil {
		return 0
	}
	return time.Duration(n) * time.Second
}

// Brevo runs its template language over what we send, visitors' text included.
func (c Content) withoutTemplateTags() Content {
	return Content{splitTags(c.Subject), splitTags(c.Text), splitTags(c.HTML)}
}

// splitTags puts a zero-width space inside each {{, {% and {#.
func splitTags(text string) string {
	var out strings.Builder
	var previous rune
	for _, r := range text {
		if previous == '{' && strings.ContainsRune("{%#", r) {
			out.WriteRune('\u200b')
		}
		out.WriteRune(r)
		previous = r
	}
	return out.String()
}
