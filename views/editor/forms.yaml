# This file lists the editor's forms and labels, in English. Their translations are in internal/text/phrases.

# Each section is a group of forms on the first screen. Its icon is the name of an icon from the Lucide set.
# With "screen: more" it is behind More instead, and with "screen: path" only the steps of "Make it yours" open its forms.
# A form edits the keys of site.yaml that are listed under "keys".
# Its Preview button opens its "page", or the home page if it names none.
# With "offers: true", a form shows only those seasons that are offers with a per cent off. Its labels and folds are
# listed under "offers" in place of "rates.seasons".
sections:
  # This section comes first, because a problem links to the last form that has its key.
  - label: Make it yours
    screen: path
    forms:
      - {
          name: your-contacts,
          label: Your name and contacts,
          keys: [camp.name, camp.short_name, camp.tagline, camp.phones, camp.email, camp.address, camp.map],
          page: /contact,
        }
      - { name: your-facts, label: Facts and times, keys: [facts, camp.check_in, camp.check_out, reply_promise] }
      - { name: your-numbers, label: Your camp in numbers, keys: [home.stats, about.figures] }
      - {
          name: your-prices,
          label: Other prices,
          keys: [rates.extra_adult, rates.children, rates.tax_note],
          page: /rates,
        }
      - { name: your-team, label: Team, keys: [about.team], page: /about }
  - label: Prices and seasons
    icon: indian-rupee
    forms:
      - { name: prices, label: Tent prices, keys: [tents.price], page: /rates }
      - { name: sold-out, label: Sold-out nights, keys: [rates.sold_out], page: /rates }
      - { name: offers, label: Offers, keys: [rates.seasons], offers: true, page: /rates }
      - { name: seasons, label: Seasons, keys: [rates.seasons, rates.weekend], page: /rates }
      - {
          name: party,
          label: Children and extra adults,
          keys: [rates.per, rates.single_percent, rates.extra_adult, rates.children],
          page: /rates,
        }
      - { name: extras, label: Extras, keys: [rates.extras], page: /rates }
      - { name: closed, label: Closed days, keys: [rates.closed], page: /rates }
      - { name: tax, label: Tax and estimate, keys: [rates.tax, rates.tax_note, rates.estimate], page: /rates }
  - label: Tents and notices
    icon: tent
    forms:
      - { name: tents, label: Tents, keys: [tents], page: /tent-facilities }
      - { name: notices, label: Notices, keys: [notices] }
  - label: Photos and clips
    icon: images
    forms:
      - { name: albums, label: Albums, keys: [gallery.albums], page: /gallery }
      - { name: captions, label: All captions, keys: [captions, focus], page: /gallery }
  - label: Contact details
    icon: phone
    forms:
      - {
          name: phones,
          label: Phones and email,
          keys: [camp.phones, camp.whatsapp, camp.email, camp.copies_to, reply_promise],
          page: /contact,
        }
      - { name: address, label: Address and map, keys: [camp.address, camp.map, camp.coordinates], page: /contact }
      - { name: times, label: Check-in and check-out, keys: [camp.check_in, camp.check_out], page: /tent-facilities }
      - { name: name, label: Name and logo, keys: [camp.name, camp.short_name, camp.tagline, camp.logo] }
      - {
          name: legal,
          label: Registration and payment,
          keys: [camp.legal_name, camp.registration, camp.payment_note],
          page: /contact,
        }
      - { name: advance, label: Advance and how to pay, keys: [rates.advance_percent, camp.upi, camp.bank_details] }
      - { name: elsewhere, label: Social and booking sites, keys: [camp.social, platforms] }
      - { name: ratings, label: Ratings, keys: [ratings, camp.review_url] }
      - {
          name: reply,
          label: Your reply to a guest,
          keys:
            [
              words.mail.guest_greeting,
              words.mail.reply_terms,
              words.mail.reply_closing,
              words.mail.reply_ask_ages,
              words.reply,
            ],
        }
  - label: Each page's texts
    icon: pen-line
    forms:
      - { name: slides, label: "Home: slides", keys: [home.slides] }
      - { name: welcome, label: "Home: welcome", keys: [home.title, home.description, home.welcome, home.stats] }
      - { name: features, label: "Home: why choose us", keys: [home.features] }
      - { name: booking, label: "Home: rates and booking", keys: [home.rates, home.pages, home.booking, home.closing] }
      - { name: reviews, label: "Home: guest book", keys: [home.testimonials] }
      - { name: questions, label: "Home: questions", keys: [home.faq] }
      - { name: tent-facilities, label: Tent Facilities, keys: [tent_facilities], page: /tent-facilities }
      - { name: about, label: About Us, keys: [about], page: /about }
      - { name: gallery, label: Gallery, keys: [gallery], page: /gallery }
      - { name: contact, label: Contact Us, keys: [contact], page: /contact }
      - { name: privacy, label: Privacy Policy, keys: [privacy], page: /privacy-policy }
      - { name: footer, label: Footer and missing page, keys: [footer, not_found] }
      - { name: facts, label: Facts, keys: [facts] }
  - label: Small words
    icon: whole-word
    screen: more
    forms:
      - { name: menu-words, label: Menus and buttons, keys: [words.menu, words.buttons, words.headings, words.privacy] }
      - {
          name: rate-words,
          label: Words for rates,
          keys: [words.tents, words.estimate, words.rates, words.units],
          page: /rates,
        }
      - {
          name: form-words,
          label: Words of the form,
          keys: [words.form, words.form_errors, words.form_hints, words.form_outcomes],
          page: /contact,
        }
      - {
          name: photo-words,
          label: Words around photos,
          keys: [words.carousel, words.gallery, words.lightbox],
          page: /gallery,
        }
      - { name: stay-words, label: Words of a guest’s own page, keys: [words.stay_page] }
      - { name: mail-words, label: Words of the mails, keys: [words.mail, words.alerts] }
      - { name: formats, label: Dates and numbers, keys: [words.formats], page: /rates }
  - label: Settings
    icon: settings-2
    screen: more
    forms:
      - { name: colours, label: Colours, keys: [colours] }
      - { name: languages, label: Languages, keys: [languages, camp.language] }
      - { name: region, label: Time zone and country, keys: [camp.time_zone, camp.phone_country] }
      - { name: moving, label: Old addresses and Google, keys: [redirects, verify] }
      - { name: confirmed, label: What you said is true, keys: [true_of_my_camp] }

