package editor

import (
	"io"
	"net/http"

	"camp/handlers"
)

// downloadArchive sends a backup of the whole site as a ZIP file.
func (h *Handler) downloadArchive(r *request) error {
	name := "backup-" + r.Today.ISO() + ".zip"
	// A HEAD request gets no body, so it is not worth making an archive.
	if r.Method == http.MethodHead {
		return h.sendDownload(r, "application/zip", name, nil)
	}
	archive, err := h.Archive(r.Context())
	if isDiskFull(err) {
		h.Log.Error("a backup cannot be downloaded; camp backup --archive can write one to another disk", "error", err)
		return r.showDiskFull(r.Translate("A backup cannot be made at present."))
	}
	if err != nil {
		return err
	}
	defer archive.Close()
	return h.sendDownload(r, "application/zip", name, func(w io.Writer) error {
		if err := archive.Write(w); err != nil {
			return err
		}
		h.OnArchived()
		return nil
	})
}

// sendDownload sends what write produces as a file. For a HEAD request it does not call write.
// If write fails, it cuts the connection, so that the browser does not take half a file for a whole one.
func (h *Handler) sendDownload(r *request, contentType, name string, write func(io.Writer) error) error {
	r.w.Header().Set("Content-Type", contentType)
	r.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	if r.Method == http.MethodHead {
		return nil
	}
	if err := write(handlers.WithDownloadDeadline(r.w)); err != nil {
		h.Log.Error("a download from the editor failed", "error", err)
		panic(http.ErrAbortHandler)
	}
	return nil
}
