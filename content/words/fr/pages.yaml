# Model-translated, and in need of a native reader. In double quotes, \_ is a space that does not break.
menu:
  home: Accueil
  tents: Nos tentes
  about: Le camp
  about_in_footer: À propos
  gallery: Galerie
  contact: Contact
  privacy: Politique de confidentialité
  toggle: Menu
  main: Principal
  skip: Aller au contenu
  quick_contact: Contact rapide
  rates: Tarifs
  more: Plus
buttons:
  book_now: Réserver
  contact_us: Nous contacter
  plan_visit: Préparer votre séjour
  enquire: Se renseigner
  use_form: Utiliser le formulaire
  whatsapp: WhatsApp
  whatsapp_us: Écrire sur WhatsApp
  whatsapp_chat: Discussion WhatsApp
  whatsapp_greeting: Bonjour {short_name}, je souhaite me renseigner sur un séjour.
  call: Appeler
  call_number: Appeler le {phone}
  call_now: Appeler maintenant
  send_email: Envoyer un e-mail
  view_map: Voir sur la carte
  return_home: Retour à l’accueil
  directions: Voir l’itinéraire
  read_more: En savoir plus
  see_tent: Voir cette tente
  see_cost: Voir le prix
  continue: Demander ces dates
  see_rates: Voir tous les tarifs
headings:
  quick_links: Liens utiles
  services: Nos services
  contact_info: Coordonnées
  copyright: © {year} {name}. Tous droits réservés.
  location: Notre adresse
  call_us: Par téléphone
  email_us: Par e-mail
  rating: Noté {n} sur 5
  updated: Dernière mise à jour
  effective: Date d’effet
  version: Version
  on_this_page: Sur cette page
  error: "Une erreur inattendue s’est produite\_!"
  error_text: L’erreur vient de nous. Réessayez dans un instant, ou appelez le {phone}.
  notices: Avis
  languages: Langue
  pages: À découvrir aussi
  out_of: sur {n}
  reviews: "{n} avis"
tents:
  tent: Tente
  sleeps: Capacité
  one_guest: 1 personne
  guests: "{n} personnes"
  size: Surface
  square_feet: "{n}\_pi²"
  square_metres: "{n}\_m²"
  size_unknown: Sur demande
  per_night: Par nuit
  package: Forfait
  features: Atouts
  amenities: Prestations
  check_in: Arrivée
  check_out: Départ
  season: Saison
  all_year: Toute l’année
  other_dates: Toutes les autres dates
  dates: du {from} au {to}
  closed: Fermé
  photos: Photos
  other_tents: Nos autres tentes
  your_dates: "Quand souhaitez-vous venir\_?"
  extras: Suppléments
  free: Gratuit
  per: par {unit}
  usually: Habituellement {price}
  plus_tax: "+ {percent}\_% de taxe (GST)"
  other_dates_until: Toutes les autres dates jusqu’au {date}
  from_date: À partir du {date}
  until: Jusqu’au {date}
  closed_now: Le camp est actuellement fermé.
  reopens: Le camp est actuellement fermé et rouvrira le {date}.
formats:
  price: "{n}\_₹"
  date: "{day} {month} {year}"
  yearly: "{day} {month}"
  long_date: "{day} {month} {year}"
  weekday: "{weekday} {date}"
  time: "{hour24}\_h\_{minute}"
  full_stop: "."
  first_day: 1er
  morning: du matin
  afternoon: de l’après-midi
  evening: du soir
  night: du soir
  january: janvier
  february: février
  march: mars
  april: avril
  may: mai
  june: juin
  july: juillet
  august: août
  september: septembre
  october: octobre
  november: novembre
  december: décembre
  monday: lundi
  tuesday: mardi
  wednesday: mercredi
  thursday: jeudi
  friday: vendredi
  saturday: samedi
  sunday: dimanche
