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
estimate:
  title: Estimation
  note: Cette estimation vaut pour une tente. Ce n’est pas une réservation.
  nights: "{n} nuit | {n} nuits"
  with_tax: dont {tax} de taxe (GST)
  not_included: Non compris
  too_long: Au-delà de {n} nuits, nous vous enverrons un tarif. Vous pouvez tout de même envoyer ce message.
  too_many_guests: "Une tente accueille {n} personne\_; il vous en faudra peut-être plusieurs. Vous pouvez tout de même envoyer ce message. | Une tente accueille {n} personnes\_; il vous en faudra peut-être plusieurs. Vous pouvez tout de même envoyer ce message."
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
