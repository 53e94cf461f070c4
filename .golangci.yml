version: "2"

run:
  tests: true
  build-tags: [bench]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, intrange, nilerr, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    # A folder of internal/ imports only from those before it; tests may also use dev.
    depguard:
      rules:
        public:
          files: ["**/minefield/*.go", "**/input/*.go", "**/render/**/*.go", "**/render/*.go", "**/fonts/*.go", "**/images/*.go", "**/shaders/*.go", "!$test"]
          deny: [{pkg: minesweeper/internal, desc: public packages stand alone}]
        sys:
          files: ["**/internal/sys/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys]
        locale:
          files: ["**/internal/locale/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale]
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game]
        solve:
          files: ["**/internal/solve/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve]
        view:
          files: ["**/internal/view/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/view]
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/view, minesweeper/internal/store]
        window:
          files: ["**/internal/window/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/view, minesweeper/internal/store, minesweeper/internal/window]
        cli:
          files: ["**/internal/cli/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal, desc: that is a higher layer}]
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/view, minesweeper/internal/store, minesweeper/internal/window, minesweeper/internal/cli]
        modes:
          files: ["**/internal/window/mode/**", "**/internal/window/dialog/**", "**/internal/cli/**", "!$test"]
          deny:
            - {pkg: minesweeper/internal/window/app, desc: post a command instead}
            - {pkg: minesweeper/internal/window/desktop, desc: only main.go knows the desktop}
    errcheck:
      exclude-functions:
        - fmt.Fprintf(*strings.Builder)
  exclusions:
    rules:
      - {linters: [revive], text: 'exported method \w+\.Command should have comment'} # it only marks a type

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [minesweeper]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
