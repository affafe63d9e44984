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

const (
	// maxSenderNameBytes is the longest display name that Brevo accepts.
	maxSenderNameBytes = 70

	maxBrevoAnswerBytes = 64 << 10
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
	if err != nil || !isWebURL(base) {
		return nil, errors.New("must look like https://api.brevo.com")
	}
	if base.Scheme == "http" && !IsLoopback(base.Hostname()) {
		return nil, errors.New("must start with https://, or the key would travel in plain text")
	}
	// A redirect would carry the key to another host.
	refuseRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Brevo{base: base, key: key, client: &http.Client{CheckRedirect: refuseRedirect}}, nil
}

func isWebURL(address *url.URL) bool {
	return address.Host != "" && (address.Scheme == "https" || address.Scheme == "http")
}

func (b *Brevo) String() string { return "Brevo at " + b.base.Host }

type brevoAddress struct {
	Email string `json:"email"`
	Name  string `json:"name,omitempty"`
	// If MayTrack is false, Brevo counts anonymously how often the mail is opened. Its API cannot turn off that
	// counting, nor the rewriting of links.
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

// Send implements Sender. If Brevo may have refused only the Reply-To address, Send tries again without it. Brevo is
// stricter about addresses than a browser, and a guest's typo must not keep their enquiry from the camp.
func (b *Brevo) Send(ctx context.Context, m Message) error {
	err := b.postMail(ctx, m)
	if m.ReplyTo == "" || !mayBeAboutReplyTo(err) {
		return err
	}

	m.ReplyTo = ""
	// The refusal may have used up the ID. The new ID is derived from the old, so that a repeat is still recognised.
	m.ID = uuid.NewSHA1(uuid.NameSpaceOID, []byte(m.ID)).String()
	err = b.postMail(ctx, m)
	if failure, ok := errors.AsType[*Error](err); ok {
		failure.NeedsNewID = true // Whatever this failure is, the first request was clearly refused.
	}
	return err
}

// mayBeAboutReplyTo reports whether Brevo has refused an address, and has not said that it is one in the field "to".
func mayBeAboutReplyTo(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Kind == BadRecipient && !strings.HasSuffix(failure.Cause, " in to")
}

func (b *Brevo) postMail(ctx context.Context, m Message) error {
	body, err := json.Marshal(newBrevoMail(m))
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

func newBrevoMail(m Message) brevoMail {
	content := m.escapeTemplateTags()
	senderName := truncate(escapeTemplateTags(oneLine(m.From.Name)), maxSenderNameBytes)
	payload := brevoMail{
		Sender:  brevoAddress{Email: m.From.Address, Name: senderName},
		Subject: oneLine(content.Subject),
		HTML:    content.HTML,
		Text:    content.Text,
		// Brevo honours the key only here, in this spelling.
		Headers: map[string]string{"idempotencyKey": m.ID},
	}
	// An address with a template tag is left out, because escaping the tag would make it a different address.
	hasTemplateTag := escapeTemplateTags(m.ReplyTo) != m.ReplyTo
	if !hasTemplateTag {
		payload.ReplyTo.Email = m.ReplyTo
	}
	for _, to := range m.To {
		payload.To = append(payload.To, brevoAddress{Email: to, MayTrack: new(false)})
	}
	return payload
}

// request sends one request to the API. It returns an error only if there is no response.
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
		networkErr, isNetworkErr := errors.AsType[*net.OpError](err)
		neverConnected := isNetworkErr && networkErr.Op == "dial"
		return nil, &Error{
			Cause:       "no answer from Brevo: " + Redact(err.Error(), b.key),
			Advice:      "check the network and BREVO_URL",
			MayHaveGone: !neverConnected,
		}
	}
	return response, nil
}

// brevoAnswer is the body of a response that reports an error.
type brevoAnswer struct{ Code, Message string }

// responseError returns nil if Brevo has taken the mail, now or in an earlier attempt. Otherwise it returns an *Error.
func (b *Brevo) responseError(response *http.Response) error {
	// A gateway in front of Brevo may answer in HTML. The answer then stays empty, and only the status is known.
	var answer brevoAnswer
	_ = json.NewDecoder(io.LimitReader(response.Body, maxBrevoAnswerBytes)).Decode(&answer)

	status := response.StatusCode
	isSuccess := status/100 == 2
	isRepeat := status == http.StatusBadRequest && answer.Code == "duplicate_parameter"
	if isSuccess || isRepeat {
		return nil
	}

	isRedirect := status/100 == 3
	isClearRefusal := status/100 == 4 && status != http.StatusRequestTimeout
	failure := &Error{
		Kind:        Unavailable,
		Cause:       Redact(fmt.Sprintf("Brevo answered %d %s %s", status, answer.Code, answer.Message), b.key),
		NeedsNewID:  isClearRefusal,
		MayHaveGone: !isClearRefusal && !isRedirect,
	}
	switch {
	case status == http.StatusUnauthorized:
		failure.Advice = "check BREVO_API_KEY, and that Brevo authorises this server's IP address"
	case status == http.StatusPaymentRequired || answer.Code == "not_enough_credits":
		failure.Advice = "the Brevo account is out of credit"
	case status == http.StatusForbidden || answer.Code == "account_under_validation":
		failure.Advice = "ask Brevo to enable transactional mail for the account"
	case status == http.StatusTooManyRequests:
		failure.RetryAfter = retryAfter(response.Header)
	case status == http.StatusNotFound || isRedirect:
		failure.Advice = "check BREVO_URL"
	case status == http.StatusBadRequest:
		explainBadRequest(failure, answer)
	}
	return failure
}

// explainBadRequest sets the kind or the advice of a failure with the status 400.
func explainBadRequest(failure *Error, answer brevoAnswer) {
	switch {
	case strings.Contains(strings.ToLower(answer.Message), "sender"):
		failure.Advice = "MAIL_FROM must be a sender that is verified in Brevo"
	case answer.Code == "invalid_parameter":
		failure.Kind = BadRecipient
	default:
		failure.Kind = Refused
	}
}

// retryAfter returns how long Brevo has asked us to wait, which is at least a second.
func retryAfter(header http.Header) time.Duration {
	untilReset := parseSeconds(header.Get("x-sib-ratelimit-reset"))
	requested := parseSeconds(header.Get("Retry-After"))
	return max(time.Second, untilReset, requested)
}

// parseSeconds returns 0 if the text is not a whole number of seconds.
func parseSeconds(text string) time.Duration {
	seconds, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return 0
	}
	return time.Duration(seconds) * time.Second
}

// escapeTemplateTags returns the content with its template tags escaped. Brevo runs its template language over
// everything that we send, including what guests have typed.
func (c Content) escapeTemplateTags() Content {
	return Content{
		Subject: escapeTemplateTags(c.Subject),
		Text:    escapeTemplateTags(c.Text),
		HTML:    escapeTemplateTags(c.HTML),
	}
}

// escapeTemplateTags puts a zero-width space inside each {{, {% and {#, so that Brevo does not take it for a tag.
func escapeTemplateTags(text string) string {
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
