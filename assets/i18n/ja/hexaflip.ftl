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

## Records

hexaflip-record-move = 「{ $typed }」は「13 7,2,10,4,4,1」のようなマスとタイルの組ではありません。{ $why }
hexaflip-record-players = 参加人数が { $typed } になっていますが、HexaFlip は2人用です。直すか、この行を消してください。
hexaflip-record-after-out = 「Out」の行で対局が終わったあとに着手があります。その行の手数を直すか、この着手を消してください。
hexaflip-record-trophy-left-out = 「Trophy」の行は読み飛ばします。{ $why }
hexaflip-record-early-trophy = まだ勝敗が決まっていません。
hexaflip-record-not-blokus = これは HexaFlip の棋譜です。ここで使えるのはブロックスの棋譜だけです。内容は「yosumi check」か「yosumi show」で確認できます。
hexaflip-record-tiles = 盤上 { $owned } 枚、手札 { $left } 枚
hexaflip-record-trophy = 戦利品：{ $tile }
