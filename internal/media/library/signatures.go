package library

import (
	"bytes"
	"net/http"
)

// signatureLength is how many of a file's first bytes are enough to recognise its format.
const signatureLength = 64

// nameByContents returns the name of an upload, with another extension added if the file's first bytes show that it
// is not the kind of file that its name says. Some phones send a photo under a name without any extension.
func nameByContents(name string, firstBytes []byte) string {
	found := extensionOfContents(firstBytes)
	if found == "" {
		return name
	}
	corrected := name + "." + found
	switch {
	case isPicture(name) && isPicture(corrected), isDocument(name) && isDocument(corrected):
		return name
	case isClip(name) && isClip(corrected):
		return name
	}
	return corrected
}

// extensionOfContents returns the usual extension for a file that starts with these bytes. It returns "" for a format
// that the site does not accept.
func extensionOfContents(firstBytes []byte) string {
	// MP4, MOV and HEIC files start with a length of four bytes, "ftyp", and a brand of four letters.
	if len(firstBytes) >= 12 && bytes.HasPrefix(firstBytes[4:], []byte("ftyp")) {
		switch string(firstBytes[8:12]) {
		case "heic", "heix", "mif1":
			return "heic"
		case "qt  ":
			return "mov"
		case "isom", "iso2", "mp41", "mp42", "avc1", "M4V ", "3gp4", "3gp5", "3gp6":
			return "mp4"
		}
		return ""
	}
	switch http.DetectContentType(firstBytes) {
	case "image/jpeg":
		return "jpg"
	case "image/png":
		return "png"
	case "image/webp":
		return "webp"
	case "application/pdf":
		return "pdf"
	case "video/webm":
		return "webm"
	case "video/avi":
		return "avi"
	}
	return ""
}
