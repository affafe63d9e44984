stay_page:
  title: Your stay
  description: A personal page from {name}.
  for: For {guest}
  no_price_title: Thank you for asking
  no_price_text: We have your enquiry, and will tell you the price. It is not a booking yet.
  quote_title: Your stay, as we propose it
  quote_text: This is a quote, and not a booking. Tell us if it suits you, and we will take it from there.
  unavailable_title: This stay is not available
  unavailable_text: We are sorry. Write to us, and we will look for other dates or another tent.
  advance_title: We are holding your stay
  advance_text: To keep it, please pay an advance of {price} by {date}.
  rest_of_advance_text: Please pay the remaining {price} of the advance by {date}.
  overdue_title: The day for the advance has passed
  overdue_text: We held this stay until {date}. If you would still like to come, please ask us before you pay. If you have paid, please tell us.
  advance_paid_title: We have your advance
  advance_paid_text: Thank you. We are holding your stay, and will confirm it shortly.
  confirmed_title: Your stay is confirmed
  confirmed_text: We look forward to welcoming you.
  confirmed_advance_text: Please pay an advance of {price} by {date}.
  departed_title: Thank you for staying with us
  departed_text: We hope to welcome you again.
  closed_title: This enquiry is closed
  closed_text: No stay is held for you. You are welcome to ask us again at any time.
  failure_title: We cannot show this page just now
  failure_text: Nothing about your stay has changed. Please try again in a few minutes, or call {phone}.
  check_in_from: from {time}
  check_out_by: by {time}
  tents: Where you stay
  options: Tents to choose from
  on_top: Added to each of these prices
  price: The price
  included: What is included
  as_quoted: Price as quoted
  payments: Your payments
  paid: Paid
  balance: Still to pay
  overpaid: Paid above the total
  how_to_pay: How to pay
  last_day: Last day to pay
  upi_id: UPI ID
  amount: Amount in rupees
  copy_hint: Tap or hold the ID or the amount to copy it into your UPI app.
  qr_code: QR code for a UPI payment
  qr_hint: Scan it with any UPI app. On this phone, save it and open it from the app’s scanner.
  save_qr_code: Save the QR code
  bank_details: Payment details
  ask_how_to_pay: Please ask us how to pay.
  mention_reference: Please give the reference {reference} with your payment. It will show here once we have recorded it.
  directions: Finding us
  ask_location: Before you set out, ask us for the exact location.
  calendar: Add to calendar
  review: Write a review
  terms: Booking terms
  reply_title: Talk to us
  reply_text: Ask us anything, or tell us what you would like to change.
  chat: Hello {short_name}, I am writing about {reference}.
  chat_other_dates: Could we come on these dates instead? {dates}
  chat_other_tent: Could we have this tent instead? {tent}
  mail_subject: About {reference}
