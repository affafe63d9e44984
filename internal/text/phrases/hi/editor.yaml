# Model-translated: have a native reader check it. A test names what is missing.
"%d days": "%d दिन"
"%d hours": "%d घंटे"
"%d min": "%d मिनट"
"%d of %d to do": "%[2]d में से %[1]d बाक़ी"
"%d or more are waiting": "%d या ज़्यादा बाक़ी हैं"
"%d waiting": "%d बाक़ी"
"%s: %s (%s) changed this.": "%s: %s (%s) ने यह बदला।"
"%s: a new device (%s) signed in as %s.": "%s: एक नए डिवाइस (%s) से %s के नाम पर साइन इन हुआ।"
A backup cannot be made at present.: अभी बैकअप नहीं बन सकता।
A compulsory extra needs its days. Any other holds all year without them.: अनिवार्य हो, तो दिन बताना ज़रूरी है। बाक़ी सब बिना दिनों के पूरे साल लागू रहते हैं।
A device stays signed in for a year, or until it has not been used for 90 days.: डिवाइस एक साल तक साइन इन रहता है, या जब तक 90 दिन बिना इस्तेमाल के न बीत जाएँ।
A few words each.: हर एक के लिए कुछ शब्द।
A few words.: कुछ शब्द।
A list under the text.: लेख के नीचे की सूची।
A new device has signed in to your website: आपकी वेबसाइट पर एक नए डिवाइस से साइन इन हुआ है
"A night for each adult beyond those whom a tent's price is for.": टेंट का दाम जितने लोगों का है, उनसे ऊपर हर वयस्क का एक रात का।
A night for each child, or 0 for free.: हर बच्चे का एक रात का, या मुफ़्त के लिए 0।
A night, outside any season.: एक रात का, सीज़न के बाहर।
A per cent off between two days. The prices, the estimate and the announcement all follow it. Offers with prices of their own are under Seasons.: दो तारीख़ों के बीच प्रतिशत छूट। दाम, अनुमान और घोषणा, सब इसी से बनते हैं। अपने अलग दाम वाले ऑफ़र "सीज़न" में हैं।
A sentence for Google and for links shared on WhatsApp.: गूगल और व्हाट्सऐप पर भेजे गए लिंक के लिए एक वाक्य।
A sentence or two.: एक-दो वाक्य।
"A similar text, “%s”, had this translation:": "मिलते-जुलते लेख “%s” का अनुवाद यह था:"
A tent with photos or details gets a page of its own.: जिस टेंट की फ़ोटो या ब्योरा हो, उसका अपना पेज बनता है।
A translation: एक अनुवाद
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
an unknown browser: अनजान ब्राउज़र
Announce it on every page: हर पेज पर इसकी घोषणा करें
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
Contact details: संपर्क की जानकारी
Contact details on your website have changed: आपकी वेबसाइट पर संपर्क की जानकारी बदली गई है
Contact Us: संपर्क
Continue: आगे बढ़ें
Cookies: कुकी
Copies to: प्रति किसे जाए
Copy for next year: अगले साल के लिए कॉपी
Copy with raised prices: बढ़े दामों के साथ कॉपी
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
Detail: ब्योरा
detail: ब्योरा
Details: ब्योरा
Devices: डिवाइस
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
"Earlier ones: %d": "इससे पहले के: %d"
"Edited by hand: %s": "हाथ से बदला: %s"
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
Every season's weekend prices are for these nights. Tick none for Friday and Saturday.: हर सीज़न के वीकेंड के दाम इन रातों पर लगते हैं। शुक्रवार और शनिवार के लिए कोई निशान न लगाएँ।
Every week: हर हफ़्ते
Every year: हर साल
extra: शुल्क
Extra adult: अतिरिक्त वयस्क
Extras: अतिरिक्त शुल्क
Fact: तथ्य
fact: तथ्य
Facts: तथ्य
feature: ख़ूबी
Features: ख़ूबियाँ
Figure: आँकड़ा
figure: आँकड़ा
Figures: आँकड़े
First day: पहला दिन
First night: पहली रात
Footer: फ़ुटर
Footer and missing page: फ़ुटर और न मिला पेज
Footer only: केवल फ़ुटर में
For a daylight picture.: दिन की तस्वीर के लिए।
For all %d nights of the package.: पैकेज की सभी %d रातों का।
For an offer. Leave it empty to start now.: ऑफ़र के लिए। अभी से शुरू करने के लिए ख़ाली छोड़ दें।
"For Google and the browser's tab.": गूगल और ब्राउज़र के टैब के लिए।
For Friday and Saturday nights, unless you choose other nights under the seasons. With an empty box, the price above holds.: शुक्रवार और शनिवार की रातों के लिए, जब तक आप सीज़नों के नीचे दूसरी रातें न चुनें। ख़ाना ख़ाली हो, तो ऊपर वाला दाम लगता है।
For one night, choose the same day.: एक रात के लिए वही दिन चुनें।
For pages: पेजों के लिए
For rates up to: इस दाम तक
For stays of at least: कम से कम इतनी रातों पर
For the package's one night.: पैकेज की एक रात का।
For what no form can mend, such as a slip in the layout of a typed file.: उन बातों के लिए जो किसी फ़ॉर्म से नहीं सुधरतीं, जैसे हाथ से लिखी फ़ाइल की बनावट की चूक।
Form: फ़ॉर्म
Friday: शुक्रवार
From: कहाँ से
from %s: "%s से"
From now until its last day. A yearly offer is announced from 60 days before its first day.: अभी से इसके आख़िरी दिन तक। हर साल आने वाले ऑफ़र की घोषणा पहले दिन से 60 दिन पहले शुरू होती है।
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
How many of this kind you have. No estimate is given for more.: आपके पास ऐसे कितने टेंट हैं। इससे ज़्यादा का अनुमान नहीं दिया जाता।
How many the price is for.: दाम कितने लोगों का है।
How many there are.: कितनी हैं।
How soon you reply: आप कितनी जल्दी जवाब देते हैं
How to pay safely: सुरक्षित भुगतान कैसे करें
I have a code: मेरे पास कोड है
Icon: आइकन
If this address may edit the site, a code is on its way. If no new mail comes, use the code in the newest one.: अगर इस पते को साइट बदलने की अनुमति है, तो कोड भेजा जा रहा है। नया मेल न आए, तो सबसे नए मेल का कोड लिखें।
If this is a correction of that, tap Replace. If it is something more, tap Keep both.: अगर यह उसी का सुधार है, तो "बदल दें" दबाएँ। अगर यह उसके अलावा है, तो "दोनों रखें" दबाएँ।
If you choose nothing, per tent.: कुछ न चुनने पर प्रति टेंट।
If you did not ask for it, do nothing, and give it to nobody.: अगर आपने इसे नहीं माँगा, तो कुछ न करें, और इसे किसी को न दें।
If you did not expect this, sign that device out under Devices, and put back its changes under History.: अगर आपको इसकी जानकारी नहीं थी, तो "डिवाइस" में जाकर उसे साइन आउट करें, और "इतिहास" में उसके बदलाव वापस लें।
If you leave it empty, it is made from the title. If you change it, the old one still arrives.: ख़ाली छोड़ने पर यह शीर्षक से बनता है। बदलने पर पुराना पता भी यहीं पहुँचाता है।
In force from: कब से लागू
In full. {name} in any text becomes this.: पूरा नाम। किसी भी लेख में {name} की जगह यही आता है।
In large letters.: बड़े अक्षरों में।
In nights.: रातों में।
In nights. Leave it empty for every stay.: रातों में। हर ठहराव के लिए ख़ाली छोड़ें।
In place of prices, like 20. Extra guests and extras get no discount.: दामों की जगह, जैसे 20। अतिरिक्त मेहमानों और अतिरिक्त सेवाओं पर छूट नहीं मिलती।
In square feet.: वर्ग फ़ुट में।
In the footer and on the contact page.: फ़ुटर में और संपर्क पेज पर।
In the footer.: फ़ुटर में।
In the gallery: गैलरी में
In their own words.: उनके अपने शब्दों में।
Included: शामिल
Included services: शामिल सेवाएँ
Introduction: परिचय
It has the same days as the original, which would win. Change its days, or remove the original.: इसके दिन मूल सीज़न वाले ही हैं, इसलिए मूल के दाम लगेंगे। इसके दिन बदलें, या मूल सीज़न हटा दें।
It is added to the estimate on each night between its days, per guest or per tent.: इसके दिनों के बीच यह हर रात अनुमान में जुड़ता है, प्रति मेहमान या प्रति टेंट।
It says what the site does with personal data. Add whatever else you do with it.: इसमें लिखा है कि साइट निजी जानकारी का क्या करती है। आप उसका और जो भी करते हैं, वह जोड़ें।
It works once, for 15 minutes. If a code is asked for again and no new mail comes, the code in the newest mail works for another 15 minutes, until it is a day old. Signing in cancels your other codes.: यह एक बार, 15 मिनट तक चलता है। अगर कोड दोबारा माँगा जाए और नया मेल न आए, तो सबसे नए मेल का कोड 15 मिनट और चलता है, जब तक वह एक दिन पुराना न हो जाए। साइन इन करने पर आपके बाकी कोड रद्द हो जाते हैं।
item: चीज़
Its prices, in seasons too, are then for exactly this many nights.: तब इसके दाम, सीज़न में भी, ठीक इतनी रातों के होते हैं।
Junk: फ़ालतू
Just above the footer.: फ़ुटर के ठीक ऊपर।
Keep both: दोनों रखें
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
Leave it empty to keep the notice until you remove it.: ख़ाली छोड़ने पर सूचना तब तक रहेगी, जब तक आप उसे न हटाएँ।
Leave it empty to start now.: अभी से शुरू करने के लिए ख़ाली छोड़ दें।
Leave the box empty to get a new one.: नया कोड पाने के लिए ख़ाना ख़ाली छोड़ दें।
Left: बाईं
Light. Every other section.: हल्का। हर दूसरा हिस्सा।
Light. The pages, and text on dark sections.: हल्का। पेज, और गहरे हिस्सों पर अक्षर।
Like + or /7.: जैसे + या /7।
Like /contact-us, or /blog/* for all under it.: जैसे /contact-us, या उसके नीचे के सब पतों के लिए /blog/*।
Like /contact.: जैसे /contact।
Like 16.: जैसे 16।
Like 18.: जैसे 18।
Like 2.1.: जैसे 2.1।
Like 20. Extra guests and extras get no discount.: जैसे 20। अतिरिक्त मेहमानों और अतिरिक्त सेवाओं पर छूट नहीं मिलती।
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
Like Holi offer.: जैसे होली ऑफ़र।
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
Logo: लोगो
Lost: नहीं हुआ
Mail was last sent on %s. Enquiries go to %s.: पिछला मेल %s को गया। पूछताछ %s पर जाती है।
Mails: मेल
Main language: मुख्य भाषा
Main picture: मुख्य तस्वीर
Make a copy: कॉपी बनाएँ
Make it a package: इसे पैकेज बनाएँ
Make it an offer: इसे ऑफ़र बनाएँ
Make it yours: इसे अपना बनाएँ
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
"New devices and contact details this week: %d": "इस हफ़्ते नए डिवाइस और संपर्क के बदलाव: %d"
New enquiries cannot be stored. Guests are asked to phone instead.: नई पूछताछ सहेजी नहीं जा पा रही। मेहमानों से फ़ोन करने को कहा जा रहा है।
New order of %s: "नया क्रम: %s"
New page: नया पेज
Night: रात
nights: रातें
Nights of the package: पैकेज की रातें
No connection. Press Upload to try again.: 'कनेक्शन नहीं है। फिर कोशिश के लिए "अपलोड करें" दबाएँ।'
No connection. What you typed is kept on this device, so try again.: कनेक्शन नहीं है। आपका लिखा इस डिवाइस पर रखा है, फिर कोशिश करें।
No real mail has been sent yet.: अभी तक कोई असली मेल नहीं गया है।
No, throw away my changes: नहीं, मेरे बदलाव छोड़ दें
None is waiting: कोई बाक़ी नहीं
Not found: नहीं मिला
Not listed: किसी में नहीं
Not saved yet. Please look at this. If it is as you meant it, tap Save anyway.: अभी सहेजा नहीं गया। कृपया इसे देख लें। अगर आप यही चाहते हैं, तो “फिर भी सहेजें” दबाएँ।
"Not saved yet. You have saved this form before:": "अभी सहेजा नहीं गया। आप यह फ़ॉर्म पहले सहेज चुके हैं:"
Not saved. Please mend this first.: सहेजा नहीं गया। कृपया पहले इसे सुधारें।
Not shown: नहीं दिखता
Not yet ready for guests: अभी मेहमानों के लिए तैयार नहीं
Note: नोट
Note for clips: वीडियो के लिए नोट
Note for photos: फ़ोटो के लिए नोट
Note on the location: जगह के बारे में नोट
Note under the prices: दामों के नीचे का नोट
Nothing has changed.: कुछ नहीं बदला।
Nothing of the sample is left.: नमूने का कुछ नहीं बचा है।
notice: सूचना
Notices: सूचनाएँ
Number: संख्या
number: संख्या
Number of tents: टेंटों की संख्या
Numbers: संख्याएँ
Of its mark.: उसके चिह्न का।
offer: ऑफ़र
Offer for longer stays: लंबे ठहराव का ऑफ़र
Offers: ऑफ़र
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
Only on some days of the week: हफ़्ते के कुछ ही दिनों पर
Only where a page names them: केवल जहाँ किसी पेज पर लगाई जाएँ
Opening words: शुरुआती शब्द
Or 0 for free.: या मुफ़्त के लिए 0।
Or paste an address: या कोई पता चिपकाएँ
Other prices at the weekend: वीकेंड पर अलग दाम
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
Per cent off: प्रतिशत छूट
Per cent, like 10. Prices are rounded to the rupee. Leave it empty to keep them.: प्रतिशत में, जैसे 10। दाम पूरे रुपयों में बनते हैं। वही दाम रखने के लिए ख़ाली छोड़ें।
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
Please tell whoever runs the server. The cause is in its log.: सर्वर चलाने वाले को बताएँ। वजह उसके लॉग में है।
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
Prices that depend on the day.: दिन के हिसाब से बदलने वाले दाम।
Privacy Policy: निजता नीति
Put back: वापस लें
put back: वापस लिया
Question: सवाल
question: सवाल
Questions: सवाल
Raise the copy's prices by: कॉपी के दाम इतने बढ़ाएँ
Rates: दाम
Rating: रेटिंग
rating: रेटिंग
Ratings: रेटिंग
Ready for guests: मेहमानों के लिए तैयार
reason: वजह
Reasons: वजहें
Registered name: पंजीकृत नाम
Registration: पंजीकरण
Registration and payment: पंजीकरण और भुगतान
"Remove: %s": "हटाएँ: %s"
Removed %s: "हटाया: %s"
Rename: नाम बदलें
Replace: बदल दें
Reply by mail: मेल से जवाब दें
Review: समीक्षा
review: समीक्षा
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
Site: साइट
site: साइट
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
Tent of the package: पैकेज का टेंट
Tent prices: टेंट के दाम
Tents: टेंट
Tents and notices: टेंट और सूचनाएँ
Tents with the discount: छूट वाले टेंट
Text: लेख
Text for enquiries: पूछताछ के लिए लेख
That did not work: यह नहीं हो पाया
The camp: कैंप
the cause is in the server's log: वजह सर्वर के लॉग में है
The commonest first.: सबसे आम सवाल पहले।
The connection is secure.: कनेक्शन सुरक्षित है।
The copy is for these dates only. The original still returns in all other years.: कॉपी केवल इन तारीख़ों के लिए है। बाक़ी सालों में मूल सीज़न आता रहेगा।
The copy is not announced, because guests would see it from today. Tick that when it is time.: कॉपी की घोषणा बंद है, वरना मेहमानों को वह आज से दिखती। समय आने पर उस पर निशान लगाएँ।
The earlier enquiries were gone when the server last started.: सर्वर के पिछली बार चालू होने पर पुरानी पूछताछ ग़ायब थीं।
The end of its page's address. It stays when you rename the tent. If you empty it, it is made from the name.: उसके पेज के पते का आख़िरी हिस्सा। टेंट का नाम बदलने पर यह वही रहता है। ख़ाली करने पर यह नाम से बनता है।
"The enquiry form shows what a guest's dates would cost.": पूछताछ का फ़ॉर्म दिखाता है कि मेहमान की तारीख़ों का ख़र्च कितना होगा।
The file as it is now: फ़ाइल अभी ऐसी है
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
The page gets a card there.: वहाँ इस पेज का कार्ड लगेगा।
The page of tents and rates.: टेंटों और दामों का पेज।
The page of the enquiry form.: पूछताछ के फ़ॉर्म का पेज।
The page of your story.: आपकी कहानी का पेज।
The PIN code.: डाक का पिन कोड।
The prices hold only for a stay of at least this many nights.: ये दाम कम से कम इतनी रातें रुकने पर ही लगते हैं।
The server's disk is nearly full. What is left is kept for enquiries, so your changes cannot be saved.: सर्वर की डिस्क लगभग भर गई है। बची हुई जगह पूछताछ के लिए रखी गई है, इसलिए आपके बदलाव सहेजे नहीं जा सकते।
The site cannot be updated at present.: साइट अभी अपडेट नहीं हो पा रही।
The site has no public address yet.: साइट का अभी कोई सार्वजनिक पता नहीं है।
The site has no valid security certificate yet.: साइट के पास अभी मान्य सुरक्षा प्रमाणपत्र नहीं है।
The site sets only the essential one.: साइट केवल ज़रूरी कुकी लगाती है।
"The site's security certificate needs attention, or browsers will refuse to open it.": साइट के सुरक्षा प्रमाणपत्र पर ध्यान देना होगा, वरना ब्राउज़र साइट नहीं खोलेंगे।
The words on the button.: बटन पर लिखे शब्द।
The youngest first. An older child counts as an adult.: सबसे छोटी उम्र पहले। इससे बड़ा बच्चा वयस्क गिना जाता है।
Their town.: उनका शहर।
There are none.: कोई नहीं है।
There is no backup from the last month. Download one.: पिछले महीने का कोई बैकअप नहीं है। एक डाउनलोड करें।
There is no estimate for this. Check the dates and the ages, and that the estimate is turned on.: इसका कोई अनुमान नहीं है। तारीख़ें और उम्र जाँचें, और देखें कि अनुमान चालू है।
There is nothing at this address. It may have been deleted.: इस पते पर कुछ नहीं है। हो सकता है इसे मिटा दिया गया हो।
"These copies are out of the site's reach. Delete them yourself:": "इन प्रतियों तक साइट नहीं पहुँच सकती। इन्हें ख़ुद मिटाएँ:"
They ask for proof that the site is yours.: वे सबूत माँगते हैं कि साइट आपकी है।
They count up as a visitor arrives.: मेहमान के पहुँचने पर ये गिनती करती हुई बढ़ती हैं।
This age is included.: यह उम्र शामिल है।
This code is wrong, used or too old. Check it, or leave the box empty to get a new one.: यह कोड ग़लत है, इस्तेमाल हो चुका है या पुराना है। इसे जाँचें, या नया पाने के लिए ख़ाना ख़ाली छोड़ दें।
This day is included.: यह दिन शामिल है।
This device: यह डिवाइस
"This did not come from the editor's own form. Go back, load the form again, and try once more.": यह एडिटर के अपने फ़ॉर्म से नहीं आया। पीछे जाएँ, फ़ॉर्म दोबारा खोलें, और फिर कोशिश करें।
"This erases for good every enquiry from %s, with your notes: %s.": "इससे %s की हर पूछताछ आपके नोट समेत हमेशा के लिए मिट जाएगी: %s।"
This file was not saved, nor those after it.: यह फ़ाइल और इसके बाद वाली नहीं सहेजी गईं।
"This guest's email address was refused. Please phone them.": इस मेहमान के ईमेल पते पर मेल नहीं गया। कृपया उन्हें फ़ोन करें।
"This has changed. Its old translation:": "यह बदल गया है। इसका पुराना अनुवाद:"
This is a preview. Guests do not see it yet.: यह झलक है। मेहमानों को यह अभी नहीं दिखती।
"This is the copy. It is not saved yet: check it, and tap Save.": "यह कॉपी है। यह अभी सहेजी नहीं गई है: इसे जाँचें, और सहेजें दबाएँ।"
This is too large, or did not arrive whole.: यह बहुत बड़ा है, या पूरा नहीं पहुँचा।
This is what you typed before. It is not saved yet.: यह आपने पहले लिखा था। यह अभी सहेजा नहीं गया है।
This page has been renamed or deleted.: इस पेज का पता बदल गया है, या यह मिटा दिया गया है।
This rate is included. Leave it empty in the last slab.: यह दाम शामिल है। आख़िरी स्लैब में इसे ख़ाली छोड़ दें।
This site sends no real mail yet, so the code is in a file in its mail folder. The command camp sign-in prints one too.: यह साइट अभी असली मेल नहीं भेजती, इसलिए कोड इसके मेल फ़ोल्डर की एक फ़ाइल में है। camp sign-in कमांड से भी कोड मिलता है।
"This site's texts and pictures come from a git repository, and are changed there.": इस साइट के लेख और तस्वीरें एक git रिपॉज़िटरी से आती हैं, और वहीं बदली जाती हैं।
Those of your earlier site, so that old links still arrive.: आपकी पिछली साइट के, ताकि पुराने लिंक अब भी यहाँ पहुँचें।
Those whom guests meet.: जिनसे मेहमान मिलते हैं।
Throw it away: इसे छोड़ दें
Thursday: गुरुवार
Tick none for all tents, but no package.: सभी टेंटों के लिए कोई निशान न लगाएँ। तब पैकेज पर छूट नहीं लगती।
Tick none for every day.: हर दिन के लिए किसी पर निशान न लगाएँ।
Tick none if all are taken.: सब भरे हों तो किसी पर निशान न लगाएँ।
Tick those that are from the same guest, to erase them too.: जो इसी मेहमान की हैं, उन्हें भी मिटाने के लिए उन पर निशान लगाएँ।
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
Try again when the server has room.: सर्वर पर जगह होने के बाद फिर कोशिश करें।
Tuesday: मंगलवार
"Type this code where you asked for it:": "यह कोड वहीं लिखें जहाँ आपने इसे माँगा था:"
Under that heading.: उस शीर्षक के नीचे।
Under the heading.: शीर्षक के नीचे।
Under the points.: बिंदुओं के नीचे।
Under the short name.: छोटे नाम के नीचे।
Under the slides.: स्लाइड के नीचे।
Units: इकाइयाँ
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
Weekdays and shortest stay: हफ़्ते के दिन और कम से कम रातें
Weekend nights: वीकेंड की रातें
Weekend prices: वीकेंड के दाम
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
Where its guests sleep. That tent's number, sold-out nights and shortest stays apply. A new tent is listed once it is saved.: जिसमें इसके मेहमान ठहरते हैं। उस टेंट की संख्या, भरी हुई रातें और कम से कम रातों की शर्त लगती हैं। नया टेंट सहेजने के बाद सूची में आता है।
Where photos go: फ़ोटो कहाँ जाएँ
Where the page is listed. If you choose nothing, in the footer.: पेज किस सूची में दिखे। कुछ न चुनने पर फ़ुटर में।
Which nights are the weekend: वीकेंड की रातें कौन-सी हैं
Who and where you are.: आप कौन हैं और कहाँ हैं।
Why choose us: हमें क्यों चुनें
Wide picture: चौड़ी तस्वीर
With a Call button.: कॉल बटन के साथ।
With extra beds.: अतिरिक्त बिस्तरों के साथ।
With the same phone number: इसी फ़ोन नंबर से
With the village.: गाँव के नाम के साथ।
With their consent.: उनकी सहमति से।
Words around photos: फ़ोटो के आसपास के शब्द
Words for rates: दामों के शब्द
Words of the form: फ़ॉर्म के शब्द
Words of the mails: मेल के शब्द
"Worth a look: %d": "देख लेने लायक़: %d"
Write {distance} in any text, and it becomes the fact of that name.: किसी भी लेख में {distance} लिखें, तो वहाँ उस नाम का तथ्य आ जाता है।
Your changes cannot be saved, because the server may not write to your folder.: आपके बदलाव सहेजे नहीं जा सकते, क्योंकि सर्वर को आपके फ़ोल्डर में लिखने की अनुमति नहीं है।
Your code for editing %s: "%s में बदलाव करने का आपका कोड"
Your email: आपका ईमेल
Your mail provider has stopped delivering to an editor, or to somebody who gets copies of enquiries.: आपकी मेल सेवा ने किसी संपादक को, या पूछताछ की प्रति पाने वाले किसी व्यक्ति को, मेल भेजना बंद कर दिया है।
Your note: आपका नोट
Your pages: आपके पेज
Your rating on other sites, shown above the guest book.: दूसरी साइटों पर आपकी रेटिंग, जो अतिथि पुस्तिका के ऊपर दिखती है।
Your reply to a guest: मेहमान को आपका जवाब
Your site: आपकी साइट
Your site's texts and prices: आपकी साइट के लेख और दाम
"{i} becomes its number.": "{i} की जगह उसकी संख्या आती है।"
There are %d questions on this page. Look at each before you save.: इस पेज पर %d सवाल हैं। सहेजने से पहले हर एक को देख लें।
