// Command camp serves the camp's website, and helps its owner and its operator to run it.
//
// This package holds only settings, commands and wiring. The rules of the product are in the packages that it calls.
//
//   - main.go lists the commands. Each command is a type with a Run method, in a file that is named after it.
//   - settings.go and settings_*.go declare the settings, and validate them.
//   - serve.go and serve_*.go connect the parts of the server.
//   - load_site.go and database.go open what several commands need.
//
// Start reading at serveCommand.Run in serve.go.
package main
