package editor

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// The day is shared with staff, so its text must never have an amount. No filter can find every way of writing one
// ("owes five thousand"), so the text has none of the owner's notes, and no line in the owner's own words.

// maxShareLink is the length of the longest link. Web servers commonly refuse an address of more than 8 kB.
const maxShareLink = 6000

// dayShare is a day as a message.
type dayShare struct {
	text        string // It has everything, and is what Copy gives.
	link        string // It opens WhatsApp, where the owner chooses whom to send it to.
	isShortened bool   // The link has less than the text.
}

// visitWriter writes the line of one stay. If it returns "", the stay is only counted.
type visitWriter func(group visitGroup, visit occupancy.Visit) string

func (s Screen) dayShare(roster occupancy.Roster) dayShare {
	arrivalsOnly := func(group visitGroup, visit occupancy.Visit) string {
		if group.id != arrivingID {
			return ""
		}
		return s.shortVisitLine(group, visit)
	}
	countsOnly := func(visitGroup, occupancy.Visit) string { return "" }

	share := dayShare{text: s.dayText(roster, s.fullVisitLine)}
	for _, writer := range []visitWriter{s.fullVisitLine, s.shortVisitLine, arrivalsOnly, countsOnly} {
		text := s.dayText(roster, writer)
		share.link = content.Phone{}.WhatsAppLink(text)
		share.isShortened = text != share.text
		if len(share.link) <= maxShareLink {
			break
		}
	}
	return share
}

func (s Screen) dayText(roster occupancy.Roster, writeVisit visitWriter) string {
	lines := []string{
		"*" + s.Site.Locale().WeekdayDate(roster.Day.Time()) + "*",
		s.Translate("People this night") + ": " + s.headcountText(roster.Sleepers()),
		s.Translate("Tents this night") + ": " + strconv.Itoa(roster.Night.All),
	}
	for _, group := range s.visitGroups(roster) {
		people := s.Translate("People: %s", s.headcountText(occupancy.CountPeople(group.visits...)))
		lines = append(lines, "", "*"+group.title+"* · "+people)
		for _, visit := range group.visits {
			if line := writeVisit(group, visit); line != "" {
				lines = append(lines, "- "+line)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (s Screen) fullVisitLine(_ visitGroup, visit occupancy.Visit) string {
	parts := []string{s.sharedName(visit), withoutAmounts(s.visitParty(visit)), s.visitTents(visit)}
	hasPrivateText := visit.Note != ""
	for _, line := range visit.State.Plan.Lines {
		isExtra := slices.ContainsFunc(s.Site.Main().Rates.Extras, func(extra tariff.Extra) bool {
			return extra.Name == line.Name
		})
		if isExtra {
			line.Name = withoutAmounts(s.Site.RateName(line.Name))
			parts = append(parts, s.addedLineText(line))
		} else {
			hasPrivateText = true
		}
	}
	parts = append(parts, s.sharedPhone(visit))
	if hasPrivateText {
		parts = append(parts, s.Translate("ask me for more"))
	}
	return wording.JoinNonEmpty(" · ", parts...)
}

// shortVisitLine has the number of people, and the phone of those whom a driver may have to fetch.
func (s Screen) shortVisitLine(group visitGroup, visit occupancy.Visit) string {
	count := occupancy.CountPeople(visit)
	people := strconv.Itoa(count.People)
	if count.IsIncomplete {
		people = "?"
	}
	line := s.sharedName(visit) + " (" + people + ")"
	if group.id == arrivingID {
		return wording.JoinNonEmpty(" ", line, s.sharedPhone(visit))
	}
	return line
}

// sharedName also says if the stay is not booked, so that nobody is fetched or cooked for by mistake.
func (s Screen) sharedName(visit occupancy.Visit) string {
	name := cmp.Or(withoutAmounts(visitName(visit)), visit.Reference)
	if visit.Status != enquiry.Booked {
		return name + ", " + s.Translate("not booked yet")
	}
	return name
}

func (s Screen) sharedPhone(visit occupancy.Visit) string {
	if phones := visit.Phones(s.Site); len(phones) > 0 {
		return phones[0].E164
	}
	return ""
}

// amountLike matches a word that has a currency sign, three digits or more, or a figure such as "5k" or "Rs 50".
var amountLike = regexp.MustCompile(
	`(?i)\S*(?:(?:\p{Sc}|\brs\.?|\binr)\s*\p{Nd}|\p{Sc}|\p{Nd}[,.]?\p{Nd}[,.]?\p{Nd}|\p{Nd}(?:k\b|/-))\S*`,
)

// withoutAmounts puts a short text such as a name on one line, and drops a figure that was typed into it.
func withoutAmounts(text string) string {
	return strings.Join(strings.Fields(amountLike.ReplaceAllString(text, "")), " ")
}
