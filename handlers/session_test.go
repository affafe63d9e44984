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
		site := startSite(t, func(s *siteSetup) { s.snapshot.BaseURL = base })
		c := must(http.ParseSetCookie(site.visitor().get("/contact").Header.Get("Set-Cookie")))
		if c.Name != name || c.Secure != (name != "session") || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode ||
			c.Path != "/" || c.Domain != "" || c.MaxAge > 24*60*60 {
			t.Errorf("%s: %s", base, c.Raw)
		}
	}
}

func TestAFloodOfSessionsIsBoundedAndSparesAnActiveOne(t *testing.T) {
	store, tomorrow := newSessionStore(), time.Now().Add(24*time.Hour)
	commit := func(token string, expiry time.Time) {
		if err := store.Commit(token, nil, expiry); err != nil {
			t.Fatal(err)
		}
	}
	holds := func(token string) bool {
		_, found, err := store.Find(token)
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	commit("active", tomorrow)
	for i := range 3 * maxSessions {
		commit(strconv.Itoa(i), tomorrow)
		if i%(maxSessions/2) == 0 && !holds("active") {
			t.Fatalf("the active session was lost after %d others", i)
		}
	}
	if holds("0") {
		t.Error("the first idle session is still held")
	}
	if commit("expired", time.Now()); holds("expired") {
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
