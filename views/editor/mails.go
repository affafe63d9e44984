package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/text/locale"
	"camp/internal/text/phrases"
	"camp/internal/text/validation"
	"camp/views"
)

// CodeMail writes the mail with a sign-in code. The mail has no link, because a mail scanner would open it.
// The code is not in the subject, because mail providers log subjects.
func CodeMail(language, camp, code string) mail.Content {
	catalog := phrases.For(language)
	subject := catalog.Translate("Your code for editing %s", camp)
	paragraphs := []string{
		catalog.Translate("Type this code where you asked for it:"),
		code,
		catalog.Translate(
			"It works once, for 15 minutes. If a code is asked for again and no new mail comes, the code in the newest mail works for another 15 minutes, until it is a day old. Signing in cancels your other codes.",
		),
		catalog.Translate("If you did not ask for it, do nothing, and give it to nobody."),
	}
	return mail.PlainContent(subject, strings.Join(paragraphs, "\n\n"))
}

// screenForMail returns a Screen in the site's main language, so that a mail can use the editor's wording.
func screenForMail(view *views.View) Screen {
	language := locale.Base(string(view.Site.Camp.Language))
	return Screen{View: view, Catalog: phrases.For(language), Language: language, HasFiles: true}
}

// ProblemInMail describes a problem as the first screen does, and adds the address at which the owner can fix it.
func ProblemInMail(view *views.View, problem validation.Problem) string {
	s := screenForMail(view)
	where := s.placeOf(problem)
	if where.href == "" {
		return s.problemText(problem)
	}
	return where.name + "\n" + s.problemText(problem) + "\n" + view.BaseURL + where.href
}

// SecurityMail writes the alert about a new device or changed contact details. It lists several events if they
// had to wait for one mail.
func SecurityMail(view *views.View, events []alert.SecurityEvent) mail.Content {
	s := screenForMail(view)
	subject := s.Translate("A new device has signed in to your website")
	if slices.ContainsFunc(events, func(e alert.SecurityEvent) bool { return !e.IsSignIn() }) {
		subject = s.Translate("Contact details on your website have changed")
	}
	var paragraphs []string
	for _, event := range events {
		paragraphs = append(paragraphs, s.securityParagraph(event))
	}
	paragraphs = append(paragraphs, s.securityAdvice(), view.BaseURL+"/edit/devices")
	return mail.PlainContent(subject, strings.Join(paragraphs, "\n\n"))
}

func (s Screen) securityParagraph(event alert.SecurityEvent) string {
	lines := []string{s.securityTitle(event)}
	for _, change := range event.Changes {
		line := fmt.Sprintf("%s: %s → %s", s.contactName(change), oneLine(change.Was), oneLine(change.Now))
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (s Screen) securityTitle(event alert.SecurityEvent) string {
	device := cmp.Or(event.Device, s.Translate("an unknown browser"))
	if event.IsSignIn() {
		return s.Translate("%s: a new device (%s) signed in as %s.", s.formatTime(event.At), device, event.Who)
	}
	return s.Translate("%s: %s (%s) changed this.", s.formatTime(event.At), event.Who, device)
}

func (s Screen) contactName(change alert.ContactChange) string {
	name := s.labelOf(change.Key).name
	if change.Language != "" {
		name += " (" + locale.New(change.Language, nil).Name() + ")"
	}
	return name
}

// oneLine puts a typed text on one line, so that no part of it can look like a line that the site wrote.
// It shortens a very long text, and returns a dash for an empty one.
func oneLine(text string) string {
	line := strings.Join(strings.Fields(text), " ")
	return cmp.Or(content.Truncate(line, 1000), "–")
}

func (s Screen) securityAdvice() string {
	return s.Translate(
		"If you did not expect this, sign that device out under Devices, and put back its changes under History.",
	)
}
