version: "2"

run:
  tests: true
  build-tags: [bench]

linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nilerr, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprintf(*strings.Builder)

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [minesweeper]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
