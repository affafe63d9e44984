package alert

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/text/validation"
)

type recordingOutbox struct{ texts, mails []string }

func (p *recordingOutbox) QueueAlert(_ context.Context, _ outbox.Channel, _, _, text string) error {
	p.texts = append(p.texts, text)
	return nil
}

func (p *recordingOutbox) QueueSecurityAlert(_ context.Context, _, _, to string, text mail.Content) error {
	p.mails = append(p.mails, to+": "+text.Text)
	return nil
}

func (p *recordingOutbox) SendUnstored(context.Context, string, string) {}

func TestAMailNamesFilesAndPathsOnlyToAnOwnerWhoTypesFiles(t *testing.T) {
	site, _ := content.Parse(content.Sample)
	mistake := validation.OneError(validation.Position{File: "site.yaml", Line: 12, Path: "tents.0.price"}, validation.Missing)[0]
	problems := []Problem{
		{Problem: mistake, TypedLine: "price:"},
		{Cause: errors.New("open /srv/camp/site.yaml: permission denied"), Degraded: "the site cannot be updated"},
	}
	for _, inEditor := range []bool{false, true} {
		post := &recordingOutbox{}
		config := Config{DataDir: t.TempDir(), Outbox: post, Site: func() *content.Site { return site }, Now: time.Now}
		if inEditor {
			config.DescribeForEditor = func(p validation.Problem) string { return p.FormSentence("en") }
		}
		New(config).ContentProblems(t.Context(), problems, true)
		for _, part := range []string{"site.yaml:12", "tents.price", "The line reads", "/srv/camp"} {
			if len(post.texts) != 1 || strings.Contains(post.texts[0], part) == inEditor {
				t.Errorf("with the editor %v, %q in %q", inEditor, part, post.texts)
			}
		}
	}
}
