# shellcheck shell=bash
# This file holds the checks of a running site that image-test.sh and install-test.sh share. Each of those scripts
# sources this file, and defines a function `camp` that runs a command of the program under test.

work=$(mktemp -d)

fail() {
	echo "FAIL: $*" >&2
	exit 1
}

# eventually WHAT COMMAND... waits up to two minutes for the command to succeed.
eventually() {
	local what=$1 deadline=$((SECONDS + 120))
	shift
	until "$@" >/dev/null 2>&1; do
		((SECONDS < deadline)) || fail "gave up waiting until $what"
		sleep 0.2
	done
}

fetch() { curl --fail --silent --show-error --noproxy '*' --max-time 120 "$@"; }

# visit URL VERSION loads the pages and one file of each kind that they link, and sends an enquiry.
visit() {
	local url=$1 version=$2 path kind health
	[[ $(camp version) == "camp $version" ]] || fail "the version is not $version but $(camp version)"
	health=$(camp health)
	[[ $health == ok ]] || fail "camp health says $health"

	for path in / /tent-facilities /about /gallery /contact /privacy-policy; do
		fetch "$url$path" | grep '</html>' || fail "$path does not load"
	done >/dev/null
	fetch "$url/" "$url/gallery" >"$work/pages"
	for kind in js woff2 avif jpg mp4; do
		path=$(grep -oE "/(assets|media)/[A-Za-z0-9/_-]+\.$kind" "$work/pages" | sed -n 1p) || fail "the pages link no .$kind"
		fetch -o "$work/file" "$url$path" || fail "$path does not load"
	done

	enquire "$url" Hello
	camp enquiries list --json | grep guest@example.com >/dev/null || fail "the enquiry was not stored"
}

# edit URL signs in to a server whose EDITORS is owner@example.org, and loads the editor's files.
edit() {
	local url=$1 path
	fetch -L -c "$work/editor" -o "$work/screen" "$url/edit/sign-in" -d email=owner@example.org \
		-d "code=$(camp sign-in owner@example.org 2>/dev/null)" -d next=/edit/site/prices
	grep -q 'name="tents.0.price"' "$work/screen" || fail "the editor shows no form"
	for path in $(grep -oE 'editor-[A-Za-z0-9]+\.(js|css)' "$work/screen" || echo none); do
		fetch -o "$work/file" "$url/assets/$path" || fail "the editor's $path does not load"
	done
}

# enquire URL MESSAGE... sends an enquiry for each message.
enquire() {
	local url=$1 token message answer
	token=$(fetch -c "$work/cookies" "$url/contact" | sed -n 's/.*name="csrf" value="\([^"]*\)".*/\1/p')
	for message in "${@:2}"; do
		answer=$(fetch -b "$work/cookies" -o /dev/null -w '%{redirect_url}' "$url/contact" \
			-d "csrf=$token" -d name=Guest -d email=guest@example.com -d guests=2 --data-urlencode "message=$message")
		[[ $answer == *'?sent='* ]] || fail "the enquiry was not sent"
	done
}
