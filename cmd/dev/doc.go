// Command dev is the watch loop behind `make dev`. It rebuilds and restarts the site after each edit.
//
// Without arguments, it runs `templ generate --watch` with the settings in templ.yaml. Start reading at the
// function watch in watch.go. After each edit, templ runs `dev serve`, which is the function serve in serve.go.
package main
