// Package browsertest is a small browser without JavaScript, for Go tests that load pages and send forms.
// Tests that need layout or scripts use a real browser instead, and are in the folder e2e.
//
// Start reading at New and Browser.Enquire in browser.go.
package browsertest
