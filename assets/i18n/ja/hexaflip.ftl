# HexaFlip's rules and records.

# The names themselves are in assets/hexaflip/tiles.txt.
hexaflip-tile-name = { $japanese }
hexaflip-tier-common = コモン
hexaflip-tier-uncommon = アンコモン
hexaflip-tier-rare = レア
hexaflip-tier-epic = エピック
hexaflip-tier-legendary = レジェンド

hexaflip-values-form = タイルは、1〜10 の数6つを右上から時計回りに 7,2,10,4,4,1 のように書きます。
hexaflip-no-such-cell = そのマスはありません。マスは 1〜25 です。
hexaflip-cell-taken = マス { $cell } は埋まっています。空いているマスを選んでください。
hexaflip-not-in-hand = そのタイルは手札にありません。
hexaflip-hand-size = 手札はちょうど { $needed } 枚にしてください。
hexaflip-not-owned = 手札にできるのは、持っているタイルを持っている枚数までです。
hexaflip-no-such-trophy = 戦利品は、負けた側が持ち込んだ手札から選びます。
hexaflip-not-begun = 対局は、両者が手札を選び終えると始まります。
