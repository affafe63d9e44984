# These are the phrases about where a picture is used, about replacing it, and about the sample's pictures.
# Model-translated, and in need of a native reader.

Where it is used: यह कहाँ लगी है
A link to it: इसका लिंक
Replace this picture: यह तस्वीर बदलें
No page shows this picture.: यह तस्वीर किसी पेज पर नहीं है।
The new picture: नई तस्वीर
Caption of the new picture: नई तस्वीर का विवरण
Say what it shows. If you leave this empty, it keeps its own caption.: लिखें कि इसमें क्या दिखता है। ख़ाली छोड़ने पर उसका अपना विवरण बना रहेगा।
Upload a new photo first: पहले नई फ़ोटो अपलोड करें
Change it in these places: इन जगहों पर बदलें
The old picture is kept among the photos for pages.: पुरानी तस्वीर पेजों की फ़ोटो में रखी रहेगी।
Choose the new picture.: नई तस्वीर चुनें।
Tick at least one place.: कम से कम एक जगह पर निशान लगाएँ।
Sample pictures: नमूने की तस्वीरें
No sample picture or clip is left.: नमूने की कोई तस्वीर या वीडियो नहीं बचा है।
Carry on making the site yours: साइट को अपना बनाना जारी रखें
You have no photos of your own yet. Upload six or more first, or the site will have no pictures.: अभी आपकी अपनी कोई फ़ोटो नहीं है। पहले छह या ज़्यादा अपलोड करें, वरना साइट पर कोई तस्वीर नहीं रहेगी।
Upload your photos: अपनी फ़ोटो अपलोड करें
Upload more photos: और फ़ोटो अपलोड करें
Only you can choose these: इन्हें सिर्फ़ आप चुन सकते हैं
Tap the photo that shows each one. Without a logo, the site shows your name alone.: हर एक के लिए उसकी फ़ोटो दबाएँ। लोगो न हो तो साइट पर सिर्फ़ आपका नाम दिखता है।
Around the site: साइट की बाक़ी जगहें
The marked photos are proposals. Tap another to change one.: निशान वाली फ़ोटो सुझाव हैं। बदलने के लिए दूसरी दबाएँ।
"In lists of photos and in texts: %d": "फ़ोटो की सूचियों और लेखों में: %d"
The main picture that you choose for a tent is used on its own page too.: टेंट के लिए चुनी गई मुख्य तस्वीर उसके अपने पेज पर भी लगती है।
What removing does: हटाने से क्या होगा
Each place gets the photo that is marked. Every other place above is left without a picture.: हर जगह निशान वाली फ़ोटो लगेगी। ऊपर की बाक़ी जगहें बिना तस्वीर के रहेंगी।
"The sample's pictures and clips are deleted, with their captions. Files: %d.": "नमूने की तस्वीरें और वीडियो अपने विवरण के साथ मिट जाएँगे। फ़ाइलें: %d।"
Your own files stay. “Put back” undoes all of it.: आपकी अपनी फ़ाइलें बनी रहेंगी। “वापस लें” से सब पहले जैसा हो जाता है।
Only save the marked photos: सिर्फ़ निशान वाली फ़ोटो सहेजें
Remove the remaining samples: बचे हुए नमूने हटाएँ
No picture: कोई तस्वीर नहीं
All your photos: आपकी सभी फ़ोटो
