package main

import (
	"context"

	"camp/internal/health"
	"camp/internal/storage/disk"
)

func (a *application) newHealthMonitor() *health.Monitor {
	return &health.Monitor{
		Checks:   a.healthChecks(),
		Stamps:   health.StampsIn(a.config.DataDir),
		Routing:  a.mail.routing,
		Site:     a.currentSite,
		IsPublic: isPublic(a.baseURL),
		IsSecure: a.hasTrustedHTTPS,
		Log:      a.log,
	}
}

// healthChecks lists what /readyz and the editor's first screen check. /readyz names the causes in this order.
func (a *application) healthChecks() []health.Check {
	checkMailDomains := func(context.Context) error { return a.mail.routing.CheckDomains(a.currentSite()) }
	checkWatcher := func(ctx context.Context) error { return a.watcher.Health(ctx) }
	checkWritable := func(context.Context) error { return a.checkEditorCanSave(a.origin) }
	checkFreeSpace := func(context.Context) error { return disk.CheckFreeSpace(a.config.DataDir, 0) }
	return []health.Check{
		{Failure: health.NotStoring, Run: a.enquiries.intake.Health},
		{Failure: health.NotDelivering, Run: a.enquiries.blockedAddresses.InboxHealth},
		{Failure: health.AddressBlocked, Run: a.enquiries.blockedAddresses.OthersHealth},
		{Failure: health.NotDelivering, Run: a.enquiries.outbox.Health},
		{Failure: health.NoCertificate, Run: a.https.checkCertificate},
		{Failure: health.LostEnquiries, Run: a.db.CheckNotMissing},
		{Failure: health.NotDelivering, Run: checkMailDomains},
		{Failure: health.NotUpdating, Run: checkWatcher},
		{Failure: health.NotSaving, Run: checkWritable, EditorOnly: true},
		{Failure: health.NearlyFull, Run: checkFreeSpace, EditorOnly: true},
	}
}
