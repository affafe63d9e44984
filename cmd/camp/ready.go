package main

import (
	"context"
	"errors"
	"strings"

	"camp/internal/store"
)

// A readyCheck says why the site is degraded, in words that may be shown in public, or returns nil.
type readyCheck func(context.Context) error

// allCauses puts the answers of several checks on one line.
func allCauses(checks ...readyCheck) readyCheck {
	return func(ctx context.Context) error {
		var causes []string
		for _, check := range checks {
			if err := check(ctx); err != nil {
				causes = append(causes, err.Error())
			}
		}
		if len(causes) == 0 {
			return nil
		}
		return errors.New(strings.Join(causes, "; "))
	}
}

var errLost = errors.New(store.File + " was gone at the last start, and a new one was begun: restore a backup, or restart to go on without it")

func lostDatabase(db *store.DB) readyCheck {
	return func(context.Context) error {
		if db.Lost {
			return errLost
		}
		return nil
	}
}
