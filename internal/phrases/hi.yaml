# Model-translated: have a native reader check it. A test names what is missing.
"%.60q has changed, so it is shown untranslated in %s (%s). Translate it again; its old translation is kept.": "%.60q बदल गया है, इसलिए %s में बिना अनुवाद के दिखता है (%s)। इसका फिर से अनुवाद करें; पुराना अनुवाद रखा हुआ है।"
"%.80q %v.": "%.80q %v।"
"%d days": "%d दिन"
"%d hours": "%d घंटे"
"%d min": "%d मिनट"
"%d of %d to do": "%[2]d में से %[1]d बाक़ी"
"%d or more are waiting": "%d या ज़्यादा बाक़ी हैं"
"%d waiting": "%d बाक़ी"
'%q has no year, so it is not clear which is meant. Add the year, or give both "from" and "to" to repeat every year.': "%q में साल नहीं है, इसलिए साफ़ नहीं कि कौन-सा दिन है। साल जोड़ें, या हर साल दोहराने के लिए पहला और आख़िरी दोनों दिन दें।"
"%s cannot be redirected, because it is a page of this site. Remove this redirect.": "%s इसी साइट का पेज है, इसलिए इसे कहीं और नहीं भेजा जा सकता। यह पुराना पता हटा दें।"
"%s cannot be redirected, because the site uses that address itself. Remove this redirect.": "%s को साइट ख़ुद इस्तेमाल करती है, इसलिए इसे कहीं और नहीं भेजा जा सकता। यह पुराना पता हटा दें।"
"%s has %d items here and %d in %s, so this list is shown untranslated. Run camp translate, which keeps these texts.": "%[1]s में यहाँ %[2]d चीज़ें हैं और %[4]s में %[3]d, इसलिए यह सूची बिना अनुवाद के दिखती है। camp translate चलाएँ, जो इन लेखों को बचा लेता है।"
"%s is before %s. Check the years.": "%s, %s से पहले आता है। साल जाँच लें।"
"%s is empty, which leaves a gap in this text. Give it a value, or remove it here.": "%s ख़ाली है, जिससे इस लेख में जगह छूट जाती है। उसे भरें, या यहाँ से हटा दें।"
"%s is listed twice. Remove one.": "%s दो बार लिखा है। एक हटा दें।"
"%s is missing. Add it as in the sample file (camp init writes one).": "%s नहीं दिया गया है। इसे नमूने की फ़ाइल की तरह जोड़ें।"
"%s is not a known fact. %s": "%s नाम का कोई तथ्य नहीं है। %s"
"%s is not a text to translate. It is stated once, in %s, for every language: remove it here.": "%s अनुवाद करने की चीज़ नहीं है। यह सब भाषाओं के लिए एक बार %s में लिखा जाता है: इसे यहाँ से हटा दें।"
"%s is redirected twice. Remove one.": "%s दो बार दिया है। एक हटा दें।"
"%s is the site's main language already (camp.language). List only the others.": "%s तो साइट की मुख्य भाषा है। यहाँ केवल बाक़ी भाषाएँ दें।"
"%s is used here. Choose another here first.": "%s यहाँ लगी है। पहले यहाँ दूसरी चुनें।"
"%s leads round in a loop. Send it to a page of the site.": "%s घूमकर वहीं लौट आता है। इसे साइट के किसी पेज पर भेजें।"
'%s needs lines of the form "key: value" indented under it, as in the sample file.': '%s के नीचे, थोड़ा भीतर करके, "key: value" जैसी पंक्तियाँ चाहिए, जैसे नमूने की फ़ाइल में हैं।'
'%s needs lines of the form "key: value", as in %s.': '%s में "key: value" जैसी पंक्तियाँ चाहिए, जैसे %s में हैं।'
'%s takes one text, not a list or keys. If it has a colon in it, put "double quotes" around it.': '%s में एक ही लेख आता है, सूची नहीं। अगर उसमें कोलन है, तो उसे "दोहरे उद्धरण चिह्नों" में रखें।'
'%s takes one value, not a list or keys. If the text has a colon in it, put "double quotes" around it.': '%s में एक ही चीज़ आती है, सूची नहीं। अगर लेख में कोलन है, तो उसे "दोहरे उद्धरण चिह्नों" में रखें।'
'%s to %s is more than %d months of every year. Are "from" and "to" swapped? For %[2]s to %[1]s, exchange them.': "%s से %s तक हर साल %d महीने से ज़्यादा होते हैं। कहीं पहला और आख़िरी दिन उलटे तो नहीं? %[2]s से %[1]s के लिए उन्हें आपस में बदल दें।"
"%s, line %d": "%s, पंक्ति %d"
"%s: %q is still the sample's. Write what is true of your camp.": "%s: %q अब भी नमूने का है। वह लिखें जो आपके कैंप के लिए सच है।"
"%s: %q is still the sample's. Write your own.": "%s: %q अब भी नमूने का है। अपना लिखें।"
"%s: %.80q %v.": "%s: %.80q %v।"
"%s: %q is a sample placeholder or a number that is not in use. Write your own.": "%s: %q नमूना है, या ऐसा नंबर जो चालू नहीं है। अपना नंबर लिखें।"
"%v.": "%v।"
"%v. Put it back under that name.": "%v। इसे उसी नाम से वापस रखें।"
a comment starts here with <!-- and never ends, so it would hide all that follows. End it with -->.: यहाँ <!-- से टिप्पणी शुरू होती है पर ख़त्म नहीं होती, इसलिए आगे का सब छिप जाएगा। उसे --> से ख़त्म करें।
A device stays signed in until it has not been used for 90 days.: डिवाइस तब तक साइन इन रहता है, जब तक 90 दिन बिना इस्तेमाल के न बीत जाएँ।
A few words each.: हर एक के लिए कुछ शब्द।
A few words.: कुछ शब्द।
A list under the text.: लेख के नीचे की सूची।
"A night for each adult beyond those whom a tent's price is for.": टेंट का दाम जितने लोगों का है, उनसे ऊपर हर वयस्क का एक रात का।
A night for each child, or 0 for free.: हर बच्चे का एक रात का, या मुफ़्त के लिए 0।
A night, outside any season.: एक रात का, सीज़न के बाहर।
a note can have %d characters at most.: नोट में ज़्यादा से ज़्यादा %d अक्षर हो सकते हैं।
'a page starts with three lines: "---", then "title: Your title", then "---" again. Add them.': 'पेज तीन पंक्तियों से शुरू होता है: "---", फिर "title: आपका शीर्षक", फिर दोबारा "---"। इन्हें जोड़ें।'
"a compulsory extra is added on each night between its dates. Give it dates, or make it part of the tents' prices.": अनिवार्य शुल्क उसकी तारीख़ों के बीच हर रात जुड़ता है। इसे तारीख़ें दें, या टेंट के दाम में ही शामिल करें।
a compulsory extra is charged per guest or per tent. Write guest or tent.: अनिवार्य शुल्क प्रति मेहमान या प्रति टेंट लगता है। guest या tent लिखें।
A sentence for Google and for links shared on WhatsApp.: गूगल और व्हाट्सऐप पर भेजे गए लिंक के लिए एक वाक्य।
A sentence or two.: एक-दो वाक्य।
a site can have %d more languages at most. Remove one.: साइट पर ज़्यादा से ज़्यादा %d और भाषाएँ हो सकती हैं। एक हटा दें।
a site can have %d redirects at most. Take many together, like /blog/*.: साइट पर ज़्यादा से ज़्यादा %d पुराने पते हो सकते हैं। कई को एक साथ लें, जैसे /blog/*।
A tent with photos or details gets a page of its own.: जिस टेंट की फ़ोटो या ब्योरा हो, उसका अपना पेज बनता है।
A word or two above the heading.: शीर्षक के ऊपर एक-दो शब्द।
About the camp: कैंप के बारे में
About them: उनके बारे में
About Us: हमारा परिचय
Above the cards of the pages that you show on Home.: होम पर दिखने वाले आपके पेजों के कार्डों के ऊपर।
Above the clips.: वीडियो के ऊपर।
Above the form.: फ़ॉर्म के ऊपर।
Above the list of tents.: टेंटों की सूची के ऊपर।
Above the photos.: फ़ोटो के ऊपर।
Above the sections.: खंडों के ऊपर।
Above the table of seasons.: सीज़न की तालिका के ऊपर।
Above the table that compares them.: तुलना की तालिका के ऊपर।
Above the tents.: टेंटों के ऊपर।
Above their list.: उनकी सूची के ऊपर।
Above your own buttons.: आपके अपने बटनों के ऊपर।
Add %s: "%s जोड़ें"
'Add it under "facts", or remove the braces.': 'इसे "तथ्य" में जोड़ें, या कोष्ठक हटा दें।'
Added %s: "जोड़ा: %s"
Address: पता
address: पता
Address and map: पता और नक़्शा
After it, the page leaves the site. Leave it empty to keep the page.: इसके बाद पेज साइट से हट जाता है। पेज बनाए रखने के लिए ख़ाली छोड़ दें।
After sending: भेजने के बाद
After the last photo.: आख़िरी फ़ोटो के बाद।
After the number: संख्या के बाद
age group: आयु वर्ग
Album: एल्बम
album: एल्बम
Albums: एल्बम
All captions: सारे विवरण
All translated: सबका अनुवाद हो गया
an earlier season of the same length has other prices for some of these days, and wins. Change the days of one.: इतने ही लंबे एक पिछले सीज़न में इनमें से कुछ दिनों के दूसरे दाम हैं, और वही लगेंगे। किसी एक के दिन बदलें।
an extra that is charged per tent has no price for a child. Remove it, or charge per guest.: प्रति टेंट लगने वाले शुल्क में बच्चे का अलग दाम नहीं होता। उसे हटाएँ, या शुल्क प्रति मेहमान लें।
an offer for longer stays does not hold on nights that have a shortest stay, so it would never apply. Keep one of the two.: लंबे ठहराव का ऑफ़र उन रातों पर नहीं लगता जिनमें कम से कम रातों की शर्त हो, इसलिए यह कभी नहीं लगेगा। दोनों में से एक रखें।
another tent is called %q too. Give each its own id.: एक और टेंट भी %q कहलाता है। हर एक को अलग पता दें।
Answer: जवाब
Answered: जवाब दिया
As a guest would ask it.: जैसे मेहमान पूछेगा।
As guests see it.: जैसा मेहमानों को दिखे।
As on: इस दिन
At the bottom of every page.: हर पेज के नीचे।
Back: पीछे
Back to the form: फ़ॉर्म पर लौटें
backups and spreadsheets that were downloaded: डाउनलोड किए हुए बैकअप और स्प्रेडशीट
Behind the title.: शीर्षक के पीछे।
Being prepared: तैयार हो रहा है
Beside the logo.: लोगो के बग़ल में।
Beside the map link.: नक़्शे के लिंक के बग़ल में।
Beside the story.: कहानी के बग़ल में।
Best as a PNG with a clear background.: पारदर्शी पृष्ठभूमि वाली PNG सबसे अच्छी है।
Between the values and the team.: मूल्यों और टीम के बीच।
Bing: बिंग
Booked: बुक हुआ
Booking: बुकिंग
Booking sites: बुकिंग साइटें
Button: बटन
Buttons: बटन
By all that one tent costs for one night, the lowest slab first. Ask your accountant for yours, and see that the note above agrees.: एक टेंट के एक रात के कुल ख़र्च पर, सबसे छोटा स्लैब पहले। अपने स्लैब अकाउंटेंट से पूछ लें, और देख लें कि ऊपर का नोट उनसे मेल खाता है।
By the form and in the mail to a guest.: फ़ॉर्म के पास और मेहमान के मेल में।
cannot stand in an address. Use English letters, digits and hyphens, like royal-tent: पते में नहीं आ सकता। अंग्रेज़ी अक्षर, अंक और हाइफ़न लिखें, जैसे royal-tent
Caption: विवरण
caption: विवरण
Captions: विवरण
Change its wording: इसके शब्द बदलें
Changes are waiting behind a mistake: एक ग़लती से बदलाव रुके हुए हैं
Check-in: चेक-इन
Check-in and check-out: चेक-इन और चेक-आउट
Check-out: चेक-आउट
Children: बच्चे
Children and extra adults: बच्चे और अतिरिक्त वयस्क
Choose: चुनें
Choose a name from lucide.dev/icons.: lucide.dev/icons से कोई नाम चुनें।
Choose a page, or paste a whole address.: कोई पेज चुनें, या पूरा पता चिपकाएँ।
Choose from this device: इस डिवाइस से चुनें
Choose one, type a new name, or leave it empty.: कोई चुनें, नया नाम लिखें, या ख़ाली छोड़ दें।
Clips and documents: वीडियो और दस्तावेज़
Close: बंद करें
Closed days: बंद रहने के दिन
closure: बंद रहने की अवधि
Code: कोड
Colour: रंग
Colours: रंग
Comparison: तुलना
Compulsory: अनिवार्य
"%s is far from this tent's price of %s. Is a digit missing, or one too many?": "%s इस टेंट के दाम %s से बहुत अलग है। कहीं कोई अंक छूट तो नहीं गया, या ज़्यादा तो नहीं लग गया?"
"%q is compulsory on the same night, so guests are charged for both. If this replaces it, remove it.": "उसी रात %q भी अनिवार्य है, इसलिए मेहमानों से दोनों का पैसा लिया जाएगा। अगर यह उसकी जगह है, तो उसे हटा दें।"
The cause is in the server's log.: वजह सर्वर के लॉग में है।
Contact details: संपर्क की जानकारी
Contact Us: संपर्क
Continue: आगे बढ़ें
Cookies: कुकी
Copies to: प्रति किसे जाए
Copy it there, or name another.: उसे वहाँ डालें, या दूसरी चुनें।
Correct or remove it.: इसे सुधारें या हटा दें।
Country: देश
Country of phones: फ़ोन नंबरों का देश
Cropping: काट-छाँट
Dark words: गहरे अक्षर
Dark.: गहरा।
Dark. Links too.: गहरा। लिंक भी।
Dark. The booking section.: गहरा। बुकिंग वाला हिस्सा।
Dark. The footer.: गहरा। फ़ुटर।
Dates and numbers: तारीख़ें और संख्याएँ
Days of the week: हफ़्ते के दिन
Delete this file: यह फ़ाइल मिटाएँ
Delete this page: यह पेज मिटाएँ
Description: वर्णन
detail: ब्योरा
Detail: ब्योरा
Details: ब्योरा
Devices: डिवाइस
Did you mean %s?: क्या आपका मतलब %s था?
Digits, or a fact like {tents}.: अंक, या कोई तथ्य जैसे {tents}।
Directions: रास्ता
Distance: दूरी
Distances and landmarks.: दूरियाँ और पहचान की जगहें।
Done: हो गया
Download a backup: बैकअप डाउनलोड करें
Download all for a spreadsheet: सब स्प्रेडशीट के लिए डाउनलोड करें
Dusk: साँझ
Each has a heading.: हर एक का शीर्षक होता है।
Each has a picture or an icon.: हर एक के साथ तस्वीर या आइकन होता है।
Each is offered to guests once you have translated something into it.: कोई भाषा मेहमानों को तभी दिखती है, जब आप उसमें कुछ अनुवाद कर दें।
"Each page's texts": हर पेज के लेख
Each save can be put back for 30 days. Later ones are kept.: हर बदलाव 30 दिन तक वापस लिया जा सकता है। बाद के बदलाव बने रहते हैं।
Each stands at the top of every page between its days.: हर सूचना अपने दिनों के बीच हर पेज के ऊपर दिखती है।
Edited the file %s: फ़ाइल %s बदली
Editor: एडिटर
Email: ईमेल
Enquiries: पूछताछ
Enquiries are not reaching you by mail or Telegram. They are all here, so look at them every day.: पूछताछ मेल या टेलीग्राम से आप तक नहीं पहुँच रही। वे सब यहाँ हैं, इसलिए इन्हें रोज़ देखें।
Enquiries now go to %s.: पूछताछ अभी %s पर जाती है।
Erase for good: हमेशा के लिए मिटाएँ
Erase this guest: इस मेहमान का रिकॉर्ड मिटाएँ
Erased: मिटा दिया गया
Estimate: अनुमान
Every Call button uses the first.: हर कॉल बटन पहले नंबर पर जाता है।
Every week: हर हफ़्ते
Every year: हर साल
extra: शुल्क
Extra adult: अतिरिक्त वयस्क
Extras: अतिरिक्त शुल्क
fact: तथ्य
Fact: तथ्य
Facts: तथ्य
feature: ख़ूबी
Features: ख़ूबियाँ
figure: आँकड़ा
Figure: आँकड़ा
Figures: आँकड़े
First day: पहला दिन
First night: पहली रात
Footer: फ़ुटर
Footer and missing page: फ़ुटर और न मिला पेज
Footer only: केवल फ़ुटर में
For a daylight picture.: दिन की तस्वीर के लिए।
For an offer. Leave it empty to start now.: ऑफ़र के लिए। अभी से शुरू करने के लिए ख़ाली छोड़ दें।
"For Google and the browser's tab.": गूगल और ब्राउज़र के टैब के लिए।
For one night, choose the same day.: एक रात के लिए वही दिन चुनें।
For pages: पेजों के लिए
For rates up to: इस दाम तक
For what no form can mend, such as a slip in the layout of a typed file.: उन बातों के लिए जो किसी फ़ॉर्म से नहीं सुधरतीं, जैसे हाथ से लिखी फ़ाइल की बनावट की चूक।
Form: फ़ॉर्म
Friday: शुक्रवार
From: कहाँ से
from %s: "%s से"
Gallery: गैलरी
Gold: सुनहरा
Google: गूगल
Guest: मेहमान
Guest book: अतिथि पुस्तिका
Guests: मेहमान
Guests ask most about the bathroom, hot water, heating, power and children.: मेहमान सबसे ज़्यादा बाथरूम, गरम पानी, हीटर, बिजली और बच्चों के बारे में पूछते हैं।
Guests find the site at %s.: मेहमानों को साइट %s पर मिलती है।
Guests who ask for these days are told so, and can still write.: इन दिनों के बारे में पूछने वालों को यह बता दिया जाता है, और वे फिर भी लिख सकते हैं।
Guests who ask for these nights are told so, are shown other dates, and can still write.: इन रातों के बारे में पूछने वालों को यह बताया जाता है, दूसरी तारीख़ें दिखती हैं, और वे फिर भी लिख सकते हैं।
"has a # in it, which browsers do not send, or a * that is not at its end. Write it like /contact-us, /rooms.php?id=2 or /blog/*": "में # है, जो ब्राउज़र नहीं भेजते, या * है जो अंत में नहीं है। ऐसे लिखें: /contact-us, /rooms.php?id=2 या /blog/*"
Heading: शीर्षक
Heading for booking sites: बुकिंग साइटों का शीर्षक
Heading for clips: वीडियो का शीर्षक
Heading for enquiries: पूछताछ का शीर्षक
Heading for photos: फ़ोटो का शीर्षक
Headings: शीर्षक
Hidden if it has no reasons.: कोई वजह न हो तो यह नहीं दिखता।
Hidden if it has no reviews.: कोई समीक्षा न हो तो यह नहीं दिखती।
Hidden if it has nobody.: इसमें कोई न हो तो यह नहीं दिखता।
Hidden if it has none.: ख़ाली हो तो यह नहीं दिखता।
Hints: सुझाव
History: इतिहास
History can bring it back for 30 days.: इतिहास से इसे 30 दिन तक वापस लाया जा सकता है।
Home: होम
"Home: guest book": "होम: अतिथि पुस्तिका"
"Home: questions": "होम: सवाल"
"Home: rates and booking": "होम: दाम और बुकिंग"
"Home: slides": "होम: स्लाइड"
"Home: welcome": "होम: स्वागत"
"Home: why choose us": "होम: हमें क्यों चुनें"
How many the price is for.: दाम कितने लोगों का है।
How many there are.: कितनी हैं।
How soon you reply: आप कितनी जल्दी जवाब देते हैं
How to pay safely: सुरक्षित भुगतान कैसे करें
I have a code: मेरे पास कोड है
Icon: आइकन
If it was renamed, write its new name here too.: अगर उसका नाम बदला है, तो यहाँ भी नया नाम लिखें।
If this address may edit the site, a code is on its way. If no new mail comes, use the code in the newest one.: अगर इस पते को साइट बदलने की अनुमति है, तो कोड भेजा जा रहा है। नया मेल न आए, तो सबसे नए मेल का कोड लिखें।
If you choose nothing, per tent.: कुछ न चुनने पर प्रति टेंट।
If you leave it empty, it is made from the title. If you change it, the old one still arrives.: ख़ाली छोड़ने पर यह शीर्षक से बनता है। बदलने पर पुराना पता भी यहीं पहुँचाता है।
In force from: कब से लागू
In full. {name} in any text becomes this.: पूरा नाम। किसी भी लेख में {name} की जगह यही आता है।
In large letters.: बड़े अक्षरों में।
In nights.: रातों में।
In square feet.: वर्ग फ़ुट में।
In the footer and on the contact page.: फ़ुटर में और संपर्क पेज पर।
In the footer.: फ़ुटर में।
In the gallery: गैलरी में
In their own words.: उनके अपने शब्दों में।
Included: शामिल
Included services: शामिल सेवाएँ
Introduction: परिचय
is ambiguous, because the dot may mark thousands or a fraction. Write it like 12,999: "साफ़ नहीं है, क्योंकि बिंदु हज़ार का भी हो सकता है और दशमलव का भी। ऐसे लिखें: 12,999"
is ambiguous, because the year has two digits. Write it like 20 December 2030: "साफ़ नहीं है, क्योंकि साल दो अंकों में है। ऐसे लिखें: 20 दिसंबर 2030"
is less than half a per cent. For eighteen per cent, write 18: आधे प्रतिशत से भी कम है। अठारह प्रतिशत के लिए 18 लिखें
is neither tent nor guest. Write one of those: न टेंट है न मेहमान। tent या guest लिखें
is neither yes nor no. Write one of those: न हाँ है न नहीं। yes या no लिखें
'is not a colour code. Write one like "#8f2f1f"': 'रंग का कोड नहीं है। ऐसे लिखें: "#8f2f1f"'
is not a country code. Write two letters, like IN: देश का कोड नहीं है। दो अक्षर लिखें, जैसे IN
is not a date. Write it like 20 December, or 20 December 2030: "तारीख़ नहीं है। ऐसे लिखें: 20 दिसंबर, या 20 दिसंबर 2030"
is not a day of the week. Write one, like Friday, or a list, like [Friday, Saturday]: कोई वार नहीं है। एक लिखें, जैसे शुक्रवार, या सूची, जैसे [शुक्रवार, शनिवार]
is not a language code. Write one like en or hi: "भाषा का कोड नहीं है। ऐसे लिखें: en या hi"
"is not a link. Copy the whole address from the browser, like https://example.com/page, or write a page of this site, like /contact": "लिंक नहीं है। ब्राउज़र से पूरा पता कॉपी करें, जैसे https://example.com/page, या इस साइट का कोई पेज लिखें, जैसे /contact"
is not a menu. Write header, footer or none: कोई मेन्यू नहीं है। header, footer या none लिखें
is not a percentage. Write it like 18: "प्रतिशत नहीं है। ऐसे लिखें: 18"
is not a phone number. Write one whole number, like +91 00000 00001: फ़ोन नंबर नहीं है। एक पूरा नंबर लिखें, जैसे +91 00000 00001
is not a position. Write latitude and longitude, like 26.8, 70.5: किसी जगह की स्थिति नहीं है। अक्षांश और देशांतर लिखें, जैसे 26.8, 70.5
is not a rating. Write the number alone, like 4.7: रेटिंग नहीं है। केवल संख्या लिखें, जैसे 4.7
is not a side. Write left, middle or right: कोई तरफ़ नहीं है। left, middle या right लिखें
"is not a time of day. Write it like 1:00 PM": "समय नहीं है। ऐसे लिखें: 1:00 PM"
is not a time zone. Write a region and a city, like Asia/Kolkata: समय क्षेत्र नहीं है। क्षेत्र और शहर लिखें, जैसे Asia/Kolkata
is not a verification code. Choose the HTML tag method, and copy the tag or its content: पुष्टि का कोड नहीं है। HTML टैग वाला तरीक़ा चुनें, और वह टैग कॉपी करें
is not a whole number. Write digits only, like 350 or 12,999: पूरी संख्या नहीं है। केवल अंक लिखें, जैसे 350 या 12,999
is not an address. Write it like /contact-us: "पता नहीं है। ऐसे लिखें: /contact-us"
is not an email address. Write one, like name@example.com: "ईमेल पता नहीं है। ऐसे लिखें: name@example.com"
is not in the calendar. Check the day and the month: कैलेंडर में नहीं है। दिन और महीना जाँचें
is on another site. Copy the picture into the media folder and write its place there, like images/hero-1.jpg: किसी और साइट पर है। तस्वीर को मीडिया फ़ोल्डर में डालें और वहाँ की जगह लिखें, जैसे images/hero-1.jpg
It is added to the estimate on each night between its days, per guest or per tent.: इसके दिनों के बीच यह हर रात अनुमान में जुड़ता है, प्रति मेहमान या प्रति टेंट।
"it is not a PDF, whatever its name says: export it again as one": "नाम जो भी हो, यह PDF नहीं है: इसे दोबारा PDF के रूप में सहेजें"
It says what the site does with personal data. Add whatever else you do with it.: इसमें लिखा है कि साइट निजी जानकारी का क्या करती है। आप उसका और जो भी करते हैं, वह जोड़ें।
It works once, for 15 minutes. If you did not ask for it, do nothing, and give it to nobody.: यह 15 मिनट तक, एक बार चलता है। अगर आपने इसे नहीं माँगा, तो कुछ न करें, और यह किसी को न दें।
item: चीज़
Junk: फ़ालतू
Just above the footer.: फ़ुटर के ठीक ऊपर।
Keep each word in braces, and write figures in digits. What has no translation is shown as you wrote it.: कोष्ठक वाला हर शब्द वैसा ही रखें, और संख्याएँ अंकों में लिखें। जिसका अनुवाद नहीं है, वह वैसा दिखता है जैसा आपने लिखा।
kind: प्रकार
Kinds of cookie: कुकी के प्रकार
language: भाषा
Languages: भाषाएँ
Large photos: बड़ी फ़ोटो
Last day: आख़िरी दिन
Last line: आख़िरी पंक्ति
Last night: आख़िरी रात
Last section: आख़िरी हिस्सा
Last updated: पिछला बदलाव
Leave a box empty to keep the built-in words. Keep each word in braces.: पहले से दिए शब्द रखने के लिए ख़ाना ख़ाली छोड़ दें। कोष्ठक वाला हर शब्द वैसा ही रखें।
Leave an empty line between paragraphs.: अनुच्छेदों के बीच एक ख़ाली पंक्ति छोड़ें।
A compulsory extra needs its days. Any other holds all year without them.: अनिवार्य हो, तो दिन बताना ज़रूरी है। बाक़ी सब बिना दिनों के पूरे साल लागू रहते हैं।
Leave it empty to keep the notice until you remove it.: ख़ाली छोड़ने पर सूचना तब तक रहेगी, जब तक आप उसे न हटाएँ।
Leave it empty to start now.: अभी से शुरू करने के लिए ख़ाली छोड़ दें।
Leave the box empty to get a new one.: नया कोड पाने के लिए ख़ाना ख़ाली छोड़ दें।
Left: बाईं
"left out: %s": "छोड़ दिया गया: %s"
Light. Every other section.: हल्का। हर दूसरा हिस्सा।
Light. The pages, and text on dark sections.: हल्का। पेज, और गहरे हिस्सों पर अक्षर।
Like + or /7.: जैसे + या /7।
Like /contact-us, or /blog/* for all under it.: जैसे /contact-us, या उसके नीचे के सब पतों के लिए /blog/*।
Like /contact.: जैसे /contact।
Like 16.: जैसे 16।
Like 18.: जैसे 18।
Like 2.1.: जैसे 2.1।
Like 2021, or a fact like {founded}.: जैसे 2021, या कोई तथ्य जैसे {founded}।
Like 26.8, 70.5. Once it is here, everyone can see where the camp is.: जैसे 26.8, 70.5। इसे भरने के बाद सब देख सकेंगे कि कैंप कहाँ है।
Like 4.7.: जैसे 4.7।
Like 45 km.: जैसे 45 किमी।
Like 45 km. A bare number is not translated.: जैसे 45 किमी। अकेली संख्या का अनुवाद नहीं होता।
Like 8.: जैसे 8।
Like Airbnb.: जैसे Airbnb।
Like Asia/Kolkata. Seasons change at midnight here.: जैसे Asia/Kolkata। सीज़न यहाँ की आधी रात को बदलते हैं।
Like Camel safari.: जैसे ऊँट सफ़ारी।
Like Christmas and New Year.: जैसे क्रिसमस और नया साल।
Like Essential.: जैसे ज़रूरी।
Like Food.: जैसे खाना।
Like Founded.: जैसे स्थापना।
Like Gala dinner.: जैसे गाला डिनर।
Like Google.: जैसे Google।
Like Happy Guests.: जैसे ख़ुश मेहमान।
Like Head Chef.: जैसे मुख्य रसोइया।
Like IN, for numbers written without +91.: जैसे IN, उन नंबरों के लिए जिनमें +91 न लिखा हो।
Like India.: जैसे भारत।
Like Instagram.: जैसे Instagram।
Like Nearest landmark.: जैसे नज़दीकी पहचान।
Like Not used.: जैसे इस्तेमाल नहीं होती।
Like Rajasthan.: जैसे राजस्थान।
Like Summer.: जैसे गर्मियाँ।
Like The camp.: जैसे कैंप।
Like the nearest city.: जैसे सबसे नज़दीकी शहर।
line: पंक्ति
Line %d: पंक्ति %d
Lines for the footer, such as your GSTIN.: फ़ुटर की पंक्तियाँ, जैसे आपका GSTIN।
Link: लिंक
List: सूची
Listed on Home.: होम पर दिखती हैं।
lists and quotations are nested more than 10 deep here. Remove some of the signs that start the line: यहाँ सूचियाँ और उद्धरण 10 से ज़्यादा परतों में हैं। पंक्ति के शुरू के कुछ चिह्न हटाएँ
Logo: लोगो
Lost: नहीं हुआ
Mail was last sent on %s. Enquiries go to %s.: पिछला मेल %s को गया। पूछताछ %s पर जाती है।
Mails: मेल
Main language: मुख्य भाषा
Main picture: मुख्य तस्वीर
Make it yours: इसे अपना बनाएँ
"Make it yours: %d things are still the sample's.": "इसे अपना बनाएँ: %d चीज़ें अब भी नमूने की हैं।"
Map link: नक़्शे का लिंक
Menu: मेन्यू
Menus: मेन्यू
Menus and buttons: मेन्यू और बटन
Messages to you: आपके लिए संदेश
Missing page: न मिला पेज
Mistakes: ग़लतियाँ
Monday: सोमवार
More: और
More languages: और भाषाएँ
Most guests: अधिकतम मेहमान
"Move down: %s": "नीचे करें: %s"
"Move up: %s": "ऊपर करें: %s"
Name: नाम
Name and logo: नाम और लोगो
Name of a clip: वीडियो का नाम
Narrow screens keep the middle, unless the subject stands to one side.: छोटी स्क्रीन पर बीच का हिस्सा रहता है। ख़ास चीज़ किनारे पर हो तो वह तरफ़ चुनें।
New address: नया पता
New enquiries cannot be stored. Guests are asked to phone instead.: नई पूछताछ सहेजी नहीं जा पा रही। मेहमानों से फ़ोन करने को कहा जा रहा है।
New order of %s: "नया क्रम: %s"
New page: नया पेज
Night: रात
nights: रातें
no child is charged this until the rates say up to what age children are priced. Add that.: जब तक यह न लिखा हो कि बच्चों का दाम किस उम्र तक है, किसी बच्चे से यह नहीं लिया जाएगा। वह उम्र जोड़ें।
No connection. Press Upload to try again.: 'कनेक्शन नहीं है। फिर कोशिश के लिए "अपलोड करें" दबाएँ।'
No connection. What you typed is kept on this device, so try again.: कनेक्शन नहीं है। आपका लिखा इस डिवाइस पर रखा है, फिर कोशिश करें।
no estimate is given for more than %d nights, so none could meet this. Write fewer.: "%d रातों से ज़्यादा का अनुमान नहीं दिया जाता, इसलिए यह शर्त कभी पूरी नहीं होगी। कम रातें लिखें।"
No real mail has been sent yet.: अभी तक कोई असली मेल नहीं गया है।
'no tax is given for rates above %s. Add a last slab that has only a "percent".': "%s से ऊपर के दामों का टैक्स नहीं दिया है। एक आख़िरी स्लैब जोड़ें जिसमें केवल प्रतिशत हो।"
no tent has the id %q, so this translation is not shown. Remove it if the tent is gone.: किसी टेंट का पता %q नहीं है, इसलिए यह अनुवाद नहीं दिखता। टेंट अब नहीं है तो इसे हटा दें।
None is waiting: कोई बाक़ी नहीं
none of these days of the week falls between %s and %s. Change the days or the dates.: "%s और %s के बीच इनमें से कोई वार नहीं आता। वार या तारीख़ें बदलें।"
Not found: नहीं मिला
Not listed: किसी में नहीं
Not saved yet. Please look at this. If it is as you meant it, tap Save anyway.: अभी सहेजा नहीं गया। कृपया इसे देख लें। अगर आप यही चाहते हैं, तो “फिर भी सहेजें” दबाएँ।
Not saved. Please mend this first.: सहेजा नहीं गया। कृपया पहले इसे सुधारें।
Not shown: नहीं दिखता
Not yet ready for guests: अभी मेहमानों के लिए तैयार नहीं
"not yet translated into %s: %s (%s). camp translate %[1]s adds them to this file.": "%s में अभी अनुवाद बाक़ी है: %s (%s)। camp translate %[1]s इन्हें इस फ़ाइल में जोड़ देता है।"
Note: नोट
Note for clips: वीडियो के लिए नोट
Note for photos: फ़ोटो के लिए नोट
Note on the location: जगह के बारे में नोट
Note under the prices: दामों के नीचे का नोट
Nothing has changed.: कुछ नहीं बदला।
Nothing of the sample is left.: नमूने का कुछ नहीं बचा है।
notice: सूचना
Notices: सूचनाएँ
number: संख्या
Number: संख्या
Numbers: संख्याएँ
Of its mark.: उसके चिह्न का।
Offer for longer stays: लंबे ठहराव का ऑफ़र
Old address: पुराना पता
Old addresses: पुराने पते
Old addresses and Google: पुराने पते और गूगल
"On the tent's card.": टेंट के कार्ड पर।
"On the tent's own page, in this order.": टेंट के अपने पेज पर, इसी क्रम में।
One box for each.: हर एक के लिए एक ख़ाना।
One guest alone: अकेला मेहमान
One row for each.: हर एक की एक पंक्ति।
"One sentence for the tent's card.": टेंट के कार्ड के लिए एक वाक्य।
One sentence.: एक वाक्य।
One short sentence.: एक छोटा वाक्य।
One word, like distance. The texts that use it need the same name.: एक शब्द, जैसे distance। इसे इस्तेमाल करने वाले लेखों में यही नाम होना चाहिए।
One word, like guest or night. For a compulsory one, guest or tent.: एक शब्द, जैसे guest या night। अनिवार्य हो, तो guest या tent।
Only if it is different.: केवल तब, जब अलग हो।
Only if it is not 5.: केवल तब, जब 5 न हो।
Only if it is not the first phone.: केवल तब, जब यह पहले फ़ोन से अलग हो।
only one of %q and %q has a year. Give both a year, or neither to repeat every year.: "%q और %q में से केवल एक में साल है। दोनों में साल दें, या हर साल दोहराने के लिए किसी में नहीं।"
'only the last slab may go without "up_to". Add the highest rate that this one covers.': केवल आख़िरी स्लैब बिना सीमा के हो सकता है। लिखें कि यह किस दाम तक लगता है।
Only where a page names them: केवल जहाँ किसी पेज पर लगाई जाएँ
Opening words: शुरुआती शब्द
Or 0 for free.: या मुफ़्त के लिए 0।
Or paste an address: या कोई पता चिपकाएँ
Other prices between two days. Where seasons overlap, the shorter one counts.: दो तारीख़ों के बीच अलग दाम। जहाँ दो सीज़न मिलें, वहाँ छोटा वाला लगता है।
Others who get each enquiry, such as a manager.: और लोग जिन्हें हर पूछताछ मिले, जैसे मैनेजर।
Out of: कुल अंक
Page: पेज
Panel: पट्टी
paragraph: अनुच्छेद
Paragraphs: अनुच्छेद
Paste the address of your own page there.: वहाँ के अपने पेज का पता चिपकाएँ।
Paste the HTML tag from Search Console.: Search Console से मिला HTML टैग चिपकाएँ।
Paste the tag from Webmaster Tools.: Webmaster Tools से मिला टैग चिपकाएँ।
People: लोग
Per: प्रति
Per cent: प्रतिशत
Per cent of the price for two, like 75. Leave it empty for the full price.: दो लोगों के दाम का प्रतिशत, जैसे 75। पूरे दाम के लिए ख़ाली छोड़ दें।
Per guest: प्रति मेहमान
Per tent: प्रति टेंट
person: व्यक्ति
phone: फ़ोन
Phones: फ़ोन
Phones and email: फ़ोन और ईमेल
photo: फ़ोटो
Photos: फ़ोटो
Photos added by Load More: '"और देखें" से कितनी जुड़ें'
Photos and clips: फ़ोटो और वीडियो
Photos at first: शुरू में कितनी फ़ोटो
Photos up to 100 MB, clips up to 500 MB, PDFs up to 20 MB. Where a photo or clip was taken is removed.: फ़ोटो 100 MB तक, वीडियो 500 MB तक, PDF 20 MB तक। फ़ोटो या वीडियो कहाँ लिया गया था, यह जानकारी हटा दी जाती है।
Picture: तस्वीर
picture: तस्वीर
Picture or clip: तस्वीर या वीडियो
Pixels left above the section that the button leads to. Usually empty.: बटन जिस हिस्से पर ले जाता है, उसके ऊपर छूटने वाले पिक्सेल। आम तौर पर ख़ाली।
Please fill this in.: कृपया इसे भरें।
"Please pass this on to whoever runs the server:": "कृपया यह सर्वर चलाने वाले को बता दें:"
point: बिंदु
Points: बिंदु
Position: स्थिति
Postcode: पिन कोड
Preview: झलक देखें
Price: दाम
Price for a child: बच्चे का दाम
Prices: दाम
Prices and seasons: दाम और सीज़न
Prices are: दाम हैं
prices are per guest, so every adult pays the rate, and this would never be charged. Remove it.: दाम प्रति मेहमान हैं, इसलिए हर वयस्क पूरा दाम देता है और यह कभी नहीं लगेगा। इसे हटा दें।
Prices that depend on the day.: दिन के हिसाब से बदलने वाले दाम।
Privacy Policy: निजता नीति
put back: वापस लिया
Put back: वापस लें
question: सवाल
Question: सवाल
Questions: सवाल
Rates: दाम
rating: रेटिंग
Rating: रेटिंग
Ratings: रेटिंग
Ready for guests: मेहमानों के लिए तैयार
reason: वजह
Reasons: वजहें
Registered name: पंजीकृत नाम
Registration: पंजीकरण
Registration and payment: पंजीकरण और भुगतान
remove it here: उसे यहाँ से हटा दें
"Remove the # and what follows it.": "# और उसके बाद का हिस्सा हटा दें।"
remove this price: यह दाम हटा दें
remove this season: यह सीज़न हटा दें
"Remove: %s": "हटाएँ: %s"
Removed %s: "हटाया: %s"
Rename: नाम बदलें
Reply by mail: मेल से जवाब दें
review: समीक्षा
Review: समीक्षा
Reviews: समीक्षाएँ
Right: दाईं
Role: काम
Route ends at: रास्ता कहाँ ख़त्म हो
Route starts at: रास्ता कहाँ से शुरू हो
Rupees a night, outside any season.: एक रात के रुपये, सीज़न के बाहर।
Rupees a night. A tent with an empty box keeps its usual price.: एक रात के रुपये। जिस टेंट का ख़ाना ख़ाली है, उसका सामान्य दाम रहता है।
Said beside the form and in the mail to a guest.: फ़ॉर्म के पास और मेहमान के मेल में लिखा जाता है।
Saturday: शनिवार
Save: सहेजें
Save anyway: फिर भी सहेजें
Saved.: सहेज लिया।
Saved. The site is up to date.: सहेज लिया। साइट अपडेट हो गई है।
Say whether tax is included.: बताएँ कि टैक्स शामिल है या नहीं।
Scroll gap: ऊपर की ख़ाली जगह
Search: खोजें
Search engines: सर्च इंजन
season: सीज़न
Seasons: सीज़न
Second line: दूसरी पंक्ति
section: खंड
Sections: खंड
See the site: साइट देखें
service: सेवा
Services: सेवाएँ
Settings: सेटिंग
Share your place from a map app and paste the link.: नक़्शे के ऐप से अपनी जगह शेयर करें और लिंक यहाँ चिपकाएँ।
Short name: छोटा नाम
Shortest stay: कम से कम ठहराव
Show: दिखाएँ
Show an estimate: अनुमान दिखाएँ
Show on Home: होम पर दिखाएँ
Shown beside it.: इसके बग़ल में दिखता है।
Shown for an address that does not exist.: ऐसे पते पर दिखता है जो है ही नहीं।
Shown on the site.: साइट पर दिखता है।
"Shown until you give the camp's position.": जब तक आप कैंप की स्थिति न दें, तब तक दिखता है।
Side to keep: कौन-सी तरफ़ रहे
Sign in: साइन इन करें
Sign out: साइन आउट करें
Signed in on %s. Last used on %s.: "%s को साइन इन हुआ। पिछला इस्तेमाल %s को।"
site: साइट
Site: साइट
Size: आकार
slab: स्लैब
slide: स्लाइड
Slides: स्लाइड
Small heading: छोटा शीर्षक
Small headings on the night colour.: रात के रंग पर छोटे शीर्षक।
Small words: छोटे शब्द
Social and booking sites: सोशल और बुकिंग साइटें
Social sites: सोशल साइटें
Sold-out nights: भरी हुई रातें
Some changes are not on the site yet, because a file has a mistake.: एक फ़ाइल में ग़लती है, इसलिए कुछ बदलाव अभी साइट पर नहीं हैं।
somebody has changed this file meanwhile. Their version is below. Save again to replace it with yours.: इस बीच किसी ने यह फ़ाइल बदल दी है। उनका रूप नीचे है। उसकी जगह अपना रखने के लिए दोबारा सहेजें।
somebody has changed this meanwhile, to %.200q. Save again to keep what is here.: इस बीच किसी ने इसे बदलकर %.200q कर दिया है। यहाँ लिखा हुआ रखने के लिए दोबारा सहेजें।
Something stands in the way: एक अड़चन है
Stars: सितारे
Start from this: इसी से शुरू करें
State: राज्य
Status: स्थिति
Story: कहानी
Street: सड़क
Strong: मोटे अक्षर
Summary: सारांश
Sunday: रविवार
Table: तालिका
Tagline: टैगलाइन
Tax and estimate: टैक्स और अनुमान
Tax slabs: टैक्स के स्लैब
Team: टीम
tent: टेंट
Tent Facilities: टेंट और सुविधाएँ
Tent prices: टेंट के दाम
Tents: टेंट
Tents and notices: टेंट और सूचनाएँ
Text: लेख
Text for enquiries: पूछताछ के लिए लेख
That did not work: यह नहीं हो पाया
the ages must rise. Put the youngest first.: उम्र बढ़ते क्रम में हो। सबसे छोटी पहले रखें।
The camp: कैंप
"the clip is larger than 500 MB: shorten it, or export it at 1080p": "वीडियो 500 MB से बड़ा है: इसे छोटा करें, या 1080p में भेजें"
the colours %q and %q are hard to read together. Make the first darker or the second lighter.: "%q और %q रंग साथ में पढ़ने में मुश्किल हैं। पहले को गहरा करें या दूसरे को हल्का।"
The commonest first.: सबसे आम सवाल पहले।
The connection is secure.: कनेक्शन सुरक्षित है।
"the content is not a clip: export it as MP4": "यह वीडियो नहीं है: इसे MP4 में भेजें"
"the content is not a JPEG, HEIC, PNG or WebP picture: export it as JPEG": "यह JPEG, HEIC, PNG या WebP तस्वीर नहीं है: इसे JPEG में भेजें"
The earlier enquiries were gone when the server last started.: सर्वर के पिछली बार चालू होने पर पुरानी पूछताछ ग़ायब थीं।
"The end of its page's address. If you leave it empty, it is made from the name.": इसके पेज के पते का आख़िरी हिस्सा। ख़ाली छोड़ने पर यह नाम से बनता है।
"The enquiry form shows what a guest's dates would cost.": पूछताछ का फ़ॉर्म दिखाता है कि मेहमान की तारीख़ों का ख़र्च कितना होगा।
The file as it is now: फ़ाइल अभी ऐसी है
'the file has no lines of the form "key: value". Start from the one that camp init writes.': 'फ़ाइल में "key: value" जैसी कोई पंक्ति नहीं है। camp init की लिखी फ़ाइल से शुरू करें।'
"the file is incomplete: wait for the copy to finish, or copy it again": "फ़ाइल अधूरी है: इसे दोबारा भेजें"
the file is larger than 1 MB once its {facts} are filled in. Shorten them.: तथ्य भरने के बाद फ़ाइल 1 MB से बड़ी हो जाती है। उन्हें छोटा करें।
"the file's name %v.": फ़ाइल का नाम %v।
The files themselves: मूल फ़ाइलें
The first page.: पहला पेज।
The first section.: पहला हिस्सा।
The gallery shows them in this order. Photos in no album follow.: गैलरी में ये इसी क्रम में दिखते हैं। बिना एल्बम की फ़ोटो बाद में आती हैं।
The large pictures at the top.: सबसे ऊपर की बड़ी तस्वीरें।
The last backup was made on %s.: पिछला बैकअप %s को बना।
The mail to you about this enquiry has not gone yet.: इस पूछताछ का मेल अभी आप तक नहीं गया है।
the mails in your inbox, and in that of anyone who gets copies: आपके इनबॉक्स के मेल, और उनके भी जिन्हें प्रति जाती है
the messages on Telegram and WhatsApp: टेलीग्राम और व्हाट्सऐप के संदेश
The nearest one.: सबसे नज़दीकी।
The one that you write in. This translates nothing.: जिसमें आप लिखते हैं। इससे कोई अनुवाद नहीं होता।
the original has changed meanwhile. Copy what you typed, save the rest, and look for it at the top.: इस बीच मूल लेख बदल गया है। अपना लिखा कॉपी कर लें, बाक़ी सहेजें, और इसे सबसे ऊपर ढूँढें।
the page %s has no place called %q, so this link leads to its top. %s: पेज %s पर %q नाम की कोई जगह नहीं है, इसलिए यह लिंक पेज के शुरू में ले जाता है। %s
The page gets a card there.: वहाँ इस पेज का कार्ड लगेगा।
the page is larger than 200 kB. Split it in two, and keep pictures in the media folder.: यह पेज 200 kB से बड़ा है। इसे दो में बाँटें, और तस्वीरें मीडिया फ़ोल्डर में रखें।
The page of tents and rates.: टेंटों और दामों का पेज।
The page of the enquiry form.: पूछताछ के फ़ॉर्म का पेज।
The page of your story.: आपकी कहानी का पेज।
"the PDF is larger than 20 MB: save it with smaller pictures": "PDF 20 MB से बड़ी है: इसे छोटी तस्वीरों के साथ सहेजें"
"the photo is larger than 100 MB: export it smaller": "फ़ोटो 100 MB से बड़ी है: इसे छोटा करके भेजें"
the picture %q is not in the media folder, or cannot be used. %s: तस्वीर %q मीडिया फ़ोल्डर में नहीं है, या काम में नहीं आ सकती। %s
"the picture is damaged: copy or export it again": "तस्वीर ख़राब है: इसे दोबारा भेजें"
The PIN code.: डाक का पिन कोड।
The prices hold only for a stay of at least this many nights.: ये दाम कम से कम इतनी रातें रुकने पर ही लगते हैं।
The reply that is ready to send: भेजने के लिए तैयार जवाब
the sample pictures are no longer in the media folder, so what describes them does nothing. Remove lines %s.: नमूने की तस्वीरें अब मीडिया फ़ोल्डर में नहीं हैं, इसलिए उनके विवरण बेकार हैं। पंक्ति %s हटा दें।
the sample pictures are no longer in the media folder. Name a picture of your own, or remove the line, on lines %s.: नमूने की तस्वीरें अब मीडिया फ़ोल्डर में नहीं हैं। पंक्ति %s पर अपनी तस्वीर लिखें, या पंक्ति हटा दें।
the server cannot read this (%v). Save it again as a plain file that every user may read.: सर्वर इसे पढ़ नहीं पाता (%v)। इसे सादी फ़ाइल के रूप में दोबारा सहेजें, जिसे हर यूज़र पढ़ सके।
the server could not save this (%v). Please tell whoever runs it.: सर्वर इसे सहेज नहीं पाया (%v)। कृपया उसे चलाने वाले को बताएँ।
the site already uses the address %s. Give the file another name.: साइट पर पता %s पहले से इस्तेमाल में है। फ़ाइल को दूसरा नाम दें।
the site already uses the address %s. Give the page another.: साइट पर पता %s पहले से इस्तेमाल में है। इस पेज को दूसरा पता दें।
The site cannot be updated at present.: साइट अभी अपडेट नहीं हो पा रही।
The site has no public address yet.: साइट का अभी कोई सार्वजनिक पता नहीं है।
The site has no valid security certificate yet.: साइट के पास अभी मान्य सुरक्षा प्रमाणपत्र नहीं है।
The site sets only the essential one.: साइट केवल ज़रूरी कुकी लगाती है।
"The site's security certificate needs attention, or browsers will refuse to open it.": साइट के सुरक्षा प्रमाणपत्र पर ध्यान देना होगा, वरना ब्राउज़र साइट नहीं खोलेंगे।
the slabs must rise. Put the lowest first.: स्लैब बढ़ते क्रम में हों। सबसे छोटा पहले रखें।
the tables of this text have more than 10,000 cells. Make them smaller: इस लेख की तालिकाओं में 10,000 से ज़्यादा ख़ाने हैं। उन्हें छोटा करें
the tent holds fewer guests than its price is for (%d). Raise this, or lower that.: टेंट में उतने मेहमान भी नहीं आते जितनों का दाम है (%d)। इसे बढ़ाएँ, या उसे घटाएँ।
the tent holds more guests than its price is for, so the rates need a price for an extra adult (extra_adult). Add one.: टेंट में उससे ज़्यादा मेहमान आते हैं जितनों का दाम है, इसलिए अतिरिक्त वयस्क का दाम चाहिए। उसे जोड़ें।
the text has more than 5,000 lines. Split it into two pages: इस लेख में 5,000 से ज़्यादा पंक्तियाँ हैं। इसे दो पेजों में बाँटें
The words on the button.: बटन पर लिखे शब्द।
The youngest first. An older child counts as an adult.: सबसे छोटी उम्र पहले। इससे बड़ा बच्चा वयस्क गिना जाता है।
Their town.: उनका शहर।
There are none.: कोई नहीं है।
there is a %s already. Choose another name.: "%s पहले से है। दूसरा नाम चुनें।"
there is a newer %s. Rename or delete that first.: इसी नाम की नई %s मौजूद है। पहले उसका नाम बदलें या उसे मिटाएँ।
there is no %q in the media folder, so this line does nothing. %s: मीडिया फ़ोल्डर में %q नहीं है, इसलिए इस पंक्ति का कोई असर नहीं। %s
there is no %q in the media folder. Copy it there, or change the link.: मीडिया फ़ोल्डर में %q नहीं है। उसे वहाँ डालें, या लिंक बदलें।
There is no backup from the last month. Download one.: पिछले महीने का कोई बैकअप नहीं है। एक डाउनलोड करें।
There is no estimate for this. Check the dates and the ages, and that the estimate is turned on.: इसका कोई अनुमान नहीं है। तारीख़ें और उम्र जाँचें, और देखें कि अनुमान चालू है।
there is no icon called %q. %s: "%q नाम का कोई आइकन नहीं है। %s"
there is no tent called %q. %s If it is gone, %s.: "%q नाम का कोई टेंट नहीं है। %s अगर वह अब नहीं है, तो %s।"
There is nothing at this address. It may have been deleted.: इस पते पर कुछ नहीं है। हो सकता है इसे मिटा दिया गया हो।
"these are still the computer-rendered samples. Replace or remove them: %s": "ये अब भी कंप्यूटर से बने नमूने हैं। इन्हें बदलें या हटाएँ: %s"
"These copies are out of the site's reach. Delete them yourself:": "इन प्रतियों तक साइट नहीं पहुँच सकती। इन्हें ख़ुद मिटाएँ:"
"these terms are still the sample's. Write your own, or delete the file.": ये शर्तें अब भी नमूने की हैं। अपनी लिखें, या यह पेज मिटा दें।
They ask for proof that the site is yours.: वे सबूत माँगते हैं कि साइट आपकी है।
They count up as a visitor arrives.: मेहमान के पहुँचने पर ये गिनती करती हुई बढ़ती हैं।
This age is included.: यह उम्र शामिल है।
this caption describes the sample that was called %s. Describe your own, or remove the line.: यह विवरण %s नाम के नमूने का है। अपनी तस्वीर का विवरण लिखें, या इसे हटा दें।
this change does not fit the way in which the file is laid out. Make it in the file itself.: यह बदलाव फ़ाइल की बनावट में नहीं बैठता। इसे मूल फ़ाइल में ही करें।
this change would break %s, so change that first. On its line %d, %s: "इस बदलाव से %s बिगड़ जाएगा, इसलिए पहले उसे बदलें। उसकी पंक्ति %d पर: %s"
"this clip has to be converted, and the server has no ffmpeg: ask whoever runs it to install that": "इस वीडियो को बदलना होगा, और सर्वर पर ffmpeg नहीं है: उसे चलाने वाले से इसे लगाने को कहें"
This code is wrong, used or too old. Check it, or leave the box empty to get a new one.: यह कोड ग़लत है, इस्तेमाल हो चुका है या पुराना है। इसे जाँचें, या नया पाने के लिए ख़ाना ख़ाली छोड़ दें।
this date is not shown, because it has no year. Add one.: इस तारीख़ में साल नहीं है, इसलिए यह नहीं दिखेगी। साल जोड़ें।
This day is included.: यह दिन शामिल है।
This device: यह डिवाइस
"This did not come from the editor's own form. Go back, load the form again, and try once more.": यह एडिटर के अपने फ़ॉर्म से नहीं आया। पीछे जाएँ, फ़ॉर्म दोबारा खोलें, और फिर कोशिश करें।
this ended on %s, so it is not shown. Check the year, or remove it.: यह %s को ख़त्म हो चुका है, इसलिए नहीं दिखेगा। साल जाँचें, या इसे हटा दें।
"This erases for good every enquiry from %s, with your notes: %s.": "इससे %s की हर पूछताछ आपके नोट समेत हमेशा के लिए मिट जाएगी: %s।"
this file has a mistake. Mend that first.: इस फ़ाइल में ग़लती है। पहले उसे सुधारें।
This file was not saved, nor those after it.: यह फ़ाइल और इसके बाद वाली नहीं सहेजी गईं।
"This guest's email address was refused. Please phone them.": इस मेहमान के ईमेल पते पर मेल नहीं गया। कृपया उन्हें फ़ोन करें।
this has been changed again since. Put back the later save first.: इसे बाद में फिर बदला गया है। पहले बाद वाला बदलाव वापस लें।
"This has changed. Its old translation:": "यह बदल गया है। इसका पुराना अनुवाद:"
This is a preview. Guests do not see it yet.: यह झलक है। मेहमानों को यह अभी नहीं दिखती।
this is not shown, because %s has no %s to translate. Add it there, or remove it here.: यह नहीं दिखता, क्योंकि %s में अनुवाद के लिए %s नहीं है। उसे वहाँ जोड़ें, या इसे यहाँ से हटाएँ।
'this is not shown, because line %d translates the same original. Remove one, or give one a "context".': 'यह नहीं दिखता, क्योंकि पंक्ति %d में इसी मूल का अनुवाद है। एक हटाएँ, या एक को "context" दें।'
this is not shown, because the folder translations has its original too. Change it there.: यह नहीं दिखता, क्योंकि translations फ़ोल्डर में भी इसका मूल है। इसे वहीं बदलें।
this is not shown. %s: यह नहीं दिखाया जाता। %s
this is shown as typed, because %.80q %v.: यह जैसा लिखा है वैसा ही दिखेगा, क्योंकि %.80q %v।
this is shown as typed, because of a space between the round brackets. Write it as (%s).: गोल कोष्ठकों के बीच ख़ाली जगह है, इसलिए यह जैसा लिखा है वैसा ही दिखेगा। इसे (%s) लिखें।
This is too large, or did not arrive whole.: यह बहुत बड़ा है, या पूरा नहीं पहुँचा।
This is what you typed before. It is not saved yet.: यह आपने पहले लिखा था। यह अभी सहेजा नहीं गया है।
"this kind of file is not supported: save a photo as JPEG, HEIC, PNG or WebP, and a clip as MP4 or MOV": "इस तरह की फ़ाइल नहीं चलती: फ़ोटो JPEG, HEIC, PNG या WebP में भेजें, और वीडियो MP4 या MOV में"
this page has been deleted or renamed meanwhile. Save again to bring it back.: इस बीच यह पेज मिटा दिया गया है या इसका पता बदल गया है। इसे वापस लाने के लिए दोबारा सहेजें।
this paragraph, list or table has more than 1,000 of the signs [ ] * _ ~ < and `. Split it with an empty line: इस अनुच्छेद, सूची या तालिका में [ ] * _ ~ < और ` जैसे 1,000 से ज़्यादा चिह्न हैं। इसे एक ख़ाली पंक्ति से बाँटें
this paragraph, list or table has more than 20,000 characters. Split it with an empty line: इस अनुच्छेद, सूची या तालिका में 20,000 से ज़्यादा अक्षर हैं। इसे एक ख़ाली पंक्ति से बाँटें
This rate is included. Leave it empty in the last slab.: यह दाम शामिल है। आख़िरी स्लैब में इसे ख़ाली छोड़ दें।
'this rating is above %d. If that site counts to 10, add "out_of: 10".': 'यह रेटिंग %d से ऊपर है। अगर वह साइट 10 तक गिनती है, तो "कुल अंक" में 10 लिखें।'
"this row has more cells than the table's first, so its end is not shown. Add a column there.": इस पंक्ति में तालिका की पहली पंक्ति से ज़्यादा ख़ाने हैं, इसलिए इसका अंत नहीं दिखेगा। वहाँ एक ख़ाना जोड़ें।
this says that the location is shared after booking, but camp.coordinates shows it to everyone. Remove one.: यहाँ लिखा है कि जगह बुकिंग के बाद बताई जाती है, पर कैंप की स्थिति सबको दिख रही है। दोनों में से एक हटाएँ।
this season already has a price for %s. Remove one.: इस सीज़न में %s का दाम पहले से है। एक हटा दें।
this site has no page %q. %s: इस साइट पर %q नाम का कोई पेज नहीं है। %s
This site sends no real mail yet, so the code is in a file in its mail folder. The command camp sign-in prints one too.: यह साइट अभी असली मेल नहीं भेजती, इसलिए कोड इसके मेल फ़ोल्डर की एक फ़ाइल में है। camp sign-in कमांड से भी कोड मिलता है।
"This site's texts and pictures come from a git repository, and are changed there.": इस साइट के लेख और तस्वीरें एक git रिपॉज़िटरी से आती हैं, और वहीं बदली जाती हैं।
'this slide shows no button, because it needs both "button" and "link". Add the other.': इस स्लाइड पर बटन नहीं दिखेगा, क्योंकि उसके लिए बटन के शब्द और लिंक दोनों चाहिए। दूसरा भी भरें।
'this translation is not shown, because it has no "original". Add the text that it translates.': 'यह अनुवाद नहीं दिखता, क्योंकि इसमें "original" नहीं है। वह लेख जोड़ें जिसका यह अनुवाद है।'
this translation is not shown, because it says %s where its original says %s. Correct the figure.: यह अनुवाद नहीं दिखेगा, क्योंकि इसमें %s है जबकि मूल में %s। संख्या सुधारें।
this translation is not shown, because there is no pages/%s.md. Add that, or delete this.: यह अनुवाद नहीं दिखता, क्योंकि pages/%s.md नहीं है। उसे जोड़ें, या इसे मिटा दें।
'this translation is not shown. To show it, add %s under "languages" in %s.': यह अनुवाद नहीं दिखता। इसे दिखाने के लिए %s को %s की भाषाओं में जोड़ें।
this translation lacks the figure %s of its original, %.60q. Write it in digits.: इस अनुवाद में संख्या %s नहीं है, जो इसके मूल %.60q में है। उसे अंकों में लिखें।
Those of your earlier site, so that old links still arrive.: आपकी पिछली साइट के, ताकि पुराने लिंक अब भी यहाँ पहुँचें।
Those whom guests meet.: जिनसे मेहमान मिलते हैं।
Throw it away: इसे छोड़ दें
Thursday: गुरुवार
Tick none for every day.: हर दिन के लिए किसी पर निशान न लगाएँ।
Tick none if all are taken.: सब भरे हों तो किसी पर निशान न लगाएँ।
Time zone: समय क्षेत्र
Time zone and country: समय क्षेत्र और देश
Title: शीर्षक
To the first screen: पहली स्क्रीन पर जाएँ
Top menu and footer: ऊपर के मेन्यू और फ़ुटर में
Town: शहर
Translate into %s: "%s में अनुवाद"
Translation: अनुवाद
Translations: अनुवाद
Try a stay at these prices: इन दामों पर ख़र्च आज़माएँ
Tuesday: मंगलवार
two albums are called %q. Give each its own name.: दो एल्बमों का नाम %q है। हर एक को अलग नाम दें।
two tents are called %q. Give each its own name.: दो टेंटों का नाम %q है। हर एक को अलग नाम दें।
"Type this code where you asked for it:": "यह कोड वहीं लिखें जहाँ आपने इसे माँगा था:"
Under that heading.: उस शीर्षक के नीचे।
Under the heading.: शीर्षक के नीचे।
Under the points.: बिंदुओं के नीचे।
Under the short name.: छोटे नाम के नीचे।
Under the slides.: स्लाइड के नीचे।
Units: इकाइयाँ
unknown key %q. %s: "%q नाम पहचान में नहीं आया। %s"
Until it is mended, guests see that file as it was before, without any later change to it.: जब तक वह न सुधरे, मेहमानों को वह फ़ाइल पहले जैसी दिखेगी, बाद के किसी बदलाव के बिना।
Up to the age of: इस उम्र तक
Upload: अपलोड करें
Urgent help: तुरंत मदद
Use only what guests really wrote.: केवल वही लिखें जो मेहमानों ने सच में लिखा हो।
Use the usual colour: सामान्य रंग रखें
value: मूल्य
Values: मूल्य
Version: संस्करण
Waiting: बाक़ी
Waiting for %s: "%s से इंतज़ार में"
We will mail you a code. There is no password.: हम आपको मेल से एक कोड भेजेंगे। कोई पासवर्ड नहीं है।
Wednesday: बुधवार
Welcome: स्वागत
Well-known sites need none.: जानी-मानी साइटों के लिए ज़रूरी नहीं।
What a rate does not cover, such as a jeep or a gala dinner.: जो दाम में शामिल नहीं, जैसे जीप या गाला डिनर।
What comes with it.: इसके साथ क्या मिलता है।
What each picture or clip shows.: हर तस्वीर या वीडियो में क्या है।
What every stay includes.: हर ठहराव में क्या शामिल है।
What it counts: किसकी गिनती है
What the tent has.: टेंट में क्या है।
What you hold to.: आप किन बातों पर चलते हैं।
what your mail provider keeps: जो आपकी मेल सेवा अपने पास रखती है
WhatsApp: व्हाट्सऐप
WhatsApp is added for you.: व्हाट्सऐप अपने आप जुड़ जाता है।
Where Book Now leads.: जहाँ बुकिंग का बटन ले जाता है।
Where photos go: फ़ोटो कहाँ जाएँ
Where the page is listed. If you choose nothing, in the footer.: पेज किस सूची में दिखे। कुछ न चुनने पर फ़ुटर में।
Who and where you are.: आप कौन हैं और कहाँ हैं।
Why choose us: हमें क्यों चुनें
Wide picture: चौड़ी तस्वीर
With a Call button.: कॉल बटन के साथ।
With extra beds.: अतिरिक्त बिस्तरों के साथ।
With the village.: गाँव के नाम के साथ।
With their consent.: उनकी सहमति से।
Words around photos: फ़ोटो के आसपास के शब्द
Words for rates: दामों के शब्द
Words of the form: फ़ॉर्म के शब्द
Words of the mails: मेल के शब्द
"Worth a look: %d": "देख लेने लायक़: %d"
"would run a script, which is not allowed. Write an address that starts with https://": "से स्क्रिप्ट चलेगी, जिसकी अनुमति नहीं है। https:// से शुरू होने वाला पता लिखें"
would show as free. Write the price in rupees, like 12,999: मुफ़्त दिखेगा। दाम रुपयों में लिखें, जैसे 12,999
Write {distance} in any text, and it becomes the fact of that name.: किसी भी लेख में {distance} लिखें, तो वहाँ उस नाम का तथ्य आ जाता है।
Your changes cannot be saved, because the server may not write to your folder.: आपके बदलाव सहेजे नहीं जा सकते, क्योंकि सर्वर को आपके फ़ोल्डर में लिखने की अनुमति नहीं है।
Your code for editing %s: "%s में बदलाव करने का आपका कोड"
Your email: आपका ईमेल
Your note: आपका नोट
Your pages: आपके पेज
Your rating on other sites, shown above the guest book.: दूसरी साइटों पर आपकी रेटिंग, जो अतिथि पुस्तिका के ऊपर दिखती है।
Your reply to a guest: मेहमान को आपका जवाब
Your site: आपकी साइट
"{i} becomes its number.": "{i} की जगह उसकी संख्या आती है।"
