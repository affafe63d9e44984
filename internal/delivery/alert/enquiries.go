package alert

import (
	"fmt"

	"camp/internal/text/invisible"
)

// Guest is what an alert says about the sender of one enquiry.
type Guest struct {
	Name      string // It is as the guest typed it.
	Reference string
	Phones    []string
}

// safeName is the name, cut short and without characters that could reorder the text around it.
func (g Guest) safeName() string { return fmt.Sprintf("%.60s", invisible.EscapeControls(g.Name)) }
