package main

import (
	"fmt"
	"strings"

	"camp/content"
)

type wordsCommand struct{}

func (wordsCommand) Run(console console) error {
	text := "words:\n"
	for line := range strings.Lines(string(content.BuiltInWords("en"))) {
		text += "  " + line
	}
	_, err := fmt.Fprint(console.out, text)
	return err
}
