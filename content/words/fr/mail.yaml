# Model-translated, and in need of a native reader. In double quotes, \_ is a space that does not break.
mail:
  notice_subject: Nouvelle demande - {name} - {guest}, {reference}
  notice_title: Nouvelle demande
  summary: Résumé
  reference: Référence
  received: Reçue le
  nights: Nuits
  not_given: Non précisé
  reply_hint: Répondez à cet e-mail pour écrire au client.
  reply_button_hint: Pour écrire au client, utilisez le bouton Répondre ci-dessus. Celui de votre messagerie risque de vous écrire à vous-même.
  reply: Répondre
  language: Langue
  guest_greeting: Bonjour {guest}, ici {name}. Merci pour votre demande ({reference}).
  flags: À vérifier
  flag_reversed_dates: Le départ ne suit pas l’arrivée.
  flag_past_date: Ces dates sont passées.
  flag_closed_dates: Ces dates tombent pendant une fermeture.
  flag_dotless_email: "L’adresse e-mail n’a pas de terminaison comme .com\_; les réponses risquent de ne pas arriver."
  flag_bad_phone: Le numéro de téléphone semble incomplet.
  flag_assumed_country: "Le client n’a pas donné d’indicatif\_: {number} est une supposition. S’il vit à l’étranger, ce numéro peut être celui d’un inconnu."
  flag_second_enquiry: Ce client a déjà écrit dans les dernières 24 heures. Sa première demande est {reference}.
  flag_corrected_address: Ce client a corrigé son adresse e-mail. Le message envoyé à {address} avait été refusé.
  flag_no_acknowledgement: Le client n’a pas reçu d’accusé de réception, car une limite quotidienne est atteinte.
  thanks_subject: "Merci d’avoir contacté {name}\_!"
  thanks_title: Merci pour votre message
  greeting: Bonjour {guest},
  thanks_text: Nous avons bien reçu votre demande.
  your_enquiry: Votre demande
  urgent: En cas d’urgence, appelez le {phone}.
  ask_on_whatsapp: Bonjour, je vous écris au sujet de ma demande {reference}.
  visit: Voir notre site
  not_you: Si vous ne nous avez pas écrit, veuillez ignorer cet e-mail.
  test_subject: E-mail d’essai de {name}
  test_text: Si vous lisez ceci, les demandes du site vous parviendront.
  test_push: Si vous lisez ceci, les demandes du site de {name} vous parviendront aussi ici.
  digest_subject: "{n} autre demande - {name}, {time} | {n} autres demandes - {name}, {time}"
  digest_title: "{n} autre demande | {n} autres demandes"
  digest_text: Les demandes ont été si nombreuses que celles-ci n’ont pas eu leur propre e-mail. Celles des expéditeurs qui ont le moins écrit viennent d’abord ; les indésirables sont sans doute à la fin.
  digest_rest: Les autres sont résumées, sans leur message. La personne qui gère votre site peut vous montrer chacune d’après sa référence.
  digest_push: "{n} autre demande arrive dans votre boîte, dans un récapitulatif. | {n} autres demandes arrivent dans votre boîte, dans un récapitulatif."
  store_fault_subject: Le site de {name} ne peut plus enregistrer de demandes
  store_fault_text: "Les clients qui utilisent le formulaire risquent d’être invités à appeler ou à écrire. Transmettez ceci à la personne qui gère votre site\_: {cause}"
  mail_outage_subject: Les e-mails du site de {name} ne partent pas
  push_outage_subject: Les messages Telegram du site de {name} ne partent pas
  outage_text: "Les demandes sont enregistrées, et le site continue d’essayer. Transmettez ceci à la personne qui le gère\_: {cause}"
  blocked_subject: Les demandes adressées à {name} n’arrivent pas dans votre boîte
  blocked_text: Brevo n’envoie plus rien à {address}, comme après un clic sur Se désabonner ou Signaler comme spam. Retirez l’adresse des contacts transactionnels bloqués de Brevo, et demandez les messages manqués à la personne qui gère votre site.
  source: Provenance
  open: Ouvrir cette demande
  reply_closing: Souhaitez-vous que nous vous réservions une tente ?
  reply_terms: "Nos conditions : {address}"
  flag_sold_out: Ces dates sont complètes.
  flag_too_short: Le séjour est trop court pour ces dates.
  flag_wrong_length: Le séjour n’a pas la durée du forfait.
  flag_long_stay: Le séjour est trop long pour que le site en donne le prix.
  flag_large_party: Le groupe est trop grand pour que le site en donne le prix.
  flag_too_many_tents: Il faut à ce groupe plus de tentes de ce type que vous n’en avez.
  flag_too_few_adults: Il n’y a pas assez d’adultes pour en avoir un par tente.
  flag_missing_age: Il manque l’âge d’un enfant.
  flag_unreadable_ages: Les âges des enfants ne sont pas une simple liste d’années. Demandez-les au client.
  no_estimate: Pas d’estimation.
  no_dates: Le client n’a pas donné les deux dates.
  no_price_then: Le site n’avait pas de prix pour ce séjour quand le client a écrit.
  reply_ask_ages: "Combien d’enfants viennent, et quel âge a chacun\_? Nous pourrons alors vous donner le prix."
  copy_reply: Cette réponse est trop longue pour le bouton Répondre. Copiez-la ici.
