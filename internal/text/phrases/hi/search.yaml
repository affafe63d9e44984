# These are the phrases of the editor's search.
# Model-translated, and in need of a native reader.

"Type or paste any words that you see on your site, or the name of a screen.": "अपनी साइट पर दिखने वाले कोई भी शब्द, या किसी स्क्रीन का नाम लिखें या पेस्ट करें।"
"In the editor": "एडिटर में"
"On your site": "आपकी साइट पर"
"There are more. Add a word to find the right one.": "और भी नतीजे हैं। सही वाला ढूँढने के लिए एक शब्द और जोड़ें।"
"These words were not found. Try fewer of them.": "ये शब्द नहीं मिले। कम शब्दों से खोजें।"
"Its original: %s": "इसका मूल: %s"
"This translation is built in. Reword the original, and you can translate it yourself.": "यह अनुवाद पहले से मौजूद है। मूल के शब्द बदलें, फिर आप ख़ुद इसका अनुवाद कर सकेंगे।"
