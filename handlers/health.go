package handlers

import "net/http"

func alive(w http.ResponseWriter, _ *http.Request) { plain(w, http.StatusOK, "ok") }

// ready answers 200 even when degraded: a mail outage must not take the pages out of rotation.
func (s *Server) ready(w http.ResponseWriter, r *http.Request) {
	if s.Health != nil {
		if err := s.Health(r.Context()); err != nil {
			plain(w, http.StatusOK, "degraded: "+err.Error())
			return
		}
	}
	plain(w, http.StatusOK, "ok")
}
