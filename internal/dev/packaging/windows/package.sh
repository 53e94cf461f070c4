#!/bin/sh
# Usage: package.sh GO_WINRES, with GOOS, GOARCH and CC set for mingw-w64.
# Writes the .zip. A GUI executable cannot print to a console, so there is one of each kind.
. internal/dev/packaging/common.sh

name=minesweeper-$VERSION-windows-$ARCH
stage=build/stage/windows
tree=$stage/$name
rm -rf $stage "dist/$name.zip"

compile "$tree/minesweeper.exe" "-H windowsgui"
compile "$tree/minesweeper-console.exe" ""
# Patched afterwards, since a .syso file would have to lie beside main.go.
for program in "$tree"/*.exe; do
	"$1" patch --in internal/dev/packaging/windows/winres.json --delete --no-backup \
		--file-version "$VERSION" --product-version "$VERSION" "$program"
done

documents "$tree"
# The start-up code of mingw-w64 is linked in too.
put "${MINGW_LICENSE:-/usr/share/doc/mingw-w64-common/copyright}" "$tree/licenses/mingw-w64/copyright"
cd $stage
zip -q -r -9 -X "$OLDPWD/dist/$name.zip" "$name"
