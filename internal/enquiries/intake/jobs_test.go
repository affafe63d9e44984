package intake

import (
	"errors"
	"iter"
	"testing"

	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
)

// breakDigestJob holds an enquiry for a digest, and makes the job queue-digest fail with cause.
func (c *camp) breakDigestJob(cause string) {
	c.config.PerDay = 1
	c.storeFromClient("", "single")
	c.storeFromClient("", "held")
	c.failDigestsWith(errors.New(cause))
}

// failDigestsWith makes the writing of every digest return err. With nil, the job succeeds but writes no digest,
// so the enquiry stays held.
func (c *camp) failDigestsWith(err error) {
	c.jobs.Digests.Write = func(iter.Seq[enquiry.Enquiry], bool) (mail.Content, int, error) {
		return mail.Content{}, 0, err
	}
}

func (c *camp) wantJobFailuresLogged(when string, want int) []string {
	c.t.Helper()
	lines := c.logLinesWith("a periodic job failed")
	wantCount(c.t, "job failures in the log "+when, lines, want)
	return lines
}

func TestAFailingJobIsLoggedOnceUnderItsOwnName(t *testing.T) {
	c := newCamp(t)
	c.breakDigestJob("broken template")
	for range 3 {
		c.jobs.runOnce(t.Context())
	}
	lines := c.wantJobFailuresLogged("after three rounds", 1)
	wantContains(t, "log line", lines[0], "job=queue-digest")
	wantContains(t, "log line", lines[0], "broken template")
}

func TestAFailingJobIsLoggedAgainWhenItsErrorChangesOrReturns(t *testing.T) {
	c := newCamp(t)
	c.breakDigestJob("first cause")
	c.jobs.runOnce(t.Context())

	secondCause := errors.New("second cause")
	c.failDigestsWith(secondCause)
	c.jobs.runOnce(t.Context())
	c.wantJobFailuresLogged("after the error changed", 2)

	c.failDigestsWith(nil)
	c.jobs.runOnce(t.Context())
	c.failDigestsWith(secondCause)
	c.jobs.runOnce(t.Context())
	c.wantJobFailuresLogged("after the error returned", 3)
}

func TestAFailingJobDoesNotStopTheJobsAfterIt(t *testing.T) {
	c := newCamp(t)
	c.breakDigestJob("broken template")
	c.drain()

	// The clock moves from Friday to Monday, when the last job of the list sends the weekly summary.
	c.advanceAndDeliver(3 * day)
	c.wantJobFailuresLogged("on Monday", 1)
	wantCount(t, "weekly summaries", c.weeklySummaryTexts(), 1)
}
