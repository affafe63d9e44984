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

// CodeMail has no link, which a mail scanner would open, and its subject has no code, which a provider would log.
func CodeMail(language, camp, code string) mail.Content {
	p := phrases.For(language)
	return mail.PlainContent(p.Translate("Your code for editing %s", camp), strings.Join([]string{
		p.Translate("Type this code where you asked for it:"),
		code,
		p.Translate(
			"It works once, for 15 minutes. If a code is asked for again and no new mail comes, the code in the newest mail works for another 15 minutes, until it is a day old. Signing in cancels your other codes.",
		),
		p.Translate("If you did not ask for it, do nothing, and give it to nobody."),
	}, "\n\n"))
}

// screenForMail is a screen in the site's main language, for wording what the editor would show.
func screenForMail(view *views.View) Screen {
	language := locale.Base(string(view.Site.Camp.Language))
	return Screen{View: view, Catalog: phrases.For(language), Language: language, HasFiles: true}
}

// ProblemInMail words a problem as the first screen does, with the address at which it can be mended.
func ProblemInMail(view *views.View, p validation.Problem) string {
	s := screenForMail(view)
	at := s.placeOf(p)
	if at.href == "" {
		return s.problemText(p)
	}
	return at.name + "\n" + s.problemText(p) + "\n" + view.BaseURL + at.href
}

// SecurityMail tells of one event, or of several that had to wait.
func SecurityMail(view *views.View, events []alert.SecurityEvent) mail.Content {
	s := screenForMail(view)
	subject := s.Translate("A new device has signed in to your website")
	if slices.ContainsFunc(events, func(e alert.SecurityEvent) bool { return !e.IsSignIn() }) {
		subject = s.Translate("Contact details on your website have changed")
	}
	var parts []string
	for _, event := range events {
		lines := []string{s.securityTitle(event)}
		for _, change := range event.Changes {
			lines = append(
				lines,
				fmt.Sprintf("%s: %s → %s", s.contactName(change), oneLine(change.Was), oneLine(change.Now)),
			)
		}
		parts = append(parts, strings.Join(lines, "\n"))
	}
	parts = append(parts, s.securityAdvice(), view.BaseURL+"/edit/devices")
	return mail.PlainContent(subject, strings.Join(parts, "\n\n"))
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

// oneLine keeps what was typed from passing for a line of ours.
func oneLine(text string) string {
	return cmp.Or(content.Truncate(strings.Join(strings.Fields(text), " "), 1000), "–")
}

func (s Screen) securityAdvice() string {
	return s.Translate(
		"If you did not expect this, sign that device out under Devices, and put back its changes under History.",
	)
}
