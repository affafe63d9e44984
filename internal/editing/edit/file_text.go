package edit

import (
	"bytes"
	"strings"

	"camp/internal/text/validation"
)

// FileText is the Edit of a whole file that is typed into one box. An empty text deletes any file but the site file.
type FileText struct {
	Name, Text string
	Version    string // The State.Version of the file when the box was opened.
	Theirs     string // After a conflict, the text that somebody else has saved meanwhile.
}

func (f FileText) merge(_ *Saver, current *State) change {
	var data []byte
	isDeleted := strings.TrimSpace(f.Text) == "" && f.Name != current.Source.Site
	if !isDeleted {
		text := strings.ReplaceAll(f.Text, "\r\n", "\n")
		data = kindOf(f.Name).dialect.Encode(text, current.Files[f.Name])
	}
	c := change{showsErrorAt: func(at validation.Position) bool { return at.File == f.Name }}
	c.setFile(f.Name, data)

	hasChangedMeanwhile := f.Version != current.Version(f.Name)
	if hasChangedMeanwhile && !bytes.Equal(data, current.Files[f.Name]) {
		c.problems.AddError(validation.Position{File: f.Name}, validation.FileChangedMeanwhile)
		f.Version = current.Version(f.Name)
		f.Theirs = current.Text(f.Name)
		c.rebased = f
	}
	return c
}
