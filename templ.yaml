# The watch loop, `make dev`. templ reads no settings file, so cmd/dev hands it each
# line as a flag of `templ generate --watch`. Restart the loop after a change.

# Where the browser goes. templ's proxy adds the script that reloads the page.
proxybind: 127.0.0.1
proxyport: 7331
open-browser: false

# Where the site itself listens.
proxy: http://127.0.0.1:7332

# Run anew after every edit but those to a template's text. It builds what is stale, then serves.
cmd: exec bin/dev serve

# Both are matched against absolute paths.
watch-pattern: '\.(go|templ|sql|tsx?|css|yaml)$'
ignore-pattern: '/assets/dist/|/templ\.yaml$|_test\.go$|\.(test|spec)\.ts$'

log-level: warn
