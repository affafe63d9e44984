package messages

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// A price and its caveats are always in the same version of a paragraph, so that neither is sent without the other.

// quote gives the total, or the total for each tent from which the guest can choose.
func (c composer) quote() paragraph {
	words := c.Site.Words
	notBooked := words.Estimate.Note
	if c.enq.Plan != nil {
		notBooked = words.Reply.NotBooked // The owner's own price is no estimate.
	}
	write := func(price, caveats string) string {
		return wording.JoinNonEmpty("\n", price, c.includedLines(), wording.JoinNonEmpty(" ", caveats, notBooked))
	}
	shortest, whole := c.totalLine(), c.totalLine()
	if !c.state.HasTotal {
		shortest, whole = c.cheapestOption(), c.allOptions()
	}
	return paragraph{
		{c.priorityIfOnPage(), write(shortest, c.shortCaveats())},
		{priorityWholePrice, write(whole, c.shortCaveats())},
		{priorityWholePrice, write(whole, c.caveats())},
	}
}

// cheapestOption names its tent only to a guest who has no page that lists the options.
func (c composer) cheapestOption() string {
	cheapest := slices.MinFunc(c.state.Plan.Options(), func(a, b tariff.Quote) int {
		return cmp.Compare(a.Total, b.Total)
	})
	if c.pageURL == "" {
		return c.optionLine(cheapest)
	}
	return c.Site.Words.Reply.Cheapest.Fill("amount", c.optionPrice(cheapest))
}

func (c composer) allOptions() string {
	lines := []string{c.Site.Words.Reply.Options}
	for _, option := range c.state.Plan.Options() {
		lines = append(lines, c.optionLine(option))
	}
	return strings.Join(lines, "\n")
}

func (c composer) totalLine() string {
	return labelled(c.Site.Words.Estimate.Total, c.price(c.state.Total))
}

// optionPrice gives what the stay costs in one kind of tent, with the owner's added lines.
func (c composer) optionPrice(option tariff.Quote) string {
	return c.price(option.Total + c.state.Plan.LinesTotal())
}

func (c composer) optionLine(option tariff.Quote) string {
	tent := option.Tent
	if found, ok := c.Site.Tent(option.Tent); ok {
		tent = content.PlainText(found.Name)
	}
	if option.Tents > 1 {
		tent = c.Site.FormatNumber(option.Tents) + " × " + tent
	}
	return labelled(tent, c.optionPrice(option))
}

// includedLines names what the owner has added to the tents.
func (c composer) includedLines() string {
	var names []string
	for _, line := range c.state.Plan.Lines {
		name := content.PlainText(c.Site.RateName(line.Name))
		if line.Quantity > 1 {
			name = c.Site.FormatNumber(line.Quantity) + " × " + name
		}
		names = append(names, name)
	}
	return labelled(c.Site.Words.Reply.Included, strings.Join(names, ", "))
}

func (c composer) caveats() string {
	return strings.Join(wording.PlanCaveats(c.Site, c.state.Plan), " ")
}

// shortCaveats points to the guest's page in place of the owner's note on tax, which may be of any length.
func (c composer) shortCaveats() string {
	caveats := wording.PlanCaveats(c.Site, c.state.Plan)
	taxNote := slices.Index(caveats, content.PlainText(wording.TaxCaveat(c.Site)))
	if taxNote >= 0 && c.pageURL != "" {
		caveats[taxNote] = c.Site.Words.Reply.SeeNotes
	}
	return strings.Join(caveats, " ")
}

// balance says what the stay costs, and what is paid and due. It says nothing until the owner has confirmed a total.
func (c composer) balance() paragraph {
	if !c.state.HasBalance {
		return nil
	}
	words := c.Site.Words.Reply
	lines := []string{c.totalLine()}
	if c.state.Paid != 0 {
		lines = append(lines, labelled(words.Paid, c.price(c.state.Paid)))
	}
	switch {
	case c.state.Stage == enquiry.StageAdvanceAsked: // The guest owes nothing yet but the advance.
	case c.state.Balance < 0:
		lines = append(lines, labelled(words.Overpaid, c.price(-c.state.Balance)))
	default:
		lines = append(lines, labelled(words.Due, c.price(c.state.Balance)))
	}
	sums := strings.Join(lines, "\n")
	return paragraph{
		{priorityPrice, wording.JoinNonEmpty("\n", sums, c.shortCaveats())},
		{priorityWholePrice, wording.JoinNonEmpty("\n", sums, c.caveats())},
	}
}

// priceRows shows how the total comes about, to a guest who has no page that would show it.
func (c composer) priceRows() paragraph {
	if c.pageURL != "" || !c.state.HasTotal {
		return nil
	}
	var lines []string
	for _, row := range wording.PlanRows(c.Site, c.state.Plan) {
		lines = append(lines, "· "+row.String())
	}
	return paragraph{{priorityDetails, strings.Join(lines, "\n")}}
}

// notIncluded lists the optional extras, to a guest who has no page and no added lines that may include them.
func (c composer) notIncluded() paragraph {
	if c.pageURL != "" || c.enq.Plan != nil {
		return nil
	}
	text := labelled(c.Site.Words.Estimate.NotIncluded, optionalExtrasText(c.Site, c.enq))
	return paragraph{{priorityDetails, text}}
}
