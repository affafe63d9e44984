estimate:
  title: Estimate
  note: This is an estimate. It is not a booking.
  nights: "{n} night | {n} nights"
  with_tax: includes {tax} GST
  not_included: Not included
  too_long: For more than {n} nights, we will send you a rate. You can still send this.
  too_many_guests: One tent sleeps {n}, so you may need more than one. You can still send this.
  total: Total
  tents: "{n} tent | {n} tents"
  children: including {n} child aged {ages} | including {n} children aged {ages}
  adults: "{n} adult | {n} adults"
  children_aged: "{n} child aged {ages} | {n} children aged {ages}"
  last_age: "{ages} and {last}"
  under_one: under 1
  needs_ages: Choose each child’s age to see the cost. You can still send this.
  adult_from: "A child of {n} or older counts as an adult in the price."
  tents_asked: "{n} tent asked for | {n} tents asked for"
  more_tents: One tent sleeps {n}, so your party needs {tents}.
  tax: GST at {percent}%
  free_child: Children who stay free
  unpriced: Children are not priced here. We will confirm what they cost.
  sold_out: "Sold out: {dates}."
  too_short: These dates need a stay of at least {n} night. | These dates need a stay of at least {n} nights.
  too_many_people: For more than {n} guests, we will send you a rate.
  too_few_adults: A tent needs an adult. | Your party would be in {n} tents, and each needs an adult.
  too_many_tents: We have only {n} tent of this kind. We can suggest what suits your party. | We have only {n} tents of this kind. We can suggest what suits your party.
  wrong_length: This package is for exactly {n} night. | This package is for exactly {n} nights.
  tent_gone: We no longer have this kind of tent.
  other_dates: The nearest dates that would do
  other_tents: Other tents for these dates
