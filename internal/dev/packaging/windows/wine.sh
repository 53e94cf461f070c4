#!/bin/sh
# Usage: wine.sh PROGRAM [ARGUMENT...]
# Runs a Windows program built by Go under Wine, with its drive C: in build/.wine or MINESWEEPER_WINE.
set -eu

root=$(cd "$(dirname "$0")/../../../.." && pwd)
export WINEPREFIX="${MINESWEEPER_WINE:-$root/build/.wine}" WINEDEBUG="${WINEDEBUG:--all}"
export WINEDLLOVERRIDES="mscoree,mshtml=" # or Wine offers to download .NET and a browser

# Go's runtime takes its random numbers from this library, which Wine 8.0 lacks.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -f "$library" ]; then
	mkdir -p "$WINEPREFIX"
	wineboot --init
fi
[ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C

exec wine "$@"
