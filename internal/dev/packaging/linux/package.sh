#!/bin/sh
# Usage: package.sh NFPM
# Writes the .tar.gz and the .deb, from one tree that is laid out like /usr.
. internal/dev/packaging/common.sh

here=internal/dev/packaging/linux
name=minesweeper-$VERSION-linux-$ARCH
stage=build/stage/linux
tree=$stage/$name
doc=$tree/share/doc/minesweeper
rm -rf "$stage"

compile "$tree/bin/minesweeper" "" -buildmode=pie
documents "$doc"
put $here/minesweeper.desktop "$tree/share/applications/minesweeper.desktop"
put $here/mime.xml "$tree/share/mime/packages/minesweeper.xml"
metainfo=$tree/share/metainfo/local.minesweeper.minesweeper.metainfo.xml
put $here/metainfo.xml "$metainfo"
sed -i "s/@VERSION@/$VERSION/; s/@DATE@/$(date +%F)/" "$metainfo"
appstreamcli validate --no-net "$metainfo"
CGO_ENABLED=0 go run ./internal/dev/tools/shellhelp "$tree/share"
gzip -9n "$tree/share/man/man6/minesweeper.6"
for icon in images/icon/*.png; do
	size=$(basename "$icon" .png)
	put "$icon" "$tree/share/icons/hicolor/${size}x$size/apps/minesweeper.png"
done
tar -czf "dist/$name.tar.gz" --owner=0 --group=0 --sort=name -C $stage "$name"

# The rest is what Debian asks of a package besides.
MAINTAINER=${MAINTAINER:-The Minesweeper authors <maintainer@minesweeper.invalid>}
GLIBC=$(objdump -T "$tree/bin/minesweeper" | sed -n 's/.*GLIBC_\([0-9][0-9.]*\).*/\1/p' | sort -V | tail -n 1)
{
	cat LICENSE
	printf '\nThe licences of the fonts and libraries built in are in\n/usr/share/doc/minesweeper/licenses.\n'
} >"$doc/copyright"
printf 'minesweeper (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
	"$VERSION" "$VERSION" "$MAINTAINER" "$(date -R)" | gzip -9n >"$doc/changelog.gz"
mv "$tree/share/zsh/site-functions" "$tree/share/zsh/vendor-completions"
put $here/lintian-overrides "$tree/share/lintian/overrides/minesweeper"
TREE=$tree MAINTAINER=$MAINTAINER GLIBC=$GLIBC "$1" package --config $here/nfpm.yaml --packager deb --target dist/
