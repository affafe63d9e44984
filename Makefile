PREFIX ?= /usr/local
export CGO_ENABLED := 0
TAGS := -tags nodynamic
VERSION ?= $(shell git describe --always --dirty --abbrev=12 2>/dev/null || echo unknown)
GO_BUILD = go build $(TAGS) -trimpath -ldflags '-s -w -X main.version=$(VERSION)'

.PHONY: help run build bundles generate dev test test-go test-unit test-browser lint format

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 16

run: build ## Set up, build and serve
	bin/camp serve

build: bundles generate ## Build bin/camp
	$(GO_BUILD) -o bin/camp ./cmd/camp

bundles: node_modules/.package-lock.json
	npx tsx assets/build.ts

generate:
	go tool templ generate -path views -log-level warn

dev: node_modules/.package-lock.json ## Serve, and reload the browser on every edit
	@go build -o bin/dev ./cmd/dev && exec bin/dev

test: test-go test-unit test-browser ## Set up and run every test

test-go: bundles generate
	go test $(TAGS) ./...

test-unit: node_modules/.package-lock.json
	npx tsx --test $$(find islands -name '*.test.ts')

# The tests also get a binary with React's warnings. It is built first, so that assets/dist ends as it ships.
test-browser: node_modules/.package-lock.json generate
	npx tsx assets/build.ts --development
	go build $(TAGS) -o bin/camp-development ./cmd/camp
	$(MAKE) build
	e2e/ensure-chromium.sh
	npx playwright test

lint: node_modules/.package-lock.json bin/golangci-lint ## Run the linters and check that generated code is fresh
	go tool templ fmt -fail views
	go tool templ generate -path views -check
	bin/golangci-lint run
	npx biome ci --error-on-warnings
	npx tsc

format: node_modules/.package-lock.json ## Format every source file
	go tool templ fmt views
	go fmt ./...
	npx biome check --write

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

bin/golangci-lint: tools/go.mod
	go -C tools build -o ../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
