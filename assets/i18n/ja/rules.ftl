colour-blue = 青
colour-yellow = 黄
colour-red = 赤
colour-green = 緑

code-form = 着手は、列2桁・行2桁・ピース・向きの順に 0807t6 のように書きます。
code-piece = 「{ $letter }」というピースはありません。ピースは a から u です。
code-orientation = 向き { $digit } はありません。向きは 0 から 7 です。

illegal-off-board = ピースが盤の外にあります。
illegal-over-edge = ピースが盤からはみ出します。盤に収まるのは { $squares } だけです。
illegal-piece-used = そのピースはすでに置かれています。
illegal-overlap = ピースは重ねられません。{ $squares } は埋まっています。
illegal-misses-start =
    { $count ->
        [1] 最初のピースは開始マス { $squares } を覆う必要があります。
       *[other] 最初のピースは開始マス { $squares } のどれかを覆う必要があります。
    }
illegal-edge-contact = 同じ色のピースと辺で接してはいけません。{ $squares } で接しています。
illegal-no-corner-contact = 同じ色のピースと角で接する必要があります。{ $squares } はどれも接していません。
illegal-game-over = 対局は終わっています。

result-no-show = 不戦敗
result-of-people = { $people }（本人の手のみ。代打の手を含めると { $board }）
