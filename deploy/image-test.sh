#!/usr/bin/env bash
# This script builds both targets of the Dockerfile, and uses each image as a visitor would.
# Run it with `make image-test`. It reads these optional variables:
#   ENGINE        docker, podman or buildah. The default is the first one that works.
#   NODE_IMAGE, GO_IMAGE, RUNTIME_IMAGE    Other base images.
#   BUILD_FLAGS   More arguments for the build, such as --pull-never.
set -euo pipefail

if [[ -z ${ENGINE:-} ]]; then
	for candidate in docker podman buildah; do
		"$candidate" info >/dev/null 2>&1 && export ENGINE=$candidate && break
	done
fi
: "${ENGINE:?found no working docker, podman or buildah}"
# Buildah must be root to mount a container's files. Being root in a user namespace is enough.
[[ $ENGINE != buildah || $EUID == 0 ]] || exec buildah unshare "$0" "$@"
source deploy/visit.sh

version=$1 name=camp-image-test-$$ user=65532 slim_limit=60000000

# Both branches below define the same functions:
#   start IMAGE [OPTION...]   starts the server with an empty /data, and sets the variables url and https_addr.
#   inside PROGRAM...         runs a program in the container.
#   stop                      stops the server, and fails unless it exits with 0.
#   logs                      prints the server's log.
#   remove                    removes the container and its data.
#   server_user               prints the id of the user that the server runs as.
#   size IMAGE                prints the image's size in bytes.
#   config IMAGE              prints the image's configuration.
if [[ $ENGINE == buildah ]]; then
	# Buildah runs programs in a chroot on this machine's network, so ports 8080 and 8443 must be free.
	# Buildah does not wait for a program's last output, so on a busy machine a check can fail with an empty answer.
	export BUILDAH_ISOLATION=${BUILDAH_ISOLATION:-chroot}
	build=(buildah bud --layers --format docker)
	start() {
		url=http://127.0.0.1:8080 https_addr=127.0.0.1:8443
		! (: <>/dev/tcp/127.0.0.1/8080) 2>/dev/null || fail "port 8080 is in use"
		local root
		root=$(buildah mount "$(buildah from --pull-never --name "$name" "$1")")
		# Buildah cannot make the root read-only, so world-writable folders such as /tmp lose that permission instead.
		find "$root" -type d -perm -o+w -exec chmod o-w {} +
		buildah run "${@:2}" "$name" -- camp serve >"$work/log" 2>&1 &
		runner=$!
		eventually "the server listens" grep '"listening"' "$work/log"
	}
	inside() { buildah run "$name" -- "$@"; }
	# The server is the first process called camp below Buildah's own.
	server_below() {
		local child
		for child in $(pgrep -P "$1"); do
			if [[ $(<"/proc/$child/comm") == camp ]]; then echo "$child"; else server_below "$child"; fi
		done
	}
	stop() {
		local pid=$runner
		runner=
		kill "$(server_below "$pid")" && wait "$pid"
	}
	logs() { cat "$work/log"; }
	remove() {
		[[ -z ${runner:-} ]] || stop || true
		buildah rm "$name"
		rm -f "$work/log"
	}
	server_user() { ps -o uid= -p "$(server_below "$runner")"; }
	size() { buildah inspect --type image --format '{{.Manifest}}' "$1" | grep -oE '"size": *[0-9]+' | awk -F: '{n += $2} END {print n}'; }
	config() { buildah inspect --type image --format '{{.Config}}' "$1"; }
else
	build=("$ENGINE" build)
	[[ $ENGINE != podman ]] || build+=(--format docker) # the OCI format drops HEALTHCHECK
	start() {
		"$ENGINE" run --detach --name "$name" --read-only --cap-drop ALL --security-opt no-new-privileges \
			--volume "$name:/data" --publish 127.0.0.1::8080 --publish 127.0.0.1::8443 "${@:2}" "$1" >/dev/null
		url=http://$("$ENGINE" port "$name" 8080/tcp) https_addr=$("$ENGINE" port "$name" 8443/tcp)
		eventually "the server listens" fetch "$url/healthz"
	}
	inside() { "$ENGINE" exec "$name" "$@"; }
	stop() { "$ENGINE" stop "$name" >/dev/null && [[ $("$ENGINE" inspect --format '{{.State.ExitCode}}' "$name") == 0 ]]; }
	logs() { "$ENGINE" logs "$name"; }
	remove() { "$ENGINE" rm --force "$name" && "$ENGINE" volume rm "$name"; }
	server_user() { "$ENGINE" inspect --format '{{.Config.User}}' "$name" | cut -d: -f1; }
	size() { "$ENGINE" image inspect --format '{{.Size}}' "$1"; }
	config() { "$ENGINE" image inspect "$1" | tr -d ' \n'; }
