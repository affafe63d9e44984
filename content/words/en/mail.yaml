mail:
  notice_subject: New Contact Form Submission - {name} - {guest}, {reference}
  notice_title: New enquiry
  summary: Summary
  reference: Reference
  received: Received
  nights: Nights
  not_given: Not given
  reply_hint: Reply to this mail to answer the guest.
  reply_button_hint: To answer the guest, use the Reply button above. Your mail app's own Reply may write back to you.
  reply: Reply
  language: Language
  guest_greeting: Hello {guest}, this is {name}. Thank you for your enquiry ({reference}).
  flags: Please check
  flag_reversed_dates: Check-out is not after check-in.
  flag_past_date: The dates have already passed.
  flag_closed_dates: The dates fall in a closed period.
  flag_dotless_email: The email address has no ending such as .com, so replies may not arrive.
  flag_bad_phone: The phone number does not look complete.
  flag_assumed_country: The guest gave no country code, so {number} is our guess. If they live abroad, it may be a stranger’s.
  flag_second_enquiry: This guest also wrote in the last 24 hours. Their first enquiry is {reference}.
  flag_corrected_address: The guest has corrected their email address. Mail to {address} was refused.
  flag_no_acknowledgement: The guest got no acknowledgement, because a daily limit was reached.
  thanks_subject: Thank you for contacting {name}!
  thanks_title: Thank you for writing
  greeting: Dear {guest},
  thanks_text: Your enquiry has reached us.
  your_enquiry: Your enquiry
  urgent: For urgent help, call {phone}.
  ask_on_whatsapp: Hello, I am writing about my enquiry {reference}.
  visit: Visit our website
  not_you: If you did not write to us, please ignore this mail.
  test_subject: Test mail from {name}
  test_text: If you can read this, enquiries from the website will reach you.
  test_push: If you can read this, enquiries from the website of {name} will reach you here too.
  digest_subject: "{n} more enquiry - {name}, {time} | {n} more enquiries - {name}, {time}"
  digest_title: "{n} more enquiry | {n} more enquiries"
  digest_text: So many enquiries came that these got no mail of their own. Those from senders who wrote least come first; any junk is likely to be at the end.
  digest_rest: The rest are in brief, without their messages. Whoever runs your website can show you any of them by its reference.
  digest_push: "{n} more enquiry is on its way to your inbox, in a digest. | {n} more enquiries are on their way to your inbox, in one digest."
  store_fault_subject: The website of {name} cannot take enquiries
  store_fault_text: "Guests who use the form may be asked to call or write instead. Please pass this on to whoever runs your website: {cause}"
  mail_outage_subject: Mail from the website of {name} is not going out
  push_outage_subject: Telegram messages from the website of {name} are not going out
  outage_text: "Enquiries are saved, and the website keeps trying. Please pass this on to whoever runs it: {cause}"
  blocked_subject: Enquiries to {name} are not reaching your inbox
  blocked_text: Brevo has stopped delivering to {address}, as it does after a tap on Unsubscribe or Report spam. Remove the address from Brevo's blocked transactional contacts, and ask whoever runs your website for the enquiries that you missed.
  source: Came from
  open: Open this enquiry
  reply_closing: Would you like us to hold a tent for you?
  reply_terms: "Our terms: {address}"
  flag_sold_out: The dates are sold out.
  flag_too_short: The stay is shorter than these dates need.
  flag_wrong_length: The stay is not as long as the package.
  flag_long_stay: The stay is too long for the website to price.
  flag_large_party: The party is too large for the website to price.
  flag_too_many_tents: The party needs or asks for more tents of this kind than you have.
  flag_too_few_adults: There are too few adults to have one in each tent.
  flag_missing_age: A child’s age is missing.
  flag_unreadable_ages: The children’s ages are not a plain list of years. Ask the guest.
  no_estimate: No estimate.
  no_dates: The guest did not give both dates.
  no_price_then: The website had no price for this stay when the guest wrote.
  reply_ask_ages: How many children are coming, and how old is each? Then we can tell you the price.
  copy_reply: This reply is too long for the Reply button. Copy it from here.
alerts:
  look_subject: Something on your website needs a look
  look_text: Your website is up, but this needs a look.
  held_subject: A change to your website is held back
  held_text: Your website is up and takes enquiries, but a change is held back. Until this is mended, later changes may be held back too.
  line_reads: "The line reads: {text}"
  more: There are {n} more. Whoever runs your server can list them with `camp check`.
  cannot_update: "Your changes cannot reach the site: {cause}. Pass this message on to whoever runs your server."
  prices_subject: Prices on your website have changed
  prices_text: These prices are now on your website. If one is not what you meant, change it again.
  was_now: was {was}, now {now}
  new: new
  removed: removed
  turned_away_subject: Your website has turned enquiries away
  turned_away_text: More than {n} enquiries came from one internet address in an hour, so the rest were asked to call or write instead. That is usually junk. If they were real guests, ask whoever runs your website to check its proxy settings.
  refused_subject: Please phone the guest of enquiry {reference}
  refused_text: Our mail to {guest} about enquiry {reference} was refused, so your reply by mail would not arrive either. Please phone them, if they gave a number.
  other_blocked_subject: Mail from your website is not reaching {address}
  other_blocked_text: Brevo has stopped delivering to {address}, which gets no sign-in codes, alerts or copies of enquiries. Remove the address from Brevo's blocked transactional contacts.
  certificate_subject: The website’s certificate ends on {date}
  certificate_text: "The security certificate of your website could not be renewed. From {date}, browsers will refuse to open the site. Please pass this on to whoever runs the server: {cause}"
  lost_subject: The stored enquiries of {name} are gone
  lost_text: The server has started without the database that it had before, and has begun a new one. New enquiries arrive as usual. Ask whoever runs your website to restore the earlier ones from a backup.
  week_subject: "{n} enquiry last week - {name} | {n} enquiries last week - {name}"
  week_worth: Their estimates come to {price}. Where no tent was chosen, the cheapest is counted.
  week_sources: Where they came from
  no_source: Direct or unknown
  week_booked: "Booked: {n}"
  week_waiting: Still waiting for your answer
  week_archive: Your changes to the website have not been in a downloaded archive for a month. Download one from the editor, and keep it somewhere safe.
  week_coming_subject: "{n} coming stay - {name} | {n} coming stays - {name}"
  week_coming: Coming stays. Keep this message, as a copy of your bookings.
  week_held: Held, not booked yet
  week_no_dates: No dates