choices:
  header: Top menu and footer
  footer: Footer only
  none: Not listed
  left: Left
  right: Right
  tent: Per tent
  guest: Per guest
  Monday: Monday
  Tuesday: Tuesday
  Wednesday: Wednesday
  Thursday: Thursday
  Friday: Friday
  Saturday: Saturday
  Sunday: Sunday

# The dialog for choosing an icon offers these. The owner can also type the name of any other Lucide icon.
icons: >-
  tent tent-tree bed-double bath shower-head droplets heater air-vent fan plug wifi utensils coffee soup salad wine cup-soda cake
  flame flame-kindling drum drama guitar sparkles star moon-star sun sunrise sunset telescope binoculars camera mountain
  tree-palm leaf sprout paw-print footprints motorbike car car-front bus plane train-front map map-pin compass route luggage
  clock calendar-check shield-check heart hand-heart users baby person-wheelchair concierge-bell gift crown gem parking-meter phone

# These fields are folded away while they are empty, which keeps a form short on a phone. Each entry names the field's
# fold, whose label is among the fields below, after "folds.".
folds:
  rates.weekend: weekend
  rates.seasons.weekend_prices: weekend_prices
  rates.seasons.days: limits
  rates.seasons.min_nights: limits
  rates.seasons.for_nights: offer
  rates.seasons.percent_off: offer
  rates.seasons.tents: offer
  rates.seasons.announce: offer
  offers.days: days
  tents.nights: package
  tents.uses: package

