#!/bin/sh
# This script prints the licences of the third-party code in the binary. Run `notices.sh go` or `notices.sh npm` for one
# half, or give no argument for both. The halves are separate because no stage of the Dockerfile has both tools.
set -eu

heading() { printf '\n%080d\n%s\n%080d\n' 0 "$1" 0 | sed '/^0*$/y/0/=/'; }

# licences FOLDER prints every licence file in a folder, and fails if there is none. Subfolders are included, because
# they hold the licences of copied code and of the WebAssembly codecs.
licences() {
	files=$(cd "$1" && find . \( -name testdata -o -name node_modules \) -prune -o -type f \
		\( -iname '*licen[sc]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS -o -name DISCLAIMER.md \) \
		! -name '*.go' ! -name '*.js' ! -name '*.svg' -print | LC_ALL=C sort)
	[ -n "$files" ] || return 1
	echo "$files" | while read -r file; do
		printf '\n--- %s\n\n' "${file#./}"
		cat "$1/$file"
	done
}

refuse() {
	echo "notices.sh: $1 has no licence file" >&2
	exit 1
}

codec_sources() {
	[ -n "$(find "$1" -path "$1/lib/*.wasm*")" ] || return 0
	printf '\nThe WebAssembly in this module is built by its lib/Makefile from:\n'
	{
		grep -hE '^[A-Z0-9_]+_VERSION = ' "$1"/lib/Makefile*
		grep -h 'git clone' "$1"/lib/Makefile* | grep -oE 'https://[^ ]+'
	} | LC_ALL=C sort -u
	# The Go modules do not include the licences of wasi-sdk and libyuv, so those two are named here.
	echo 'It links the C library of https://github.com/WebAssembly/wasi-sdk, whose licences are given there.'
	if grep -qs libyuv "$1"/lib/Makefile*; then
		echo 'libyuv is Copyright 2011 The LibYuv Project Authors, under the three-clause BSD terms printed above for Go.'
	fi
}

go_notices() {
	root=$(go env GOROOT)
	heading "The Go runtime and standard library, $(go env GOVERSION)"
	# Homebrew keeps Go's licence one folder above GOROOT, and Debian keeps it in /usr/share/doc.
	cat "$root/LICENSE" 2>/dev/null || cat "$root/../LICENSE" 2>/dev/null ||
		cat "/usr/share/doc/golang-${root##*/go-}-go/copyright" || refuse Go

	modules=$(CGO_ENABLED=0 go list -tags nodynamic -buildvcs=false -deps \
		-f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/camp)
	echo "$modules" | LC_ALL=C sort -u | while read -r name version dir; do
		heading "$name $version"
		codec_sources "$dir"
		licences "$dir" || refuse "$name"
	done
}

npm_notices() {
	# The excluded packages are used only for the build, and are not in the binary.
	shipped=':root > .prod:not(#esbuild, #tsx, #subset-font, #css-tree, [name^=@types/])'
	below="$shipped *:not([name^=@types/], #csstype)"
	found=$(npm query "$shipped, $below")
	packages=$(printf %s "$found" | node -p 'JSON.parse(fs.readFileSync(0))
		.map((p) => [p.name, p.version, p.location, p.license, p.author?.name ?? p.author].join(" ")).sort().join("\n")')
	echo "$packages" | while read -r name version dir licence author; do
		heading "$name $version"
		if ! licences "$dir"; then
			[ "$licence" = MIT ] || refuse "$name"
			# Embla's packages name the MIT licence but leave out its text, so the text is copied from React.
			printf '\nMIT License\n\nCopyright (c) %s\n\n' "$author"
			sed -n '/^Permission is hereby granted/,$p' node_modules/react/LICENSE
		fi
	done
}

[ $# -gt 0 ] || set -- go npm
for part; do
	case $part in
	go) go_notices ;;
	npm) npm_notices ;;
	*) echo "usage: notices.sh [go] [npm]" >&2 && exit 2 ;;
	esac
done
