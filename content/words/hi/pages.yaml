# Model-translated, and in need of a native reader.
menu:
  home: होम
  tents: टेंट और सुविधाएँ
  about: परिचय
  about_in_footer: हमारे बारे में
  gallery: गैलरी
  contact: संपर्क
  privacy: गोपनीयता नीति
  toggle: मेन्यू
  main: मुख्य
  skip: सीधे सामग्री पर जाएँ
  quick_contact: तुरंत संपर्क
  rates: दरें
  more: और
buttons:
  book_now: अभी बुक करें
  contact_us: हमसे संपर्क करें
  plan_visit: यात्रा की योजना बनाएँ
  enquire: पूछताछ
  use_form: फ़ॉर्म से पूछें
  whatsapp: व्हाट्सऐप
  whatsapp_us: व्हाट्सऐप पर लिखें
  whatsapp_chat: व्हाट्सऐप चैट
  whatsapp_greeting: नमस्ते {short_name}, मुझे ठहरने के बारे में जानकारी चाहिए।
  call: कॉल करें
  call_number: "{phone} पर कॉल करें"
  call_now: अभी कॉल करें
  send_email: ईमेल भेजें
  view_map: नक़्शे पर देखें
  return_home: होम पर लौटें
  directions: रास्ता देखें
  read_more: और पढ़ें
  see_tent: यह टेंट देखें
  see_cost: ख़र्च देखें
  continue: इन तारीख़ों के बारे में पूछें
  see_rates: सभी दरें देखें
headings:
  quick_links: ज़रूरी लिंक
  services: हमारी सेवाएँ
  contact_info: संपर्क की जानकारी
  copyright: © {year} {name}। सर्वाधिकार सुरक्षित।
  location: हमारा पता
  call_us: हमें कॉल करें
  email_us: हमें ईमेल करें
  rating: 5 में से {n} अंक
  updated: पिछला बदलाव
  effective: लागू होने की तारीख़
  version: नीति का संस्करण
  on_this_page: इस पेज पर
  error: अचानक कोई गड़बड़ी हो गई!
  error_text: ग़लती हमारी है। कृपया थोड़ी देर में फिर कोशिश करें, या {phone} पर कॉल करें।
  notices: सूचनाएँ
  languages: भाषा
  pages: कैंप में और भी
  out_of: "/ {n}"
  reviews: "{n} समीक्षा | {n} समीक्षाएँ"
tents:
  tent: टेंट
  sleeps: क्षमता
  one_guest: 1 मेहमान
  guests: "{n} मेहमान"
  size: आकार
  square_feet: "{n} वर्ग फ़ुट"
  square_metres: "{n} वर्ग मीटर"
  size_unknown: कृपया पूछें
  per_night: प्रति रात
  package: पैकेज
  features: ख़ासियतें
  amenities: सुविधाएँ
  check_in: चेक-इन
  check_out: चेक-आउट
  season: सीज़न
  all_year: पूरे साल
  other_dates: बाक़ी सभी तारीख़ें
  dates: "{from} से {to} तक"
  closed: बंद
  photos: तस्वीरें
  other_tents: हमारे दूसरे टेंट
  your_dates: आप कब आना चाहेंगे?
  extras: अतिरिक्त शुल्क
  free: निःशुल्क
  per: प्रति {unit}
  usually: सामान्य दर {price}
  plus_tax: "+ {percent}% जीएसटी"
  other_dates_until: "{date} तक की बाक़ी तारीख़ें"
  from_date: "{date} से"
  until: "{date} तक"
  closed_now: कैंप अभी बंद है।
  reopens: कैंप अभी बंद है और {date} को फिर खुलेगा।
formats:
  price: ₹{n}
  date: "{day} {month} {year}"
  yearly: "{day} {month}"
  long_date: "{day} {month} {year}"
  weekday: "{weekday}, {date}"
  time: "{period} {hour}:{minute} बजे"
  full_stop: "।"
  first_day: "1"
  morning: सुबह
  afternoon: दोपहर
  evening: शाम
  night: रात
  january: जनवरी
  february: फ़रवरी
  march: मार्च
  april: अप्रैल
  may: मई
  june: जून
  july: जुलाई
  august: अगस्त
  september: सितंबर
  october: अक्टूबर
  november: नवंबर
  december: दिसंबर
  monday: सोमवार
  tuesday: मंगलवार
  wednesday: बुधवार
  thursday: गुरुवार
  friday: शुक्रवार
  saturday: शनिवार
  sunday: रविवार
