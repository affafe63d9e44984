// Package health collects the checks of a running server. The same checks answer /readyz for the operator,
// and fill the editor's first screen for the owner.
//
// Start reading at Monitor in monitor.go. The list of checks is in cmd/camp/serve_health.go.
package health