# Each entry labels a field. It is a list that begins with the label and the hint. Two more things may follow:
#   - the word "long", if the text needs a box of several lines;
#   - for a list, what one item is called.
# A field takes the entry for the longest ending of its path. For home.hero.title, the editor looks for that whole path,
# then for hero.title, and then for title. The two fields of an entry in a map have the names "key" and "value".
fields:
  # These keys are found in many places.
  label: [Small heading, A word or two above the heading.]
  title: [Heading, In large letters.]
  subtitle: [Second line, Under the heading.]
  text: [Text, "", long]
  description: [Summary, A sentence for Google and for links shared on WhatsApp., long]
  image: [Picture, ""]
  button: [Button, The words on the button.]
  link: [Link, "Choose a page, or paste a whole address."]
  url: [Address, Paste the address of your own page there.]
  icon: [Icon, ""]
  from: [First day, ""]
  to: [Last day, This day is included.]
  closing: [Last section, Just above the footer.]
  items.description: [Text, A sentence or two., long]

  rates: [Rates, Prices that depend on the day.]
  rates.seasons: [Seasons, "Other prices between two days. Where seasons overlap, the shorter one counts.", season]
  seasons.name: [Name, Like Christmas and New Year.]
  seasons.prices: [Prices, Rupees a night. A tent with an empty box keeps its usual price.]
  prices.value: [Price, ""]
  seasons.days: [Days of the week, Tick none for every day.]
  seasons.min_nights: [Shortest stay, In nights.]
  seasons.for_nights: [Offer for longer stays, The prices hold only for a stay of at least this many nights.]
  folds.weekend: [Which nights are the weekend, ""]
  folds.weekend_prices: [Other prices at the weekend, ""]
  folds.limits: [Weekdays and shortest stay, ""]
  folds.offer: [Make it an offer, ""]
  folds.days: [Only on some days of the week, ""]
  folds.package: [Make it a package, ""]
  rates.weekend:
    [Weekend nights, Every season's weekend prices are for these nights. Tick none for Friday and Saturday.]
  seasons.weekend_prices:
    [
      Weekend prices,
      "For Friday and Saturday nights, unless you choose other nights under the seasons. With an empty box, the price above holds.",
    ]
  weekend_prices.value: [Price, ""]
  seasons.percent_off: [Per cent off, "In place of prices, like 20. Extra guests and extras get no discount."]
  seasons.tents: [Tents with the discount, "Tick none for all tents, but no package."]
  seasons.announce:
    [
      Announce it on every page,
      From now until its last day. A yearly offer is announced from 60 days before its first day.,
    ]
  offers:
    [
      Offers,
      "A per cent off between two days. The prices, the estimate and the announcement all follow it. Offers with prices of their own are under Seasons.",
      offer,
    ]
  offers.name: [Name, Like Holi offer.]
  offers.percent_off: [Per cent off, Like 20. Extra guests and extras get no discount.]
  offers.for_nights: [For stays of at least, In nights. Leave it empty for every stay.]
  rates.sold_out:
    [
      Sold-out nights,
      "Guests who ask for these nights are told so, are shown other dates, and can still write.",
      nights,
    ]
  sold_out.from: [First night, ""]
  sold_out.to: [Last night, "For one night, choose the same day."]
  sold_out.tents: [Tents, Tick none if all are taken.]
  rates.per: [Prices are, "If you choose nothing, per tent."]
  rates.single_percent: [One guest alone, "Per cent of the price for two, like 75. Leave it empty for the full price."]
  rates.extra_adult: [Extra adult, A night for each adult beyond those whom a tent's price is for.]
  rates.children: [Children, The youngest first. An older child counts as an adult., age group]
  children.up_to: [Up to the age of, This age is included.]
  children.price: [Price, "A night for each child, or 0 for free."]
  rates.closed: [Closed days, "Guests who ask for these days are told so, and can still write.", closure]
  closed.name: [Name, Like Summer.]
  rates.extras: [Extras, "What a rate does not cover, such as a jeep or a gala dinner.", extra]
  extras.name: [Name, Like Gala dinner.]
  extras.price: [Price, Or 0 for free.]
  extras.child_price: [Price for a child, Only if it is different.]
  extras.required: [Compulsory, "It is added to the estimate on each night between its days, per guest or per tent."]
  extras.per: [Per, "One word, like guest or night. For a compulsory one, guest or tent."]
  extras.note: [Note, Shown beside it.]
  extras.from: [First day, A compulsory extra needs its days. Any other holds all year without them.]
  rates.tax:
    [
      Tax slabs,
      "By all that one tent costs for one night, the lowest slab first. Ask your accountant for yours, and see that the note above agrees.",
      slab,
    ]
  tax.up_to: [For rates up to, This rate is included. Leave it empty in the last slab.]
  tax.percent: [Per cent, Like 18.]
  rates.tax_note: [Note under the prices, Say whether tax is included., long]
  rates.estimate: [Show an estimate, The enquiry form shows what a guest's dates would cost.]

  notices: [Notices, Each stands at the top of every page between its days., notice]
  notices.text: [Text, One short sentence., long]
  notices.from: [First day, Leave it empty to start now.]
  notices.to: [Last day, Leave it empty to keep the notice until you remove it.]

  tents: [Tents, A tent with photos or details gets a page of its own., tent]
  tents.name: [Name, As guests see it.]
  tents.price: [Price, "A night, outside any season."]
  tents.id:
    [
      Address,
      "The end of its page's address. It stays when you rename the tent. If you empty it, it is made from the name.",
    ]
  tents.guests: [Guests, How many the price is for.]
  tents.max_guests: [Most guests, With extra beds.]
  tents.count: [Number of tents, How many of this kind you have. No estimate is given for more.]
  tents.nights: [Nights of the package, "Its prices, in seasons too, are then for exactly this many nights."]
  tents.uses:
    [
      Tent of the package,
      "Where its guests sleep. That tent's number, sold-out nights and shortest stays apply. A new tent is listed once it is saved.",
    ]
  tents.size: [Size, In square feet.]
  tents.image: [Main picture, On the tent's card.]
  tents.description: [Description, One sentence for the tent's card., long]
  tents.features: [Features, What the tent has., feature]
  tents.amenities: [Included, What comes with it., item]
  tents.photos: [Photos, "On the tent's own page, in this order.", photo]
  tents.details: [Details, "Guests ask most about the bathroom, hot water, heating, power and children."]

  captions: [Captions, What each picture or clip shows., caption]
  captions.key: [Picture or clip, ""]
  captions.value: [Caption, One sentence., long]
  focus: [Cropping, "", picture]
  focus.key: [Picture, ""]
  focus.value: [Side to keep, "Narrow screens keep the middle, unless the subject stands to one side."]

  page.title: [Title, ""]
  page.name: [Address, "If you leave it empty, it is made from the title. If you change it, the old one still arrives."]
  page.text: [Text, Leave an empty line between paragraphs.]
  page.image: [Picture, Behind the title.]
  page.menu: [Menu, "Where the page is listed. If you choose nothing, in the footer."]
  page.home: [Show on Home, The page gets a card there.]
  page.from: [First day, For an offer. Leave it empty to start now.]
  page.to: [Last day, "After it, the page leaves the site. Leave it empty to keep the page."]

  camp: [The camp, Who and where you are.]
  camp.name: [Name, "In full. {name} in any text becomes this."]
  camp.short_name: [Short name, Beside the logo.]
  camp.tagline: [Tagline, Under the short name.]
  camp.logo: [Logo, Best as a PNG with a clear background.]
  camp.phones: [Phones, Every Call button uses the first., phone]
  camp.whatsapp: [WhatsApp, Only if it is not the first phone.]
  camp.email: [Email, Shown on the site.]
  camp.copies_to: [Copies to, "Others who get each enquiry, such as a manager.", address]
  reply_promise: [How soon you reply, Said beside the form and in the mail to a guest., long]
  camp.address: [Address, In the footer and on the contact page.]
  address.street: [Street, With the village.]
  address.town: [Town, The nearest one.]
  address.region: [State, Like Rajasthan.]
  address.postcode: [Postcode, The PIN code.]
  address.country: [Country, Like India.]
  camp.map: [Map link, Share your place from a map app and paste the link.]
  camp.coordinates: [Position, "Like 26.8, 70.5. Once it is here, everyone can see where the camp is."]
  camp.check_in: [Check-in, ""]
  camp.check_out: [Check-out, ""]
  camp.legal_name: [Registered name, In the footer.]
  camp.registration: [Registration, "Lines for the footer, such as your GSTIN.", line]
  camp.payment_note: [How to pay safely, By the form and in the mail to a guest., long]
  camp.upi: [UPI ID, A guest sees it on their own page while you ask for an advance.]
  camp.bank_details: [Other ways to pay, Such as your bank account. It is shown to the same guests as the UPI ID., long]
  camp.review_url: [Link for writing a review, It goes in your message after check-out.]
  rates.advance_percent: [Advance, The per cent of the total that is proposed when you ask for an advance.]
  camp.social: [Social sites, WhatsApp is added for you., site]
  social.name: [Name, Like Instagram.]
  platforms: [Booking sites, Listed on Home., site]
  platforms.name: [Name, Like Airbnb.]
  platforms.image: [Logo, Well-known sites need none.]
  platforms.color: [Colour, Of its mark.]
  ratings: [Ratings, "Your rating on other sites, shown above the guest book.", rating]
  ratings.name: [Site, Like Google.]
  ratings.rating: [Rating, Like 4.7.]
  ratings.out_of: [Out of, Only if it is not 5.]
  ratings.count: [Reviews, How many there are.]

  home: [Home, The first page.]
  home.title: [Title, For Google and the browser's tab.]
  home.slides: [Slides, The large pictures at the top., slide]
  slides.bright: [Dark words, For a daylight picture.]
  slides.offset: [Scroll gap, Pixels left above the section that the button leads to. Usually empty.]
  home.welcome: [Welcome, Under the slides.]
  home.stats: [Numbers, They count up as a visitor arrives., number]
  stats.number: [Number, "Digits, or a fact like {tents}."]
  stats.suffix: [After the number, Like + or /7.]
  stats.label: [What it counts, Like Happy Guests.]
  home.features: [Why choose us, Hidden if it has no reasons.]
  features.items: [Reasons, Each has a picture or an icon., reason]
  home.rates: [Rates, Above the list of tents.]
  home.pages: [Your pages, Above the cards of the pages that you show on Home.]
  home.booking: [Booking, Where Book Now leads.]
  booking.direct_title: [Heading for enquiries, Above your own buttons.]
  booking.direct_text: [Text for enquiries, Under that heading., long]
  booking.platforms_title: [Heading for booking sites, Above their list.]
  home.testimonials: [Guest book, Hidden if it has no reviews.]
  testimonials.items: [Reviews, Use only what guests really wrote., review]
  testimonials.items.name: [Guest, With their consent.]
  testimonials.items.location: [From, Their town.]
  testimonials.items.review: [Review, In their own words., long]
  testimonials.items.rating: [Stars, ""]
  home.faq: [Questions, Hidden if it has none.]
  faq.items: [Questions, The commonest first., question]
  question: [Question, As a guest would ask it.]
  answer: [Answer, "", long]

  tent_facilities: [Tent Facilities, The page of tents and rates.]
  tent_facilities.intro: [Introduction, Above the tents.]
  tent_facilities.comparison: [Comparison, Above the table that compares them.]
  tent_facilities.seasons: [Seasons, Above the table of seasons.]
  tent_facilities.services: [Included services, Hidden if it has none.]
  services.items: [Services, What every stay includes., service]
  services.items.name: [Name, Like Camel safari.]

  about: [About Us, The page of your story.]
  about.story: [Story, The first section.]
  story.paragraphs: [Paragraphs, One box for each., paragraph, long]
  about.figures: [Figures, Beside the story., figure]
  figures.label: [Name, Like Founded.]
  figures.value: [Figure, "Like 2021, or a fact like {founded}."]
  about.values: [Values, Hidden if it has none.]
  values.items: [Values, What you hold to., value]
  about.panorama: [Wide picture, Between the values and the team.]
  about.team: [Team, Hidden if it has nobody.]
  team.items: [People, Those whom guests meet., person]
  team.items.name: [Name, With their consent.]
  team.items.role: [Role, Like Head Chef.]
  team.items.experience: [About them, One sentence., long]

  gallery: [Gallery, ""]
  gallery.albums: [Albums, The gallery shows them in this order. Photos in no album follow., album]
  gallery.order: [Gallery order, "To move a photo, open it under Photos and clips.", photo]
  albums.name: [Name, Like Food.]
  albums.photos: [Photos, "", photo]
  gallery.photos_title: [Heading for photos, Above the photos.]
  gallery.photos_note: [Note for photos, Under that heading.]
  gallery.first_photos: [Photos at first, Like 16.]
  gallery.more_photos: [Photos added by Load More, Like 8.]
  gallery.end_note: [Last line, After the last photo.]
  gallery.videos_title: [Heading for clips, Above the clips.]
  gallery.videos_note: [Note for clips, Under that heading.]
  gallery.video_caption: [Name of a clip, "{i} becomes its number."]

  contact: [Contact Us, The page of the enquiry form.]
  contact.form: [Form, Above the form.]
  contact.urgent: [Urgent help, With a Call button.]
  contact.directions: [Directions, Beside the map link.]
  directions.items: [Details, Distances and landmarks., detail]
  directions.items.label: [Name, Like Nearest landmark.]
  directions.items.value: [Detail, A few words.]
  directions.location_note: [Note on the location, Shown until you give the camp's position., long]
  directions.from: [Route starts at, Like the nearest city.]
  directions.distance: [Distance, Like 45 km.]
  directions.to: [Route ends at, Like The camp.]

  privacy: [Privacy Policy, It says what the site does with personal data. Add whatever else you do with it.]
  privacy.updated: [Last updated, ""]
  privacy.effective: [In force from, ""]
  privacy.version: [Version, Like 2.1.]
  privacy.commitment: [Opening words, Above the sections., long]
  privacy.sections: [Sections, Each has a heading., section]
  sections.points: [Points, A list under the text., point]
  sections.note: [Note, Under the points., long]
  privacy.cookies: [Cookies, The site sets only the essential one.]
  cookies.items: [Kinds of cookie, One row for each., kind]
  cookies.items.name: [Name, Like Essential.]
  cookies.items.status: [Status, Like Not used.]

  footer: [Footer, At the bottom of every page.]
  footer.blurb: [About the camp, One sentence., long]
  footer.services: [Services, A few words each., service]
  not_found: [Missing page, Shown for an address that does not exist.]
  facts: [Facts, "Write {distance} in any text, and it becomes the fact of that name.", fact]
  facts.key: [Name, "One word, like distance. The texts that use it need the same name."]
  facts.value: [Fact, Like 45 km. A bare number is not translated.]

  languages: [More languages, Each is offered to guests once you have translated something into it., language]
  texts: [Translations, ""]
  texts.text: [Translation, ""]
  words: [Small words, Leave a box empty to keep the built-in words. Keep each word in braces.]
  words.menu: [Menus, ""]
  words.buttons: [Buttons, ""]
  words.headings: [Headings, ""]
  words.privacy: [Privacy Policy, ""]
  words.tents: [Tents, ""]
  words.estimate: [Estimate, ""]
  words.rates: [Rates, ""]
  words.units: [Units, ""]
  words.form: [Form, ""]
  words.form_errors: [Mistakes, ""]
  words.form_hints: [Hints, ""]
  words.form_outcomes: [After sending, ""]
  words.carousel: [Slides, ""]
  words.gallery: [Gallery, ""]
  words.lightbox: [Large photos, ""]
  words.stay_page: [A guest’s own page, ""]
  words.mail: [Mails, ""]
  words.reply: [Ready messages, ""]
  words.alerts: [Messages to you, ""]
  words.formats: [Dates and numbers, ""]

  colours: [Colours, ""]
  colours.page: [Page, "Light. The pages, and text on dark sections."]
  colours.panel: [Panel, Light. Every other section.]
  colours.text: [Text, Dark.]
  colours.action: [Buttons, Dark. Links too.]
  colours.dusk: [Dusk, Dark. The booking section.]
  colours.night: [Night, Dark. The footer.]
  colours.gold: [Gold, Small headings on the night colour.]
  camp.time_zone: [Time zone, Like Asia/Kolkata. Seasons change at midnight here.]
  camp.phone_country: [Country of phones, "Like IN, for numbers written without +91."]
  camp.language: [Main language, The one that you write in. This translates nothing.]
  redirects: [Old addresses, "Those of your earlier site, so that old links still arrive.", address]
  redirects.from: [Old address, "Like /contact-us, or /blog/* for all under it."]
  redirects.to: [New address, Like /contact.]
  true_of_my_camp:
    [What you said is true, "These came with the sample. Remove one, and you are asked about it again.", answer]
  verify: [Search engines, They ask for proof that the site is yours.]
  verify.google: [Google, Paste the HTML tag from Search Console.]
  verify.bing: [Bing, Paste the tag from Webmaster Tools.]
