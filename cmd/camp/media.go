package main

import (
	"os"

	"camp/internal/library"
)

type convertCommand struct{}

func (convertCommand) Run() error { return library.RunConverter(os.Stdin, os.Stdout) }
