<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.minesweeper.minesweeper</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minesweeper</name>
  <name xml:lang="es">Buscaminas</name>
  <name xml:lang="zh-CN">扫雷</name>
  <name xml:lang="zh-TW">踩地雷</name>
  <summary>Open every cell that hides no mine</summary>
  <summary xml:lang="es">Abre todas las casillas que no esconden una mina</summary>
  <summary xml:lang="zh-CN">翻开所有没有雷的格子</summary>
  <summary xml:lang="zh-TW">翻開所有沒有地雷的格子</summary>
  <description>
    <p>
      Open every cell that hides no mine, guided by the numbers. The game looks and feels like the Windows classic, and
      adds boards that need no guess, hints that give their reason, lessons, replays and statistics.
    </p>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
