package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"

	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/views"
)

type checkCommand struct{ folderArg }

func (c checkCommand) Run(ctx context.Context, config *Config, console console) error {
	c.replace(&config.SiteConfig)
	if origin, err := config.origin(); err == nil && origin.IsSample() {
		fmt.Fprintln(console.out, "This checks the built-in sample. To check your own folder, name it: camp check DIR")
	}
	settings, settingsErr := config.settings(config.Addr)
	problems, contentErr := config.checkContent(ctx, settings)
	return report(
		console.out,
		problems,
		errors.Join(config.checkAddr(), settingsErr, config.checkDataDir(), contentErr),
	)
}

// checkContent's error is for the settings: those that name no content, or do not suit it.
func (c *Config) checkContent(ctx context.Context, settings settings) (validation.Problems, error) {
	origin, err := c.origin()
	if err != nil {
		return nil, err
	}
	if origin.Git != nil { // it is fetched beside the server's checkout, and removed again
		scratch, err := c.scratchDir()
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(scratch)
		origin = origin.WithCheckoutIn(scratch)
	}
	if origin, err = origin.FetchNewest(ctx); err != nil {
		return nil, c.inSiteFileSetting(err)
	}
	source, readErr := origin.Read()
	bundle, bundleErr := loadAssets()
	lib, libErr := c.openLibrary(library.Options{Dir: origin.MediaDir, SampleIfMissing: origin.MediaIsOptional})
	if err := errors.Join(c.inSiteFileSetting(readErr), libErr, bundleErr); err != nil {
		return nil, err
	}
	defer lib.Close()

	catalog, err := catalogToReport(lib, source)
	if err != nil {
		return nil, err
	}
	site, problems := origin.Check(source, catalog, bundle, views.PageTable{})
	if site == nil {
		return problems, nil
	}
	if err := settings.mails.routing.CheckSender(site); err != nil {
		problems.AddWarningFrom(validation.Position{File: "settings"}, err)
	}
	return problems, errors.Join(
		cmp.Or(settings.mails.routing.CheckInbox(site), settings.mails.routing.CheckDomains(site)),
		settings.checkWritable(origin),
	)
}

// scratchDir is in DATA_DIR where there is no temporary folder, as in a read-only container.
func (c *Config) scratchDir() (string, error) {
	if dir, err := os.MkdirTemp("", "camp-check-"); err == nil {
		return dir, nil
	}
	return os.MkdirTemp(c.DataDir, "check-")
}

// checkAddr does not listen, because the server may be doing so.
func (c *Config) checkAddr() error {
	if _, err := net.ResolveTCPAddr("tcp", c.Addr); err != nil {
		return fmt.Errorf("ADDR: cannot listen on %q (%w). Write it like 127.0.0.1:8080", c.Addr, err)
	}
	return nil
}

// report puts the errors last, where the eye lands. settingsErr has a line for each mistake.
func report(out io.Writer, problems validation.Problems, settingsErr error) error {
	for _, problem := range problems {
		if problem.Warning {
			fmt.Fprintln(out, problem)
		}
	}
	failures := problems.Errors()
	for _, problem := range failures {
		fmt.Fprintln(out, problem)
	}
	errs, warnings := len(failures), count(len(problems)-len(failures), "warning")
	if settingsErr != nil {
		for mistake := range strings.SplitSeq(settingsErr.Error(), "\n") {
			fmt.Fprintln(out, "settings: error:", mistake)
			errs++
		}
	}
	if errs > 0 {
		return fmt.Errorf("%s and %s", count(errs, "error"), warnings)
	}
	_, err := fmt.Fprintf(out, "No errors, %s.\n", warnings)
	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
