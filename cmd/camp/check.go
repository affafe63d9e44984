package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"

	"camp/internal/live"
	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/views"
)

type checkCommand struct {
	folderArg
	Samples bool `help:"List each price, fact and description that is still the sample's, and not only their lines."`
}

func (c checkCommand) Run(ctx context.Context, config *Config, console console) error {
	c.applyTo(&config.SiteConfig)
	if origin, err := config.origin(); err == nil && origin.IsSample() {
		fmt.Fprintln(console.out, "This checks the built-in sample. To check your own folder, name it: camp check DIR")
	}
	settings, settingsErr := config.settings(config.Addr)
	problems, contentErr := config.checkContent(ctx, settings)
	if !c.Samples {
		problems = live.GroupSampleClaims(problems)
	}
	allSettingsErr := errors.Join(config.checkAddr(), settingsErr, config.checkDataDir(), contentErr)
	return printCheckReport(console.out, problems, allSettingsErr)
}

// checkContent returns the problems in the owner's files. Its error is about the settings: they may name files
// that cannot be read, or may not suit the site.
func (c *Config) checkContent(ctx context.Context, settings settings) (validation.Problems, error) {
	origin, err := c.origin()
	if err != nil {
		return nil, err
	}
	if origin.Git != nil {
		// The check fetches into a temporary folder, so that it does not disturb the checkout of a running server.
		scratch, err := c.makeScratchDir()
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(scratch)
		origin = origin.WithCheckoutIn(scratch)
	}
	origin, err = origin.FetchNewest(ctx)
	if err != nil {
		return nil, c.inSiteFileSetting(err)
	}
	return c.checkFiles(origin, settings)
}

// checkFiles is checkContent for files that are on disk.
func (c *Config) checkFiles(origin live.Origin, settings settings) (validation.Problems, error) {
	source, readErr := origin.Read()
	bundle, bundleErr := loadAssets()
	lib, libErr := c.openLibrary(library.Options{Dir: origin.MediaDir, SampleIfMissing: origin.MediaIsOptional})
	if err := errors.Join(c.inSiteFileSetting(readErr), libErr, bundleErr); err != nil {
		return nil, err
	}
	defer lib.Close()

	catalog, err := live.CatalogAsServed(lib, source)
	if err != nil {
		return nil, err
	}
	site, problems := origin.Check(source, catalog, bundle, views.PageTable{})
	if site == nil {
		return problems, nil
	}
	routing := settings.mail.routing
	if err := routing.CheckSender(site); err != nil {
		problems.AddWarningFrom(validation.Position{File: "settings"}, err)
	}
	mailErr := routing.CheckInbox(site)
	if mailErr == nil {
		mailErr = routing.CheckDomains(site)
	}
	return problems, errors.Join(mailErr, settings.checkEditorCanSave(origin))
}

// makeScratchDir makes a temporary folder. It uses DATA_DIR if the system's folder cannot be written,
// as in a read-only container.
func (c *Config) makeScratchDir() (string, error) {
	if dir, err := os.MkdirTemp("", "camp-check-"); err == nil {
		return dir, nil
	}
	return os.MkdirTemp(c.DataDir, "check-")
}

// checkAddr validates ADDR without listening on it, because a running server may be using it.
func (c *Config) checkAddr() error {
	if _, err := net.ResolveTCPAddr("tcp", c.Addr); err != nil {
		return fmt.Errorf("ADDR: cannot listen on %q (%w). Write it like 127.0.0.1:8080", c.Addr, err)
	}
	return nil
}

// printCheckReport prints the warnings first and the errors last, where the reader sees them without scrolling.
// Each line of settingsErr is one error. It returns an error if it printed any.
func printCheckReport(out io.Writer, problems validation.Problems, settingsErr error) error {
	warnings := problems.Warnings()
	for _, warning := range warnings {
		fmt.Fprintln(out, warning)
	}
	errorCount := 0
	for _, problem := range problems.Errors() {
		fmt.Fprintln(out, problem)
		errorCount++
	}
	if settingsErr != nil {
		for line := range strings.SplitSeq(settingsErr.Error(), "\n") {
			fmt.Fprintln(out, "settings: error:", line)
			errorCount++
		}
	}
	if errorCount > 0 {
		return fmt.Errorf("%s and %s", formatCount(errorCount, "error"), formatCount(len(warnings), "warning"))
	}
	_, err := fmt.Fprintf(out, "No errors, %s.\n", formatCount(len(warnings), "warning"))
	return err
}
