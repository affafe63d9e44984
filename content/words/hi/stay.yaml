# Model-translated, and in need of a native reader.
stay_page:
  title: आपका ठहराव
  description: "{name} की ओर से एक निजी पेज।"
  for: "{guest} के लिए"
  no_price_title: पूछताछ के लिए धन्यवाद
  no_price_text: आपकी पूछताछ हमें मिल गई है। हम आपको ख़र्च बताएँगे। यह अभी बुकिंग नहीं है।
  quote_title: आपके ठहराव का प्रस्ताव
  quote_text: यह प्रस्ताव है, बुकिंग नहीं। आपको ठीक लगे तो हमें बताएँ, आगे हम सँभाल लेंगे।
  unavailable_title: यह ठहराव उपलब्ध नहीं है
  unavailable_text: हमें खेद है। हमें लिखें, हम आपके लिए दूसरी तारीख़ें या दूसरा टेंट देखेंगे।
  advance_title: हमने आपकी जगह रोक रखी है
  advance_text: इसे बनाए रखने के लिए कृपया {date} तक {price} एडवांस भेजें।
  rest_of_advance_text: कृपया {date} तक एडवांस के बाक़ी {price} भेजें।
  overdue_title: एडवांस की तारीख़ निकल गई है
  overdue_text: हमने यह जगह {date} तक रोकी थी। आप अब भी आना चाहें, तो भुगतान से पहले हमसे पूछ लें। भुगतान कर चुके हों, तो हमें बताएँ।
  advance_paid_title: आपका एडवांस मिल गया है
  advance_paid_text: धन्यवाद। हमने आपकी जगह रोक रखी है, और जल्द ही बुकिंग पक्की करेंगे।
  confirmed_title: आपकी बुकिंग पक्की है
  confirmed_text: हमें आपके आने का इंतज़ार है।
  confirmed_advance_text: कृपया {date} तक {price} एडवांस भेजें।
  departed_title: हमारे यहाँ ठहरने के लिए धन्यवाद
  departed_text: आशा है, आप फिर पधारेंगे।
  closed_title: यह पूछताछ बंद हो चुकी है
  closed_text: आपके लिए कोई जगह रोकी हुई नहीं है। आप जब चाहें, हमसे फिर पूछ सकते हैं।
  failure_title: यह पेज अभी नहीं खुल पा रहा
  failure_text: आपके ठहराव में कुछ नहीं बदला है। कृपया कुछ मिनट बाद फिर देखें, या {phone} पर कॉल करें।
  check_in_from: "{time} से"
  check_out_by: "{time} तक"
  tents: आपके ठहरने की जगह
  options: इनमें से टेंट चुनें
  on_top: हर दाम में यह भी जुड़ेगा
  price: ख़र्च
  included: इसमें शामिल है
  as_quoted: बताया गया ख़र्च
  payments: आपका भुगतान
  paid: भुगतान हो चुका
  balance: देना बाक़ी
  overpaid: कुल से अधिक भुगतान
  how_to_pay: भुगतान कैसे करें
  last_day: भुगतान की आख़िरी तारीख़
  upi_id: UPI आईडी
  amount: रकम, रुपये में
  copy_hint: आईडी या रकम को दबाकर कॉपी करें, और अपने UPI ऐप में डालें।
  qr_code: UPI भुगतान का QR कोड
  qr_hint: किसी भी UPI ऐप से स्कैन करें। इसी फ़ोन पर हों, तो इसे सेव करके ऐप के स्कैनर में खोलें।
  save_qr_code: QR कोड सेव करें
  bank_details: भुगतान का विवरण
  ask_how_to_pay: भुगतान का तरीक़ा कृपया हमसे पूछ लें।
  mention_reference: भुगतान के साथ संदर्भ संख्या {reference} लिखें। हमारे दर्ज करने के बाद भुगतान यहाँ दिखेगा।
  directions: हम तक कैसे पहुँचें
  ask_location: निकलने से पहले हमसे सही लोकेशन पूछ लें।
  calendar: कैलेंडर में जोड़ें
  review: अपनी राय लिखें
  terms: बुकिंग की शर्तें
  reply_title: हमसे बात करें
  reply_text: कुछ भी पूछें, या बताएँ कि आप क्या बदलना चाहते हैं।
  chat: नमस्ते {short_name}, यह संदेश {reference} के बारे में है।
  chat_other_dates: क्या हम इन तारीख़ों पर आ सकते हैं? {dates}
  chat_other_tent: क्या हमें यह टेंट मिल सकता है? {tent}
  mail_subject: "{reference} के बारे में"
