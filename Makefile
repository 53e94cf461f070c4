# Each target first installs the system packages and tools that it lacks; see docs/building.md.

NEEDS := sh internal/dev/packaging/needs.sh
MINGW := GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
DARWIN := GOOS=darwin GOARCH=arm64 CGO_ENABLED=0

# Tools are built by version, outside go.mod.
NFPM := build/tools/2.48.0/nfpm
WINRES := build/tools/0.3.3/go-winres
APIDIFF := build/tools/0.0.0-20261121134650-e1094eeca1b5/apidiff
LINT_VERSION := 2.15.0
LINT := build/tools/$(LINT_VERSION)/golangci-lint
ifeq ($(shell golangci-lint version --short 2>/dev/null),$(LINT_VERSION))
LINT := $(shell command -v golangci-lint)
endif

# The end-to-end tests skip where there is no X server to start, unless they are required.
ifeq ($(shell uname -s),Linux)
E2E := MINESWEEPER_E2E=required
endif

.PHONY: build run test test-orca race api bench lint lint-cross dist dist-linux dist-windows run-wine test-wine app clean
.NOTPARALLEL: # apt runs one at a time

build:
	@$(NEEDS) build
	@test -d build || echo 'The first build compiles GLFW and the OpenGL bindings, which can take a few minutes.'
	CGO_ENABLED=1 go build -o build/ .

# Flags go in ARGS, as in: make run ARGS='--level expert'
run: build
	build/minesweeper $(ARGS)

# Go's cache of results cannot see into the executable that the end-to-end tests build.
test:
	@$(NEEDS) build test
	$(E2E) go test -count=1 ./...

# Orca allows one of itself for each user, so close your own first.
test-orca:
	@$(NEEDS) build test orca
	$(E2E) go test -count=1 -timeout 30m -tags orca -run Orca -v ./internal/dev/e2e

# The packages that start goroutines, themselves or in their tests.
race:
	@$(NEEDS) build
	go test -race ./internal/cli ./internal/store ./internal/sys/... ./internal/window/desktop

# Each export file is the public API of a release: GOFLAGS=-trimpath apidiff -m -w FILE minesweeper
api: $(APIDIFF)
	@for release in internal/dev/api/testdata/*.export; do \
		broken=$$($(APIDIFF) -m -incompatible $$release minesweeper) || exit 1; \
		test -z "$$broken" || { echo "The public API breaks $$release:"; echo "$$broken"; exit 1; }; \
	done

bench:
	@$(NEEDS) build test bench
	$(E2E) go test -tags bench -p 1 -run '^$$' -bench . -timeout 60m ./...

lint: $(LINT)
	@$(NEEDS) build
	go vet ./...
	go vet -tags bench,orca,wine ./...
	CGO_ENABLED=0 go vet ./...
	$(LINT) run --allow-parallel-runners ./...

# The window's code for macOS needs Apple's SDK, so darwin is checked without cgo.
lint-cross: $(LINT)
	@$(NEEDS) windows
	$(MINGW) go vet ./...
	$(MINGW) $(LINT) run --allow-parallel-runners ./...
	$(DARWIN) go vet ./...
	$(DARWIN) $(LINT) run --allow-parallel-runners ./...

dist: dist-linux dist-windows
	@ls -l dist

dist-linux: $(NFPM)
	@$(NEEDS) build appstream
	sh internal/dev/packaging/linux/package.sh $(NFPM)

dist-windows: $(WINRES)
	@$(NEEDS) windows zip
	$(MINGW) sh internal/dev/packaging/windows/package.sh $(WINRES)

run-wine: dist-windows
	@$(NEEDS) wine
	sh internal/dev/packaging/windows/wine.sh start /wait /unix "$(CURDIR)"/build/stage/windows/*/minesweeper.exe $(ARGS)

test-wine: dist-windows
	@$(NEEDS) test wine
	$(E2E) go test -count=1 -tags wine -run Wine ./internal/dev/e2e

app:
	sh internal/dev/packaging/macos/package.sh

clean:
	rm -rf build dist

# build/tools/VERSION/NAME is that version of the package below that ends in NAME.
TOOLS := github.com/golangci/golangci-lint/v2/cmd/golangci-lint \
	github.com/goreleaser/nfpm/v2/cmd/nfpm \
	github.com/tc-hib/go-winres \
	golang.org/x/exp/cmd/apidiff

build/tools/%:
	@$(NEEDS) build
	GOBIN="$(CURDIR)/$(@D)" go install $(filter %/$(@F),$(TOOLS))@v$(*D)
