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

	"camp/internal/locale"
)

// CodeLasts is how long a code works after it was last asked for.
const CodeLasts = 15 * time.Minute

// code has 57 bits, so nobody guesses it in that time, and no limit on tries is needed that could lock the owner out.
type code struct {
	Hash, Email string
	Made, Asked time.Time
	Mailed      bool
	Failed      bool // its mail did
}

// alphabet has no look-alikes, and no vowels to spell words with.
const alphabet = "23456789BCDFGHJKMNPQRSTVWXZ"

func (b Book) addCode(s *state, email string, mailed bool) string {
	letters := make([]byte, 12)
	for i := range letters {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // this reader never fails
		letters[i] = alphabet[n.Int64()]
	}
	s.Codes = append(s.Codes, code{Hash: hash(string(letters)), Email: email, Made: b.Now(), Asked: b.Now(), Mailed: mailed})
	return fmt.Sprintf("%s-%s-%s", letters[:4], letters[4:8], letters[8:])
}

// plainCode takes a code in any capitals, and with anything between its letters.
func plainCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, locale.PlainDigits(typed))
}

// Print returns a code for the operator to pass on. It signs nobody out.
func (b Book) Print(ctx context.Context, email string) (code string, err error) {
	b.partial = true
	err = b.update(ctx, func(s *state) bool {
		code = b.addCode(s, email, false)
		return true
	})
	return code, err
}

// Mail has a code sent, within an allowance of about 22 unused ones a day for all editors together. Past it, the newest code in the inbox
// is made to work again instead. So a stranger who keeps asking neither uses up the day's mail nor keeps the owner out.
func (b Book) Mail(ctx context.Context, email string, send func(code string) error) error {
	free, gap := max(1, 6/len(b.Editors)), time.Duration(len(b.Editors))*90*time.Minute
	var fresh string
	err := b.update(ctx, func(s *state) bool {
		var unused []*code
		for i, c := range s.Codes {
			if c.Email == email && c.Failed && b.Now().Sub(c.Made) < time.Minute {
				return false
			}
			if c.Email == email && c.Mailed && !c.Failed {
				unused = append(unused, &s.Codes[i])
			}
		}
		if n := len(unused); n >= free && b.Now().Sub(unused[n-1].Made) < gap {
			last := unused[n-1].Asked
			unused[n-1].Asked = b.Now()
			return b.Now().Sub(last) > 10*time.Second // which spares the disk in a flood
		}
		fresh = b.addCode(s, email, true)
		return true
	})
	if fresh == "" || err != nil {
		return err
	}
	if err = send(fresh); err == nil {
		return nil
	}
	return errors.Join(err, b.update(ctx, func(s *state) bool {
		i := s.find(email, fresh)
		if i >= 0 {
			s.Codes[i].Failed = true
		}
		return i >= 0
	}))
}

func (s *state) find(email, typed string) int {
	wanted := hash(plainCode(typed))
	return slices.IndexFunc(s.Codes, func(c code) bool { return c.Hash == wanted && c.Email == email })
}

// ErrWrongCode is the one answer to an unknown address, and to a code that is wrong, used or too old.
var ErrWrongCode = errors.New("wrong code")

// SignIn uses up a code, and returns the token of a new device.
func (b Book) SignIn(ctx context.Context, typedEmail, typedCode, deviceName string) (token string, err error) {
	email, _ := b.Editor(typedEmail)
	find := func(s *state) int {
		if i := s.find(email, typedCode); i >= 0 && b.Now().Sub(s.Codes[i].Asked) < CodeLasts {
			return i
		}
		return -1
	}
	// A wrong guess takes no lock, so a flood of them holds nobody up.
	if s, err := b.read(); err != nil || find(&s) < 0 {
		return "", cmp.Or(err, ErrWrongCode)
	}
	err = b.update(ctx, func(s *state) bool {
		i := find(s)
		if i < 0 {
			return false
		}
		// The owner has shown up, so the next request gets a new mail whatever a stranger has asked for.
		for j := range s.Codes {
			s.Codes[j].Mailed = s.Codes[j].Mailed && s.Codes[j].Email != email
		}
		token = rand.Text()
		s.Codes = slices.Delete(s.Codes, i, i+1)
		s.Devices = append(s.Devices, Device{ID: hash(token), Email: email, Name: deviceName, Added: b.Now(), Used: b.Now()})
		return true
	})
	if token == "" {
		err = cmp.Or(err, ErrWrongCode)
	}
	return token, err
}
