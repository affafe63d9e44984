package mail_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
)

func newMessage() mail.Message {
	return mail.Message{
		Content: mail.Content{Subject: "नमस्ते", Text: "Hello", HTML: "<p>Hello</p>"},
		ID:      uuid.NewString(),
		Label:   "K7QM-3XPD-notice",
		Date:    time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC),
		From:    mail.Address{Name: "The Camp", Address: "camp@example.com"},
		To:      []string{"inbox@example.com"},
		ReplyTo: "guest@example.org",
	}
}

// wantSendFailure sends a message that must fail with a *mail.Error, and returns that error.
func wantSendFailure(ctx context.Context, t *testing.T, sender mail.Sender, m mail.Message) *mail.Error {
	t.Helper()
	err := sender.Send(ctx, m)
	failure, ok := errors.AsType[*mail.Error](err)
	if !ok {
		t.Fatalf("error = %v, want a *mail.Error", err)
	}
	return failure
}

func wantKind(t *testing.T, failure *mail.Error, want mail.FailureKind) {
	t.Helper()
	if failure.Kind != want {
		t.Errorf("kind of %q = %d, want %d", failure, failure.Kind, want)
	}
}

func wantContains(t *testing.T, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s = %q, want it to contain %q", what, got, part)
	}
}

func wantLacks(t *testing.T, what, got, part string) {
	t.Helper()
	if strings.Contains(got, part) {
		t.Errorf("%s = %q, want it not to contain %q", what, got, part)
	}
}

// wantText takes a rapid.TB, so that both ordinary tests and property tests can use it.
func wantText(t rapid.TB, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %q, want %q", what, got, want)
	}
}

func decode(t rapid.TB, data []byte) mailtest.DecodedMail {
	t.Helper()
	letter, err := mailtest.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return letter
}

// onlyAddress returns the address in a header that must hold exactly one.
func onlyAddress(t rapid.TB, letter mailtest.DecodedMail, header string) *mail.Address {
	t.Helper()
	addresses, err := letter.Header.AddressList(header)
	if err != nil {
		t.Fatalf("the header %s: %q cannot be read: %v", header, letter.Header.Get(header), err)
	}
	if len(addresses) != 1 {
		t.Fatalf("addresses in %s = %v, want one", header, addresses)
	}
	return addresses[0]
}

// awkwardText generates text with much of what breaks headers, MIME and templates.
func awkwardText() *rapid.Generator[string] {
	awkwardPieces := []string{
		"\r\nBcc: victim@example.org", "\n.\n", "{{", "{", "%", "#", `"`, `\`, ",", "<", "शर्मा, राज", "=3D", " ",
		strings.Repeat("x", 90),
	}
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom(awkwardPieces))
	join := func(pieces []string) string { return "a" + strings.Join(pieces, "") + "z" }
	return rapid.Map(rapid.SliceOfN(piece, 0, 6), join)
}

func drawMessage(t *rapid.T) mail.Message {
	body := rapid.Map(awkwardText(), func(text string) string { return strings.ReplaceAll(text, "\r", "") })
	m := newMessage()
	m.Subject = awkwardText().Draw(t, "subject")
	m.From.Name = awkwardText().Draw(t, "name")
	m.Text = body.Draw(t, "text")
	m.HTML = body.Draw(t, "html")
	m.ReplyTo = rapid.StringMatching("[a-z.!#$%&'*+/=?^_`{|}~-]{1,20}@example\\.org").Draw(t, "replyTo")
	return m
}

// removeInvisible removes the characters that sending may add to a subject, or take from it.
func removeInvisible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == ' ' || r == '\u200b' {
			return -1
		}
		return r
	}, text)
}

func removeZeroWidthSpaces(text string) string { return strings.ReplaceAll(text, "\u200b", "") }

func TestAnyMessageSurvivesSMTP(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	sender := newSMTPSender(t, server.URL, server)
	wantHeaders := []string{
		"Auto-Submitted", "Content-Type", "Date", "From", "Message-Id", "Mime-Version", "Reply-To", "Subject", "To",
	}
	rapid.Check(t, func(rt *rapid.T) {
		m := drawMessage(rt)
		if err := sender.Send(t.Context(), m); err != nil {
			rt.Fatal(err)
		}
		accepted := server.Accepted()
		data := accepted[len(accepted)-1].Data
		got := decode(rt, data)

		wantText(rt, "text", got.Text, m.Text)
		wantText(rt, "HTML", got.HTML, m.HTML)
		wantText(rt, "subject", removeInvisible(got.Subject), removeInvisible(m.Subject))
		if headers := slices.Sorted(maps.Keys(got.Header)); !slices.Equal(headers, wantHeaders) {
			rt.Errorf("headers = %v, want %v", headers, wantHeaders)
		}
		wantText(rt, "From", onlyAddress(rt, got, "From").Address, m.From.Address)
		wantText(rt, "Reply-To", onlyAddress(rt, got, "Reply-To").Address, m.ReplyTo)

		// Not every server carries long lines, or characters outside ASCII.
		for line := range bytes.Lines(data) {
			if len(line) > 1000 {
				rt.Errorf("the line %q has %d bytes, want at most 1000", line, len(line))
			}
			if bytes.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
				rt.Errorf("the line %q is not ASCII", line)
			}
		}
	})
}

func TestASenderNamedInHindiWithABackslashCanBeRead(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	m := newMessage()
	m.From.Name = `डेरा\Camp`
	if err := newSMTPSender(t, server.URL, server).Send(t.Context(), m); err != nil {
		t.Fatal(err)
	}
	from := onlyAddress(t, decode(t, server.Accepted()[0].Data), "From")
	wantText(t, "the sender's name", from.Name, "डेरा/Camp")
	wantText(t, "the sender's address", from.Address, m.From.Address)
}

func TestAnyMessagePassesBrevosRules(t *testing.T) {
	server, sender := startBrevo(t)
	rapid.Check(t, func(rt *rapid.T) {
		m := drawMessage(rt)
		if err := sender.Send(t.Context(), m); err != nil {
			rt.Fatal(err)
		}
		accepted := server.Accepted()
		got := accepted[len(accepted)-1]
		wantText(rt, "text", removeZeroWidthSpaces(got.TextContent), removeZeroWidthSpaces(m.Text))
		wantText(rt, "HTML", removeZeroWidthSpaces(got.HTMLContent), removeZeroWidthSpaces(m.HTML))
		wantText(rt, "subject", removeInvisible(got.Subject), removeInvisible(m.Subject))
		wantText(rt, "idempotency key", got.Headers["idempotencyKey"], m.ID)
	})
}

func TestFolderKeepsOneFilePerMailUntilItIsRemoved(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mail")
	folder := mail.Folder(dir)
	other := newMessage()
	other.Label = "BBBB-2222-notice"
	for _, m := range []mail.Message{newMessage(), newMessage(), other} {
		if err := folder.Send(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
	if err := folder.Remove([]string{"BBBB-2222"}, nil); err != nil {
		t.Fatal(err)
	}

	files, _ := os.ReadDir(dir)
	if len(files) != 1 {
		t.Fatalf("files = %v, want one", files)
	}
	wantText(t, "the file's name", files[0].Name(), "20270102-030405-K7QM-3XPD-notice.eml")
	data, _ := os.ReadFile(filepath.Join(dir, files[0].Name()))
	wantText(t, "subject", decode(t, data).Subject, "नमस्ते")
}
