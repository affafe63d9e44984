package telegramtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"
)

// These are the only bot that the fake knows, and its chats.
const (
	Secret   = "test-SECRET_0000" // This is the half of the token that must never be shown.
	Token    = "1000:" + Secret
	Chat     = 4242  // Messages to this chat are accepted.
	OldGroup = -4242 // This group has been upgraded, and its new id is Chat.
	Blocked  = 403   // The user in this chat has blocked the bot.
)

const (
	// maxTextLength is counted in UTF-16 units.
	maxTextLength = 4096

	// maxButtonBytes is the limit that Telegram's users report. Telegram documents none.
	maxButtonBytes = 10_000
)

// Message is the body of a request to sendMessage.
type Message struct {
	ChatID      int64 `json:"chat_id"`
	Text        string
	LinkPreview struct {
		Disabled bool `json:"is_disabled"`
	} `json:"link_preview_options"`
	Markup struct {
		Keyboard [][]struct{ Text, URL string } `json:"inline_keyboard"`
	} `json:"reply_markup"`
}

// Telegram is a fake of Telegram's API, which enforces the rules that Telegram documents.
type Telegram struct {
	URL string

	mu       sync.Mutex
	gap      time.Duration
	lastSend time.Time
	isDown   bool
	accepted []Message
}

// NewTelegram starts a fake Telegram that lives as long as the test. It refuses a message that comes sooner than gap
// after the one before.
func NewTelegram(t testing.TB, gap time.Duration) *Telegram {
	s := &Telegram{gap: gap}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// SetDown starts or ends an outage. During an outage, a gateway answers in Telegram's place. Like a real gateway, it
// quotes the request's path, which holds the token.
func (s *Telegram) SetDown(isDown bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.isDown = isDown
}

// Accepted returns the accepted messages in order.
func (s *Telegram) Accepted() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.accepted)
}

// object is a JSON object.
type object = map[string]any

func (s *Telegram) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	status, answer := s.answer(r)
	answer["ok"] = status == http.StatusOK
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer)
}

// answer returns the status and the body of the response to a request. The caller holds s.mu.
func (s *Telegram) answer(r *http.Request) (int, object) {
	var m Message
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&m)
	isReadable := err == nil && r.Header.Get("Content-Type") == "application/json"
	method, hasRightToken := strings.CutPrefix(r.URL.Path, "/bot"+Token+"/")
	switch {
	case s.isDown:
		return http.StatusBadGateway, object{"description": "no route to " + r.URL.Path}
	case !hasRightToken:
		return http.StatusUnauthorized, object{"description": "Unauthorized"}
	case method == "getUpdates":
		owner := object{"message": object{"chat": object{"id": Chat, "first_name": "Owner"}}}
		stranger := object{"my_chat_member": object{"chat": object{"id": -7, "title": "Stranger\x1b[2J"}}}
		return http.StatusOK, object{"result": []object{stranger, owner, owner}}
	case method != "sendMessage" || !isReadable || !hasValidLength(m.Text):
		return http.StatusBadRequest, object{"description": "Bad Request: message is too long, or empty"}
	default:
		return s.answerSendMessage(m)
	}
}

func hasValidLength(text string) bool {
	length := len(utf16.Encode([]rune(text)))
	return length > 0 && length <= maxTextLength
}

func (s *Telegram) answerSendMessage(m Message) (int, object) {
	hasButton := len(m.Markup.Keyboard) > 0
	switch {
	case hasButton && !strings.HasPrefix(m.Markup.Keyboard[0][0].URL, "https://"):
		return http.StatusBadRequest, object{"description": "Bad Request: BUTTON_URL_INVALID"}
	case hasButton && len(m.Markup.Keyboard[0][0].URL) > maxButtonBytes:
		return http.StatusBadRequest, object{"description": "Bad Request: reply markup is too long"}
	case m.ChatID == OldGroup:
		return http.StatusBadRequest, object{
			"description": "Bad Request: group chat was upgraded",
			"parameters":  object{"migrate_to_chat_id": Chat},
		}
	case m.ChatID == Blocked:
		return http.StatusForbidden, object{"description": "Forbidden: bot was blocked by the user"}
	case m.ChatID != Chat:
		return http.StatusBadRequest, object{"description": "Bad Request: chat not found"}
	case time.Since(s.lastSend) < s.gap:
		return http.StatusTooManyRequests, object{
			"description": "Too Many Requests",
			"parameters":  object{"retry_after": int(s.gap.Seconds())},
		}
	}
	s.lastSend = time.Now()
	s.accepted = append(s.accepted, m)
	return http.StatusOK, object{"result": object{}}
}
