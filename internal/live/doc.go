// Package live turns the owner's files into the snapshot that the server shows, and keeps that snapshot up to date.
// The files come from a folder or from a git repository.
//
// An error in a file never takes the site down. The server keeps a copy of the last good files. When a changed file
// has an error, the change is "held back": the last good version of that file stays on the site, and the owner
// gets an alert.
//
// Read the files in this order:
//
//   - snapshot.go: Snapshot is everything that a page depends on.
//   - origin.go and load.go: Origin says where the files are, and loads them for a command or a starting server.
//   - watcher.go: Watcher.update runs every second, and publishes a new snapshot when something has changed.
//   - choose.go: chooseFiles decides which changes are accepted and which are held back.
//   - editing.go: Watcher.NewSaver connects the editor's saves to the watcher.
package live
