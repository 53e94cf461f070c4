<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="es">Repetición de Buscaminas</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <comment xml:lang="zh_TW">踩地雷錄影</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.msr"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.avf" weight="60"/> <!-- AVI video claims it too, at 50 -->
    <glob pattern="*.rmv"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="es">Tablero de Buscaminas</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <comment xml:lang="zh_TW">踩地雷盤面</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-board">
    <comment>Minesweeper text board</comment>
    <comment xml:lang="es">Tablero de Buscaminas en texto</comment>
    <comment xml:lang="zh_CN">扫雷文本局面</comment>
    <comment xml:lang="zh_TW">踩地雷文字盤面</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.board"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