alerts:
  look_subject: Un point de votre site est à vérifier
  look_text: Votre site fonctionne, mais ceci est à vérifier.
  held_subject: Une modification de votre site est en attente
  held_text: Votre site fonctionne et reçoit les demandes, mais une modification est en attente. Tant que ce n’est pas corrigé, les suivantes peuvent l’être aussi.
  line_reads: "La ligne est : {text}"
  more: Il y en a {n} autres. La personne qui gère votre serveur peut les lister avec `camp check`.
  cannot_update: "Vos modifications n’arrivent pas sur le site : {cause}. Transmettez ce message à la personne qui gère votre serveur."
  prices_subject: Des prix ont changé sur votre site
  prices_text: Ces prix sont maintenant sur votre site. Si l’un d’eux est faux, modifiez-le de nouveau.
  was_now: avant {was}, maintenant {now}
  new: nouveau
  removed: supprimé
  turned_away_subject: Votre site a refusé des demandes
  turned_away_text: Plus de {n} demandes sont venues d’une même adresse internet en une heure ; les suivantes ont été invitées à appeler ou à écrire. Ce sont en général des indésirables. Sinon, demandez à la personne qui gère votre site de vérifier son proxy.
  refused_subject: Merci d’appeler l’auteur de la demande {reference}
  refused_text: Notre e-mail à {guest} au sujet de la demande {reference} a été refusé ; votre réponse n’arriverait donc pas non plus. Appelez cette personne si elle a laissé un numéro.
  other_blocked_subject: Les e-mails de votre site n’arrivent pas à {address}
  other_blocked_text: Brevo n’envoie plus rien à {address}, qui ne reçoit donc ni code de connexion, ni alerte, ni copie des demandes. Retirez l’adresse des contacts transactionnels bloqués de Brevo.
  certificate_subject: Le certificat du site expire le {date}
  certificate_text: "Le certificat de sécurité de votre site n’a pas pu être renouvelé. À partir du {date}, les navigateurs refuseront de l’ouvrir. Transmettez ceci à la personne qui gère le serveur : {cause}"
  lost_subject: Les demandes enregistrées de {name} ont disparu
  lost_text: Le serveur a démarré sans sa base de données et en a créé une nouvelle. Les nouvelles demandes arrivent normalement. Demandez à la personne qui gère votre site de restaurer les anciennes.
  week_subject: "{n} demande la semaine dernière - {name} | {n} demandes la semaine dernière - {name}"
  week_worth: Leurs estimations totalisent {price}. Sans tente choisie, la moins chère est comptée.
  week_sources: Leur provenance
  no_source: Directe ou inconnue
  week_booked: "Réservées : {n}"
  week_waiting: En attente de votre réponse
  week_archive: Vos modifications du site ne figurent dans aucune archive téléchargée depuis un mois. Téléchargez-en une depuis l’éditeur et gardez-la en lieu sûr.
  week_coming_subject: "{n} séjour à venir - {name} | {n} séjours à venir - {name}"
  week_coming: Séjours à venir. Gardez ce message, qui est une copie de vos réservations.
  week_held: Place gardée, pas encore réservée
  week_no_dates: Sans dates
