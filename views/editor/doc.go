// Package editor renders the owner's screens under /edit, and writes the editor's mails. The handlers that choose
// a screen are in handlers/editor, which imports this package under the name "screens".
//
// Start reading at Screen in screen.go, which every template receives, and at layout in layout.templ.
// Most screens are a generated form: forms.yaml lists the forms and their labels, and generatedForm in form.templ
// renders their controls.
//
// Every text for the owner goes through Screen.Translate as one string literal, because a test in
// internal/text/phrases finds the phrases that way. The files that end in _templ.go are generated; do not edit them.
package editor