fi
camp() { inside camp "$@"; }

finish() {
	[[ $? == 0 ]] || logs | tail -n 30 >&2 || true
	remove >/dev/null 2>&1 || true
	"$ENGINE" rmi "$name:slim" "$name:full" >/dev/null 2>&1 || true
	rm -rf "$work"
}
trap finish EXIT

build+=(--build-arg "VERSION=$version")
for image in NODE_IMAGE GO_IMAGE RUNTIME_IMAGE; do
	[[ -z ${!image:-} ]] || build+=(--build-arg "$image=${!image}")
done
read -ra flags <<<"${BUILD_FLAGS:-} ."
"${build[@]}" --tag "$name:slim" --target slim "${flags[@]}"
"${build[@]}" --tag "$name:full" "${flags[@]}"

# 200 messages of 14 kB are more than SQLite sorts in memory. The commands must work although the image has no temporary
# folder.
long=$(printf 'रेत%.0s' {1..1600}) messages=()
for n in {1..200}; do messages+=("$n $long"); done

for target in slim full; do
	image=$name:$target
	[[ $(config "$image") == *'["CMD","camp","health"]'* ]] || fail "$target has no health check"
	[[ $(config "$image") != *'"Volumes":{"'* ]] || fail "$target declares a volume, which Railway refuses"
	start "$image" --env ENQUIRIES_PER_HOUR=0 --env NOTICES_PER_DAY=0 --env EDITORS=owner@example.org
	(($(server_user) == user)) || fail "$target runs as user $(server_user)"
	visit "$url" "$version"
	edit "$url"
	enquire "$url" "${messages[@]}"
	camp enquiries list >/dev/null || fail "$target cannot list 3 MB of enquiries"
	(($(camp enquiries export | wc -c) > 2800000)) || fail "$target cannot export 3 MB of enquiries"
	camp backup --archive /data/backup.zip >/dev/null || fail "$target cannot back up 3 MB of enquiries"
	stop || fail "$target did not stop cleanly on SIGTERM"
	remove >/dev/null
	echo "ok: $target ($(size "$image") bytes) serves the sample and keeps 3 MB of enquiries as user $user"
done
(($(size "$name:slim") <= slim_limit)) || fail "slim is over $slim_limit bytes"

mkdir -p "$work/media/Videos"
cp internal/media/video/testdata/iphone.mov "$work/media/Videos"
chmod -R a+rX "$work"
start "$name:full" --volume "$work/media:/media:ro" --env MEDIA_DIR=/media
eventually "ffmpeg has converted a phone's clip" fetch "$url/Videos/iphone.mov"
echo "ok: full converts a phone's clip ($ENGINE)"

camp init /data/site >/dev/null
inside tar -cC /data site | tar -xC "$work" --no-same-owner
remove >/dev/null
photos=("$work"/site/media/images/*.jpg)
cp "${photos[0]}" "$work/site/media/images/followed.jpg"
git -C "$work/site" init --quiet
git -C "$work/site" add .
git -C "$work/site" -c user.name=Owner -c user.email=owner@example.com commit --quiet --message Sample
chmod -R a+rX "$work"
start "$name:full" --volume "$work/site:/repository:ro" --env SITE_GIT_URL=file:///repository
eventually "the repository's own photo is served" fetch "$url/images/followed.jpg"
remove >/dev/null
echo "ok: full follows a git repository"

# This is how Compose runs the image without a .env file. For localhost, no certificate authority is contacted.
start "$name:slim" --env BASE_URL=https://localhost --env HTTPS_ADDR=:8443 --env ACME_DIRECTORY=http://127.0.0.1:8080
[[ $(fetch -o /dev/null -w '%{redirect_url}' "$url/about") == https://localhost/about ]] || fail "HTTP does not lead to HTTPS"
[[ $(fetch --insecure -o /dev/null -w '%{http_version}' "https://$https_addr/about") == 2 ]] || fail "HTTP/2 is not served"
[[ $(camp health) == ok ]] || fail "camp health does not say ok with HTTPS"
echo "ok: slim speaks HTTPS"
