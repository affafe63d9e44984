// Package telegramtest provides a Telegram on loopback for tests.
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

// The only bot and its chats. Secret is the half of the token that must never be shown.
const (
	Secret   = "test-SECRET_0000"
	Token    = "1000:" + Secret
	Chat     = 4242
	OldGroup = -4242 // has become Chat
	Blocked  = 403
)

// maxButtonBytes is the limit that Telegram's users report. Telegram documents none.
const maxButtonBytes = 10_000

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

// Telegram is a stand-in that enforces the rules Telegram documents.
type Telegram struct {
	URL string

	mu       sync.Mutex
	gap      time.Duration
	last     time.Time
	down     bool
	accepted []Message
}

// NewTelegram starts a stand-in that takes one message in each gap, and lives as long as the test.
func NewTelegram(t testing.TB, gap time.Duration) *Telegram {
	s := &Telegram{gap: gap}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Break has a gateway answer in Telegram's place, quoting the request as gateways do.
func (s *Telegram) Break(down bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.down = down
}

// Accepted returns the messages in order.
func (s *Telegram) Accepted() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.accepted)
}

type object = map[string]any

func (s *Telegram) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	status, answer := s.answer(r)
	answer["ok"] = status == http.StatusOK
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer)
}

func (s *Telegram) answer(r *http.Request) (int, object) {
	var m Message
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	unreadable := decoder.Decode(&m) != nil || r.Header.Get("Content-Type") != "application/json"
	method, known := strings.CutPrefix(r.URL.Path, "/bot"+Token+"/")
	switch length := len(utf16.Encode([]rune(m.Text))); {
	case s.down:
		return http.StatusBadGateway, object{"description": "no route to " + r.URL.Path}
	case !known:
		return http.StatusUnauthorized, object{"description": "Unauthorized"}
	case method == "getUpdates":
		owner := object{"message": object{"chat": object{"id": Chat, "first_name": "Owner"}}}
		stranger := object{"my_chat_member": object{"chat": object{"id": -7, "title": "Stranger\x1b[2J"}}}
		return http.StatusOK, object{"result": []object{stranger, owner, owner}}
	case method != "sendMessage" || unreadable || length == 0 || length > 4096:
		return http.StatusBadRequest, object{"description": "Bad Request: message is too long, or empty"}
	case len(m.Markup.Keyboard) > 0 && !strings.HasPrefix(m.Markup.Keyboard[0][0].URL, "https://"):
		return http.StatusBadRequest, object{"description": "Bad Request: BUTTON_URL_INVALID"}
	case len(m.Markup.Keyboard) > 0 && len(m.Markup.Keyboard[0][0].URL) > maxButtonBytes:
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
	case time.Since(s.last) < s.gap:
		return http.StatusTooManyRequests, object{
			"description": "Too Many Requests",
			"parameters":  object{"retry_after": int(s.gap.Seconds())},
		}
	}
	s.last, s.accepted = time.Now(), append(s.accepted, m)
	return http.StatusOK, object{"result": object{}}
}
