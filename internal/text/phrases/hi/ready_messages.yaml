# Model-translated, and in need of a native reader.
Copied.: कॉपी हो गया।
Copy: कॉपी करें
It could not be copied. The text is selected, so you can copy it yourself.: कॉपी नहीं हो सका। संदेश चुन लिया गया है, आप ख़ुद कॉपी कर सकते हैं।
Ready messages: तैयार संदेश
Say that the advance is overdue: बताएँ कि एडवांस की तारीख़ निकल गई
Say that the stay is not available: बताएँ कि जगह उपलब्ध नहीं है
See the guest's page: मेहमान का पेज देखें
Send a first answer: पहला जवाब भेजें
Send a last word: आख़िरी संदेश भेजें
Send a reminder of the advance: एडवांस की याद दिलाएँ
Send a reminder of the quote: बताए गए ख़र्च की याद दिलाएँ
Send thanks for the advance: एडवांस के लिए धन्यवाद भेजें
Send thanks for the stay: ठहरने के लिए धन्यवाद भेजें
Send the confirmation: बुकिंग पक्की होने का संदेश भेजें
Send the quote: ख़र्च भेजें
Send the request for the advance: एडवांस का संदेश भेजें
Shortened to fit in a link. See the whole message: लिंक में आने के लिए छोटा किया गया। पूरा संदेश देखें
"The number has no country code, so %s is a guess. Check it before you call or write: it may be a stranger's.": "नंबर में देश का कोड नहीं है, इसलिए %s एक अंदाज़ा है। कॉल या संदेश से पहले जाँच लें: यह किसी और का हो सकता है।"
This message is too long for a link, so the mail opens empty. Copy the message, and paste it there.: यह संदेश लिंक के लिए बहुत लंबा है, इसलिए मेल ख़ाली खुलेगा। संदेश कॉपी करके वहाँ चिपकाएँ।
