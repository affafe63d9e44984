package editor

import (
	"io"
	"net/http"

	"camp/handlers"
	"camp/internal/enquiries/enquiry"
	"camp/internal/health"
	screens "camp/views/editor"
)

func (e *Handler) showHome(v *request) error {
	home := screens.Home{Status: e.Status(v.Context()), SampleCount: len(e.SampleWarnings())}
	home.Waiting, _ = enquiry.CountWaiting(
		v.Context(),
		e.DB,
		screens.MaxWaitingCount,
	) // a fault of the store is in the status
	home.SecurityEvents = e.Security.Recent(v.Email, v.device.ID)
	home.DeviceID = v.device.ID
	for _, p := range e.Problems() {
		switch {
		case p.Cause != nil:
			home.Failures = append(home.Failures, health.NotUpdating)
		case p.Degraded != "":
			home.BlockingProblems = append(home.BlockingProblems, p.Problem)
		default:
			home.OtherProblems = append(home.OtherProblems, p.Problem)
		}
	}
	return v.render(http.StatusOK, screens.HomeScreen(v.Screen, home))
}

func (e *Handler) showSampleWarnings(v *request) error {
	return v.render(http.StatusOK, screens.SampleWarningsScreen(v.Screen, e.SampleWarnings()))
}

func (e *Handler) downloadArchive(v *request) error {
	name := "backup-" + v.Today.ISO() + ".zip"
	if v.Method == http.MethodHead {
		return e.sendDownload(v, "application/zip", name, nil)
	}
	opened, err := e.Archive(v.Context())
	if isDiskFull(err) {
		e.Log.Error("a backup cannot be downloaded; camp backup --archive can write one to another disk", "error", err)
		return v.showDiskFull(v.Translate("A backup cannot be made at present."))
	}
	if err != nil {
		return err
	}
	defer opened.Close()
	return e.sendDownload(v, "application/zip", name, func(w io.Writer) error {
		if err := opened.Write(w); err != nil {
			return err
		}
		e.OnArchived()
		return nil
	})
}

// sendDownload cuts the connection on a failure, so that half a file cannot pass for a whole one.
func (e *Handler) sendDownload(v *request, mediaType, name string, write func(io.Writer) error) error {
	v.w.Header().Set("Content-Type", mediaType)
	v.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	if v.Method == http.MethodHead {
		return nil
	}
	if err := write(handlers.WithDownloadDeadline(v.w)); err != nil {
		e.Log.Error("a download from the editor failed", "error", err)
		panic(http.ErrAbortHandler)
	}
	return nil
}
