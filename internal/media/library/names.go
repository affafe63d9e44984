package library

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// normalizeName makes names equal that a person would call the same: macOS decomposes accents, and
// cameras write capitals.
func normalizeName(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func extension(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isPicture(name string) bool {
	return isHEIF(name) || slices.Contains([]string{"jpg", "jpeg", "jpe", "jfif", "png", "webp"}, extension(name))
}

func isHEIF(name string) bool {
	return slices.Contains([]string{"heic", "heif", "hif"}, extension(name))
}

func isClip(name string) bool {
	return slices.Contains([]string{"mov", "mp4", "m4v", "3gp", "webm", "mkv", "avi"}, extension(name))
}

// isSystemFile reports the files that operating systems leave in folders, and the sidecars that
// photo programs export beside each picture.
func isSystemFile(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"json", "aae", "xmp", "thm"}, extension(name)) ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx", "@eadir", "lost+found"}, strings.ToLower(name))
}

// brandWord returns the word that keeps a picture out of the gallery, if its name has one.
func brandWord(name string) string {
	name = strings.ToLower(name)
	for _, word := range []string{"logo", "agoda", "booking", "expedia", "makemytrip", "tripadvisor", "yatra"} {
		if strings.Contains(name, word) {
			return word
		}
	}
	return ""
}

// clipTitle turns "DSC_camel_ride.MOV" into "camel ride".
func clipTitle(name string) string {
	text := stem(name)
	for _, prefix := range []string{"DSC_", "MPC_", "RVB_"} {
		text = strings.TrimPrefix(text, prefix)
	}
	return cmp.Or(strings.TrimSpace(strings.ReplaceAll(text, "_", " ")), stem(name))
}

// sortKey orders names as people do: without regard to case, "tent 2" before "tent 10", and
// "tent.jpg" before "tent (1).jpg". Each number is prefixed with its length.
func sortKey(name string) string {
	var key strings.Builder
	for rest := normalizeName(stem(name)); rest != ""; {
		after := strings.TrimLeft(rest, "0123456789")
		if after == rest {
			key.WriteByte(rest[0])
			rest = rest[1:]
			continue
		}
		number := strings.TrimLeft(rest[:len(rest)-len(after)], "0")
		key.Write([]byte{'0', byte(len(number))})
		key.WriteString(number)
		rest = after
	}
	return key.String() + "\x00" + name
}

var cameraName = regexp.MustCompile(
	`(?i)^(?:whatsapp|screen ?(?:shot|recording)|signal-|snapchat|received_|fb_img|(?:img|image|photo|pic|vid|video|pxl|mvi|mov|dsc[nf]?|dji|gopr|gx|p)[-_ ]?e?(?:\d|$)|[\d\W_]+$|[\da-f-]{20,}$)`,
)

// IsCameraName reports a name that a phone or a camera has made up, which tells a visitor nothing.
func IsCameraName(name string) bool { return cameraName.MatchString(stem(name)) }
