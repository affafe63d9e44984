menu:
  home: Home
  tents: Tent Facilities
  about: About
  about_in_footer: About Us
  gallery: Gallery
  contact: Contact
  privacy: Privacy Policy
  toggle: Menu
  main: Main
  skip: Skip to content
  quick_contact: Quick contact
  rates: Rates
  more: More
buttons:
  book_now: Book Now
  contact_us: Contact Us
  plan_visit: Plan Your Visit
  enquire: Enquire
  use_form: Use the enquiry form
  whatsapp: WhatsApp
  whatsapp_us: WhatsApp us
  whatsapp_chat: WhatsApp chat
  whatsapp_greeting: Hello {short_name}, I would like to ask about a stay.
  call: Call
  call_number: Call {phone}
  call_now: Call Now
  send_email: Send Email
  view_map: View on Map
  return_home: Return to Home
  directions: Get directions
  read_more: See details
  see_tent: See this tent
  see_cost: See the cost
  continue: Ask about these dates
  see_rates: See all rates
headings:
  quick_links: Quick Links
  services: Our Services
  contact_info: Contact Info
  copyright: © {year} {name}. All rights reserved.
  location: Our Location
  call_us: Call Us
  email_us: Email Us
  rating: Rated {n} out of 5
  updated: Last updated
  effective: Effective date
  version: Policy version
  on_this_page: On this page
  error: Unexpected Application Error!
  error_text: The fault is ours. Please try again in a moment, or call {phone}.
  notices: Notices
  languages: Language
  pages: More from the camp
  out_of: out of {n}
  reviews: "{n} review | {n} reviews"
tents:
  tent: Tent
  sleeps: Sleeps
  one_guest: 1 guest
  guests: "{n} guests"
  size: Size
  square_feet: "{n} sq ft"
  square_metres: "{n} m²"
  size_unknown: On request
  per_night: Per night
  package: Package
  features: Features
  amenities: Amenities
  check_in: Check-in
  check_out: Check-out
  season: Season
  all_year: All year
  other_dates: All other dates
  dates: "{from} to {to}"
  closed: Closed
  photos: Photographs
  other_tents: Our other tents
  your_dates: When would you like to come?
  extras: Extras
  free: Free
  per: per {unit}
  usually: Usually {price}
  plus_tax: "+ {percent}% GST"
  other_dates_until: All other dates until {date}
  from_date: From {date}
  until: Until {date}
  closed_now: The camp is closed at present.
  reopens: The camp is closed at present, and opens again on {date}.
formats:
  price: ₹{n}
  date: "{day} {month} {year}"
  yearly: "{day} {month}"
  long_date: "{month} {day}, {year}"
  weekday: "{weekday} {date}"
  time: "{hour}:{minute} {period}"
  full_stop: "."
  first_day: "1"
  morning: AM
  afternoon: PM
  evening: PM
  night: PM
  january: January
  february: February
  march: March
  april: April
  may: May
  june: June
  july: July
  august: August
  september: September
  october: October
  november: November
  december: December
  monday: Mon
  tuesday: Tue
  wednesday: Wed
  thursday: Thu
  friday: Fri
  saturday: Sat
  sunday: Sun
rates:
  description: "Every rate at {name}: tents, seasons, children and extras."
  as_of: As of {date}
  for_guests: for {n} guest | for {n} guests
  sharing: for each guest, sharing
  at_most: at most {n}
  min_nights: At least {n} night | At least {n} nights
  offers: Offers for longer stays
  for_nights: "{n} night or more | {n} nights or more"
  offers_note: An offer counts where it is cheaper, but not on nights that have a shortest stay.
  party: Guests and children
  single: One guest alone
  of_two: "{percent}% of the price for two"
  extra_adult: Extra adult
  child_up_to: Child up to {n} year | Child up to {n} years
  older: A child over {n} counts as an adult.
  compulsory: Compulsory
  for_child: "{price} for a child"
  sold_out: Sold out
  all_tents: All tents
  tax: GST
  tax_up_to: Up to {price}
  tax_above: Above that
  tax_on_all: On every rate
  tax_note: Tax is added, and goes by all that one tent costs for one night.
  packages: Packages
  packages_note: A package’s price is spread evenly over its nights. If your nights have different prices here, you pay the average.
  unavailable: Not available
  percent_off_note: A percentage comes off the price without offers, before tax. Offers do not add up.
  for_package: for {n} night | for {n} nights
  price_until: At this price until {date}
  plus_extra: "Compulsory extra: {name}"
  instead_of: Instead of {price}
  percent_off: "{percent}% off"
  percent_off_price: "{percent}% off {price}"
  offer: Offer
  not_packages: Not for packages
  announcement: "{name}: {saving}"
  off_a_night: "{price} off a night"
  off_a_package: "{price} off a package"
  up_to: up to {price}
  only_tents: Only for {tents}
  not_for: Not for {tents}
  not_on: Except {nights}
  not_on_for: Except {nights} for {tents}
units:
  guest: guest
  person: person
  adult: adult
  child: child
  couple: couple
  tent: tent
  night: night
  day: day
  stay: stay
  hour: hour
  ride: ride
  trip: trip
  vehicle: vehicle
privacy:
  title: Where Your Enquiry Goes
  kept: It is kept on our server
  days: for {n} day | for {n} days
  until_erased: until we erase it, or you ask us to
  services: "These services receive it:"
  host: The company that hosts this site
  mail: The company that delivers our email
  brevo: Brevo, which delivers our email. It counts when a mail is opened, and leads the links in it through its own servers.
  telegram: Telegram, which brings it to our phone
  records: "We also keep:"
  by_phone: What you tell us when you enquire by phone, on WhatsApp or in person, and our own notes
  agreed_stay: The stay that we agree with you, with its dates, guests, tents and price, and each change to it
  payments: The advance that we ask for, and the amount and day of each payment or refund. This site takes no payment and never asks for your card or account.
  kept_after_stay: If you book, that time counts from the end of your stay.
  own_page: We may send you the link to a page of your own. Anyone who has that link can see your name, your stay, its price and what is paid, but not your phone number, email address or message. The page ends {after_stay} days after check-out, or {after_change} days after its last change if it has no dates, and at once if we erase your enquiry.
