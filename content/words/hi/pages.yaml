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
estimate:
  title: अनुमानित ख़र्च
  note: यह एक टेंट का अनुमानित ख़र्च है, बुकिंग नहीं।
  nights: "{n} रात | {n} रातें"
  with_tax: "{tax} जीएसटी सहित"
  not_included: इसमें शामिल नहीं
  too_long: "{n} रातों से ज़्यादा की दर हम आपको अलग से बताएँगे। आप इसे फिर भी भेज सकते हैं।"
  too_many_guests: एक टेंट में {n} मेहमान की जगह है, इसलिए आपको एक से ज़्यादा टेंट लग सकते हैं। आप इसे फिर भी भेज सकते हैं। | एक टेंट में {n} मेहमानों की जगह है, इसलिए आपको एक से ज़्यादा टेंट लग सकते हैं। आप इसे फिर भी भेज सकते हैं।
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
