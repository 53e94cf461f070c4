# shellcheck shell=sh
# What the recipes of all systems share. They run from the repository's root.
set -eu
umask 022

VERSION=$(GOOS='' GOARCH='' CGO_ENABLED=0 go run . --version)
VERSION=${VERSION#minesweeper }
ARCH=$(go env GOARCH)
export VERSION ARCH CGO_ENABLED=1
mkdir -p dist

# put FROM TO copies a file that is not a program. Those of Go's module cache are read-only.
put() {
	mkdir -p "$(dirname "$2")"
	install -m 644 "$1" "$2"
}

# compile TO LINKER_FLAGS [BUILD_FLAG...]
compile() {
	to=$1 linker_flags=$2
	shift 2
	go build -trimpath -ldflags "-s -w $linker_flags" -o "$to" "$@" .
}

# documents FOLDER gathers the manual, and the licences of all that is linked in for this GOOS.
documents() {
	mkdir -p "$1"
	cp -R README.md LICENSE docs "$1"
	put internal/dev/packaging/NOTICE.txt "$1/licenses/NOTICE.txt"
	for licence in fonts/LICENSE*; do
		put "$licence" "$1/licenses/$licence"
	done

	licence=$(go env GOROOT)/LICENSE
	[ -f "$licence" ] || licence=$(go env GOROOT)/../LICENSE # where Homebrew keeps it
	put "$licence" "$1/licenses/go/LICENSE"

	modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' .)
	echo "$modules" | sort -u | while read -r module source; do
		module_licences "$source" "$1/licenses/$module"
	done
	chmod -R u=rwX,go=rX "$1"
}

# module_licences SOURCE TO looks one folder down as well, where GLFW and FreeType keep theirs.
module_licences() {
	found=$(cd "$1" && find . -maxdepth 2 -type f ! -path './testdata/*' ! -name '*.go' \
		\( -ipath './licen[cs]e*' -o -iname 'licen[cs]e*' -o -iname 'copying*' -o -name 'NOTICE*' -o -name PATENTS \))
	if [ -z "$found" ]; then
		echo "No licence was found in $1." >&2
		exit 1
	fi
	echo "$found" | while read -r file; do
		put "$1/$file" "$2/$file"
	done
}
