# Model-translated, and in need of a native reader.
Phone: फ़ोन
Walk-in: सीधे आए
A name and a phone number or an email address are enough. Nothing is sent to the guest.: नाम और फ़ोन नंबर या ईमेल पता काफ़ी है। मेहमान को कुछ नहीं भेजा जाता।
Correct the guest's details: मेहमान की जानकारी सुधारें
A number from abroad needs its country code, like +44.: विदेश के नंबर में देश का कोड लगाएँ, जैसे +44।
Guest's name: मेहमान का नाम
Guest's language: मेहमान की भाषा
Came by: संपर्क का ज़रिया
Or came by something else: या कोई और ज़रिया
Such as Instagram, or a travel agent.: जैसे इंस्टाग्राम, या कोई ट्रैवल एजेंट।
"No country code was given, so the number is taken as:": "देश का कोड नहीं दिया गया था, इसलिए यह नंबर माना गया है:"
Correct it: सुधारें
"Also open, with the same phone or email:": "इसी फ़ोन या ईमेल से ये पूछताछ भी चल रही हैं:"
"Status: %s → %s": "स्थिति: %s → %s"
Changed the note: नोट बदला
Corrected the guest's details: मेहमान की जानकारी सुधारी
"Set the stay: %s": "ठहरना तय किया: %s"
Withdrew the request for an advance: एडवांस की माँग वापस ली
Asked for an advance of %s by %s: "%s का एडवांस %s तक माँगा"
"Removed the entry: %s": "यह एंट्री हटाई: %s"
"%s agreed": "%s में तय"
Refunded %s on %s: "%s लौटाए, %s को"
Received %s on %s: "%s मिले, %s को"
"Not saved, because this enquiry was changed meanwhile:": "सहेजा नहीं गया, क्योंकि इस बीच यह पूछताछ बदल दी गई है:"
If your change is still right, make it once more.: अगर आपका बदलाव अब भी सही है, तो उसे एक बार फिर करें।
Who changed what: किसने क्या बदला
Added the enquiry: पूछताछ जोड़ी
The guest sent the enquiry: मेहमान ने पूछताछ भेजी
Ask for an advance: एडवांस माँगें
Change the advance: एडवांस बदलें
The %s that you have received counts towards this amount.: मिल चुके %s इसी रक़म में गिने जाएँगे।
All money that you record counts towards this amount.: आप जो भी पैसा दर्ज करेंगे, वह इसी रक़म में गिना जाएगा।
The guest can pay until the end of this day, and the stay keeps its tents until then.: मेहमान इस दिन के आख़िर तक पैसा दे सकते हैं, और तब तक उनके टेंट रुके रहेंगे।
Last day to pay: पैसा देने का आख़िरी दिन
An advance needs a coming stay with dates, a tent and a total.: एडवांस के लिए आने वाली तारीख़ें, टेंट और कुल रक़म तय होनी चाहिए।
Change the stay: ठहरने में बदलाव करें
Withdraw the request: माँग वापस लें
You have given no UPI ID and no bank details, so the guest's page cannot say how to pay.: आपने न UPI आईडी दी है, न बैंक की जानकारी, इसलिए मेहमान का पेज पैसा देने का तरीक़ा नहीं बता सकता।
Add a way to pay: भुगतान का तरीक़ा जोड़ें
Received: मिला
Refunded: लौटाया
Amount: रक़म
Received or refunded: मिला या लौटाया
On which day: किस दिन
Such as “cash”, or the UPI reference. You can leave it empty.: जैसे “नक़द”, या UPI का रेफ़रेंस नंबर। इसे ख़ाली छोड़ सकते हैं।
Note on this money: इस पैसे के बारे में नोट
Recorded so far: अब तक दर्ज
Record money: पैसा दर्ज करें
Remove this wrong entry: यह ग़लत एंट्री हटाएँ
To remove this entry, first remove the refund.: यह एंट्री हटाने के लिए पहले लौटाई गई रक़म की एंट्री हटाएँ।
A price needs a check-in, and a check-out after it.: दाम के लिए चेक-इन और उसके बाद की चेक-आउट की तारीख़ चाहिए।
A price needs the age of each child.: दाम के लिए हर बच्चे की उम्र चाहिए।
A price needs the number of adults.: दाम के लिए बड़ों की संख्या चाहिए।
Your rates have no price for it. Choose another tent, or agree a total.: आपके रेट में इसका दाम नहीं है। दूसरा टेंट चुनें, या कुल रक़म तय करें।
Agreed total: तय की गई कुल रक़म
Total: कुल
Paid: मिल चुका
by %s: "%s तक"
Advance still to pay: बाक़ी एडवांस
Paid too much: ज़्यादा मिला
Balance: बाक़ी रक़म
This is only a warning. These guests keep their tents and their price.: यह सिर्फ़ चेतावनी है। इन मेहमानों के टेंट और दाम बने रहेंगे।
You have the last word. If you book the stay or ask for its advance, the guests get it.: आख़िरी फ़ैसला आपका है। आप बुक कर दें या एडवांस माँग लें, तो मेहमान ठहर सकेंगे।
Not chosen yet: अभी नहीं चुना
"%s (not on the site)": "%s (साइट पर नहीं है)"
See the price at your rates: अपने रेट से दाम देखें
Only if you have agreed another total, with tax. The guest then sees what is included, without amounts. 0 is a free stay.: तभी भरें जब टैक्स समेत कोई और कुल रक़म तय हुई हो। तब मेहमान को अलग-अलग रक़म के बिना दिखेगा कि क्या-क्या शामिल है। 0 यानी मुफ़्त।
Part %d of the group: ग्रुप का हिस्सा %d
Remove part %d: हिस्सा %d हटाएँ
Add another kind of tent: दूसरी तरह का टेंट जोड़ें
Tent: टेंट
Leave it empty for as few as they need.: ख़ाली छोड़ेंगे तो उतने ही टेंट गिने जाएँगे जितने ज़रूरी हैं।
Added line %d: जोड़ी गई लाइन %d
What it is for: किस चीज़ के लिए
Quantity: संख्या
Price of one, with tax: एक का दाम, टैक्स समेत
No tax is added to this line. If your price is without tax, add the tax yourself.: इस लाइन पर टैक्स नहीं जोड़ा जाता। अगर आपका दाम बिना टैक्स का है, तो टैक्स ख़ुद जोड़कर लिखें।
Remove line %d: लाइन %d हटाएँ
Add a line in your own words: अपने शब्दों में लाइन जोड़ें
"“%s” is already in the price.": "“%s” दाम में पहले से शामिल है।"
At your rates: आपके रेट से
Price it at your rates: अपने रेट से दाम लगाएँ
Confirm %s, %s: "%s, %s पक्का करें"
Mark as booked: बुकिंग पक्की करें
Price again at today's rates: आज के रेट से फिर दाम लगाएँ
What was first entered: पहले क्या दर्ज किया गया था
What the guest first sent: मेहमान ने पहले क्या भेजा था
Not saved, because your rates have changed meanwhile. Look at the price again.: सहेजा नहीं गया, क्योंकि इस बीच आपके रेट बदल गए हैं। दाम फिर से देख लें।
