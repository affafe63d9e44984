package library

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	pictureExtensions = []string{"jpg", "jpeg", "jpe", "jfif", "png", "webp"}
	heifExtensions    = []string{"heic", "heif", "hif"}
	clipExtensions    = []string{"mov", "mp4", "m4v", "3gp", "webm", "mkv", "avi"}
	// Photo programs export a sidecar file with one of these extensions beside each picture.
	sidecarExtensions = []string{"json", "aae", "xmp", "thm"}
	// Operating systems leave files and folders with these names.
	systemFileNames = []string{"thumbs.db", "desktop.ini", "__macosx", "@eadir", "lost+found"}
	// A picture with one of these words in its name is probably a logo, such as that of a booking site.
	brandWords = []string{"logo", "agoda", "booking", "expedia", "makemytrip", "tripadvisor", "yatra"}
)

// normalizeName gives the same result for names that a person would call the same. They can differ because
// macOS stores accents as separate characters, and because cameras write capitals.
func normalizeName(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// extension returns the extension of a name in lower case, without the dot.
func extension(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
}

// stem returns a name without its extension.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isPicture(name string) bool {
	return isHEIF(name) || slices.Contains(pictureExtensions, extension(name))
}

func isHEIF(name string) bool { return slices.Contains(heifExtensions, extension(name)) }

func isClip(name string) bool { return slices.Contains(clipExtensions, extension(name)) }

// isSystemFile reports whether a program, and not the owner, put the file in the folder. Such files are
// ignored without a warning.
func isSystemFile(name string) bool {
	isHidden := strings.HasPrefix(name, ".")
	isSidecar := slices.Contains(sidecarExtensions, extension(name))
	return isHidden || isSidecar || slices.Contains(systemFileNames, strings.ToLower(name))
}

// brandWord returns the word in a name that keeps a picture out of the gallery, or "" if there is none.
func brandWord(name string) string {
	name = strings.ToLower(name)
	for _, word := range brandWords {
		if strings.Contains(name, word) {
			return word
		}
	}
	return ""
}

// clipTitle turns "DSC_camel_ride.MOV" into "camel ride".
func clipTitle(name string) string {
	title := stem(name)
	for _, prefix := range []string{"DSC_", "MPC_", "RVB_"} {
		title = strings.TrimPrefix(title, prefix)
	}
	title = strings.TrimSpace(strings.ReplaceAll(title, "_", " "))
	if title == "" {
		return stem(name)
	}
	return title
}

// sortKey returns a key that orders names as people do: without regard to case, "tent 2" before "tent 10",
// and "tent.jpg" before "tent (1).jpg".
func sortKey(name string) string {
	var key strings.Builder
	rest := normalizeName(stem(name))
	for rest != "" {
		afterDigits := strings.TrimLeft(rest, "0123456789")
		digits := rest[:len(rest)-len(afterDigits)]
		if digits == "" {
			key.WriteByte(rest[0])
			rest = rest[1:]
			continue
		}
		number := strings.TrimLeft(digits, "0")
		key.WriteByte('0')               // Among other characters, a number sorts where a digit would.
		key.WriteByte(byte(len(number))) // A shorter number sorts before a longer one.
		key.WriteString(number)
		rest = afterDigits
	}
	// The exact name decides between names whose keys are otherwise equal.
	return key.String() + "\x00" + name
}

// These patterns describe the names that apps and cameras make up, without the extension.
const (
	appName      = `whatsapp|screen ?(?:shot|recording)|signal-|snapchat|received_|fb_img`
	cameraPrefix = `(?:img|image|photo|pic|vid|video|pxl|mvi|mov|dsc[nf]?|dji|gopr|gx|p)`
	numberedName = cameraPrefix + `[-_ ]?e?(?:\d|$)` // For example "IMG_1234", "IMG_E1234" or just "image".
	digitsOnly   = `[\d\W_]+$`                       // For example "2024-01-15 10.30.00".
	randomID     = `[\da-f-]{20,}$`
)

var cameraNamePattern = regexp.MustCompile(
	`(?i)^(?:` + appName + `|` + numberedName + `|` + digitsOnly + `|` + randomID + `)`,
)

// IsCameraName reports whether a phone or a camera has made up a name. Such a name means nothing to a visitor.
func IsCameraName(name string) bool { return cameraNamePattern.MatchString(stem(name)) }
