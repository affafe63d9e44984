package views

import (
	"cmp"
	"fmt"

	qr "github.com/piglig/go-qr"

	"camp/content"
)

// asksForAdvance reports whether the page may say how to pay.
func (s Stay) asksForAdvance() bool { return s.state.AdvanceDue > 0 }

// payee returns the camp as the main language has it, so that no translated fact can name another account.
func (s Stay) payee() content.Camp { return s.View.Site.Main().Camp }

// HasQRCode reports whether the guest can pay by UPI today.
func (s Stay) HasQRCode() bool { return s.asksForAdvance() && s.payee().UPI != "" }

// upiRequest returns the text of the QR code, as NPCI's UPI Linking Specifications define it. The ID needs no escaping,
// and some apps fail on an escaped @. The note may have at most 50 characters, so it is only the reference.
// The page does not offer this text as a link, because payment apps often decline such links.
func (s Stay) upiRequest() string {
	camp := s.payee()
	name := content.EscapeInLink(content.PlainText(cmp.Or(camp.LegalName, camp.Name)))
	const format = "upi://pay?pa=%s&pn=%s&am=%d.00&cu=INR&tn=%s"
	return fmt.Sprintf(format, camp.UPI, name, s.state.AdvanceDue, content.EscapeInLink(s.reference))
}

// QRCode returns the code as a PNG, which a guest can save and open in a payment app on the same phone.
func (s Stay) QRCode() ([]byte, error) {
	const (
		pixelsPerModule = 12
		borderModules   = 4 // Scanners need this much white around the code.
	)
	code, err := qr.EncodeText(s.upiRequest(), qr.Medium)
	if err != nil {
		return nil, fmt.Errorf("make the UPI QR code: %w", err)
	}
	return code.ToPNGBytes(qr.NewQrCodeImgConfig(pixelsPerModule, borderModules))
}
