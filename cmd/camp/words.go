package main

import (
	"fmt"
	"strings"

	"camp/content"
)

type wordsCommand struct {
	Language content.Language `arg:"" optional:"" default:"en" help:"The language's code: en, hi or fr."`
}

func (c wordsCommand) Run(console console) error {
	words := content.BuiltInWords(string(c.Language))
	if words == nil {
		return fmt.Errorf("no words are built in for %s. To supply them, run camp translate %[1]s", c.Language)
	}
	text := "words:\n"
	for line := range strings.Lines(string(words)) {
		text += "  " + line
	}
	_, err := fmt.Fprint(console.out, text)
	return err
}
