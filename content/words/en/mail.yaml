mail:
  notice_subject: New Contact Form Submission - {name}
  notice_title: New enquiry
  summary: Summary
  reference: Reference
  received: Received
  nights: Nights
  not_given: Not given
  reply_hint: Reply to this mail to answer the guest.
  reply: Reply
  flags: Please check
  flag_reversed_dates: Check-out is not after check-in.
  flag_past_date: The dates have already passed.
  flag_closed_dates: The dates fall in a closed period.
  flag_dotless_email: The email address has no ending such as .com, so replies may not arrive.
  flag_bad_phone: The phone number does not look complete.
  flag_no_acknowledgement: The guest got no acknowledgement, because a daily limit was reached.
  thanks_subject: Thank you for contacting {name}!
  thanks_title: Thank you for writing
  greeting: Dear {guest},
  thanks_text: Your enquiry has reached us.
  your_enquiry: Your enquiry
  urgent: For urgent help, call {phone}.
  visit: Visit our website
  not_you: If you did not write to us, please ignore this mail.
  test_subject: Test mail from {name}
  test_text: If you can read this, enquiries from the website will reach you.
  refused_email: Our mail to this address was refused. Please check it.
