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
  enable: [gci, gofumpt, golines]
  settings:
    gofumpt:
      # The module's name has no dot, so gofumpt would take its packages for the standard library's.
      module-path: camp
    gci:
      sections: [standard, default, localmodule]
    golines:
      max-len: 120
      reformat-tags: false
  exclusions:
    paths: [node_modules]
