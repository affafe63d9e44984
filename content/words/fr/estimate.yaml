# Model-translated, and in need of a native reader. In double quotes, \_ is a space that does not break.
estimate:
  title: Estimation
  note: Ceci est une estimation, pas une réservation.
  nights: "{n} nuit | {n} nuits"
  with_tax: dont {tax} de taxe (GST)
  not_included: Non compris
  too_long: Au-delà de {n} nuits, nous vous enverrons un tarif. Vous pouvez tout de même envoyer ce message.
  too_many_guests: "Une tente accueille {n} personne\_; il vous en faudra peut-être plusieurs. Vous pouvez tout de même envoyer ce message. | Une tente accueille {n} personnes\_; il vous en faudra peut-être plusieurs. Vous pouvez tout de même envoyer ce message."
  total: Total
  tents: "{n} tente | {n} tentes"
  children: "dont {n} enfant (âge : {ages}) | dont {n} enfants (âges : {ages})"
  adults: "{n} adulte | {n} adultes"
  children_aged: "{n} enfant (âge\_: {ages}) | {n} enfants (âges\_: {ages})"
  last_age: "{ages} et {last}"
  under_one: moins d’un an
  needs_ages: Choisissez l’âge de chaque enfant pour voir le prix. Vous pouvez tout de même envoyer ce message.
  adult_from: "Dès {n} an, un enfant paie comme un adulte. | Dès {n} ans, un enfant paie comme un adulte."
  tents_asked: "{n} tente demandée | {n} tentes demandées"
  more_tents: "Une tente accueille {n} personne\_; il vous faut donc {tents}. | Une tente accueille {n} personnes\_; il vous faut donc {tents}."
  tax: GST à {percent} %
  free_child: Enfants logés gratuitement
  unpriced: Les enfants ne sont pas comptés ici. Nous vous confirmerons leur tarif.
  sold_out: "Complet : {dates}."
  too_short: À ces dates, le séjour est d’au moins {n} nuit. | À ces dates, le séjour est d’au moins {n} nuits.
  too_many_people: Au-delà de {n} personnes, nous vous enverrons un tarif.
  too_few_adults: Il faut un adulte par tente. | Votre groupe occuperait {n} tentes, et il faut un adulte dans chacune.
  too_many_tents: Nous n’avons que {n} tente de ce type. Nous pouvons vous proposer une solution. | Nous n’avons que {n} tentes de ce type. Nous pouvons vous proposer une solution.
  wrong_length: Ce forfait est prévu pour exactement {n} nuit. | Ce forfait est prévu pour exactement {n} nuits.
  tent_gone: Nous ne proposons plus ce type de tente.
  other_dates: Les dates possibles les plus proches
  other_tents: D’autres tentes à ces dates
