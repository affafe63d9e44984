package editor

// Fault is something that only the operator can mend. The server's log has its cause.
type Fault int

// The faults.
const (
	NotStoring Fault = iota
	NotDelivering
	AddressBlocked
	NoCertificate
	LostEnquiries
	NotSaving
	NearlyFull
	NotUpdating
)

func (s Screen) faultText(fault Fault) string {
	return []string{
		NotStoring:     s.Translate("New enquiries cannot be stored. Guests are asked to phone instead."),
		NotDelivering:  s.Translate("Enquiries are not reaching you by mail or Telegram. They are all here, so look at them every day."),
		AddressBlocked: s.Translate("Your mail provider has stopped delivering to an editor, or to somebody who gets copies of enquiries."),
		NoCertificate:  s.Translate("The site's security certificate needs attention, or browsers will refuse to open it."),
		LostEnquiries:  s.Translate("The earlier enquiries were gone when the server last started."),
		NotSaving:      s.Translate("Your changes cannot be saved, because the server may not write to your folder."),
		NearlyFull:     s.Translate("The server's disk is nearly full. What is left is kept for enquiries, so your changes cannot be saved."),
		NotUpdating:    s.Translate("The site cannot be updated at present."),
	}[fault]
}
