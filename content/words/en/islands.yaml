carousel:
  name: The camp
  role: carousel
  slide_role: slide
  slide: Slide {i} of {n}
  go_to: Go to slide {i}
  previous: Previous slide
  next: Next slide
  pause: Pause slides
  play: Play slides
gallery:
  load_more: Load More Images ({n} of {remaining} remaining)
  loading: Loading...
  load_failed: The next photographs did not arrive. Please try again.
  showing: Showing {shown} of {total} images
  all_loaded: All {total} images loaded!
  empty: There are no photographs here yet.
  caption: Gallery Image {i} of {n} - {file}
  image_not_found: Image not found
  photo_gone: The photograph that this link led to is no longer in the gallery.
  hover_hint: Hover to Preview
  click_hint: Click to Open
  tap_hint: Tap to Open
  muted_note: The video starts muted. Use the volume icon to unmute it.
  playback_error: Playback Error
  playback_error_text: Video file not found or unsupported
  connection_lost: The connection is lost. The video goes on when it is back.
  sound: Sound
  albums: Albums
  all: All
lightbox:
  close: Close
  previous: Previous image
  next: Next image
  zoom: Zoom
  slideshow: Slideshow
  fullscreen: Full screen
  thumbnails: Thumbnails
  go_to: Go to image {i}
  position: Image {i} of {n}
  image_error: This image couldn't be loaded. Please try again later.
  error: Something went wrong. Please try again later.
  element_not_found: HTML Element Not Found
  ajax_error: Error Loading Page
  offline: There is no connection. Please try again when you are back online.
form:
  name: Name
  email: Email
  phone: Phone
  phone_note: With your country code, such as +91 or +44.
  checkin: Check-in
  checkout: Check-out
  guests: Guests
  adults: Adults
  child_count: Children
  child: Child {n}
  choose_age: Choose
  tent: Tent
  any_tent: No preference
  message: Message
  reference: Reference
  required: (required)
  trap: Leave this field empty
  send: Send Message
  whatsapp: Or ask on WhatsApp
  privacy: We use these details only to answer you. See our
  demo: This site is a demonstration. Nobody receives your message.
  sending: Sending...
  sent: Message sent successfully!
  failed: Failed to send message.
  sent_title: Message Sent!
  sent_text: Thank you for your inquiry. We'll get back to you asap.
  failed_title: Error
  failed_text: Failed to send message. Please try again later.
  dismiss: Dismiss
  more: More than one tent?
  children: Children’s ages
  children_note: at check-in
  tents: Number of tents
  tents_note: Leave it empty for as few as will do.
  about: About
  chat_cut: (The rest of my message did not fit here.)
form_errors:
  required: Please fill this in.
  too_long: Please shorten this to {limit} characters.
  bad_email: Enter an email like name@example.com.
  refused_email: Our mail to this address was refused. Is it spelled correctly?
  bad_date: Enter a date like 2030-01-15.
  bad_guests: Enter a whole number, 1 or more.
  bad_children: We cannot tell the children’s ages from this. Choose the number of children, and then each age. You can still send this.
form_hints:
  reversed_dates: Check-out is not after check-in. You can still send this.
  past_date: This date has passed. You can still send this.
  closed_dates: We are closed from {from} to {to}. You can still send this.
  dotless_email: This address has no ending such as .com. Is it complete?
  closed_day: We are closed on {date}. You can still send this.
  bad_phone: We could not call this number. Is it complete? You can still send this.
  missing_age: Choose each child’s age. You can still send this.
form_outcomes:
  sent: Your reference is {reference}.
  closed_dates: Please note that we are closed from {from} to {to}, which includes dates that you asked for. Do tell us if other dates would suit you.
  saved: Your enquiry is saved as {reference}, so there is no need to send it again. It is still on its way to the camp. For a quicker answer, reach us here.
  bad_address: The camp has your enquiry, {reference}, but our mail to you was refused. Please correct your email address and press Send once more.
  not_stored: We could not take your enquiry just now. Please try again, or reach us here.
  unreachable: We could not reach the camp's website. Your text is kept, so check your connection and send it again, or reach us here.
  edited_since: What you typed after pressing Send was not part of it. It is still in the form, and Send adds it.
  invalid: Please check the marked fields.
  expired: This form had expired. Your text is kept, so please press Send once more.
  no_cookies: This form needs one cookie, and your browser blocks it. Allow cookies for this site, or reach us here.
  cross_site: This message came from another website, so it was not sent. Check it and press Send once more.
  too_large: This message is too large to send (over 64 kB). Please shorten it.
  too_many: Too many enquiries have come from your network in the last hour. Please try later, or call {phone}.
  trapped: Your browser filled in a hidden field. Please press Send once more.
  closed_day: Please note that we are closed on {date}, which is a date that you asked for. Do tell us if other dates would suit you.
