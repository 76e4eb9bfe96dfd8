<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yosumi-blk">
    <comment>Blokus game record</comment>
    <comment xml:lang="ja">ブロックスの棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="yosumi"/>
    <glob pattern="*.blk"/>
  </mime-type>
  <!-- Pentobi gives its files this type, so both programs are offered for them. -->
  <mime-type type="application/x-blokus-sgf">
    <comment>Blokus game record (SGF)</comment>
    <comment xml:lang="ja">ブロックスの棋譜（SGF）</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="yosumi"/>
    <glob pattern="*.blksgf"/>
  </mime-type>
  <mime-type type="application/x-yosumi-hexaflip">
    <comment>HexaFlip game record</comment>
    <comment xml:lang="ja">HexaFlip の棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="yosumi"/>
    <glob pattern="*.hexaflip"/>
  </mime-type>
</mime-info>
