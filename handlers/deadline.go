package handlers

import (
	"net/http"
	"time"
)

// downloadStallTimeout is how long one write of a download may take. The kernel and a proxy each queue
// megabytes, so one write can block for minutes while a slow phone is still reading.
const downloadStallTimeout = 10 * time.Minute

// deadlineWriter extends the connection's write deadline before every write. A slow download is therefore
// never cut off, but a download that has stalled is.
type deadlineWriter struct {
	http.ResponseWriter
	controller   *http.ResponseController
	stallTimeout time.Duration
}

func newDeadlineWriter(w http.ResponseWriter) deadlineWriter {
	return deadlineWriter{
		ResponseWriter: w,
		controller:     http.NewResponseController(w),
		stallTimeout:   downloadStallTimeout,
	}
}

// WithDownloadDeadline returns a writer for a large download, which times out only if the download stalls.
func WithDownloadDeadline(w http.ResponseWriter) http.ResponseWriter { return newDeadlineWriter(w) }

func (w deadlineWriter) Write(data []byte) (int, error) {
	w.extendDeadline()
	return w.ResponseWriter.Write(data)
}

func (w deadlineWriter) extendDeadline() {
	_ = w.controller.SetWriteDeadline(time.Now().Add(w.stallTimeout))
}

func (w deadlineWriter) removeDeadline() { _ = w.controller.SetWriteDeadline(time.Time{}) }
