package main

import (
	"errors"
	"fmt"
	"io"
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
	c.applyTo(&config.SiteConfig)
	origin, err := config.origin()
	if err != nil {
		return err
	}
	if origin.Git != nil || origin.IsSample() {
		const advice = "name the folder to write to, such as a clone of your repository"
		return fmt.Errorf("%s: camp translate %s DIR", advice, c.Language)
	}
	source, err := origin.Read()
	if err != nil {
		return config.inSiteFileSetting(err)
	}
	site, problems := origin.LoadFiles(source)
	// An original text that cannot be read would be taken for one that was removed, so the originals must have
	// no errors. UpdateTable checks the language's own files.
	isInOriginal := func(problem validation.Problem) bool { return !content.IsTranslation(source.Name(problem.File)) }
	if err := problems.Filter(isInOriginal).Err(); err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	if site.IsMainLanguage(c.Language) {
		return fmt.Errorf("%s is the site's main language already (camp.language)", c.Language)
	}
	files, updateErr := site.UpdateTable(c.Language, translation.Update{Blanks: true})
	if err := errors.Join(updateErr, source.Skipped.Err()); err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	if err := writeTranslationFiles(console.out, source, files); err != nil {
		return err
	}
	if !slices.Contains(site.Languages, c.Language) {
		fmt.Fprintf(console.out, "To show it, add %s under %q in %s.\n", c.Language, "languages", source.Site)
	}
	return nil
}

// writeTranslationFiles writes a language's table, and removes the legacy files that the table replaces.
// The legacy files are those with nil data.
func writeTranslationFiles(out io.Writer, source content.Source, files map[string][]byte) error {
	// In reverse order, translations/ comes before site.*.yaml and pages/. The table is therefore written before
	// anything is removed, and a failure loses no text.
	names := slices.Sorted(maps.Keys(files))
	slices.Reverse(names)
	for _, name := range names {
		path := source.Path(name)
		if files[name] == nil {
			if err := os.Remove(path); err != nil {
				return err
			}
			fmt.Fprintf(out, "Moved the texts of %s into the translation file, and removed it.\n", path)
			continue
		}
		if err := writeFileAtomically(path, files[name]); err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %s. Fill in each empty text.\n", path)
	}
	return nil
}

func writeFileAtomically(path string, data []byte) error {
	dir := filepath.Dir(path)
	dirErr := os.MkdirAll(dir, 0o777)
	writeErr := renameio.WriteFile(path, data, 0o666, renameio.WithTempDir(dir))
	return errors.Join(dirErr, writeErr)
}
