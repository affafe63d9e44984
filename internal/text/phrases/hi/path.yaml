# These are the phrases of "Make it yours", of the screen More, and of the first screen's links to them.
"%d of %d steps done": "%[2]d में से %[1]d चरण पूरे"
Name and contacts: नाम और संपर्क
Say who you are and how guests reach you. Every page follows.: बताएँ कि आप कौन हैं और मेहमान आपसे कैसे संपर्क करें। हर पेज अपने आप बदल जाएगा।
The facts: आपके कैंप के तथ्य
Change a fact once, and it changes in every sentence that uses it.: कोई तथ्य एक बार बदलें, और वह हर उस वाक्य में बदल जाएगा जिसमें वह आता है।
Tents and prices: टेंट और दाम
Guests get their estimates from these, so read each price.: मेहमानों का अनुमान इन्हीं से बनता है, इसलिए हर दाम पढ़ लें।
Six photos of your own are enough to begin with, and twelve are plenty.: शुरुआत के लिए आपकी अपनी छह फ़ोटो काफ़ी हैं, और बारह भरपूर।
Reviews and team: समीक्षाएँ और टीम
The sample's guests and staff are invented. Remove them now, and add real ones any time.: नमूने के मेहमान और कर्मचारी काल्पनिक हैं। उन्हें अभी हटा दें, और असली कभी भी जोड़ लें।
Terms: शर्तें
Guests will hold you to your terms, so write your own or remove the page.: मेहमान आपकी शर्तों पर भरोसा करेंगे, इसलिए अपनी शर्तें लिखें या पेज हटा दें।
A last look: आख़िरी नज़र
Read what each page says about your camp. Change what is not so, and keep the rest.: पढ़ें कि हर पेज आपके कैंप के बारे में क्या कहता है। जो सही नहीं है उसे बदलें, और बाक़ी रहने दें।
Remove the sample's links: नमूने के लिंक हटाएँ
Remove the sample's gala: नमूने का गाला डिनर हटाएँ
Remove the sample's reviews: नमूने की समीक्षाएँ हटाएँ
Remove the sample's team: नमूने की टीम हटाएँ
Parts of your site are still the sample's. Stop whenever you like, and go on later.: आपकी साइट के कुछ हिस्से अब भी नमूने के हैं। जब चाहें रुकें, और बाद में आगे बढ़ें।
Begin: शुरू करें
"Next: %s": "आगे: %s"
Done: पूरा
This step is done.: यह चरण पूरा हुआ।
First, add your photos: पहले अपनी फ़ोटो जोड़ें
Upload photos: फ़ोटो अपलोड करें
Then put them in the samples' places: फिर उन्हें नमूनों की जगह लगाएँ
Replace the samples: नमूने बदलें
See this page: यह पेज देखें
Write your own: अपना लिखें
This is true of my camp: यह मेरे कैंप के लिए सही है
Your name and contacts: आपका नाम और संपर्क
Facts and times: तथ्य और समय
Other prices: दूसरे दाम
Your camp in numbers: आँकड़ों में आपका कैंप
And %d more.: और %d अन्य।
Find any words of your site: अपनी साइट के कोई भी शब्द खोजें
"Not yet ready for guests: ask whoever runs the server": "मेहमानों के लिए अभी तैयार नहीं: सर्वर चलाने वाले से पूछें"
What is still the sample's: जो अब भी नमूने का है
None this month: इस महीने नहीं लिया
To open the editor like an app, choose “Add to Home screen” in your browser's menu.: एडिटर को ऐप की तरह खोलने के लिए ब्राउज़र के मेन्यू में “होम स्क्रीन पर जोड़ें” चुनें।
