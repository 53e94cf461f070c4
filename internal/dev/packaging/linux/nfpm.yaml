# package.sh sets the variables.
name: minesweeper
version: ${VERSION}
arch: ${ARCH}
maintainer: ${MAINTAINER}
section: games
priority: optional
description: |-
  classic mine-clearing puzzle, with fair boards, hints and replays
  Open every cell that hides no mine, guided by the numbers. The game looks
  and feels like the Windows classic, and adds boards that need no guess, hints
  that give their reason, replays, reviews and statistics.
depends:
  # Linked. libgl1 brings a driver with it.
  - libc6 (>= ${GLIBC})
  - libgl1
  - libx11-6
  # Loaded by GLFW as it starts.
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
recommends:
  # Loaded for sound where no PulseAudio or PipeWire server runs.
  - libasound2t64 | libasound2
  # Shows an error when the game is started from the desktop.
  - x11-utils | zenity
contents:
  - src: ${TREE}
    dst: /usr
    type: tree
    expand: true
deb:
  compression: xz
