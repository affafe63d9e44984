package handlers

import "net/http"

func isHealthCheck(r *http.Request) bool {
	return r.URL.Path == "/healthz" || r.URL.Path == "/readyz"
}

// serveHealthz shows only that the server is running.
func serveHealthz(w http.ResponseWriter, _ *http.Request) { sendPlainText(w, http.StatusOK, "ok") }

// serveReadyz says whether the site is degraded, and why. Its status is 200 even then, because a load balancer
// must not stop sending visitors to the pages during an outage of the mail.
func (s *Server) serveReadyz(w http.ResponseWriter, r *http.Request) {
	if s.Health != nil {
		if err := s.Health(r.Context()); err != nil {
			sendPlainText(w, http.StatusOK, "degraded: "+err.Error())
			return
		}
	}
	sendPlainText(w, http.StatusOK, "ok")
}
