reply:
  caller_greeting: Hello {guest}, this is {name}. Thank you for getting in touch ({reference}).
  greeting: Hello {guest}, this is {name}.
  hello: Hello,
  page: "Your own page has all the details: {address}"
  options: "You can choose from:"
  cheapest: From {amount}
  see_notes: Please read the note on this price on your page.
  not_booked: It is not a booking yet.
  ask_dates: On which days would you like to arrive and leave?
  check_dates: The dates that we have for you do not look right. On which days would you like to arrive and leave?
  price_follows: We will write to you with the price.
  sorry: We are sorry, but we cannot offer you this stay.
  ask_other: Shall we look for something else that suits you?
  reminder: Are you still thinking of staying with us? We would love to have you.
  advance: We are holding your stay. Please send an advance of {amount} by {date}.
  booked_advance: Your stay is confirmed. Please send an advance of {amount} by {date}.
  rest_of_advance: We have received {paid}. To complete the advance, please send another {amount} by {date}.
  advance_reminder: "A gentle reminder: {amount} of your advance is still to be paid, by {date}."
  pay_on_page: "Your own page shows how to pay: {address}"
  ask_how_to_pay: Reply to this message, and we will tell you how to pay.
  overdue: The advance that was due by {date} has not reached us in full, so we are no longer holding your stay.
  advance_paid: Thank you, we have received {amount}. We are holding your stay, and will confirm it soon.
  confirmed: Your stay is confirmed.
  welcome: We look forward to welcoming you.
  thanks: Thank you for staying with us. We hope to see you again.
  review: "Would you write a few words about your stay? {address}"
  closed: Thank you for thinking of us. We hope to welcome you another time.
  questions: If you have a question, just reply.
  included: Included
  paid: Paid
  due: Still to pay
  overpaid: Paid above the total
