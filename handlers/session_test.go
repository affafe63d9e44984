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
	for _, c := range []struct {
		baseURL, name string
		secure        bool
	}{
		{"http://localhost:8080", "session", false},
		{"https://camp.example", "__Host-session", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			site := startSite(t, func(s *siteSetup) { s.snapshot.BaseURL = c.baseURL })
			cookie := must(http.ParseSetCookie(site.visitor().get("/contact").Header.Get("Set-Cookie")))
			wantEqual(t, "Name", cookie.Name, c.name)
			wantEqual(t, "Secure", cookie.Secure, c.secure)
			wantEqual(t, "HttpOnly", cookie.HttpOnly, true)
			wantEqual(t, "SameSite", cookie.SameSite, http.SameSiteLaxMode)
			wantEqual(t, "Path", cookie.Path, "/")
			wantEqual(t, "Domain", cookie.Domain, "")
			if cookie.MaxAge > 24*60*60 {
				t.Errorf("MaxAge = %d, want at most a day", cookie.MaxAge)
			}
		})
	}
}

func TestAFloodOfSessionsIsBoundedAndSparesAnActiveOne(t *testing.T) {
	store := newSessionStore()
	tomorrow := time.Now().Add(24 * time.Hour)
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
	commit("expired", time.Now())
	if holds("expired") {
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
