# Model-translated: have a native reader check it. A test names what is missing.
Album, new or existing: एल्बम, नया या पहले का
An album can hold only photos. Untick the clips and documents.: एल्बम में सिर्फ़ फ़ोटो रखी जा सकती हैं। वीडियो और दस्तावेज़ों से निशान हटाएँ।
Choose an album, or type a name for a new one.: कोई एल्बम चुनें, या नए एल्बम का नाम लिखें।
Delete these: इन्हें मिटाएँ
Do not upload this file: यह फ़ाइल अपलोड न करें
Gallery order: गैलरी का क्रम
"Move to place %d, now %s": "जगह %d पर ले जाएँ, जहाँ अभी %s है"
"Place in the gallery: %d of %d": "गैलरी में जगह: %[2]d में से %[1]d"
Put in album: एल्बम में रखें
Replace the sample's pictures: नमूने की तस्वीरें बदलें
Sample: नमूना
Tap a photo to change it. Tick several to delete them or put them in an album.: बदलने के लिए फ़ोटो दबाएँ। कई फ़ोटो मिटाने या एल्बम में रखने के लिए उन पर निशान लगाएँ।
Tap the place that this photo should take. The others make room.: यह फ़ोटो जहाँ चाहिए, वह जगह दबाएँ। बाक़ी फ़ोटो खिसक जाएँगी।
The gallery has changed. Open the photo again.: गैलरी बदल गई है। फ़ोटो फिर से खोलें।
These files have already been renamed or deleted.: इन फ़ाइलों का नाम पहले ही बदल चुका है, या ये मिट चुकी हैं।
Tick %s: "%s पर निशान लगाएँ"
Tick some files first.: पहले कुछ फ़ाइलों पर निशान लगाएँ।
To move a photo, open it under Photos and clips.: किसी फ़ोटो की जगह बदलने के लिए उसे “फ़ोटो और वीडियो” में खोलें।
Use no picture here: यहाँ कोई तस्वीर न रखें
