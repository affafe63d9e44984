# Model-translated, and in need of a native reader. Keep these short: in a link, each letter takes nine characters.
reply:
  caller_greeting: नमस्ते {guest} जी, {name} से संपर्क करने के लिए धन्यवाद ({reference})।
  greeting: नमस्ते {guest} जी, हम {name} से लिख रहे हैं।
  hello: नमस्ते,
  page: "पूरी जानकारी: {address}"
  options: "आप इनमें से चुन सकते हैं:"
  cheapest: "{amount} से शुरू"
  see_notes: शर्तें लिंक में हैं।
  not_booked: यह अभी बुकिंग नहीं है।
  ask_dates: आप किस दिन आना और किस दिन जाना चाहेंगे?
  check_dates: हमारे पास आपकी तारीख़ें सही नहीं लगतीं। आप किस दिन आना और जाना चाहेंगे?
  price_follows: हम आपको ख़र्च लिख भेजेंगे।
  sorry: माफ़ कीजिए, यह बुकिंग नहीं हो सकेगी।
  ask_other: क्या हम कोई और विकल्प देखें?
  reminder: क्या आप अब भी आने की सोच रहे हैं?
  advance: हमने आपकी जगह रोक रखी है। कृपया {date} तक {amount} एडवांस भेजें।
  booked_advance: आपकी बुकिंग पक्की है। कृपया {date} तक {amount} एडवांस भेजें।
  rest_of_advance: "{paid} मिल गए हैं। कृपया {date} तक एडवांस के बाक़ी {amount} भेजें।"
  advance_reminder: याद दिला दें, एडवांस के {amount} बाक़ी हैं। कृपया {date} तक भेजें।
  pay_on_page: "भुगतान का तरीक़ा: {address}"
  ask_how_to_pay: जवाब दें, हम भुगतान का तरीक़ा बता देंगे।
  overdue: "{date} तक पूरा एडवांस नहीं मिला, इसलिए आपकी जगह अब रुकी हुई नहीं है।"
  advance_paid: धन्यवाद, {amount} मिल गए हैं। आपकी जगह रुकी है, हम जल्द बुकिंग पक्की करेंगे।
  confirmed: आपकी बुकिंग पक्की है।
  welcome: हमें आपका इंतज़ार रहेगा।
  thanks: हमारे यहाँ ठहरने के लिए धन्यवाद। फिर आइएगा।
  review: "क्या आप अपना अनुभव लिखेंगे? {address}"
  closed: हमें याद करने के लिए धन्यवाद। आशा है, फिर कभी आपका स्वागत करेंगे।
  questions: कोई सवाल हो तो जवाब में लिखें।
  included: शामिल
  paid: जमा
  due: बाक़ी
  overpaid: कुल से ज़्यादा जमा
