package signin

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"
	"unicode"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/text/locale"
)

// CodeLifetime is how long a code works after it was last asked for.
const CodeLifetime = 15 * time.Minute

// storedCode has 76 bits, so nobody guesses it, and no limit on tries is needed that could lock the owner out.
type storedCode struct {
	Hash, Email string
	Made, Asked time.Time
	Mailed      bool // or it may have been
	Unsure      bool // the provider's answer was lost, so it may not be in the inbox
	Failed      bool // its mail is known not to have gone
}

// alphabet has no look-alikes, and no vowels to spell words with.
const alphabet = "23456789BCDFGHJKMNPQRSTVWXZ"

func (b Store) addCode(s *state, email string, mailed bool) string {
	letters := make([]byte, 16)
	for i := range letters {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // this reader never fails
		letters[i] = alphabet[n.Int64()]
	}
	s.Codes = append(
		s.Codes,
		storedCode{Hash: hash(string(letters)), Email: email, Made: b.Now(), Asked: b.Now(), Mailed: mailed},
	)
	return fmt.Sprintf("%s-%s-%s-%s", letters[:4], letters[4:8], letters[8:12], letters[12:])
}

// normaliseCode takes a code in any capitals, and with anything between its letters.
func normaliseCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, locale.PlainDigits(typed))
}

// NewPrintedCode returns a code for the operator to pass on. It signs nobody out.
func (b Store) NewPrintedCode(ctx context.Context, email string) (code string, err error) {
	b.keepsOtherEditors = true
	err = b.update(ctx, func(s *state) bool {
		code = b.addCode(s, email, false)
		return true
	})
	return code, err
}

// MailCode has a code sent, within the editor's share of the day's mail. Past that, the newest code in the inbox is made to work
// again instead. So a stranger who keeps asking neither uses up the day's mail nor keeps the owner out.
func (b Store) MailCode(ctx context.Context, email string, send func(code string) error) error {
	var fresh string
	err := b.update(ctx, func(s *state) bool {
		hasJustFailed := func(c storedCode) bool { return c.Email == email && c.Failed && b.Now().Sub(c.Made) < time.Minute }
		if slices.ContainsFunc(s.Codes, hasJustFailed) {
			return false
		}
		if !b.mayMail(s, email) {
			return b.renew(s.codesMailedTo(email))
		}
		fresh = b.addCode(s, email, true)
		s.Mails = append(s.Mails, sentMail{Email: email, At: b.Now(), Code: hash(normaliseCode(fresh))})
		return true
	})
	if fresh == "" || err != nil {
		return err
	}
	sendErr := send(fresh)
	if sendErr == nil {
		return nil
	}
	err = b.update(ctx, func(s *state) bool {
		i := s.findCode(email, fresh)
		if i < 0 {
			return false
		}
		if mail.MayHaveGone(sendErr) {
			s.Codes[i].Unsure = true
			return true
		}
		s.Codes[i].Failed = true
		s.Mails = slices.DeleteFunc(s.Mails, func(m sentMail) bool { return m.Code == s.Codes[i].Hash })
		return true
	})
	return errors.Join(errors.New(mail.Redact(sendErr.Error(), fresh)), err)
}

// sentMail is a mail with a code that has gone, or may have. It is counted for a day, also after the code has been used.
type sentMail struct {
	Email, Code string
	At          time.Time
}

// mayMail spreads an editor's share over the day, so that a stranger's requests do not use it all.
func (b Store) mayMail(s *state, email string) bool {
	editors := len(b.Editors)
	sent := 0
	for _, m := range s.Mails {
		if m.Email == email {
			sent++
		}
	}
	if sent >= limits.SignInCodes/editors {
		return false
	}
	unused := s.codesMailedTo(email)
	if len(unused) < max(1, limits.QuickSignInCodes/editors) {
		return true
	}
	return b.Now().Sub(unused[len(unused)-1].Made) >= time.Duration(editors)*limits.SignInCodeGap
}

// codesMailedTo lists the unused codes that are in an editor's inbox, or may be, the oldest first.
func (s *state) codesMailedTo(email string) (codes []*storedCode) {
	for i, c := range s.Codes {
		if c.Email == email && c.Mailed && !c.Failed {
			codes = append(codes, &s.Codes[i])
		}
	}
	return codes
}

// renew makes the newest code work again, and the earlier ones as far back as one that is known to have arrived.
// It is false if that was done a moment ago, which spares the disk in a flood.
func (b Store) renew(codes []*storedCode) (isWorthSaving bool) {
	for _, c := range slices.Backward(codes) {
		isWorthSaving = isWorthSaving || b.Now().Sub(c.Asked) > 10*time.Second
		c.Asked = b.Now()
		if !c.Unsure {
			break
		}
	}
	return isWorthSaving
}

func (s *state) findCode(email, typed string) int {
	wanted := hash(normaliseCode(typed))
	return slices.IndexFunc(s.Codes, func(c storedCode) bool { return c.Hash == wanted && c.Email == email })
}

// ErrWrongCode is the one answer to an unknown address, and to a code that is wrong, used or too old.
var ErrWrongCode = errors.New("wrong code")

// SignIn uses up a code, cancels the editor's others, and returns the token of a new device.
func (b Store) SignIn(ctx context.Context, typedEmail, typedCode, deviceName string) (token string, err error) {
	email, _ := b.FindEditor(typedEmail)
	find := func(s *state) int {
		if i := s.findCode(email, typedCode); i >= 0 && b.Now().Sub(s.Codes[i].Asked) < CodeLifetime {
			return i
		}
		return -1
	}
	// A wrong guess takes no lock, so a flood of them holds nobody up.
	if s, err := b.read(); err != nil || find(&s) < 0 {
		return "", cmp.Or(err, ErrWrongCode)
	}
	err = b.update(ctx, func(s *state) bool {
		if find(s) < 0 {
			return false
		}
		// No other code of theirs may work now. The next request gets a new mail, whatever a stranger has asked for.
		s.Codes = slices.DeleteFunc(s.Codes, func(c storedCode) bool { return c.Email == email })
		token = rand.Text()
		device := Device{ID: hash(token), Email: email, Name: deviceName, Added: b.Now(), Used: b.Now()}
		device.IsFirst = !slices.Contains(s.Known, email)
		s.Devices = append(s.Devices, device)
		return true
	})
	if token == "" {
		err = cmp.Or(err, ErrWrongCode)
	}
	return token, err
}
