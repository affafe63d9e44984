# Model-translated, and in need of a native reader. In double quotes, \_ is a space that does not break.
carousel:
  name: Le camp
  role: carrousel
  slide_role: diapositive
  slide: Diapositive {i} sur {n}
  go_to: Aller à la diapositive {i}
  previous: Diapositive précédente
  next: Diapositive suivante
  pause: Suspendre le défilement
  play: Reprendre le défilement
gallery:
  load_more: Afficher plus de photos ({n} sur {remaining} restantes)
  loading: Chargement…
  load_failed: Les photos suivantes ne sont pas arrivées. Veuillez réessayer.
  showing: "Photos affichées\_: {shown} sur {total}"
  all_loaded: "Les {total} photos sont affichées\_!"
  empty: Il n’y a pas encore de photos.
  caption: Photo {i} sur {n} - {file}
  image_not_found: Photo introuvable
  photo_gone: La photo de ce lien n’est plus dans la galerie.
  hover_hint: Survolez pour un aperçu
  click_hint: Cliquez pour ouvrir
  tap_hint: Touchez pour ouvrir
  muted_note: La vidéo démarre sans le son. Touchez l’icône du volume pour l’activer.
  playback_error: Erreur de lecture
  playback_error_text: Vidéo introuvable ou non prise en charge
  connection_lost: La connexion est coupée. La vidéo reprendra à son retour.
  sound: Son
  albums: Albums
  all: Tout
lightbox:
  close: Fermer
  previous: Photo précédente
  next: Photo suivante
  zoom: Zoom
  slideshow: Diaporama
  fullscreen: Plein écran
  thumbnails: Vignettes
  go_to: Aller à la photo {i}
  position: Photo {i} sur {n}
  image_error: Cette photo n’a pas pu être chargée. Veuillez réessayer plus tard.
  error: Un problème est survenu. Veuillez réessayer plus tard.
  element_not_found: Élément introuvable
  ajax_error: La page n’a pas pu être chargée
  offline: Aucune connexion. Réessayez une fois de retour en ligne.
form:
  name: Nom
  email: E-mail
  phone: Téléphone
  phone_note: Avec l’indicatif du pays, par exemple +33 ou +91.
  checkin: Arrivée
  checkout: Départ
  guests: Personnes
  adults: Adultes
  child_count: Enfants
  child: Enfant {n}
  choose_age: Choisir
  tent: Tente
  any_tent: Sans préférence
  message: Message
  reference: Référence
  required: (obligatoire)
  trap: Laissez ce champ vide
  send: Envoyer le message
  whatsapp: Ou écrire sur WhatsApp
  privacy: Ces informations ne servent qu’à vous répondre. Voir notre
  demo: Ce site est une démonstration. Personne ne recevra votre message.
  sending: Envoi en cours…
  sent: "Votre message a bien été envoyé\_!"
  failed: Le message n’a pas pu être envoyé.
  sent_title: "Message envoyé\_!"
  sent_text: Merci pour votre demande. Nous vous répondrons au plus vite.
  failed_title: Erreur
  failed_text: Le message n’a pas pu être envoyé. Veuillez réessayer plus tard.
  dismiss: Fermer
  more: "Plusieurs tentes\_?"
  children: Âge des enfants
  children_note: à l’arrivée
  tents: Nombre de tentes
  tents_note: Laissez vide pour le moins possible.
  about: Objet
  chat_cut: (La suite de mon message ne tient pas ici.)
form_errors:
  required: Veuillez remplir ce champ.
  too_long: Veuillez vous limiter à {limit} caractères.
  bad_email: Saisissez une adresse comme nom@example.com.
  refused_email: "Notre e-mail à cette adresse a été refusé. Est-elle bien écrite\_?"
  bad_date: Saisissez une date comme 2030-01-15.
  bad_guests: Saisissez un nombre entier, 1 ou plus.
  bad_children: Ce texte ne nous donne pas l’âge des enfants. Choisissez le nombre d’enfants, puis l’âge de chacun. Vous pouvez tout de même envoyer ce message.
form_hints:
  reversed_dates: Le départ ne suit pas l’arrivée. Vous pouvez tout de même envoyer ce message.
  past_date: Cette date est passée. Vous pouvez tout de même envoyer ce message.
  closed_dates: Nous sommes fermés du {from} au {to}. Vous pouvez tout de même envoyer ce message.
  dotless_email: "Cette adresse n’a pas de terminaison comme .com. Est-elle complète\_?"
  closed_day: Nous sommes fermés le {date}. Vous pouvez tout de même envoyer ce message.
  bad_phone: Ce numéro ne semble pas joignable. Est-il complet ? Vous pouvez tout de même envoyer ce message.
  missing_age: Choisissez l’âge de chaque enfant. Vous pouvez tout de même envoyer ce message.
form_outcomes:
  sent: Votre référence est {reference}.
  closed_dates: Veuillez noter que nous sommes fermés du {from} au {to}, ce qui comprend des dates que vous avez demandées. Dites-nous si d’autres dates vous conviendraient.
  saved: "Votre demande est enregistrée sous {reference} : inutile de la renvoyer. Elle est encore en route vers le camp. Pour une réponse plus rapide, contactez-nous ici."
  bad_address: Le camp a votre demande, {reference}, mais notre e-mail a été refusé. Corrigez votre adresse et renvoyez le formulaire.
  not_stored: Nous n’avons pas pu enregistrer votre demande. Réessayez, ou contactez-nous ici.
  unreachable: "Le site du camp est injoignable. Votre texte est conservé\_: vérifiez votre connexion et renvoyez-le, ou contactez-nous ici."
  edited_since: Ce que vous avez saisi après l’envoi n’en faisait pas partie. Ce texte est toujours dans le formulaire, et un nouvel envoi l’ajoutera.
  invalid: Veuillez vérifier les champs signalés.
  expired: "Ce formulaire avait expiré. Votre texte est conservé\_: veuillez l’envoyer de nouveau."
  no_cookies: Ce formulaire a besoin d’un cookie, que votre navigateur bloque. Autorisez les cookies pour ce site, ou contactez-nous ici.
  cross_site: Ce message venait d’un autre site et n’a pas été envoyé. Vérifiez-le, puis envoyez-le de nouveau.
  too_large: "Ce message est trop long (plus de 64\_ko). Veuillez le raccourcir."
  too_many: Trop de demandes sont venues de votre réseau depuis une heure. Réessayez plus tard, ou appelez le {phone}.
  trapped: Votre navigateur a rempli un champ masqué. Veuillez envoyer de nouveau.
  closed_day: Nous sommes fermés le {date}, qui fait partie de vos dates. Dites-nous si d’autres vous conviendraient.
