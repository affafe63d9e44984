# These are the phrases about bookings on the calendar, and of the day's arrivals.
# Model-translated, and in need of a native reader.

# A cell of the calendar has no room for words between its two numbers.
"%d of %d": "%d/%d"
"%d taken": "%d भरे"
"%d of %d taken": "%[2]d में से %[1]d भरे"
"%d without a kind of tent": "%d में टेंट की क़िस्म तय नहीं"
"%s: a stay has no tent chosen, or one that was removed. It counts only among all tents.": "%s: किसी बुकिंग का टेंट चुना नहीं गया है या हटा दिया गया है। वह सिर्फ़ सभी टेंटों की गिनती में आती है।"
Bookings cannot be shown at the moment. Please tell whoever runs the server.: बुकिंग अभी दिखाई नहीं जा सकतीं। सर्वर चलाने वाले को बताएँ।
"Bookings without usable dates, which are not counted: %d": "बिना सही तारीख़ों वाली बुकिंग, जो गिनी नहीं गईं: %d"
Overfilled: जगह से ज़्यादा
The counts are of tents that are booked, or held for an advance.: गिनती उन टेंटों की है जो बुक हैं या एडवांस के लिए रोके गए हैं।
The number of tents is not given for %s, so the calendar cannot say how many are left.: "%s के टेंटों की संख्या नहीं लिखी है, इसलिए कैलेंडर नहीं बता सकता कि कितने बचे हैं।"
Who is there: कौन ठहरा है

"If you hold or book this stay, these nights will be overfilled:": "इसे रोकने या बुक करने पर इन रातों में जगह से ज़्यादा बुकिंग हो जाएगी:"
"With this stay, these nights are overfilled:": "इस बुकिंग के साथ इन रातों में जगह से ज़्यादा बुकिंग है:"
"These nights are full, but the site still offers them:": "ये रातें भर चुकी हैं, पर साइट पर अब भी खुली हैं:"
"This stay has freed these nights, but they are still sold out:": "इस बुकिंग से ये रातें ख़ाली हुई हैं, पर साइट पर अब भी भरी हुई हैं:"
If they are also sold out for another reason, leave them as they are.: अगर ये किसी और वजह से भी भरी हैं, तो इन्हें ऐसे ही रहने दें।
"This stay has freed these nights. They may be sold out for another reason, so check before you open them:": "इस बुकिंग से ये रातें ख़ाली हुई हैं। ये किसी और वजह से भी भरी हो सकती हैं, इसलिए खोलने से पहले जाँच लें:"

Arrivals: आने वाले मेहमान
Arriving: आ रहे हैं
Staying on: रुके हुए हैं
Leaving: जा रहे हैं
Today: आज
Choose a day: दिन चुनें
There is no such day. Choose a day below.: ऐसा कोई दिन नहीं है। नीचे दिन चुनें।
Nobody arrives, stays or leaves on this day.: इस दिन न कोई आ रहा है, न रुका है, न जा रहा है।
People this night: इस रात लोग
Tents this night: इस रात टेंट
"People: %s": "लोग: %s"
at least %d: कम से कम %d
"(children among them: %d)": "(इनमें बच्चे: %d)"
Party not known: लोगों की संख्या पता नहीं
Tent not chosen: टेंट चुना नहीं गया
tent removed from the site: टेंट साइट से हट चुका है
Check-in not known: चेक-इन पता नहीं
Check-out not known: चेक-आउट पता नहीं
Held, not booked: रोका है, बुक नहीं
not booked yet: अभी बुक नहीं
"%s received": "%s मिले"
"Balance to collect: %s": "लेना बाक़ी: %s"
Paid %s too much: "%s ज़्यादा मिले"
Nothing left to pay: कुछ बाक़ी नहीं
Without dates: बिना तारीख़ के
All booked stays: सभी बुकिंग
Share on WhatsApp: WhatsApp पर भेजें
The text for your staff: स्टाफ़ के लिए संदेश
ask me for more: बाक़ी मुझसे पूछें
It has no money in it. Your notes and lines in your own words are left out, because they may name an amount.: इसमें पैसों की कोई बात नहीं है। आपके नोट और अपने शब्दों में जोड़ी गई चीज़ें इसमें नहीं जातीं, क्योंकि उनमें रक़म लिखी हो सकती है।
So many guests do not fit in a link, so WhatsApp gets a shorter list. Copy gives the whole text.: इतने मेहमान एक लिंक में नहीं आते, इसलिए WhatsApp पर छोटी सूची जाएगी। कॉपी करने पर पूरा संदेश मिलता है।
