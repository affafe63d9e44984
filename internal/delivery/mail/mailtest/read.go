package mailtest

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"strings"
)

// DecodedMail is a decoded mail. Its line breaks are LF.
type DecodedMail struct {
	Header              mail.Header
	Subject, Text, HTML string
}

// Decode decodes a mail with the standard library, which shares no code with our encoder.
func Decode(data []byte) (DecodedMail, error) {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return DecodedMail{}, err
	}
	letter := DecodedMail{Header: message.Header}
	var decoder mime.WordDecoder
	letter.Subject, err = decoder.DecodeHeader(message.Header.Get("Subject"))
	if err != nil {
		return letter, err
	}
	_, params, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if err != nil {
		return letter, err
	}
	parts := multipart.NewReader(message.Body, params["boundary"])
	for _, body := range []*string{&letter.Text, &letter.HTML} {
		part, err := parts.NextPart()
		if err != nil {
			return letter, err
		}
		text, err := io.ReadAll(part)
		if err != nil {
			return letter, err
		}
		*body = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	if _, err := parts.NextPart(); !errors.Is(err, io.EOF) {
		return letter, errors.New("the mail has more than a text part and an HTML part")
	}
	return letter, nil
}
