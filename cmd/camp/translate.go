package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"camp/content"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
)

type translateCommand struct {
	Language content.Language `arg:"" help:"The language's code, such as fr."`
	folderArg
}

func (c translateCommand) Run(config *Config, console console) error {
	c.replace(&config.SiteConfig)
	origin, err := config.origin()
	if err != nil {
		return err
	}
	if origin.Git != nil || origin.IsSample() {
		return fmt.Errorf(
			"name the folder to write to, such as a clone of your repository: camp translate %s DIR",
			c.Language,
		)
	}
	source, err := origin.Read()
	if err != nil {
		return config.inSiteFileSetting(err)
	}
	site, problems := origin.LoadFiles(source)
	// A text that cannot be read would pass for one that has gone. The language's own files are checked below.
	if err := problems.Filter(func(p validation.Problem) bool { return !content.IsTranslation(source.Name(p.File)) }).
		Err(); err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	if site.IsMainLanguage(c.Language) {
		return fmt.Errorf("%s is the site's main language already (camp.language)", c.Language)
	}
	files, err := site.UpdateTable(c.Language, translation.Update{Blanks: true})
	if err = errors.Join(err, source.Skipped.Err()); err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	// The table comes first, so that a failure loses nothing.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(files))) {
		path := source.Path(name)
		if files[name] == nil {
			err = os.Remove(path)
			fmt.Fprintf(console.out, "Took in %s, and removed it.\n", path)
		} else {
			err = errors.Join(
				os.MkdirAll(filepath.Dir(path), 0o777),
				renameio.WriteFile(path, files[name], 0o666, renameio.WithTempDir(filepath.Dir(path))),
			)
			fmt.Fprintf(console.out, "Wrote %s. Fill in each empty text.\n", path)
		}
		if err != nil {
			return err
		}
	}
	if !slices.Contains(site.Languages, c.Language) {
		fmt.Fprintf(console.out, "To show it, add %s under %q in %s.\n", c.Language, "languages", source.Site)
	}
	return nil
}
