# Model-translated: have a native reader check it.
Save: सहेजें
