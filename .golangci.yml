version: "2"
run:
  build-tags: [nodynamic, peers]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, rowserrcheck, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]
