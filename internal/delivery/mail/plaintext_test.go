package mail

import (
	"net"
	"net/url"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
)

func TestSMTPSendsNoPlainTextToAnotherMachine(t *testing.T) {
	// The server is on loopback; the sender is told that it is remote.
	local, _ := url.Parse(mailtest.NewSMTP(t, mailtest.Plain).URL)
	conn, err := net.Dial("tcp", local.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_, err = (&SMTP{host: "mail.example.com", port: "587"}).greet(conn, "example.com")
	if err == nil || !strings.Contains(err.Error(), "no STARTTLS") {
		t.Errorf("got %v", err)
	}
}
