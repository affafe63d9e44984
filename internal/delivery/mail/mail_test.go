package mail_test

import (
	"bytes"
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

func message() mail.Message {
	return mail.Message{
		Content: mail.Content{Subject: "नमस्ते", Text: "Hello", HTML: "<p>Hello</p>"},
		ID:      uuid.NewString(), Label: "K7QM-3XPD-notice", Date: time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC),
		From: mail.Address{Name: "The Camp", Address: "camp@example.com"},
		To:   []string{"inbox@example.com"}, ReplyTo: "guest@example.org",
	}
}

func failure(t *testing.T, err error) *mail.Error {
	t.Helper()
	var failed *mail.Error
	if !errors.As(err, &failed) {
		t.Fatalf("got %v, want a mail.Error", err)
	}
	return failed
}

// awkward draws text that is rich in what breaks headers, MIME and templates.
func awkward() *rapid.Generator[string] {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\r\nBcc: victim@example.org",
		"\n.\n",
		"{{",
		"{",
		"%",
		"#",
		`"`,
		`\`,
		",",
		"<",
		"शर्मा, राज",
		"=3D",
		" ",
		strings.Repeat("x", 90),
	}))
	return rapid.Map(rapid.SliceOfN(pieces, 0, 6), func(s []string) string { return "a" + strings.Join(s, "") + "z" })
}

func drawMessage(t *rapid.T) mail.Message {
	m := message()
	m.Subject, m.From.Name = awkward().Draw(t, "subject"), awkward().Draw(t, "name")
	body := rapid.Map(awkward(), func(s string) string { return strings.ReplaceAll(s, "\r", "") })
	m.Text, m.HTML = body.Draw(t, "text"), body.Draw(t, "html")
	m.ReplyTo = rapid.StringMatching("[a-z.!#$%&'*+/=?^_`{|}~-]{1,20}@example\\.org").Draw(t, "replyTo")
	return m
}

func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == ' ' || r == '\u200b' {
			return -1
		}
		return r
	}, text)
}

func TestAnyMessageSurvivesSMTP(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	sender := smtpSender(t, server.URL, server)
	rapid.Check(t, func(rt *rapid.T) {
		m := drawMessage(rt)
		if err := sender.Send(t.Context(), m); err != nil {
			rt.Fatal(err)
		}
		all := server.Accepted()
		data := all[len(all)-1].Data
		got, err := mailtest.Read(data)
		if err != nil {
			rt.Fatal(err)
		}
		if got.Text != m.Text || got.HTML != m.HTML || visible(got.Subject) != visible(m.Subject) {
			rt.Fatalf("arrived as %+v", got)
		}
		want := []string{
			"Auto-Submitted",
			"Content-Type",
			"Date",
			"From",
			"Message-Id",
			"Mime-Version",
			"Reply-To",
			"Subject",
			"To",
		}
		if headers := slices.Sorted(maps.Keys(got.Header)); !slices.Equal(headers, want) {
			rt.Fatalf("headers %v", headers)
		}
		for header, want := range map[string]string{"From": m.From.Address, "Reply-To": m.ReplyTo} {
			if list, err := got.Header.AddressList(header); err != nil || len(list) != 1 || list[0].Address != want {
				rt.Fatalf("%s: %q reads as %v, %v", header, got.Header.Get(header), list, err)
			}
		}
		for line := range bytes.Lines(data) {
			if len(line) > 1000 || bytes.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
				rt.Fatalf("not every server would carry the line %q", line)
			}
		}
	})
}

func TestASenderNamedInHindiWithABackslashCanBeRead(t *testing.T) {
	server, m := mailtest.NewSMTP(t, mailtest.Plain), message()
	m.From.Name = `डेरा\Camp`
	if err := smtpSender(t, server.URL, server).Send(t.Context(), m); err != nil {
		t.Fatal(err)
	}
	got, err := mailtest.Read(server.Accepted()[0].Data)
	if err != nil {
		t.Fatal(err)
	}
	if from, err := got.Header.AddressList(
		"From",
	); err != nil ||
		*from[0] != (mail.Address{Name: "डेरा/Camp", Address: m.From.Address}) {
		t.Errorf("%q reads as %v, %v", got.Header.Get("From"), from, err)
	}
}

func TestAnyMessagePassesBrevosRules(t *testing.T) {
	server, sender := brevo(t)
	rapid.Check(t, func(rt *rapid.T) {
		m := drawMessage(rt)
		if err := sender.Send(t.Context(), m); err != nil {
			rt.Fatal(err)
		}
		all := server.Accepted()
		got := all[len(all)-1]
		unsplit := strings.NewReplacer("\u200b", "").Replace
		if unsplit(got.TextContent) != unsplit(m.Text) || unsplit(got.HTMLContent) != unsplit(m.HTML) ||
			visible(got.Subject) != visible(m.Subject) || got.Headers["idempotencyKey"] != m.ID {
			rt.Fatalf("arrived as %+v", got)
		}
	})
}

func TestFolderKeepsOneFilePerMailUntilItIsRemoved(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mail")
	folder, other := mail.Folder(dir), message()
	other.Label = "BBBB-2222-notice"
	for _, m := range []mail.Message{message(), message(), other} {
		if err := folder.Send(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
	if err := folder.Remove([]string{"BBBB-2222"}, nil); err != nil {
		t.Fatal(err)
	}
	files, _ := os.ReadDir(dir)
	if len(files) != 1 || files[0].Name() != "20270102-030405-K7QM-3XPD-notice.eml" {
		t.Fatalf("files: %v", files)
	}
	data, _ := os.ReadFile(filepath.Join(dir, files[0].Name()))
	if got, err := mailtest.Read(data); err != nil || got.Subject != "नमस्ते" {
		t.Errorf("read back %+v, %v", got, err)
	}
}
