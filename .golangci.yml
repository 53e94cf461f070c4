version: "2"

run:
  tests: true
  build-tags: [bench, orca, wine]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, intrange, nilerr, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    # Each folder of internal/ lists the others that it may import; tests may import any.
    depguard:
      rules:
        public:
          files: ["**/minefield/*.go", "**/input/*.go", "**/render/**/*.go", "**/render/*.go", "**/fonts/*.go", "**/images/*.go", "**/shaders/*.go", "!$test"]
          list-mode: lax
          deny: &others [{pkg: minesweeper/internal, desc: see the layers in docs/architecture.md}]
          allow: [minesweeper/internal/sys/grid]
        sys:
          files: ["**/internal/sys/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys]
        locale:
          files: ["**/internal/locale/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale]
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game]
        solve:
          files: ["**/internal/solve/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve]
        teach:
          files: ["**/internal/teach/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/teach]
        skin:
          files: ["**/internal/skin/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/locale, minesweeper/internal/skin]
        intake:
          files: ["**/internal/intake/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/skin, minesweeper/internal/store, minesweeper/internal/intake]
        command:
          files: ["**/internal/command/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/game, minesweeper/internal/command]
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/teach, minesweeper/internal/skin, minesweeper/internal/command, minesweeper/internal/store]
        view:
          files: ["**/internal/view/**", "!$test"]
          list-mode: lax
          deny: *others
          allow: [minesweeper/internal/sys, minesweeper/internal/locale, minesweeper/internal/game, minesweeper/internal/solve, minesweeper/internal/skin, minesweeper/internal/command, minesweeper/internal/view]
        window:
          files: ["**/internal/window/**", "!$test"]
          deny: [{pkg: minesweeper/internal/cli, desc: that is a higher layer}]
        product:
          files: ["**/internal/window/**", "**/internal/cli/**", "!$test"]
          deny: [{pkg: minesweeper/internal/dev, desc: that is for tests and tools}]
        seam:
          files: ["**/internal/window/mode/*.go"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal/window, desc: the seam imports no feature}, {pkg: minesweeper/internal/game/format, desc: files are for sharing}]
          allow: [minesweeper/internal/window/keeper, minesweeper/internal/window/match, minesweeper/internal/window/menu]
        under-the-seam:
          files: ["**/internal/window/keeper/**", "**/internal/window/match/**", "**/internal/window/menu/**", "!$test"]
          list-mode: lax
          deny: [{pkg: minesweeper/internal/window, desc: the seam imports this package}]
          allow: [minesweeper/internal/window/match, minesweeper/internal/window/caption]
        companions:
          files: ["**/internal/window/mode/**", "!$test"]
          deny:
            - {pkg: minesweeper/internal/window/daily, desc: &companion the app joins companions to modes}
            - {pkg: minesweeper/internal/window/race, desc: *companion}
            - {pkg: minesweeper/internal/window/counters, desc: *companion}
            - {pkg: minesweeper/internal/window/library, desc: *companion}
        modes:
          files: ["**/internal/window/mode/**", "**/internal/window/dialog/**", "**/internal/cli/**", "!$test"]
          deny:
            - {pkg: minesweeper/internal/window/app, desc: post a command instead}
            - {pkg: minesweeper/internal/window/desktop, desc: only main.go knows the desktop}
    gocritic:
      enabled-checks: [initClause] # a call in the place of a condition hides its effect
    errcheck:
      exclude-functions:
        - fmt.Fprintf(*strings.Builder)
  exclusions:
    rules:
      - {linters: [revive], text: 'exported method \w+\.Command should have comment'} # it only marks a type
      - {linters: [gocritic], text: initClause, path: _test\.go}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [minesweeper]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
