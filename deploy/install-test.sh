#!/usr/bin/env bash
# This script tests two ways to install camp: from the tarball, and with `make install` in a clone of the last commit.
# It runs the site and its editor from each, in an empty folder outside the checkout.
# Run it with `make install-test`, which calls: install-test.sh TARBALL VERSION
set -euo pipefail
source deploy/visit.sh

tarball=$1 version=$2 server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT

camp() { (cd "$folder" && exec env -i EDITORS=owner@example.org ADDR="$addr" "$binary" "$@"); }

# try BINARY starts that binary, uses the site and the editor, and checks that the server stops cleanly.
try() {
	binary=$1 folder=$(mktemp -d "$work/empty.XXXXXX")
	(cd "$folder" && exec env -i EDITORS=owner@example.org ADDR=127.0.0.1:0 "$binary" 2>"$folder.log") &
	server=$!
	eventually "$binary listens" grep '"listening"' "$folder.log"
	addr=$(sed -n 's/.*"addr":"\([^"]*\)".*/\1/p' "$folder.log")
	visit "http://$addr" "$version"
	edit "http://$addr"
	kill "$server"
	wait "$server" || fail "SIGTERM gave exit status $?"
	server=
	echo "ok: ${binary#"$work"/}"
}

tar -xzf "$tarball" -C "$work"
unpacked=$work/$(basename "$tarball" .tar.gz)
for name in 'The Go runtime' modernc.org/sqlite LICENSE.libheif react-dom embla-carousel @fontsource/hanken-grotesk; do
	grep -q "$name" "$unpacked/NOTICES.txt" || fail "NOTICES.txt lacks $name"
done
try "$unpacked/camp"

git clone -q "file://$PWD" "$work/clone"
make -s -C "$work/clone" install PREFIX="$work/prefix" VERSION="$version"
rm -rf "$work/clone"
try "$work/prefix/bin/camp"

# systemd-analyze needs the programs to exist, so the units are pointed at the test's binary. It only warns about an
# unknown line, so its output is checked as well as its exit status.
if command -v systemd-analyze >/dev/null; then
	sed -i "s#/usr/local/bin/camp#$binary#" "$unpacked"/deploy/*.service
	complaints=$(systemd-analyze verify "$unpacked"/deploy/*.{service,timer} 2>&1) || fail "$complaints"
	[[ $complaints != *camp* ]] || fail "$complaints"
	echo "ok: the systemd units"
else
	echo "skipped: the systemd units, because systemd-analyze is not installed"
fi
