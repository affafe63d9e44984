package mail

import (
	"net"
	"net/url"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
)

func TestSMTPSendsNoPlainTextToAnotherMachine(t *testing.T) {
	// The connection goes to a server on loopback, but the sender's settings name a remote host.
	local, _ := url.Parse(mailtest.NewSMTP(t, mailtest.Plain).URL)
	conn, err := net.Dial("tcp", local.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	sender := &SMTP{host: "mail.example.com", port: "587"}
	_, err = sender.greet(conn, "example.com")
	if err == nil || !strings.Contains(err.Error(), "no STARTTLS") {
		t.Errorf("error = %v, want one that says that the server offers no STARTTLS", err)
	}
}
