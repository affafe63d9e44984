package handlers

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"strconv"
	"testing"
	"time"
)

func TestTheSessionCookieIsLockedDown(t *testing.T) {
	for base, name := range map[string]string{"http://localhost:8080": "session", "https://camp.example": "__Host-session"} {
		site := startSite(t, func(s *setup) { s.snapshot.BaseURL = base })
		c := must(http.ParseSetCookie(site.visitor().get("/contact").header.Get("Set-Cookie")))
		if c.Name != name || c.Secure != (name != "session") || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode ||
			c.Path != "/" || c.Domain != "" || c.MaxAge > 24*60*60 {
			t.Errorf("%s: %s", base, c.Raw)
		}
	}
}

func TestAFloodOfSessionsIsBoundedAndSparesAnActiveOne(t *testing.T) {
	store, tomorrow := &sessionStore{}, time.Now().Add(24*time.Hour)
	_ = store.Commit("active", nil, tomorrow)
	for i := range 10 * sessionsPerGeneration {
		_ = store.Commit(strconv.Itoa(i), nil, tomorrow)
		if i%(sessionsPerGeneration/2) == 0 {
			if _, found, _ := store.Find("active"); !found {
				t.Fatalf("the active session was lost after %d others", i)
			}
		}
	}
	if held := len(store.young) + len(store.old); held > 2*sessionsPerGeneration {
		t.Errorf("%d sessions are held", held)
	}
	_ = store.Commit("expired", nil, time.Now())
	if _, found, _ := store.Find("expired"); found {
		t.Error("an expired session was found")
	}
}

func BenchmarkCookielessContact(b *testing.B) {
	site := startSite(b)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for b.Loop() {
		site.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/contact", nil))
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	b.ReportMetric((float64(after.HeapAlloc)-float64(before.HeapAlloc))/1e6, "MB-kept")
	b.ReportMetric(float64(after.Sys-before.Sys)/1e6, "MB-from-OS")
}
