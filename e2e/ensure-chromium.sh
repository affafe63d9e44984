#!/bin/sh
# Makes sure that the browser tests have a Chromium: the one in CHROMIUM, one on PATH, or a new one.
# With --print it installs nothing and prints the path, which is empty when Playwright's own is to be used.
set -eu

find_chromium() {
	if [ -n "${CHROMIUM:-}" ]; then
		command -v "$CHROMIUM" && return
		echo "CHROMIUM is set to $CHROMIUM, which is not a program" >&2
		exit 1
	fi
	for name in chromium chromium-browser google-chrome google-chrome-stable; do
		# Ubuntu's chromium-browser is a stub that fails until its snap is installed.
		if "$name" --version >/dev/null 2>&1; then
			command -v "$name"
			return
		fi
	done
}

found=$(find_chromium)
if [ "${1:-}" = --print ]; then
	echo "$found"
	exit
fi
[ -z "$found" ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	echo "Installing Chromium with apt"
	if apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium; then
		[ -z "$(find_chromium)" ] || exit 0
	fi
	exec npx playwright install --with-deps chromium
fi
exec npx playwright install chromium
