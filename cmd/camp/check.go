package main

import (
	"errors"
	"fmt"

	"camp/cmd/internal/live"
)

type checkCommand struct{}

func (checkCommand) Run(config *Config, console console) error {
	source, readErr := live.Read(config.siteFile())
	bundle, bundleErr := loadAssets()
	lib, libErr := config.openLibrary(nil)
	if err := errors.Join(readErr, libErr, bundleErr); err != nil {
		return err
	}
	defer lib.Close()

	problems := live.Check(source, lib.Catalog(), config.MediaDir, bundle)
	// Errors come last, where the eye lands.
	for _, problem := range problems {
		if problem.Warning {
			fmt.Fprintln(console.out, problem)
		}
	}
	failures := problems.Errors()
	for _, problem := range failures {
		fmt.Fprintln(console.out, problem)
	}

	warnings := count(len(problems)-len(failures), "warning")
	if len(failures) > 0 {
		return fmt.Errorf("%s and %s", count(len(failures), "error"), warnings)
	}
	_, err := fmt.Fprintf(console.out, "No errors, %s.\n", warnings)
	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
