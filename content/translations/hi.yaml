# The site in Hindi. It is model-translated: have a native reader check it.
#
# Each entry is a text of the site, and its translation. Their order does not matter.
# A text that you change is shown in English until it has an entry of its own.
# `camp translate hi` adds the entries that are missing, for you to fill in.
texts:
  - original: Thar Royal Sands Desert Camp
    text: थार रॉयल सैंड्स डेज़र्ट कैंप
  - original: Thar Royal Sands
    text: थार रॉयल सैंड्स
  - original: Desert Camp
    text: डेज़र्ट कैंप
  - original: 00 Sample Road, Sam
    text: 00 नमूना मार्ग, सम
  - original: Jaisalmer
    text: जैसलमेर
  - original: Rajasthan
    text: राजस्थान
  - original: India
    text: भारत
  - original: Thar
    text: थार
  - original: Sam
    text: सम
  - original: 45 km
    text: 45 किमी
  - original: 1 hour
    text: 1 घंटे
  - original: Premium Swiss Tent
    text: प्रीमियम स्विस टेंट
  - original: The finest tent in the camp, for the night that is the reason for the journey.
    text: कैंप का सबसे शानदार टेंट, उस रात के लिए जिसकी ख़ातिर आप इतनी दूर आए हैं।
  - original: Three-peaked pavilion
    text: तीन शिखरों वाला मंडप
  - original: Wide private deck
    text: बड़ा निजी चबूतरा
  - original: Daybed and armchairs
    text: दीवान और आरामकुर्सियाँ
  - original: All meals, vegetarian
    text: पूरा भोजन, शाकाहारी
  - original: Both safaris
    text: दोनों सफ़ारी
  - original: Pickup and drop
    text: लाना और छोड़ना
  - original: Three peaks of canvas stand over a wide deck of your own, with a daybed and armchairs for the hour before dinner.
    text: कैनवस के तीन शिखर और उनके आगे आपका अपना बड़ा चबूतरा, जहाँ रात के भोजन से पहले दीवान या आरामकुर्सी पर सुस्ता सकते हैं।
  - original: When the sun drops we bring the camels. After dark there is folk dance, a traditional dinner and a bonfire, and then the walk back between the lanterns.
    text: सूरज ढलते ही हम ऊँट ले आते हैं। अँधेरा होने पर लोक नृत्य, पारंपरिक भोजन और अलाव, और फिर लालटेनों के बीच से टेंट तक की सैर।
  - original: Super Deluxe Swiss Tent
    text: सुपर डीलक्स स्विस टेंट
  - original: Room to unpack, draw the curtains and let the afternoon pass.
    text: इतनी जगह कि सामान खोलें, परदे खींचें और दोपहर आराम से बीतने दें।
  - original: Ridge tent
    text: ढलवाँ छत वाला टेंट
  - original: Curtained veranda
    text: परदों वाला बरामदा
  - original: Seats in the shade
    text: छाँव में बैठने की जगह
  - original: A ridge tent with a curtained veranda. Draw the curtains against the afternoon, or tie them back and watch the light change on the dunes.
    text: ढलवाँ छत और परदों वाले बरामदे का टेंट। दोपहर में परदे खींच लें, या उन्हें बाँधकर टीलों पर बदलती रोशनी देखें।
  - original: "The evening is the same as in every tent: both safaris, dinner, folk dance and the bonfire."
    text: "शाम हर टेंट में एक-सी है: दोनों सफ़ारी, रात का भोजन, लोक नृत्य और अलाव।"
  - original: Deluxe Swiss Tent
    text: डीलक्स स्विस टेंट
  - original: Our simplest tent, with the same dinner, the same safaris and the same sky.
    text: हमारा सबसे सादा टेंट, पर भोजन वही, सफ़ारी वही और आसमान भी वही।
  - original: Eight-sided tent
    text: आठ कोनों वाला टेंट
  - original: Opens onto the dunes
    text: सीधे टीलों की ओर खुलता है
  - original: Eight sides of canvas that open straight onto the sand. It suits guests who mean to spend the evening outside.
    text: आठ कोनों वाला टेंट, जो सीधे रेत पर खुलता है। यह उन मेहमानों के लिए है जो शाम बाहर ही बिताना चाहते हैं।
  - original: "Nothing is left out of the stay: both safaris, all meals, folk dance and the bonfire."
    text: "इसमें भी सब कुछ शामिल है: दोनों सफ़ारी, पूरा भोजन, लोक नृत्य और अलाव।"
  - original: Rates are per tent, per night. Any taxes are confirmed when you book. The prices for children, an extra adult and the gala are samples.
    text: दरें प्रति टेंट, प्रति रात हैं। लागू कर बुकिंग के समय बता दिए जाते हैं। बच्चों, अतिरिक्त वयस्क और गाला डिनर की दरें नमूना हैं।
  - original: New Year gala dinner (sample)
    text: नए साल का गाला डिनर (नमूना)
  - original: "{name}: luxury tents near {city}"
    text: "{name}: {city} के पास लग्ज़री टेंट"
  - original: "{tents} luxury tents in the {desert} Desert, {distance} from {city}. Vegetarian meals, safaris, folk dance and pickup are part of every stay."
    text: "{city} से {distance} दूर, {desert} के रेगिस्तान में {tents} लग्ज़री टेंट। शाकाहारी भोजन, सफ़ारी, लोक नृत्य और लाना-छोड़ना हर बुकिंग में शामिल है।"
  - original: Experience Desert Royalty
    text: रेगिस्तान में राजसी ठाठ
  - original: "{tents} tents in the {desert}, {drive} from {city}"
    text: "{desert} में {tents} टेंट, {city} से {drive} की दूरी पर"
  - original: Book Your Adventure
    text: अपना सफ़र बुक करें
  - original: Luxury Meets Tradition
    text: वैभव और परंपरा का संगम
  - original: Dinner, folk dance and a bonfire, steps from your tent
    text: भोजन, लोक नृत्य और अलाव, आपके टेंट से कुछ ही क़दम पर
  - original: Explore Facilities
    text: सुविधाएँ देखें
  - original: Endless Golden Horizons
    text: दूर तक फैला सुनहरा क्षितिज
  - original: Ride out by camel as the light leaves the dunes
    text: टीलों पर ढलती धूप में ऊँट की सवारी कीजिए
  - original: Plan Your Stay
    text: ठहरने की योजना बनाएँ
  - original: Afternoon
    text: दोपहर
  - original: One night in the {desert} begins with a drive
    text: "{desert} की रात एक सफ़र से शुरू होती है"
  - original: We collect you in {city} and drive {distance} out to {village}. There is a welcome drink, a tent made ready, and nothing to do until the sun drops low enough for the camels.
    text: हम आपको {city} से लेकर {distance} दूर {village} आते हैं। यहाँ स्वागत पेय और सजा हुआ टेंट आपका इंतज़ार करते हैं। ऊँट की सवारी के लिए सूरज ढलने तक आपको बस आराम करना है।
  - original: Our story
    text: हमारी कहानी
  - original: Happy Guests
    text: ख़ुश मेहमान
  - original: Years Experience
    text: वर्षों का अनुभव
  - original: Luxury Tents
    text: लग्ज़री टेंट
  - original: Support
    text: सहायता
  - original: Why Choose {short_name}
    text: "{short_name} ही क्यों"
  - original: The tent, the table, the dancing and the dunes all belong to one stay, at one rate.
    text: टेंट, भोजन, नृत्य और रेत के टीले, सब एक ही दर में शामिल हैं।
  - original: "{tents} Swiss tents, each made up before you arrive."
    text: "{tents} स्विस टेंट, हर एक आपके आने से पहले तैयार।"
  - original: Authentic Cuisine
    text: पारंपरिक स्वाद
  - original: Every meal is included and every meal is vegetarian, with a traditional dinner in the evening.
    text: हर समय का भोजन शामिल है और पूरी तरह शाकाहारी है। शाम को पारंपरिक रात्रिभोज परोसा जाता है।
  - original: Cultural Shows
    text: सांस्कृतिक कार्यक्रम
  - original: Folk dance after dark, then a bonfire with snacks.
    text: शाम ढले लोक नृत्य, फिर नाश्ते के साथ अलाव।
  - original: Desert Safari
    text: डेज़र्ट सफ़ारी
  - original: "Two ways into the dunes: a desert safari to cover ground, a camel safari to take your time."
    text: टीलों तक जाने के दो तरीक़े हैं। दूर तक घूमना हो तो डेज़र्ट सफ़ारी, इत्मीनान से चलना हो तो ऊँट सफ़ारी।
  - original: Rates
    text: दरें
  - original: Every tent, one evening
    text: टेंट कोई भी हो, शाम वही
  - original: Each rate covers all meals, a welcome drink, both safaris, the folk dance show, the bonfire, and pickup and drop from {city}.
    text: हर दर में पूरा भोजन, स्वागत पेय, दोनों सफ़ारी, लोक नृत्य, अलाव और {city} से लाना-छोड़ना शामिल है।
  - original: See the tents
    text: टेंट देखें
  - original: Dusk
    text: साँझ
  - original: Choose your night in the dunes
    text: टीलों के बीच अपनी रात चुनें
  - original: Write to the camp yourself, or book through a site you already use.
    text: सीधे कैंप को लिखें, या अपनी जानी-पहचानी साइट से बुक करें।
  - original: Enquire direct
    text: सीधे पूछें
  - original: Tell us your dates and how many are coming. {reply_promise}
    text: हमें अपनी तारीख़ें और मेहमानों की संख्या बताएँ। {reply_promise}
  - original: Book Through Your Favorite Platform
    text: अपने पसंदीदा प्लैटफ़ॉर्म से बुक करें
  - original: From the guest book
    text: मेहमानों की ज़ुबानी
  - original: Sample guest
    text: नमूना मेहमान
  - original: Mumbai, India
    text: मुंबई, भारत
  - original: We came for the camel ride. What we still talk about is the hour after the bonfire, when everyone went quiet and looked up.
    text: हम ऊँट की सवारी के लिए आए थे। पर आज भी याद आता है अलाव के बाद का वह घंटा, जब सब चुप होकर आसमान देखने लगे थे।
  - original: London, UK
    text: लंदन, ब्रिटेन
  - original: Collected in {city}, fed very well, driven back in the morning. We arranged nothing.
    text: "{city} से लेने आए, भरपेट खिलाया और सुबह वापस छोड़ दिया। हमें कोई इंतज़ाम नहीं करना पड़ा।"
  - original: Bengaluru, India
    text: बेंगलुरु, भारत
  - original: My parents stayed for every minute of the folk dance, and then for the stars.
    text: मेरे माता-पिता ने पूरा लोक नृत्य देखा, और फिर तारों के लिए भी बैठे रहे।
  - original: After dark
    text: रात ढले
  - original: Questions, answered
    text: आपके सवाल, हमारे जवाब
  - original: What does a night include?
    text: एक रात में क्या-क्या शामिल है?
  - original: Your tent, all meals, a welcome drink, a camel safari, a desert safari, the folk dance show, a bonfire with snacks, and pickup and drop from {city}.
    text: आपका टेंट, पूरा भोजन, स्वागत पेय, ऊँट सफ़ारी, डेज़र्ट सफ़ारी, लोक नृत्य, नाश्ते के साथ अलाव, और {city} से लाना-छोड़ना।
  - original: How do we reach the camp?
    text: कैंप तक कैसे पहुँचें?
  - original: The camp is {distance} from {city} city, about {drive} by road. Pickup and drop are free.
    text: कैंप {city} शहर से {distance} दूर है। सड़क से लगभग {drive} का रास्ता है। लाना और छोड़ना निःशुल्क है।
  - original: When do we arrive and leave?
    text: आने और जाने का समय क्या है?
  - original: Check-in is at {check_in} and check-out at {check_out}. Early and late times are subject to availability.
    text: चेक-इन {check_in} और चेक-आउट {check_out} होता है। जल्दी आना या देर से जाना उपलब्धता पर निर्भर है।
  - original: What food do you serve?
    text: भोजन में क्या मिलता है?
  - original: Vegetarian meals only, with a traditional dinner in the evening.
    text: केवल शाकाहारी भोजन, और शाम को पारंपरिक रात्रिभोज।
  - original: How do we book?
    text: बुकिंग कैसे करें?
  - original: Write to us on WhatsApp or through the enquiry form, call {phone}, or book through one of the platforms above.
    text: हमें व्हाट्सऐप पर या पूछताछ फ़ॉर्म से लिखें, {phone} पर कॉल करें, या ऊपर दिए किसी प्लैटफ़ॉर्म से बुक करें।
  - original: Night
    text: रात
  - original: The rest of the night is stars
    text: बाक़ी रात तारों के नाम
  - original: Send us your dates and we will plan the stay with you.
    text: अपनी तारीख़ें भेजिए, आगे की योजना हम मिलकर बनाएँगे।
  - original: Tent Facilities
    text: टेंट और सुविधाएँ
  - original: The Swiss tents at {name}, with rates, sizes and everything that a night includes.
    text: "{name} के स्विस टेंट, उनकी दरें और आकार, और एक रात में शामिल सब कुछ।"
  - original: "{tents} tents under one desert sky"
    text: रेगिस्तान के एक आसमान तले {tents} टेंट
  - original: The tents
    text: हमारे टेंट
  - original: Choose your space. The meals, the safaris, the bonfire and the drive from {city} come with every tent.
    text: अपनी पसंद का टेंट चुनिए। भोजन, सफ़ारी, अलाव और {city} से आना-जाना हर टेंट के साथ है।
  - original: Compare
    text: तुलना
  - original: Side by side
    text: एक नज़र में
  - original: Rates by season
    text: मौसम के अनुसार दरें
  - original: With every tent
    text: हर टेंट के साथ
  - original: Included Services
    text: शामिल सेवाएँ
  - original: Early and late times are subject to availability.
    text: जल्दी आना या देर से जाना उपलब्धता पर निर्भर है।
  - original: Pickup from {city}
    text: "{city} से लाना"
  - original: Welcome drink
    text: स्वागत पेय
  - original: Tent accommodation
    text: टेंट में ठहरना
  - original: All meals
    text: पूरा भोजन
  - original: Camel safari
    text: ऊँट सफ़ारी
  - original: Desert safari
    text: डेज़र्ट सफ़ारी
  - original: Folk dance show
    text: लोक नृत्य
  - original: Traditional dinner
    text: पारंपरिक रात्रिभोज
  - original: Bonfire with snacks
    text: नाश्ते के साथ अलाव
  - original: Star gazing
    text: तारे निहारना
  - original: 24/7 support
    text: चौबीसों घंटे सहायता
  - original: Drop to {city}
    text: "{city} तक छोड़ना"
  - original: Ask the camp
    text: कैंप से पूछें
  - original: Not sure which tent?
    text: कौन-सा टेंट लें?
  - original: Tell us who is travelling and we will suggest one.
    text: बताइए कौन-कौन आ रहा है, हम सही टेंट सुझा देंगे।
  - original: About Us
    text: हमारे बारे में
  - original: "{name} was founded in {founded} by a local family at {village}, near {city}. Our story, our values and our team."
    text: "{name} की शुरुआत {founded} में {city} के पास {village} के एक स्थानीय परिवार ने की। हमारी कहानी, हमारे मूल्य और हमारी टीम।"
  - original: 10+ years of excellence in the {desert}
    text: "{desert} में 10 से अधिक वर्षों की उत्कृष्ट सेवा"
  - original: Since {founded}
    text: "{founded} से"
  - original: Our Story
    text: हमारी कहानी
  - original: A local family, {tents} tents, and the desert we call home.
    text: एक स्थानीय परिवार, {tents} टेंट, और वह रेगिस्तान जो हमारा घर है।
  - original: "We founded the camp in {founded}, at {village}, {drive} by road from {city}. The evening we offer is a simple one: a ride across the dunes, a traditional vegetarian dinner, folk dance, a bonfire, and then the stars."
    text: हमने यह कैंप {founded} में {village} में शुरू किया, जो {city} से {drive} की दूरी पर है। हमारी शाम सीधी-सादी है। टीलों पर सवारी, पारंपरिक शाकाहारी भोजन, लोक नृत्य, अलाव, और फिर तारे।
  - original: More than {guests_hosted} guests have spent it with us.
    text: "{guests_hosted} से अधिक मेहमान ऐसी शाम हमारे साथ बिता चुके हैं।"
  - original: Founded
    text: स्थापना
  - original: Luxury tents
    text: लग्ज़री टेंट
  - original: From {city}
    text: "{city} से"
  - original: By road, free pickup
    text: का रास्ता, लाना निःशुल्क
  - original: How we host
    text: हमारी मेहमाननवाज़ी
  - original: Our Values
    text: हमारे मूल्य
  - original: What the family holds to, for one guest or a full camp.
    text: मेहमान एक हो या पूरा कैंप भरा हो, हमारा परिवार इन बातों पर क़ायम रहता है।
  - original: Authentic Experience
    text: असली अनुभव
  - original: The food, the dance and the camels belong to this desert. We show them as they are.
    text: यह भोजन, ये नृत्य और ये ऊँट इसी रेगिस्तान के हैं। हम इन्हें वैसा ही दिखाते हैं जैसे ये हैं।
  - original: Luxury & Comfort
    text: वैभव और आराम
  - original: A night on the sand should still be a good night’s sleep.
    text: रात रेत पर हो, तब भी नींद चैन की होनी चाहिए।
  - original: Sustainable Tourism
    text: ज़िम्मेदार पर्यटन
  - original: The {desert} is our home, and we want to hand it on as we found it.
    text: "{desert} हमारा घर है। हम इसे अगली पीढ़ी को वैसा ही सौंपना चाहते हैं जैसा हमें मिला।"
  - original: Personal Touch
    text: अपनापन
  - original: We collect you in {city}, and someone answers at any hour until we take you back.
    text: हम आपको {city} से लेकर आते हैं, और वापस छोड़ने तक हर समय कोई न कोई आपकी सेवा में रहता है।
  - original: Meet Our Team
    text: हमारी टीम से मिलिए
  - original: The people you are most likely to meet between arrival and breakfast.
    text: आपके आने से लेकर सुबह के नाश्ते तक सबसे ज़्यादा इन्हीं से मुलाक़ात होगी।
  - original: Sample host
    text: नमूना मेज़बान
  - original: Camp Host
    text: कैंप के मेज़बान
  - original: 10+ years of welcoming guests and looking after their stay.
    text: मेहमानों के स्वागत और देखभाल का 10 से अधिक वर्षों का अनुभव।
  - original: Sample chef
    text: नमूना रसोइया
  - original: Head Chef
    text: मुख्य रसोइया
  - original: 5+ years in the vegetarian kitchen.
    text: शाकाहारी रसोई में 5 से अधिक वर्ष।
  - original: Sample guide
    text: नमूना गाइड
  - original: Safari Guide
    text: सफ़ारी गाइड
  - original: 5+ years of leading camel and desert safaris.
    text: ऊँट और डेज़र्ट सफ़ारी कराने का 5 से अधिक वर्षों का अनुभव।
  - original: Be our guest
    text: पधारिए
  - original: Come and stay a night with us
    text: एक रात हमारे साथ बिताइए
  - original: We will meet you in {city}.
    text: हम आपसे {city} में मिलेंगे।
  - original: Moments in the Dunes
    text: टीलों के बीच के पल
  - original: Photographs and short films of {name} and the dunes around it.
    text: "{name} और उसके आसपास के टीलों की तस्वीरें और छोटे वीडियो।"
  - original: The timeless beauty of the desert, from first light to the last lantern.
    text: पहली किरण से आख़िरी लालटेन तक, रेगिस्तान की सदाबहार सुंदरता।
  - original: Desert Tales in Frames
    text: तस्वीरों में रेगिस्तान
  - original: Choose a photograph to see it whole.
    text: पूरी तस्वीर देखने के लिए उसे चुनें।
  - original: You've reached the end of our desert gallery.
    text: आपने हमारी पूरी गैलरी देख ली है।
  - original: Desert in Motion
    text: वीडियो में रेगिस्तान
  - original: Short films. Each starts without sound.
    text: छोटे वीडियो। हर वीडियो बिना आवाज़ के शुरू होता है।
  - original: TRSDC - Video {i}
    text: कैंप का वीडियो {i}
  - original: Contact Us
    text: संपर्क करें
  - original: Send {name} an enquiry, call or write on WhatsApp. {reply_promise}
    text: "{name} को पूछताछ भेजें, कॉल करें या व्हाट्सऐप पर लिखें। {reply_promise}"
  - original: We're here to help plan your perfect desert getaway
    text: रेगिस्तान की यादगार छुट्टी की योजना में हम आपके साथ हैं
  - original: Send us a Message
    text: हमें संदेश भेजें
  - original: "{reply_promise} Only your name and email are needed."
    text: "{reply_promise} केवल आपका नाम और ईमेल ज़रूरी है।"
  - original: Need Immediate Help?
    text: तुरंत मदद चाहिए?
  - original: Our team is available 24/7 for emergencies.
    text: आपात स्थिति के लिए हमारी टीम चौबीसों घंटे उपलब्ध है।
  - original: Call the camp
    text: कैंप को कॉल करें
  - original: Find Us on the Map
    text: हम कहाँ हैं
  - original: Pickup and drop from {city} are free.
    text: "{city} से लाना और छोड़ना निःशुल्क है।"
  - original: From the city
    text: शहर से
  - original: "{distance}, {drive} drive"
    text: "{distance}, {drive} का रास्ता"
  - original: Nearest landmark
    text: सबसे पास की पहचान
  - original: The dunes at {village}
    text: "{village} के टीले"
  - original: GPS coordinates
    text: जीपीएस निर्देशांक
  - original: Sent on confirmation
    text: बुकिंग पक्की होने पर
  - original: The exact location is shared after booking confirmation.
    text: सटीक स्थान बुकिंग पक्की होने पर भेजा जाता है।
  - original: The camp
    text: कैंप
  - original: Privacy Policy
    text: गोपनीयता नीति
  - original: What {name} does with the details you send, and how to have them shown, corrected or erased.
    text: आपकी भेजी जानकारी का {name} क्या करता है, और आप उसे कैसे देख, सुधार या मिटवा सकते हैं।
  - original: What we ask for, and why
    text: हम क्या पूछते हैं, और क्यों
  - original: We are committed to looking after your personal information as carefully as we look after your stay.
    text: हम आपकी निजी जानकारी का उतना ही ध्यान रखने के लिए प्रतिबद्ध हैं जितना आपके ठहरने का।
  - original: Information We Collect
    text: हम कौन-सी जानकारी लेते हैं
  - original: "Reading this site tells us nothing about who you are. When you send an enquiry we keep the time and what you wrote:"
    text: "यह साइट पढ़ने भर से हमें पता नहीं चलता कि आप कौन हैं। जब आप पूछताछ भेजते हैं, तो हम उसका समय और आपकी लिखी बातें रखते हैं:"
  - original: Your name and email address
    text: आपका नाम और ईमेल पता
  - original: Your phone number, if you give it
    text: आपका फ़ोन नंबर, यदि आप दें
  - original: Your dates, tent, number of guests, children’s ages and message
    text: आपकी तारीख़ें, टेंट, मेहमानों की संख्या, बच्चों की उम्र और संदेश
  - original: The name of the site or campaign that brought you here, which your browser tab remembers until you close it
    text: उस साइट या अभियान का नाम जिससे आप यहाँ आए, जिसे आपका ब्राउज़र टैब बंद होने तक याद रखता है
  - original: To stop floods of junk, our server counts recent enquiries from each internet address in its memory. That address is not saved with your enquiry or written to our logs.
    text: फ़र्ज़ी संदेशों की बाढ़ रोकने के लिए हमारा सर्वर हर इंटरनेट पते से हाल में आई पूछताछ अपनी मेमोरी में गिनता है। वह पता न आपकी पूछताछ के साथ सहेजा जाता है, न हमारे लॉग में लिखा जाता है।
  - original: How We Use Your Information
    text: हम आपकी जानकारी का क्या करते हैं
  - original: "We use these details only to:"
    text: "हम इस जानकारी का उपयोग केवल इन कामों के लिए करते हैं:"
  - original: Answer your enquiry and acknowledge it by email
    text: आपकी पूछताछ का जवाब देना और ईमेल से उसकी पावती भेजना
  - original: Plan your stay, including pickup and drop
    text: लाने-छोड़ने सहित आपके ठहरने की योजना बनाना
  - original: Information Protection
    text: जानकारी की सुरक्षा
  - original: Your enquiry is saved in a database on our server, which only the camp can read, and is sent to the camp’s inbox. Until you send it, a draft stays in your own browser tab and goes when you close that tab.
    text: आपकी पूछताछ हमारे सर्वर के एक डेटाबेस में सहेजी जाती है, जिसे केवल कैंप पढ़ सकता है, और कैंप के इनबॉक्स में भेजी जाती है। भेजने से पहले तक उसका मसौदा आपके ही ब्राउज़र टैब में रहता है और टैब बंद करते ही मिट जाता है।
  - original: Information Sharing
    text: जानकारी किसके साथ साझा होती है
  - original: Your enquiry passes through the services that are named below. We do not sell it. These pages load nothing from any other site. WhatsApp, booking platforms and social sites have policies of their own, which apply once you follow a link to them.
    text: आपकी पूछताछ नीचे बताई गई सेवाओं से होकर जाती है। हम इसे बेचते नहीं हैं। ये पेज किसी दूसरी साइट से कुछ लोड नहीं करते। व्हाट्सऐप, बुकिंग प्लैटफ़ॉर्म और सोशल साइटों की अपनी नीतियाँ हैं, जो उनका लिंक खोलने पर लागू होती हैं।
  - original: Your Rights
    text: आपके अधिकार
  - original: "At any time you may ask us to:"
    text: "आप कभी भी हमसे कह सकते हैं कि हम:"
  - original: Show you the details we hold
    text: अपने पास रखी आपकी जानकारी दिखाएँ
  - original: Correct them
    text: उसे सुधारें
  - original: Erase them
    text: उसे मिटा दें
  - original: You may withdraw your consent at any time by writing to {email}. If our answer does not satisfy you, you may complain to the Data Protection Board of India.
    text: आप {email} पर लिखकर कभी भी अपनी सहमति वापस ले सकते हैं। हमारे जवाब से संतुष्ट न हों, तो भारतीय डेटा संरक्षण बोर्ड से शिकायत कर सकते हैं।
  - original: Contact for Privacy Concerns
    text: गोपनीयता से जुड़े सवालों के लिए संपर्क
  - original: Write to {email}. We respond within 7 business days. Our privacy officer is available Mon-Fri, 9 AM to 6 PM.
    text: "{email} पर लिखें। हम 7 कार्यदिवसों के भीतर जवाब देते हैं। हमारे गोपनीयता अधिकारी सोमवार से शुक्रवार, सुबह 9 से शाम 6 बजे तक उपलब्ध हैं।"
  - original: Cookie Policy
    text: कुकी नीति
  - original: Cookies are small files kept by your browser. Of the four usual kinds, this site sets one.
    text: कुकी छोटी फ़ाइलें होती हैं जिन्हें आपका ब्राउज़र रखता है। इनके चार आम प्रकारों में से यह साइट केवल एक का उपयोग करती है।
  - original: Essential
    text: आवश्यक
  - original: Set by the contact page, for a day at most, to prove that an enquiry came from our form.
    text: संपर्क पेज इसे अधिकतम एक दिन के लिए रखता है, ताकि पक्का हो सके कि पूछताछ हमारे ही फ़ॉर्म से आई है।
  - original: Used; cannot be disabled
    text: उपयोग में; बंद नहीं हो सकती
  - original: Analytics
    text: विश्लेषण
  - original: Would count your visits.
    text: यह गिनती कि आप साइट पर कितनी बार आए।
  - original: Not used
    text: उपयोग में नहीं
  - original: Preference
    text: पसंद
  - original: Would remember your choices.
    text: यह आपकी पसंद याद रखती।
  - original: Marketing
    text: विज्ञापन
  - original: Would follow you for advertising.
    text: यह विज्ञापनों के लिए आप पर नज़र रखती।
  - original: A question about your privacy?
    text: गोपनीयता के बारे में कोई सवाल?
  - original: Write to {email} or call {phone}.
    text: "{email} पर लिखें या {phone} पर कॉल करें।"
  - original: Oops! Page not found
    text: क्षमा करें, यह पेज नहीं मिला
  - original: This track runs out in the sand. The camp is back the way you came.
    text: यह पगडंडी रेत में खो जाती है। कैंप उसी ओर है जहाँ से आप आए हैं।
  - original: A family-founded camp of {tents} luxury tents in the {desert} Desert, {distance} from {city}.
    text: "{city} से {distance} दूर, {desert} के रेगिस्तान में एक परिवार का बसाया {tents} लग्ज़री टेंटों का कैंप।"
  - original: Luxury Desert Camping
    text: लग्ज़री डेज़र्ट कैंपिंग
  - original: Camel Safari
    text: ऊँट सफ़ारी
  - original: Traditional Dinner
    text: पारंपरिक रात्रिभोज
  - original: Cultural Programs
    text: सांस्कृतिक कार्यक्रम
  - original: Star Gazing
    text: तारे निहारना
  - original: We reply within 2 hours during business hours.
    text: कामकाज के समय में हम 2 घंटे के भीतर जवाब देते हैं।
  - original: A lantern-lined path leads across rippled sand to a row of glowing canvas tents under a violet and amber dusk sky.
    text: बैंगनी और सुनहरी साँझ में लालटेनों से सजा रास्ता लहरदार रेत से होकर जगमगाते टेंटों तक जाता है।
  - original: A bonfire ringed by rugs and floor cushions burns in front of lantern-lit tents beneath the Milky Way.
    text: आकाशगंगा के नीचे, रोशन टेंटों के सामने दरियों और गद्दियों से घिरा अलाव जल रहा है।
  - original: An S-shaped dune crest divides golden light from shadow above a sea of dunes stretching to the horizon.
    text: क्षितिज तक फैले टीलों के ऊपर एक बल खाती धार सुनहरी धूप को छाया से अलग करती है।
  - original: A large three-peaked cream tent glows at twilight on a wide deck with a daybed, armchairs and lanterns.
    text: गोधूलि में तीन शिखरों वाला बड़ा टेंट जगमगा रहा है। उसके चबूतरे पर दीवान, आरामकुर्सियाँ और लालटेनें हैं।
  - original: A cream Swiss tent with maroon scalloped trim and a curtained veranda stands beside a khejri tree in golden light.
    text: सुनहरी धूप में खेजड़ी के पास मैरून झालर और परदों वाले बरामदे का स्विस टेंट।
  - original: A small octagonal cream tent with indigo trim stands among dunes in morning light, its curtains tied back to show the bed.
    text: सुबह की धूप में टीलों के बीच नीली किनारी वाला छोटा आठ कोनों का टेंट, जिसके बँधे परदों से बिस्तर दिखता है।
  - original: A man leads a camel towards a khejri tree and a single tent as the low sun casts long shadows on the sand.
    text: ढलते सूरज की लंबी परछाइयों में एक व्यक्ति ऊँट को खेजड़ी और एक टेंट की ओर ले जा रहा है।
  - original: A long row of glowing canvas tents and lanterns stands before the dunes at dusk.
    text: साँझ में टीलों के आगे जगमगाते टेंटों और लालटेनों की लंबी क़तार।
  - original: A guide leads five camels along a dune crest, silhouetted against an orange sunset.
    text: नारंगी सूर्यास्त के सामने एक गाइड पाँच ऊँटों को टीले की धार पर ले जा रहा है।
  - original: A curving path of lanterns leads to a glowing three-peaked tent and a khejri tree at twilight.
    text: गोधूलि में लालटेनों का घुमावदार रास्ता तीन शिखरों वाले टेंट और खेजड़ी तक जाता है।
  - original: A crescent moon hangs over quiet, softly lit dunes in a blue and rose twilight sky.
    text: नीले-गुलाबी आसमान में शांत टीलों के ऊपर दूज का चाँद।
  - original: A round gold emblem of a tent peak before a rayed sun, above two dune lines.
    text: गोल सुनहरा चिह्न, जिसमें दो टीलों के ऊपर सूरज के आगे टेंट का शिखर है।
  - original: Three camels, two with riders, follow their guide along a dune in front of a huge setting sun.
    text: डूबते विशाल सूरज के सामने तीन ऊँट अपने गाइड के पीछे टीले पर चल रहे हैं। दो पर सवार हैं।
  - original: The curving crest of a tall orange dune separates rippled sunlit sand from deep shadow under a blue sky.
    text: नीले आसमान के नीचे ऊँचे नारंगी टीले की घुमावदार धार धूप भरी रेत को गहरी छाया से अलग करती है।
  - original: A curtained canopy shelters a rug, floor cushions and a low table on the sand at sunset, lit by lanterns.
    text: सूर्यास्त के समय लालटेनों से रोशन परदों वाले शामियाने में दरी, गद्दियाँ और एक नीची मेज़।
  - original: The Milky Way rises above a lone khejri tree with lanterns on the sand beneath it.
    text: अकेले खेजड़ी के पेड़ के ऊपर आकाशगंगा, और नीचे रेत पर लालटेनें।
  - original: Two tufts of desert grass cast long shadows across wind ripples in the low sun.
    text: ढलती धूप में रेगिस्तानी घास के दो गुच्छे रेत की लहरों पर लंबी परछाइयाँ डालते हैं।
  - original: Layers of dunes fade into pink mist under a pale sun at dawn.
    text: भोर के फीके सूरज तले टीलों की परतें गुलाबी धुंध में खो रही हैं।
  - original: Seen from above at twilight, a horseshoe of tents surrounds a ring of lanterns and a bonfire.
    text: गोधूलि में ऊपर से दिखते टेंट, जो लालटेनों के घेरे और अलाव को अर्धचंद्र की तरह घेरे हैं।
  - original: A candle burns in a pierced copper lantern on the sand at twilight, with more lanterns blurred behind it.
    text: गोधूलि में रेत पर रखी ताँबे की जालीदार लालटेन में मोमबत्ती जल रही है। पीछे और लालटेनें धुंधली दिखती हैं।
  - original: A full moon lights a winding dune crest in silver and blue.
    text: पूनम का चाँद बल खाते टीले को चाँदी और नीले रंग में रँग रहा है।
  - original: Sparks rise from a stone-ringed bonfire surrounded by low seats with colourful cushions at nightfall.
    text: रात ढले पत्थरों से घिरे अलाव से चिंगारियाँ उठ रही हैं। चारों ओर रंगीन गद्दियों वाली बैठकें हैं।
  - original: Two armchairs and a tea table face the sun and the dunes from a curtained tent veranda.
    text: टेंट के परदों वाले बरामदे में दो आरामकुर्सियाँ और चाय की मेज़, सामने सूरज और टीले।
  - original: Star trails circle in the night sky above a single glowing tent and a line of lanterns.
    text: एक जगमगाते टेंट और लालटेनों की क़तार के ऊपर रात के आसमान में तारों के घेरे।
  - original: The view glides above a winding dune crest at golden hour.
    text: सुनहरी धूप में बल खाते टीले के ऊपर से गुज़रता दृश्य।
  - original: Three camels and their guide walk along a dune in front of the setting sun.
    text: डूबते सूरज के सामने तीन ऊँट और उनका गाइड टीले पर चल रहे हैं।
  - original: A bonfire flickers and throws sparks among cushioned seats at nightfall.
    text: रात ढले गद्दीदार बैठकों के बीच अलाव से चिंगारियाँ उठ रही हैं।
  - original: The view moves slowly up a lantern-lined path towards glowing tents at dusk.
    text: साँझ में लालटेनों से सजे रास्ते पर जगमगाते टेंटों की ओर बढ़ता दृश्य।
  - original: Star trails lengthen into circles above a glowing tent.
    text: जगमगाते टेंट के ऊपर तारों की लकीरें बढ़कर घेरे बन जाती हैं।
  - original: The view pans slowly across misty pink dunes at dawn.
    text: भोर की धुंध में गुलाबी टीलों पर धीरे-धीरे घूमता दृश्य।
  - original: The view eases towards two armchairs on a curtained veranda facing the dunes.
    text: टीलों की ओर खुले बरामदे में रखी दो आरामकुर्सियों की ओर बढ़ता दृश्य।
  - original: A bonfire dances before lantern-lit tents under the Milky Way.
    text: आकाशगंगा के नीचे रोशन टेंटों के सामने लहराता अलाव।
  - original: Plan your stay
    text: यात्रा की योजना
  - original: How to reach the camp, when to arrive, and what one night in the {desert} holds.
    text: कैंप तक कैसे पहुँचें, कब आएँ, और {desert} की एक रात में क्या-क्या है।
  - original: The camp is at {village}, {distance} from {city}. We collect you in the city and take you back, so there is nothing to arrange but the date.
    text: कैंप {city} से {distance} दूर {village} में है। हम आपको शहर से लेकर आते हैं और वापस भी छोड़ते हैं, इसलिए आपको केवल तारीख़ तय करनी है।
  - original: Getting here
    text: कैसे पहुँचें
  - original: "The drive takes about {drive}. Pickup and drop are free: tell us where in {city} you will be when you [send your dates](/contact)."
    text: रास्ता लगभग {drive} का है। लाना और छोड़ना निःशुल्क है। [अपनी तारीख़ें भेजते समय](/contact) हमें बता दें कि आप {city} में कहाँ मिलेंगे।
  - original: Arriving and leaving
    text: आगमन और प्रस्थान
  - original: When
    text: कब
  - original: Time
    text: समय
  - original: Check-in
    text: चेक-इन
  - original: "{check_in}"
    text: "{check_in}"
  - original: Check-out
    text: चेक-आउट
  - original: "{check_out}"
    text: "{check_out}"
  - original: "![A curtained canopy with floor cushions and a low table on the sand at sunset](gallery-images/TRSDC-03.jpg)"
    text: "![सूर्यास्त के समय रेत पर परदों वाला शामियाना, गद्दियाँ और एक नीची मेज़](gallery-images/TRSDC-03.jpg)"
  - original: What a night includes
    text: एक रात में क्या शामिल है
  - original: Your [tent](/tent-facilities), and a welcome drink
    text: आपका [टेंट](/tent-facilities) और स्वागत पेय
  - original: All meals, with a traditional dinner
    text: सभी समय का भोजन, पारंपरिक रात्रिभोज सहित
  - original: A camel safari and a desert safari
    text: ऊँट सफ़ारी और डेज़र्ट सफ़ारी
  - original: The folk dance show
    text: लोक नृत्य का कार्यक्रम
  - original: A bonfire with snacks, and the stars afterwards
    text: नाश्ते के साथ अलाव, और उसके बाद तारों भरा आसमान
  - original: Every meal is vegetarian.
    text: सारा भोजन शाकाहारी है।
  - original: Questions on the way
    text: रास्ते में कोई सवाल हो तो
  - original: Call {phone} at any hour in an emergency. For anything else, write to {email}. {reply_promise}
    text: आपात स्थिति में किसी भी समय {phone} पर कॉल करें। बाक़ी बातों के लिए {email} पर लिखें। {reply_promise}
  - original: Booking terms
    text: बुकिंग की शर्तें
  - original: Advance, cancellation and refunds at {name}.
    text: "{name} में अग्रिम राशि, बुकिंग रद्द करने और धन-वापसी के नियम।"
  - original: These terms are a sample. They show what guests want to know, and bind nobody until the camp has written its own.
    text: ये शर्तें केवल नमूना हैं। इनसे पता चलता है कि मेहमान क्या जानना चाहते हैं। जब तक कैंप अपनी शर्तें नहीं लिखता, ये किसी पर लागू नहीं होतीं।
  - original: Booking and advance
    text: बुकिंग और अग्रिम राशि
  - original: An enquiry is not a booking. A stay is booked when we confirm it in writing.
    text: पूछताछ भेजने से बुकिंग नहीं होती। बुकिंग तभी पक्की है जब हम लिखकर उसकी पुष्टि कर दें।
  - original: "Sample: say how much advance you take, and how it is paid."
    text: "नमूना: यहाँ लिखें कि आप कितनी अग्रिम राशि लेते हैं और उसका भुगतान कैसे होता है।"
  - original: Cancellation and refunds
    text: बुकिंग रद्द करना और धन-वापसी
  - original: If you cancel
    text: यदि आप रद्द करते हैं
  - original: Refund (sample)
    text: वापसी (नमूना)
  - original: 15 days or more before arrival
    text: आगमन से 15 दिन या उससे पहले
  - original: All of the advance
    text: पूरी अग्रिम राशि
  - original: 7 to 14 days before
    text: 7 से 14 दिन पहले
  - original: Half of the advance
    text: आधी अग्रिम राशि
  - original: Less than 7 days before
    text: 7 दिन से कम समय पहले
  - original: None
    text: कुछ नहीं
  - original: A stay booked through a platform follows that platform's terms.
    text: किसी प्लैटफ़ॉर्म से की गई बुकिंग पर उसी प्लैटफ़ॉर्म की शर्तें लागू होती हैं।
  - original: Children and extra beds
    text: बच्चे और अतिरिक्त बिस्तर
  - original: See the [rates](/rates) for children and for an extra adult.
    text: बच्चों और अतिरिक्त वयस्क के लिए [दरें](/rates) देखें।
  - original: At the camp
    text: कैंप में
  - original: Check-in is at {check_in} and check-out at {check_out}. Meals are vegetarian.
    text: चेक-इन {check_in} और चेक-आउट {check_out} होता है। भोजन शाकाहारी है।