rates:
  description: "{name} की सभी दरें: टेंट, सीज़न, बच्चे और अतिरिक्त सेवाएँ।"
  as_of: "{date} की दरें"
  for_guests: "{n} मेहमान के लिए | {n} मेहमानों के लिए"
  sharing: हर मेहमान के लिए, साझा टेंट में
  at_most: अधिकतम {n}
  min_nights: कम से कम {n} रात | कम से कम {n} रातें
  offers: लंबे ठहराव पर छूट
  for_nights: "{n} रात या अधिक | {n} रातें या अधिक"
  offers_note: छूट वहीं लागू होती है जहाँ वह सस्ती पड़े, पर न्यूनतम ठहराव वाली रातों पर नहीं।
  party: मेहमान और बच्चे
  single: अकेला मेहमान
  of_two: दो लोगों की दर का {percent}%
  extra_adult: अतिरिक्त वयस्क
  child_up_to: "{n} साल तक का बच्चा | {n} साल तक का बच्चा"
  older: "{n} साल से बड़ा बच्चा वयस्क गिना जाता है।"
  compulsory: अनिवार्य
  for_child: बच्चे के लिए {price}
  sold_out: पूरी तरह बुक
  all_tents: सभी टेंट
  tax: जीएसटी
  tax_up_to: "{price} तक"
  tax_above: इससे ऊपर
  tax_on_all: हर दर पर
  tax_note: कर अलग से लगता है, और एक टेंट की एक रात की कुल राशि से तय होता है।
  packages: पैकेज
  packages_note: पैकेज की दर उसकी रातों में बराबर बँटती है। आपकी रातों की दरें यहाँ अलग-अलग हों, तो उनका औसत लगता है।
  unavailable: उपलब्ध नहीं
  percent_off_note: प्रतिशत छूट किसी दूसरी छूट और कर से पहले की दर पर मिलती है। दो छूटें जुड़ती नहीं हैं।
  for_package: "{n} रात के लिए | {n} रातों के लिए"
  price_until: यह दर {date} तक
  plus_extra: "अनिवार्य अतिरिक्त शुल्क: {name}"
  instead_of: "{price} की जगह"
  percent_off: "{percent}% छूट"
  percent_off_price: "{price} पर {percent}% छूट"
  offer: ऑफ़र
  not_packages: पैकेज पर नहीं
  announcement: "{name}: {saving}"
  off_a_night: हर रात {price} की छूट
  off_a_package: पैकेज पर {price} की छूट
  up_to: "{price} तक"
  only_tents: केवल {tents} के लिए
  not_for: "{tents} के लिए नहीं"
  not_on: "इन रातों पर नहीं: {nights}"
  not_on_for: "{tents} के लिए इन रातों पर नहीं: {nights}"
units:
  guest: मेहमान
  person: व्यक्ति
  adult: वयस्क
  child: बच्चा
  couple: जोड़ा
  tent: टेंट
  night: रात
  day: दिन
  stay: ठहराव
  hour: घंटा
  ride: सवारी
  trip: फेरा
  vehicle: वाहन
privacy:
  title: आपकी पूछताछ कहाँ जाती है
  kept: वह हमारे सर्वर पर रखी जाती है
  days: "{n} दिन तक | {n} दिन तक"
  until_erased: जब तक हम उसे मिटा न दें, या आप मिटाने को न कहें
  services: "ये सेवाएँ उसे पाती हैं:"
  host: वह कंपनी जो यह साइट होस्ट करती है
  mail: वह कंपनी जो हमारे ईमेल पहुँचाती है
  brevo: Brevo, जो हमारे ईमेल पहुँचाता है। वह गिनता है कि ईमेल कब खोला गया, और उसके लिंक अपने सर्वर से होकर ले जाता है।
  telegram: Telegram, जो उसे हमारे फ़ोन तक लाता है
  records: "हम यह भी रखते हैं:"
  by_phone: फ़ोन पर, व्हाट्सऐप पर या मिलकर पूछताछ करते समय आप जो बताते हैं, और हमारे अपने नोट
  agreed_stay: आपके साथ तय हुआ ठहराव, यानी तारीख़ें, मेहमान, टेंट और ख़र्च, और उसमें हुआ हर बदलाव
  payments: माँगा गया एडवांस, और हर भुगतान या वापसी की रकम और तारीख़। यह साइट कोई भुगतान नहीं लेती, और आपके कार्ड या खाते की जानकारी कभी नहीं माँगती।
  kept_after_stay: आप बुकिंग करते हैं, तो यह समय आपका ठहराव ख़त्म होने से गिना जाता है।
  own_page: हम आपको आपके अपने पेज का लिंक भेज सकते हैं। जिसके पास वह लिंक है, वह आपका नाम, ठहराव, ख़र्च और भुगतान देख सकता है, पर आपका फ़ोन नंबर, ईमेल पता या संदेश नहीं। वह पेज चेक-आउट के {after_stay} दिन बाद बंद हो जाता है, तारीख़ें न हों तो आख़िरी बदलाव के {after_change} दिन बाद, और आपकी पूछताछ मिटाने पर तुरंत।
