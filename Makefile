PREFIX ?= /usr/local
export CGO_ENABLED := 0
TAGS := -tags nodynamic
VERSION ?= $(shell sh deploy/version.sh)
GO_BUILD = go build $(TAGS) -ldflags '-s -w -X main.version=$(VERSION)'
RELEASE = camp-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)

.PHONY: help run build bundles generate dev test test-go test-unit test-browser test-peers test-binaries lint format
.PHONY: bench install dist cross install-test image-test
# The test targets rewrite assets/dist, which the others embed.
.NOTPARALLEL:

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 16

run: build ## Set up, build and serve. EDITORS=you@example.com turns the editor on
	$(if $(EDITORS),@bin/camp sign-in "$$(echo "$$EDITORS" | cut -d, -f1)")
	bin/camp serve

build: bundles generate ## Build bin/camp
	$(GO_BUILD) -o bin/camp ./cmd/camp

bundles: node_modules/.package-lock.json
	npx tsx assets/build.ts

generate:
	go tool templ generate -log-level warn

dev: node_modules/.package-lock.json ## Serve, and reload the browser on every edit
	@go build -o bin/dev ./cmd/dev && exec bin/dev

test: test-go test-unit test-browser ## Set up and run every test that needs no peer

# Many tests wait for a server, so more run at once than a small machine has cores.
# `make lint` has run go vet, which would analyse every dependency again.
test-go: bundles generate
	go test $(TAGS) -vet=off -parallel 4 ./...

test-unit: node_modules/.package-lock.json
	npx tsx --test --test-reporter=spec $$(find assets islands -name '*.test.ts')

test-browser: test-binaries
	npx playwright test --project site

# A Go test that needs a peer has the build tag "peers", and Peer in its name.
PEER_PACKAGES = $(sort $(dir $(shell grep -rl --include='*_test.go' '^//go:build peers' ./cmd ./handlers ./internal)))

test-peers: bin/pebble test-binaries ## Test against other programs, such as WebKit and Pebble, which .ci/run installs
	npx playwright test --project peers
	$(if $(PEER_PACKAGES),go test -tags 'nodynamic peers' -vet=off -run Peer $(PEER_PACKAGES))

# The tests also get a binary with React's warnings. It is built first, so that assets/dist ends as it ships.
test-binaries: node_modules/.package-lock.json generate
	npx tsx assets/build.ts --development
	go build $(TAGS) -o bin/camp-development ./cmd/camp
	npx tsx assets/build.ts
	$(GO_BUILD) -o bin/camp ./cmd/camp
	e2e/ensure-chromium.sh

# A shared cache names the files of other checkouts. Once those are gone, what they exclude is reported here.
lint: export GOLANGCI_LINT_CACHE = $(CURDIR)/bin/lint-cache
lint: node_modules/.package-lock.json bin/golangci-lint ## Run the linters and check that generated code is fresh
	go tool templ fmt -fail views
	go tool templ generate -check
	bin/golangci-lint run
	npx biome ci --error-on-warnings
	npx tsc
	npx tsx assets/compat/check.ts

format: node_modules/.package-lock.json bin/golangci-lint ## Format every source file
	go tool templ fmt views
	bin/golangci-lint fmt
	npx biome check --write

bench: build ## Measure speed, memory and page weight
	e2e/ensure-chromium.sh
	npx tsx bench/main.ts
	go test $(TAGS) ./cmd/camp -run '^$$' -bench 'Media|Site|Editors' -benchtime 1x -timeout 1h

install: build ## Install camp in PREFIX/bin
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/camp "$(DESTDIR)$(PREFIX)/bin/camp"

# No `generate`: its output is committed, and with GOOS or GOARCH set the tool would be built for the other machine.
dist: bundles ## Pack the binary, docs and licence notices in dist/ (honours GOOS and GOARCH)
	rm -rf dist/$(RELEASE)
	$(GO_BUILD) -trimpath -o dist/$(RELEASE)/camp ./cmd/camp
	deploy/notices.sh > dist/$(RELEASE)/NOTICES.txt
	mkdir dist/$(RELEASE)/deploy
	cp deploy/nginx.conf deploy/Caddyfile deploy/camp*.service deploy/camp*.timer dist/$(RELEASE)/deploy
	cp -R $(wildcard *.md) docs dist/$(RELEASE)
	tar -czf dist/$(RELEASE).tar.gz -C dist $(RELEASE)
	rm -r dist/$(RELEASE)

cross: ## Check that the program compiles for linux/arm64 and macOS
	GOOS=linux GOARCH=arm64 $(GO_BUILD) -o /dev/null ./cmd/camp
	GOOS=darwin GOARCH=arm64 $(GO_BUILD) -o /dev/null ./cmd/camp
	GOOS=darwin GOARCH=amd64 $(GO_BUILD) -o /dev/null ./cmd/camp

install-test: dist ## Run the site and its editor from the tarball, and installed from a clone
	deploy/install-test.sh dist/$(RELEASE).tar.gz $(VERSION)

image-test: ## Build both images with docker, podman or buildah, and run the site in each
	deploy/image-test.sh $(VERSION)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

bin/golangci-lint: tools/go.mod
	go -C tools build -o ../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

bin/pebble: tools/pebble/go.mod
	go -C tools/pebble build -o ../../$@ github.com/letsencrypt/pebble/v2/cmd/pebble
