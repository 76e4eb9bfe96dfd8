# The window: HexaFlip.

## The table

window-seat-picking = 手札を選んでいます…

## Tiles

window-tile-about = { $tier }・強さ { $strength }
window-tile-count = ×{ $count }

## Picking a hand

window-pick-advice = タイルを{ $count }枚、クリックか矢印キーと Space で選びます。「最強の手札」なら、強い順に選んですぐ始めます。
window-pick-some = { $owned }枚中{ $picked }枚
window-pick-full = 手札がいっぱいです。手札のタイルをクリックすると戻せます。
window-pick-best = 最強の手札
window-pick-fill = 残りを補う
window-pick-ready = この手札で対局（{ $picked }/{ $count }）

## Placing

window-hexaflip-move =
    { $count ->
        [0] { $cell } に{ $tile }
       *[other] { $cell } に{ $tile }　+{ $count }
    }
window-hand-advice = タイルを盤へドラッグするか、クリックしてください。Tab でも選べます。
window-hand-prepare = 待っている間に、タイルを試して次の手を用意できます。
window-hand-first = 先に手札からタイルを選んでください（クリックか Tab）。
window-cell-choose = 空いているマスをクリックするか、番号を入力して Enter を押します。
window-cell-typed = マス { $cell }…
window-cell-flips =
    マス { $cell }：{ $count ->
        [0] 何も返せません
       *[other] { $count }枚返せます
    }。
window-cell-confirm = { $effect }クリックか Enter で確定します。
window-cell-prepared = { $effect }手番が来たら、クリックか Enter で確定します。
window-hexaflip-rules = 交代で、空いているマスにタイルを置きます。隣り合う相手のタイルは、接する辺の数がこちらより小さければ自分の色に返ります。盤が埋まったとき、タイルの多い方が勝ちです。
window-hexaflip-stakes = 戦利品のある対局では、勝者が敗者の手札から1枚をもらいます。勝つと HexaStore で使えるポイントが入ります。
window-hexaflip-help-drag = タイルを運ぶ（タイルとマスのクリックでも可）
window-hexaflip-help-tab = タイルを選ぶ
window-hexaflip-help-number = その番号のマスで試す

## The result

window-trophy-advice = 相手の手札をクリックか Tab で選び、ボタンで確定します。
window-trophy-take = { $tile }をもらう

## My tiles

window-tiles-title = マイタイル
window-tiles-total = { $count }枚（全{ $all }種類のうち{ $kinds }種類）
window-tiles-staked = { $count }枚。戦利品のかかった対局の途中なので、増減することがあります。
window-tiles-new = 新着
window-tiles-news = 前回からの変化

## The HexaStore

window-store-title = HexaStore
window-store-visit = HexaStore へ
window-store-all = すべて
window-store-balance = 残高 { $points } ポイント
window-store-price = { $price } pt
window-store-owned =
    { $count ->
        [0] 持っていません
       *[other] { $count }枚持っています
    }
window-store-about = 購入してもハイスコアの順位は下がりません。
window-store-lacking = あと{ $points }ポイント必要です。HexaFlip で勝つとポイントが増えます。
window-store-buy = { $price }ポイントで購入
window-store-bought = { $tile }を手に入れました。残高は{ $left }ポイントです。
