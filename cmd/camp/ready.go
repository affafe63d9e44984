package main

import (
	"context"
	"errors"
	"strings"

	"camp/internal/storage/store"
	screens "camp/views/editor"
)

// readyCheck is one way in which the site can be degraded.
type readyCheck struct {
	kind screens.Fault               // what the owner is told
	run  func(context.Context) error // says why, in words that may be shown in public
}

// allCauses puts the answers of several checks on one line.
func allCauses(checks ...readyCheck) func(context.Context) error {
	return func(ctx context.Context) error {
		var causes []string
		for _, check := range checks {
			if err := check.run(ctx); err != nil {
				causes = append(causes, err.Error())
			}
		}
		if len(causes) == 0 {
			return nil
		}
		return errors.New(strings.Join(causes, "; "))
	}
}

var errLost = errors.New(
	store.FileName + " was gone at the last start, and a new one was begun: restore a backup, or restart to go on without it",
)

func lostDatabase(db *store.DB) func(context.Context) error {
	return func(context.Context) error {
		if db.WasMissing {
			return errLost
		}
		return nil
	}
}
