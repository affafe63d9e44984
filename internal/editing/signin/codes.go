package signin

import (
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

// storedCode is the record of a sign-in code. A code has 76 bits, so nobody can guess it. That is why there is no limit
// on tries, which a stranger could use to lock the owner out.
type storedCode struct {
	Hash, Email string
	Made        time.Time
	Asked       time.Time // When it was last asked for. CodeLifetime counts from here.
	Mailed      bool      // It was made for a mail, and not for the operator to pass on.
	Unsure      bool      // The mail provider's answer was lost, so the mail may not be in the inbox.
	Failed      bool      // Its mail was certainly not sent.
}

// alphabet has no characters that look alike, and no vowels, so that a code cannot spell a word.
const alphabet = "23456789BCDFGHJKMNPQRSTVWXZ"

// newCode returns a random code as it is shown to the editor, and the record to store for it.
func (s Store) newCode(email string) (string, storedCode) {
	letters := make([]byte, 16)
	for i := range letters {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // This reader never fails.
		letters[i] = alphabet[n.Int64()]
	}
	code := fmt.Sprintf("%s-%s-%s-%s", letters[:4], letters[4:8], letters[8:12], letters[12:])
	return code, storedCode{Hash: hash(string(letters)), Email: email, Made: s.Now(), Asked: s.Now()}
}

// normaliseCode keeps only the letters and digits of a typed code, and turns them into capitals.
func normaliseCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, locale.PlainDigits(typed))
}

// NewPrintedCode returns a code for the operator to pass on. It signs nobody out, even if Editors is incomplete.
func (s Store) NewPrintedCode(ctx context.Context, email string) (code string, err error) {
	s.keepsOtherEditors = true
	err = s.update(ctx, func(stored *state) bool {
		var record storedCode
		code, record = s.newCode(email)
		stored.Codes = append(stored.Codes, record)
		return true
	})
	return code, err
}

// MailCode makes a code and calls send with it, if the editor's share of the day's mail allows that. Otherwise it makes
// the newest code in the editor's inbox work again. So a stranger who keeps asking for codes can neither use up the
// day's mail nor keep the owner out.
func (s Store) MailCode(ctx context.Context, email string, send func(code string) error) error {
	code, err := s.addOrRenewCode(ctx, email)
	if err != nil || code == "" {
		return err
	}
	sendErr := send(code)
	if sendErr == nil {
		return nil
	}
	recordErr := s.recordSendFailure(ctx, email, code, sendErr)
	// The error is logged, and the provider may have quoted the code in it.
	redactedErr := errors.New(mail.Redact(sendErr.Error(), code))
	return errors.Join(redactedErr, recordErr)
}

// addOrRenewCode stores a new code and returns it. It returns "" if no mail may be sent at the moment.
func (s Store) addOrRenewCode(ctx context.Context, email string) (code string, err error) {
	hasJustFailed := func(c storedCode) bool {
		return c.Email == email && c.Failed && s.Now().Sub(c.Made) < time.Minute
	}
	err = s.update(ctx, func(stored *state) bool {
		if slices.ContainsFunc(stored.Codes, hasJustFailed) {
			return false
		}
		if !s.mayMail(stored, email) {
			return s.renew(stored.codesMailedTo(email))
		}
		var record storedCode
		code, record = s.newCode(email)
		record.Mailed = true
		stored.Codes = append(stored.Codes, record)
		stored.Mails = append(stored.Mails, sentMail{Email: email, At: s.Now(), Code: record.Hash})
		return true
	})
	return code, err
}

// recordSendFailure marks a code whose mail has failed. A mail that was certainly not sent does not count towards the
// editor's share.
func (s Store) recordSendFailure(ctx context.Context, email, code string, sendErr error) error {
	return s.update(ctx, func(stored *state) bool {
		record := stored.findCode(email, code)
		if record == nil {
			return false
		}
		if mail.MayHaveGone(sendErr) {
			record.Unsure = true
			return true
		}
		record.Failed = true
		stored.Mails = slices.DeleteFunc(stored.Mails, func(m sentMail) bool { return m.Code == record.Hash })
		return true
	})
}

