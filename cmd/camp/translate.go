package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"camp/content"
)

type translateCommand struct {
	Language content.Language `arg:"" help:"The language's code, such as fr."`
	folderArg
}

func (c translateCommand) Run(ctx context.Context, config *Config, console console) error {
	c.replace(&config.SiteConfig)
	if config.siteFile() == "" {
		return fmt.Errorf("name the folder to write to, such as a clone of your repository: camp translate %s DIR", c.Language)
	}
	site, err := config.loadSite(ctx)
	if err != nil {
		return err
	}
	if site.IsMainLanguage(c.Language) {
		return fmt.Errorf("%s is the site's main language already (camp.language)", c.Language)
	}
	path := site.Source().Path(content.TranslationFile(c.Language))
	if err := writeNew(path, site.BlankTranslation(c.Language)); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, so nothing was written. camp check lists what it lacks", path)
	} else if err != nil {
		return err
	}
	fmt.Fprintf(console.out, "Wrote %s. Fill it in, and translate each pages/NAME.md as pages/NAME.%s.md.\n", path, c.Language)
	if !slices.Contains(site.Languages, c.Language) {
		fmt.Fprintf(console.out, "To show it, add %s under \"languages\" in %s.\n", c.Language, site.Source().Site)
	}
	return nil
}

func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