rates:
  description: "Tous les tarifs de {name} : tentes, saisons, enfants et suppléments."
  as_of: Au {date}
  for_guests: pour {n} personne | pour {n} personnes
  sharing: par personne, en tente partagée
  at_most: "{n} au plus"
  min_nights: Au moins {n} nuit | Au moins {n} nuits
  offers: Offres pour les longs séjours
  for_nights: "{n} nuit ou plus | {n} nuits ou plus"
  offers_note: Une offre s’applique lorsqu’elle est plus avantageuse, sauf les nuits soumises à une durée minimale.
  party: Adultes et enfants
  single: Personne seule
  of_two: "{percent} % du prix pour deux"
  extra_adult: Adulte supplémentaire
  child_up_to: Enfant jusqu’à {n} an | Enfant jusqu’à {n} ans
  older: Au-delà de {n} ans, un enfant compte comme un adulte.
  compulsory: Obligatoire
  for_child: "{price} par enfant"
  sold_out: Complet
  all_tents: Toutes les tentes
  tax: GST
  tax_up_to: Jusqu’à {price}
  tax_above: Au-delà
  tax_on_all: Sur tous les tarifs
  tax_note: La taxe s’ajoute, selon le coût total d’une tente pour une nuit.
  packages: Forfaits
  packages_note: Le prix d’un forfait se répartit également entre ses nuits. Si vos nuits ont ici des prix différents, vous en payez la moyenne.
  unavailable: Non disponible
  percent_off_note: Un pourcentage se déduit du tarif avant toute autre offre et avant la taxe. Les offres ne se cumulent pas.
  for_package: pour {n} nuit | pour {n} nuits
  price_until: À ce prix jusqu’au {date}
  plus_extra: "Supplément obligatoire\_: {name}"
  instead_of: Au lieu de {price}
  percent_off: "{percent}\_% de réduction"
  percent_off_price: "{percent}\_% de réduction sur {price}"
  offer: Offre
  not_packages: Hors forfaits
  announcement: "{name}\_: {saving}"
  off_a_night: "{price} de réduction par nuit"
  off_a_package: "{price} de réduction par forfait"
  up_to: jusqu’à {price}
  only_tents: Uniquement pour {tents}
  not_for: Sauf pour {tents}
  not_on: "Nuits exclues\_: {nights}"
  not_on_for: "Nuits exclues pour {tents}\_: {nights}"
units:
  guest: personne
  person: personne
  adult: adulte
  child: enfant
  couple: couple
  tent: tente
  night: nuit
  day: jour
  stay: séjour
  hour: heure
  ride: balade
  trip: trajet
  vehicle: véhicule
privacy:
  title: Où va votre demande
  kept: Elle est conservée sur notre serveur
  days: pendant {n} jour | pendant {n} jours
  until_erased: jusqu’à ce que nous l’effacions, ou que vous le demandiez
  services: "Ces services la reçoivent :"
  host: L’hébergeur de ce site
  mail: Le service qui achemine nos e-mails
  brevo: Brevo, qui achemine nos e-mails. Il compte leurs ouvertures et fait passer leurs liens par ses serveurs.
  telegram: Telegram, qui la transmet à notre téléphone
  records: "Nous conservons aussi :"
  by_phone: Ce que vous nous dites par téléphone, sur WhatsApp ou en personne, et nos propres notes
  agreed_stay: Le séjour convenu avec vous, avec ses dates, ses participants, ses tentes et son prix, et chaque modification
  payments: L’acompte demandé, ainsi que le montant et la date de chaque paiement ou remboursement. Ce site n’encaisse aucun paiement et ne demande jamais votre carte ni votre compte.
  kept_after_stay: Si vous réservez, ce délai court à partir de la fin de votre séjour.
  own_page: Nous pouvons vous envoyer le lien d’une page personnelle. Toute personne qui a ce lien voit votre nom, votre séjour, son prix et ce qui est réglé, mais ni votre téléphone, ni votre e-mail, ni votre message. Cette page disparaît {after_stay} jours après le départ, ou {after_change} jours après sa dernière modification si elle n’a pas de dates, et aussitôt si nous effaçons votre demande.
