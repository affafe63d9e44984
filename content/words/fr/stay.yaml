# Model-translated, and in need of a native reader. In double quotes, \_ is a space that does not break.
stay_page:
  title: Votre séjour
  description: Une page personnelle de {name}.
  for: Pour {guest}
  no_price_title: Merci de votre demande
  no_price_text: Nous avons bien reçu votre demande et vous indiquerons le prix. Ce n’est pas encore une réservation.
  quote_title: Le séjour que nous vous proposons
  quote_text: Ceci est un devis, pas une réservation. Dites-nous s’il vous convient, et nous nous occupons de la suite.
  unavailable_title: Ce séjour n’est pas disponible
  unavailable_text: Nous en sommes désolés. Écrivez-nous, et nous chercherons d’autres dates ou une autre tente.
  advance_title: Nous retenons votre séjour
  advance_text: Pour le garder, merci de verser un acompte de {price} au plus tard le {date}.
  rest_of_advance_text: Merci de verser les {price} restants de l’acompte au plus tard le {date}.
  overdue_title: Le délai de l’acompte est passé
  overdue_text: Nous avons retenu ce séjour jusqu’au {date}. Si vous souhaitez toujours venir, contactez-nous avant de payer. Si vous avez déjà payé, dites-le-nous.
  advance_paid_title: Nous avons reçu votre acompte
  advance_paid_text: Merci. Nous retenons votre séjour et le confirmerons sous peu.
  confirmed_title: Votre séjour est confirmé
  confirmed_text: Nous nous réjouissons de vous accueillir.
  confirmed_advance_text: Merci de verser un acompte de {price} au plus tard le {date}.
  departed_title: Merci de votre séjour
  departed_text: Nous espérons vous accueillir à nouveau.
  closed_title: Cette demande est close
  closed_text: Aucun séjour n’est retenu pour vous. N’hésitez pas à nous écrire à nouveau.
  failure_title: Cette page est indisponible pour le moment
  failure_text: Rien n’a changé pour votre séjour. Réessayez dans quelques minutes, ou appelez le {phone}.
  check_in_from: à partir de {time}
  check_out_by: avant {time}
  tents: Votre hébergement
  options: Les tentes au choix
  on_top: En plus de chacun de ces prix
  price: Le prix
  included: Ce qui est compris
  as_quoted: Prix du devis
  payments: Vos paiements
  paid: Déjà réglé
  balance: Reste à régler
  overpaid: Réglé en plus du total
  how_to_pay: Comment payer
  last_day: Dernier jour pour payer
  upi_id: Identifiant UPI
  amount: Montant en roupies
  copy_hint: Appuyez sur l’identifiant ou le montant pour le copier dans votre application UPI.
  qr_code: Code QR pour un paiement UPI
  qr_hint: Scannez-le avec une application UPI. Sur ce téléphone, enregistrez-le, puis ouvrez-le depuis le scanner de l’application.
  save_qr_code: Enregistrer le code QR
  bank_details: Coordonnées de paiement
  ask_how_to_pay: Demandez-nous comment payer.
  mention_reference: Merci d’indiquer la référence {reference} avec votre paiement. Il apparaîtra ici dès que nous l’aurons enregistré.
  directions: Pour nous trouver
  ask_location: Avant de prendre la route, demandez-nous l’emplacement exact.
  calendar: Ajouter à l’agenda
  review: Laisser un avis
  terms: Conditions de réservation
  reply_title: Parlons-en
  reply_text: Posez-nous vos questions, ou dites-nous ce que vous souhaitez changer.
  chat: Bonjour {short_name}, je vous écris au sujet de {reference}.
  chat_other_dates: "Pourrions-nous plutôt venir à ces dates\_? {dates}"
  chat_other_tent: "Pourrions-nous plutôt avoir cette tente\_? {tent}"
  mail_subject: Au sujet de {reference}
