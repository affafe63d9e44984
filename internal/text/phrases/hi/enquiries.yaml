# Model-translated, and in need of a native reader.
Choose each child's age to see the cost.: ख़र्च देखने के लिए हर बच्चे की उम्र चुनें।
