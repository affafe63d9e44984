# Model-translated, and in need of a native reader.
Choose each child's age to see the cost.: ख़र्च देखने के लिए हर बच्चे की उम्र चुनें।
No price yet: अभी दाम तय नहीं
Quote: दाम बताया
Not available: उपलब्ध नहीं
Advance due by %s: एडवांस %s तक आना है
Advance overdue: एडवांस की तारीख़ निकल गई
Advance paid, not booked yet: एडवांस मिल गया, बुकिंग बाक़ी
Has stayed: ठहर चुके
Ended: ख़त्म
Advance and how to pay: एडवांस और भुगतान का तरीक़ा
UPI ID: UPI आईडी
A guest sees it on their own page while you ask for an advance.: जब तक आप एडवांस माँग रहे हों, मेहमान इसे अपने पेज पर देखता है।
Other ways to pay: भुगतान के दूसरे तरीक़े
Such as your bank account. It is shown to the same guests as the UPI ID.: जैसे आपका बैंक खाता। यह उन्हीं मेहमानों को दिखता है जिन्हें UPI आईडी दिखती है।
Link for writing a review: रिव्यू लिखने का लिंक
It goes in your message after check-out.: यह चेक-आउट के बाद आपके संदेश में जाता है।
Advance: एडवांस
The per cent of the total that is proposed when you ask for an advance.: एडवांस माँगते समय कुल रक़म का इतना प्रतिशत सुझाया जाता है।
