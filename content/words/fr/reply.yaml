# Model-translated, and in need of a native reader.
reply:
  caller_greeting: Bonjour {guest}, ici {name}. Merci de nous avoir contactés ({reference}).
  greeting: Bonjour {guest}, ici {name}.
  hello: Bonjour,
  page: "Tous les détails sont sur votre page\_: {address}"
  options: "Vous avez le choix\_:"
  cheapest: À partir de {amount}
  see_notes: Merci de lire la note sur ce prix, sur votre page.
  not_booked: Ce n’est pas encore une réservation.
  ask_dates: "Quels jours souhaitez-vous arriver et repartir\_?"
  check_dates: "Les dates que nous avons ne semblent pas justes. Quels jours souhaitez-vous arriver et repartir\_?"
  price_follows: Nous vous écrirons pour vous donner le prix.
  sorry: Nous sommes désolés de ne pas pouvoir vous proposer ce séjour.
  ask_other: "Souhaitez-vous que nous cherchions une autre solution\_?"
  reminder: "Pensez-vous toujours séjourner chez nous\_? Nous serions ravis de vous recevoir."
  advance: Nous gardons votre place. Merci de verser un acompte de {amount} au plus tard le {date}.
  booked_advance: Votre séjour est confirmé. Merci de verser un acompte de {amount} au plus tard le {date}.
  rest_of_advance: Nous avons bien reçu {paid}. Pour compléter l’acompte, merci de verser encore {amount} au plus tard le {date}.
  advance_reminder: "Petit rappel\_: il reste {amount} d’acompte à verser, au plus tard le {date}."
  pay_on_page: "Votre page indique comment payer\_: {address}"
  ask_how_to_pay: Répondez à ce message, et nous vous dirons comment payer.
  overdue: L’acompte attendu pour le {date} ne nous est pas parvenu en entier, et nous ne gardons donc plus votre place.
  advance_paid: Merci, nous avons bien reçu {amount}. Nous gardons votre place, et confirmerons bientôt votre séjour.
  confirmed: Votre séjour est confirmé.
  welcome: Nous nous réjouissons de vous accueillir.
  thanks: Merci d’avoir séjourné chez nous. Nous espérons vous revoir.
  review: "Accepteriez-vous d’écrire quelques mots sur votre séjour\_? {address}"
  closed: Merci d’avoir pensé à nous. Nous espérons vous accueillir une autre fois.
  questions: Pour toute question, répondez simplement à ce message.
  included: Compris
  paid: Déjà réglé
  due: Reste à régler
  overpaid: Trop-perçu
