package main

import "log/slog"

// EditorConfig holds the settings of the owner's editor.
type EditorConfig struct {
	SiteEditor string `env:"SITE_EDITOR" hidden:""`
}

func (c EditorConfig) warnOfSiteEditor(log *slog.Logger) {
	if c.SiteEditor != "" {
		log.Warn("SITE_EDITOR is no longer used: the editor now saves to a folder. " +
			"Clone the repository to a folder that the server may write, set SITE_DIR to it and EDITORS to the owner's e-mail address, " +
			"and unset SITE_EDITOR and the SITE_GIT_ settings. Until then the site follows the repository as before")
	}
}
