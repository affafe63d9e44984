package editor

import (
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"time"
)

const (
	// maxPostBytes limits the fields of a post, but not its files. It is large because a table of translations
	// may have 4 MB, and Hindi text takes three times as many bytes when it is encoded for a post.
	maxPostBytes = 16 << 20
	// maxSignInBytes is small, because anybody can post the sign-in form.
	maxSignInBytes = 4 << 10
	// fieldOverheadBytes is counted for each field of an upload, so that the limit also stops countless empty fields.
	fieldOverheadBytes = 1000
)

// readSignInPost reads the sign-in form into r.PostForm. A field that cannot be read counts as not sent.
func (r *request) readSignInPost() {
	r.Body = http.MaxBytesReader(r.w, r.Body, maxSignInBytes)
	_ = r.ParseForm()
}

// readPost reads the posted fields into r.PostForm. It reads an upload only up to the start of its first file.
func (r *request) readPost() error {
	r.Body = deadlineReader{ReadCloser: r.Body, controller: http.NewResponseController(r.w)}
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if mediaType == "multipart/form-data" {
		return r.readUploadFields()
	}
	r.Body = http.MaxBytesReader(r.w, r.Body, maxPostBytes)
	return r.ParseForm()
}

// readUploadFields reads the fields that come before an upload's first file, and sets r.firstFile.
func (r *request) readUploadFields() error {
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	r.uploadParts = parts
	r.PostForm = url.Values{}
	bytesLeft := int64(maxPostBytes)
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
			return nil
		}
		if err != nil {
			return err
		}
		if part.FileName() != "" {
			r.firstFile = part
			return nil
		}
		value, err := io.ReadAll(http.MaxBytesReader(r.w, part, bytesLeft))
		if err != nil {
			return err
		}
		bytesLeft -= int64(len(value)) + fieldOverheadBytes
		if bytesLeft < 0 {
			return multipart.ErrMessageTooLarge
		}
		r.PostForm.Add(part.FormName(), string(value))
	}
}

// deadlineReader extends the connection's deadlines before every read. A slow upload is therefore never cut off,
// but an upload that has stalled is.
type deadlineReader struct {
	io.ReadCloser
	controller *http.ResponseController
}

func (d deadlineReader) Read(data []byte) (int, error) {
	_ = d.controller.SetReadDeadline(time.Now().Add(5 * time.Minute))
	// The answer gets much longer, because an uploaded clip may have to be converted first.
	_ = d.controller.SetWriteDeadline(time.Now().Add(time.Hour))
	return d.ReadCloser.Read(data)
}
