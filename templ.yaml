# These are the settings of `make dev`, which reloads the browser after each edit. templ itself reads no settings file,
# so cmd/dev passes each line to `templ generate --watch` as a flag. Restart `make dev` after changing this file.

# Open this address in the browser. It is templ's proxy, which adds the script that reloads the page.
proxybind: 127.0.0.1
proxyport: 7331
open-browser: false

# The site itself listens at this address.
proxy: http://127.0.0.1:7332

# templ runs this command again after every edit, except an edit to only the text of a template. The command rebuilds
# what is out of date, and then serves the site.
cmd: exec bin/dev serve

# Both patterns are matched against absolute paths.
watch-pattern: '\.(go|templ|sql|tsx?|css|yaml)$'
ignore-pattern: '/assets/dist/|/templ\.yaml$|_test\.go$|\.(test|spec)\.ts$'

log-level: warn
