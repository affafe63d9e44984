What you said is true: जिसे आपने सच बताया
These came with the sample. Remove one, and you are asked about it again.: ये बातें नमूने के साथ आई थीं। किसी को हटाएँगे, तो उसके बारे में फिर पूछा जाएगा।
answer: जवाब
