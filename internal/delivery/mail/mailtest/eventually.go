package mailtest

import (
	"testing"
	"time"
)

// Eventually waits for something that a worker does in the background. It fails the test if that has not happened
// after a minute. The description completes the sentence "gave up waiting until …".
func Eventually(t testing.TB, description string, hasHappened func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !hasHappened() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", description)
		}
		time.Sleep(5 * time.Millisecond)
	}
}
