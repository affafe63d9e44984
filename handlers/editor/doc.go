// Package editor is the HTTP side of the owner's editor, which is everything under /edit. It reads requests and
// chooses screens. The package views/editor renders the screens, and internal/editing/edit changes the files.
//
// Start reading at New in editor.go, which lists the routes. Every request first passes Handler.guard in guard.go.
//
// A save of a form passes through these functions:
//
//  1. Handler.serveForm and Handler.submitForm in form.go read the posted fields.
//  2. Handler.submitDraft in save.go finds out which button was pressed.
//  3. Handler.submit in save.go calls edit.Saver.Submit, which merges, validates and writes.
//  4. request.redirectAfterSave leads to a screen that lists the changes. If the save was refused,
//     Handler.submitForm shows the form again with its problems.
//
// A handler's name begins with "serve" if it answers both GET and POST with a screen.
package editor
