package handlers

import "net/http"

func serveHealthz(w http.ResponseWriter, _ *http.Request) { sendPlainText(w, http.StatusOK, "ok") }

// serveReadyz answers 200 even when degraded: a mail outage must not take the pages out of rotation.
func (s *Server) serveReadyz(w http.ResponseWriter, r *http.Request) {
	if s.Health != nil {
		if err := s.Health(r.Context()); err != nil {
			sendPlainText(w, http.StatusOK, "degraded: "+err.Error())
			return
		}
	}
	sendPlainText(w, http.StatusOK, "ok")
}
