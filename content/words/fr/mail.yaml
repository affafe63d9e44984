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
  digest_text: "Les demandes ont été si nombreuses que celles-ci n’ont eu ni e-mail propre ni accusé de réception. Les expéditeurs qui ont le moins écrit viennent en premier\_; les indésirables sont sans doute à la fin."
  digest_rest: Les autres sont résumées, sans leur message. La personne qui gère votre site peut vous montrer chacune d’après sa référence.
  digest_push: "{n} autre demande arrive dans votre boîte, dans un récapitulatif. | {n} autres demandes arrivent dans votre boîte, dans un récapitulatif."
  store_fault_subject: Le site de {name} ne peut plus enregistrer de demandes
  store_fault_text: "Les clients qui utilisent le formulaire risquent d’être invités à appeler ou à écrire. Transmettez ceci à la personne qui gère votre site\_: {cause}"
  mail_outage_subject: Les e-mails du site de {name} ne partent pas
  push_outage_subject: Les messages Telegram du site de {name} ne partent pas
  outage_text: "Les demandes sont enregistrées, et le site continue d’essayer. Transmettez ceci à la personne qui le gère\_: {cause}"
  blocked_subject: Les demandes adressées à {name} n’arrivent pas dans votre boîte
  blocked_text: Brevo n’envoie plus rien à {address}, comme après un clic sur Se désabonner ou Signaler comme spam. Retirez l’adresse des contacts transactionnels bloqués de Brevo, et demandez les messages manqués à la personne qui gère votre site.
