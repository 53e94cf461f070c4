#!/bin/sh
# Writes Minesweeper.app. It runs only on a Mac, as the window needs Apple's SDK.
if [ "$(uname -s)" != Darwin ]; then
	echo "Minesweeper.app can be built only on a Mac, with Xcode's command line tools." >&2
	exit 1
fi
. internal/dev/packaging/common.sh

app=dist/Minesweeper.app
icons=build/stage/macos/minesweeper.iconset
rm -rf $app $icons

# The oldest that Go supports. Unless told, the C compiler asks for the system that it runs on.
export MACOSX_DEPLOYMENT_TARGET=12.0
compile $app/Contents/MacOS/minesweeper ""
documents $app/Contents/Resources
sed -e "s/@VERSION@/$VERSION/" -e "s/@MACOS@/$MACOSX_DEPLOYMENT_TARGET/" \
	internal/dev/packaging/macos/Info.plist >$app/Contents/Info.plist

for size in 16 32 128 256; do
	put images/icon/$size.png $icons/icon_${size}x$size.png
done
for size in 16 32 128; do
	put images/icon/$((2 * size)).png $icons/icon_${size}x$size@2x.png
done
iconutil --convert icns --output $app/Contents/Resources/minesweeper.icns $icons

codesign --force --sign - $app # an ad hoc signature, good for the Mac that built it
