package enquiry

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"camp/internal/pricing/tariff"
)

// Like EstimateText, the texts in this file use none of the site's words. They are for the export and the commands.

// RecordCell is one thing that the owner has recorded about an enquiry. Its Value is "" if there is no such thing.
type RecordCell struct {
	Column   string // It is the cell's name in the header of the export.
	Label    string // It is the cell's name in `camp enquiries show`.
	Value    string
	IsNumber bool
}

// RecordCells returns the owner's version of the stay and its money. Every enquiry has the same cells.
func (e Enquiry) RecordCells() []RecordCell {
	var plan Plan
	var total, agreedTotal, advance, lastDay, paid string
	if e.Plan != nil {
		plan = *e.Plan
		total = numberIfKnown(plan.Total())
	}
	if plan.AgreedTotal != nil {
		agreedTotal = strconv.Itoa(*plan.AgreedTotal)
	}
	if e.Advance != nil {
		advance = strconv.Itoa(e.Advance.Amount)
		lastDay = e.Advance.LastDay
	}
	if len(e.Payments) > 0 {
		paid = strconv.Itoa(e.Paid())
	}
	return []RecordCell{
		{Column: "stay_checkin", Label: "Stay check-in", Value: plan.Checkin},
		{Column: "stay_checkout", Label: "Stay check-out", Value: plan.Checkout},
		{Column: "stay_party", Label: "Stay party", Value: plan.eachPart(Part.partyText)},
		{Column: "stay_tents", Label: "Stay tents", Value: plan.eachPart(Part.tentText)},
		{Column: "stay_lines", Label: "Stay lines", Value: plan.linesText()},
		{Column: "stay_total", Label: "Stay total", Value: total, IsNumber: true},
		{Column: "agreed_total", Label: "Agreed total", Value: agreedTotal, IsNumber: true},
		{Column: "advance", Label: "Advance", Value: advance, IsNumber: true},
		{Column: "advance_last_day", Label: "Advance by", Value: lastDay},
		{Column: "paid", Label: "Paid", Value: paid, IsNumber: true},
		{Column: "balance", Label: "Balance", Value: numberIfKnown(e.Balance()), IsNumber: true},
		{Column: "entered_by", Label: "Entered by", Value: e.EnteredBy},
	}
}

func numberIfKnown(number int, isKnown bool) string {
	if !isKnown {
		return ""
	}
	return strconv.Itoa(number)
}

// eachPart writes one line for each part, so that the lines about parties and about tents correspond.
func (p Plan) eachPart(describe func(Part) string) string {
	var lines []string
	for _, part := range p.Parts {
		lines = append(lines, describe(part))
	}
	return strings.Join(lines, "\n")
}

func (p Part) partyText() string {
	var texts []string
	switch {
	case p.Adults != "":
		texts = append(texts, "adults: "+p.Adults)
	case p.Guests != "":
		texts = append(texts, "guests: "+p.Guests)
	}
	if p.Children != "" {
		texts = append(texts, "children aged: "+p.Children)
	}
	return strings.Join(texts, "; ")
}

func (p Part) tentText() string {
	tent := cmp.Or(p.Tent, "any tent")
	count := parseCount(p.Tents)
	if quote, isQuoted := p.Quote(); isQuoted && quote.Tents > 0 {
		count = quote.Tents
	}
	if count == 0 {
		return tent
	}
	return fmt.Sprintf("%d × %s", count, tent)
}

func (p Plan) linesText() string {
	var lines []string
	for _, line := range p.Lines {
		lines = append(lines, fmt.Sprintf("%s, %d × %s", line.Name, line.Quantity, tariff.Rupees(line.Price)))
	}
	return strings.Join(lines, "\n")
}

// Text writes a payment on one line. The amount of a refund is negative.
func (p Payment) Text() string {
	return strings.TrimSpace(fmt.Sprintf("%d on %s %s", p.Amount, p.Day, p.Note))
}

// Text says on one line what a change of the History did, without its editor and its time.
func (c Change) Text() string {
	texts := []string{strings.ReplaceAll(string(c.Kind), "_", " ")}
	switch {
	case c.Plan != nil:
		texts = append(texts, c.Plan.Checkin+" to "+c.Plan.Checkout)
		for _, part := range c.Plan.Parts {
			texts = append(texts, part.tentText()+" ("+part.partyText()+")")
		}
	case c.Advance != nil:
		texts = append(texts, fmt.Sprintf("%d by %s", c.Advance.Amount, c.Advance.LastDay))
	case c.Kind == ChangeAdvance:
		texts = append(texts, "withdrawn")
	case c.Payment != nil:
		texts = append(texts, c.Payment.Text())
	}
	if c.Total != nil {
		texts = append(texts, "total "+strconv.Itoa(*c.Total))
	}
	if c.FormerStatus != "" {
		texts = append(texts, fmt.Sprintf("from %s to %s", c.FormerStatus, c.Status))
	}
	return strings.Join(texts, ", ")
}