// sentMail is a mail with a code that was sent, or may have been. It counts for a day, even after the code is used.
type sentMail struct {
	Email string
	Code  string // The hash of the code.
	At    time.Time
}

// mayMail reports whether an editor may get another mail. After the first few unused codes, it spreads the editor's
// share over the day, so that a stranger's requests do not use it all.
func (s Store) mayMail(stored *state, email string) bool {
	editors := len(s.Editors)
	sent := 0
	for _, m := range stored.Mails {
		if m.Email == email {
			sent++
		}
	}
	if sent >= limits.SignInCodes/editors {
		return false
	}
	unused := stored.codesMailedTo(email)
	if len(unused) < max(1, limits.QuickSignInCodes/editors) {
		return true
	}
	newest := unused[len(unused)-1]
	return s.Now().Sub(newest.Made) >= time.Duration(editors)*limits.SignInCodeGap
}

// codesMailedTo lists the unused codes that are in an editor's inbox, or may be, the oldest first.
func (s *state) codesMailedTo(email string) []*storedCode {
	var codes []*storedCode
	for i, c := range s.Codes {
		if c.Email == email && c.Mailed && !c.Failed {
			codes = append(codes, &s.Codes[i])
		}
	}
	return codes
}

// renew makes the newest code work again. If it is unsure whether that code arrived, renew also goes back through the
// earlier codes until one is known to have arrived. It returns false if the codes were renewed a moment ago, so that
// a flood of requests does not cause a flood of writes.
func (s Store) renew(codes []*storedCode) (mustWrite bool) {
	for _, c := range slices.Backward(codes) {
		if s.Now().Sub(c.Asked) > 10*time.Second {
			mustWrite = true
		}
		c.Asked = s.Now()
		if !c.Unsure {
			break
		}
	}
	return mustWrite
}

// findCode returns the record of a code that an editor has typed, or nil if there is none.
func (s *state) findCode(email, typed string) *storedCode {
	wanted := hash(normaliseCode(typed))
	for i, c := range s.Codes {
		if c.Hash == wanted && c.Email == email {
			return &s.Codes[i]
		}
	}
	return nil
}

// ErrWrongCode is the answer to an unknown address, and to a code that is wrong, used or too old. It is the same for
// all of them, so that it does not reveal who is an editor.
var ErrWrongCode = errors.New("wrong code")

// SignIn uses up a code, cancels the editor's other codes, and returns the token of a new device.
func (s Store) SignIn(ctx context.Context, typedEmail, typedCode, deviceName string) (token string, err error) {
	email, _ := s.FindEditor(typedEmail)
	codeWorks := func(stored *state) bool {
		record := stored.findCode(email, typedCode)
		return record != nil && s.Now().Sub(record.Asked) < CodeLifetime
	}
	// The code is first checked without the lock, so that a flood of wrong guesses makes nobody wait.
	unlocked, err := s.read()
	if err != nil {
		return "", err
	}
	if !codeWorks(&unlocked) {
		return "", ErrWrongCode
	}
	err = s.update(ctx, func(stored *state) bool {
		if !codeWorks(stored) {
			return false
		}
		// With no unused codes left, the editor's next request gets a new mail, whatever a stranger has asked for.
		stored.Codes = slices.DeleteFunc(stored.Codes, func(c storedCode) bool { return c.Email == email })
		token = rand.Text()
		device := Device{ID: hash(token), Email: email, Name: deviceName, Added: s.Now(), Used: s.Now()}
		device.IsFirst = !slices.Contains(stored.Known, email)
		stored.Devices = append(stored.Devices, device)
		return true
	})
	if err == nil && token == "" {
		return "", ErrWrongCode
	}
	return token, err
}
