# Model-translated, and in need of a native reader.
"Status: %s → %s": "स्थिति: %s → %s"
Changed the note: नोट बदला
Corrected the guest's details: मेहमान की जानकारी सुधारी
"Set the stay: %s": "ठहरना तय किया: %s"
Withdrew the request for an advance: एडवांस की माँग वापस ली
Asked for an advance of %s by %s: "%s का एडवांस %s तक माँगा"
"Removed the entry: %s": "यह एंट्री हटाई: %s"
"%s agreed": "%s में तय"
Refunded %s on %s: "%s लौटाए, %s को"
Received %s on %s: "%s मिले, %s को"
"Not saved, because this enquiry was changed meanwhile:": "सहेजा नहीं गया, क्योंकि इस बीच यह पूछताछ बदल दी गई है:"
If your change is still right, make it once more.: अगर आपका बदलाव अब भी सही है, तो उसे एक बार फिर करें।
