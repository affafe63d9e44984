package views

import (
	"slices"
	"strconv"

	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

const (
	// listedChildren is the largest number of children that the form offers. form.css has a rule for each number.
	listedChildren = 10
	// oldestListedAge is the highest age that the form offers.
	oldestListedAge = 17
)

// listOption is one option of a select element.
type listOption struct {
	value, label string
	isChosen     bool
}

// AdultsValue returns what the field for the adults shows. A value that is not valid is shown as it was typed.
func AdultsValue(typed enquiry.Fields) string {
	typed = typed.WithUsualAdults()
	switch {
	case typed.Adults != "":
		return typed.Adults
	case typed.Party().Guests == 0:
		return typed.Guests
	}
	return strconv.Itoa(typed.AdultCount())
}

// childCountChoices lists the numbers of children. Ages that cannot be read get an option of their own, so that they
// stay in the form until the guest chooses a number.
func childCountChoices(view *View, typed enquiry.Fields) []listOption {
	chosen := len(typed.Party().Children)
	isUnreadable := typed.HasUnreadableAges()
	var choices []listOption
	for _, count := range numbersUpTo(listedChildren, chosen) {
		isChosen := count == chosen && !isUnreadable
		choices = append(choices, listOption{strconv.Itoa(count), view.Site.FormatNumber(count), isChosen})
	}
	if isUnreadable {
		choices = append(
			choices,
			listOption{enquiry.TypedAgesPrefix + typed.Children, "“" + typed.Children + "”", true},
		)
	}
	return choices
}

// ageChoices lists the ages of one child. The first option stands for no age.
func ageChoices(view *View, chosen int) []listOption {
	choices := []listOption{{label: view.Site.Words.Form.ChooseAge}}
	for _, age := range numbersUpTo(oldestListedAge, chosen) {
		choices = append(choices, listOption{strconv.Itoa(age), wording.Age(view.Site, age), age == chosen})
	}
	return choices
}

// numbersUpTo counts from 0 to last. It adds chosen if that is larger, because a link may give such a number.
func numbersUpTo(last, chosen int) []int {
	var numbers []int
	for number := range last + 1 {
		numbers = append(numbers, number)
	}
	if chosen > last {
		numbers = append(numbers, chosen)
	}
	return numbers
}

// withSpareAges returns one age for each list in the form. The form has a list for every child that the guest can
// choose, so that a browser without scripts has them all.
func withSpareAges(ages []int) []int {
	spare := max(listedChildren-len(ages), 0)
	return slices.Concat(ages, slices.Repeat([]int{enquiry.MissingAge}, spare))
}
