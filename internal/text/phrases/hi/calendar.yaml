# These are the phrases of the editor's calendar.
"%s and %d more": "%s और %d अन्य"
A season without a name: बिना नाम का सीज़न
All tents: सभी टेंट
At least %d nights: कम से कम %d रातें
Calendar: कैलेंडर
Closed: कैंप बंद
Each price is for the whole package, starting on that night.: हर दाम उस रात से शुरू होने वाले पूरे पैकेज का है।
It is also sold out whenever %s is.: जिस रात %s भरा हो, उस रात यह भी भरा रहता है।
Mark sold out: भरी हुई करें
Months: महीने
Not saved. %s is in a period that is sold out every year. To open it, change that period or give it a year.: सहेजा नहीं गया। %s ऐसी अवधि में है जो हर साल भरी रहती है। इसे खोलने के लिए वह अवधि बदलें या उसमें साल डालें।
Not saved. That tent has been removed or renamed. Choose the tent again.: सहेजा नहीं गया। वह टेंट हटा दिया गया है या उसका नाम बदल गया है। टेंट फिर से चुनें।
Not saved. The night of %s has passed.: सहेजा नहीं गया। %s की रात बीत चुकी है।
Not saved. The tent that this package uses is sold out on %s. Open that tent first.: सहेजा नहीं गया। इस पैकेज वाला टेंट %s को भरा है। पहले उस टेंट को खोलें।
Open again: फिर से खोलें
"Open again: %s": "फिर से खुली: %s"
Open: खुली
Plus %s: "%s अलग से"
Prices are for one guest.: दाम एक मेहमान के हैं।
Sold out: भरी हुई
Sold out, except %s: "%s के अलावा सब भरे"
"Sold out: %s": "भरी हुई: %s"
Sold-out nights as a list: भरी हुई रातों की सूची
Some sold out: कुछ टेंट भरे
Sun Mon Tue Wed Thu Fri Sat: रवि सोम मंगल बुध गुरु शुक्र शनि
Tap one or more nights first.: पहले एक या ज़्यादा रातें चुनें।
Tax is added to these prices.: इन दामों पर टैक्स अलग से लगता है।
That tent has been removed or renamed, so the calendar shows all tents.: वह टेंट हटा दिया गया है या उसका नाम बदल गया है, इसलिए कैलेंडर सभी टेंट दिखा रहा है।
The calendar has no such month, so it shows this one.: कैलेंडर में ऐसा कोई महीना नहीं है, इसलिए यह महीना दिख रहा है।
The usual price: सामान्य दाम
These nights come from a git repository, and are changed there.: ये रातें git रिपॉज़िटरी से आती हैं और वहीं बदली जाती हैं।
Tonight: आज रात
The package cannot begin on this night: पैकेज इस रात से शुरू नहीं हो सकता
