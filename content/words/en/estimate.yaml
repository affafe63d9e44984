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
  tax: GST at {percent}%
  free_child: Children who stay free
  unpriced: Children are not priced here. We will confirm what they cost.
  sold_out: "Sold out: {dates}."
  too_short: These dates need a stay of at least {n} night. | These dates need a stay of at least {n} nights.
  too_many_people: For more than {n} guests, we will send you a rate.
  too_few_adults: A tent needs an adult. Count everyone under Guests, children too. | {n} tents need an adult in each. Count everyone under Guests, children too.
  too_many_tents: We have only {n} tent of this kind. Write to us, and we will suggest what suits your party. | We have only {n} tents of this kind. Write to us, and we will suggest what suits your party.
  wrong_length: This package is for exactly {n} night. | This package is for exactly {n} nights.
  other_dates: The nearest dates that would do
  other_tents: Other tents for these dates
