package main

import (
	"context"
	"path/filepath"
	"sync"
	"time"

	"camp/handlers/editor"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/editing/archive"
	"camp/internal/editing/security"
	"camp/internal/editing/signin"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/disk"
	screens "camp/views/editor"
)

// startEditor adds the editor to the server. It also starts the background work that mails the sign-in codes
// and the security alerts.
func (a *application) startEditor(ctx context.Context, background *sync.WaitGroup) {
	signInStore := a.config.signInStore(a.editors)
	codeMailer := signin.NewCodeMailer(signInStore)
	securityLog := a.newSecurityLog()

	a.server.Editor = editor.New(editor.Config{
		View:           a.server.View,
		SignIn:         signInStore,
		Codes:          codeMailer,
		Security:       security.Alerts{SecurityLog: securityLog, Routing: a.mail.routing, Site: a.currentSite},
		Demo:           !a.mail.routing.Provider.IsSet,
		Saver:          a.watcher.NewSaver(enquiry.TentReferences{DB: a.db, Log: a.log}),
		Library:        a.library,
		Problems:       a.watcher.Problems,
		SampleWarnings: a.watcher.CurrentSampleWarnings,
		PathBegun:      disk.Stamp(filepath.Join(a.config.DataDir, "make-it-yours-begun")),
		DB:             a.db,
		Eraser:         a.enquiries.eraser,
		Log:            a.log,
		Now:            time.Now,
		Archive:        a.openArchive,
		OnArchived:     a.monitor.Stamps.Archive.Set,
		Inbox:          func() []string { return a.mail.routing.Inbox(a.currentSite()) },
		Status:         a.monitor.Status,
	})

	sendCode := func(email, language, code string) error {
		site := a.currentSite()
		return a.mail.routing.SendSignInCode(ctx, site, email, screens.CodeMail(language, site.Camp.Name, code))
	}
	background.Go(func() { codeMailer.Run(ctx, sendCode, a.log) })
	background.Go(func() { securityLog.Run(ctx) })

	a.log.Info("the editor is on", "url", a.baseURL.String()+"/edit")
	if err := a.checkEditorCanSave(a.origin); err != nil {
		a.log.Error(err.Error())
	}
}

func (a *application) newSecurityLog() *alert.SecurityLog {
	writeMail := func(events []alert.SecurityEvent) mail.Content {
		return screens.SecurityMail(a.server.View(), events)
	}
	return alert.NewSecurityLog(alert.SecurityConfig{
		DataDir:   a.config.DataDir,
		Outbox:    a.enquiries.outbox,
		WriteMail: writeMail,
		Log:       a.log,
		Now:       time.Now,
	})
}

// openArchive opens the archive that the owner downloads from the editor.
func (a *application) openArchive(ctx context.Context) (*archive.Archive, error) {
	return a.config.openArchive(ctx, a.origin, *a.server.Snapshot(), a.library, a.config.DataDir)
}
