#!/bin/sh
# Usage: needs.sh GROUP...
# Installs the system packages that the groups need and this machine lacks. Where there is no apt,
# it names them and succeeds, since the probes below may not know where such a system keeps things.
set -eu

missing=

# need PACKAGE PROBE... notes a Debian package as missing if the probe fails.
need() {
	package=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $package"
}

program() { PATH=$PATH:/usr/games command -v "$1"; }

# shellcheck disable=SC2086 # both variables may hold several words
header() { echo "#include <$1>" | ${CC:-gcc} ${CGO_CFLAGS:-} -E -; }

any_file() {
	for file; do
		[ -e "$file" ] && return
	done
}

group_build() {
	need ca-certificates any_file /etc/ssl/certs/ca-* /etc/ssl/*.pem "${SSL_CERT_FILE:-}" # Go downloads modules
	need gcc program "${CC:-gcc}"
	need libc6-dev header stdlib.h
	need pkg-config program pkg-config
	need libgl-dev header GL/glx.h
	need libx11-dev header X11/Xlib.h
	need libxcursor-dev header X11/Xcursor/Xcursor.h
	need libxi-dev header X11/extensions/XInput2.h
	need libxinerama-dev header X11/extensions/Xinerama.h
	need libxrandr-dev header X11/extensions/Xrandr.h
	need libxxf86vm-dev header X11/extensions/xf86vmode.h
}

group_test() {
	need xvfb program Xvfb
	need libgl1-mesa-dri any_file /usr/lib*/dri/swrast_dri.so /usr/lib/*/dri/swrast_dri.so
	need x11-xkb-utils program setxkbmap
	need xkb-data any_file /usr/share/X11/xkb/rules
	need xdotool program xdotool
	need xclip program xclip
	need openbox program openbox
	need dbus-daemon program dbus-daemon
	need at-spi2-core any_file /usr/libexec/at-spi-bus-launcher
}

group_orca() { need orca program orca; }

# Apart from the test group, because on a desktop PulseAudio would compete with PipeWire.
group_sound() { need pulseaudio program pulseaudio; }

group_bench() {
	need sgt-puzzles program sgt-mines
	need gnome-mines program gnome-mines
	need dbus-x11 program dbus-launch
}

group_windows() { need gcc-mingw-w64-x86-64-win32 program x86_64-w64-mingw32-gcc; }

group_zip() {
	need zip program zip
	need unzip program unzip
}

group_appstream() { need appstream program appstreamcli; }

group_wine() { need wine program wine; }

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
	if [ "$(id -u)" != 0 ] && ! program sudo >/dev/null; then
		echo "System packages are missing. As root, run: apt-get update && apt-get install$missing"
		exit 1
	fi
	echo "Installing missing system packages with apt-get:$missing"
	as_root apt-get -q update || echo "Some package lists could not be updated; trying with the rest."
	# shellcheck disable=SC2086 # one word for each package
	as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 \
		install --no-install-recommends --no-remove $missing
}

# macOS and Windows have their window system and OpenGL built in.
case $(uname -s) in Darwin | MINGW* | MSYS* | CYGWIN*) exit 0 ;; esac

for group; do
	"group_$group"
done

if [ -z "$missing" ]; then
	exit 0
elif program apt-get >/dev/null && program dpkg >/dev/null; then
	install_missing >&2
else
	echo "If the next step fails, install this system's equivalent of these Debian packages:$missing" >&2
fi
