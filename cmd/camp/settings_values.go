package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readSecret returns a secret that is either in the named setting, or in the file that NAME_FILE names.
// It returns "" if neither is set.
func readSecret(name, value, file string) (string, error) {
	switch {
	case value != "" && file != "":
		return "", fmt.Errorf("%s and %[1]s_FILE are both set. Keep only one of them", name)
	case value != "":
		return trimSecret(name, value)
	case file != "":
		return readSecretFile(name+"_FILE", file)
	default:
		return "", nil
	}
}

func readSecretFile(name, file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		// The error leaves out the path, because the operator may have put the secret itself there.
		return "", fmt.Errorf("%s: cannot read the file: %w", name, errors.Unwrap(err))
	}
	// A file that was saved on Windows may start with a byte order mark, or be in UTF-16.
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return "", inSetting(name, err)
	}
	return trimSecret(name, text)
}

func trimSecret(name, text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" || strings.ContainsAny(text, "\x00\r\n") {
		return "", fmt.Errorf("%s must hold one line of UTF-8 text, and not be blank", name)
	}
	return text, nil
}

// parseWholeNumber parses the named setting. It returns defaultValue if the setting is empty.
func parseWholeNumber(name, text string, defaultValue int) (int, error) {
	if text == "" {
		return defaultValue, nil
	}
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || number < 0 {
		return 0, fmt.Errorf("%s: %q is not a whole number, 0 or more", name, text)
	}
	return number, nil
}

// inSetting puts the name of a setting before an error. It returns nil if err is nil.
func inSetting(name string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
