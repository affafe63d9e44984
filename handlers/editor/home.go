package editor

import (
	"io"
	"net/http"

	"camp/handlers"
	"camp/internal/enquiry"
	screens "camp/views/editor"
)

func (e *Editor) home(v *visit) error {
	home := screens.Home{Status: e.Status(v.Context()), Samples: len(e.Samples())}
	home.Waiting, _ = enquiry.CountWaiting(v.Context(), e.DB, screens.MostWaiting) // a fault of the store is in the status
	for _, p := range e.Problems() {
		switch {
		case p.Cause != nil:
			home.Faults = append(home.Faults, screens.NotUpdating)
		case p.Degraded != "":
			home.Held = append(home.Held, p.Problem)
		default:
			home.Notes = append(home.Notes, p.Problem)
		}
	}
	return v.render(http.StatusOK, screens.HomeScreen(v.Screen, home))
}

func (e *Editor) yours(v *visit) error {
	return v.render(http.StatusOK, screens.Yours(v.Screen, e.Samples()))
}

func (e *Editor) archive(v *visit) error {
	return e.download(v, "application/zip", "backup-"+v.Today.ISO()+".zip", func(w io.Writer) error { return e.Archive(v.Context(), w) })
}

// download cuts the connection on a failure, so that half a file cannot pass for a whole one.
func (e *Editor) download(v *visit, mediaType, name string, write func(io.Writer) error) error {
	v.w.Header().Set("Content-Type", mediaType)
	v.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	if v.Method == http.MethodHead {
		return nil
	}
	if err := write(handlers.Patient(v.w)); err != nil {
		e.Log.Error("a download from the editor failed", "error", err)
		panic(http.ErrAbortHandler)
	}
	return nil
}
