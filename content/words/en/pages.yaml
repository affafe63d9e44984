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
  features: Features
  amenities: Amenities
  check_in: Check-in
  check_out: Check-out
  season: Season
  all_year: All year
  other_dates: All other dates
  dates: "{from} to {to}"
  closed: Closed
