## Grades

review-best = 最善手
review-good = 好手
review-inaccuracy = 疑問手
review-mistake = 悪手
review-blunder = 大悪手
review-only-move = これしかない一手です。
review-was-best = 最善手です。
review-was-good = 好手です。{ $better } ならもう少し得でした。
review-was-marked = { $grade }です。{ $better } のほうが良い手でした。
review-first-option = 候補 1
review-cost = 形勢は{ $played }%（最善なら{ $best }%）。{ $lead }
review-cost-lead = 予想点差は { $played }（最善なら { $best }）。
review-line = 最善の手順：{ $moves }
review-line-move = { $colour } { $code }
review-choice = { $code }  { $figures }

## Reasons

review-squares = { $count }マス
review-triangles = { $count }マス
review-piece = ピース { $letter }（{ $size }）
review-why-smaller = 置いたのは{ $played }だけです。最善手なら{ $best }マス置けました。
review-why-stuck = { $colour }はもう置けなくなります。最善手ならまだ続けられました。
review-why-piece = { $colour }の{ $piece }が、もうどこにも入りません。
review-why-corners = 角が減ります。{ $colour }の使える角は{ $played }か所です（最善なら{ $best }か所）。
review-why-room = 陣地で損をします。{ $colour }が先に届くのは{ $played }です（最善なら{ $best }マス）。
review-why-exposed = { $rival }に { $answer } と返され、{ $colour }の陣地が{ $room }削られます。
review-why-exposed-drawn = { $rival }の次の一手で、{ $colour }の陣地が{ $room }削られます。
review-why-rival-goes-on = { $colour }を止め損ねました。最善手なら{ $colour }はもう置けませんでした。
review-why-rival-piece = 最善手なら、{ $colour }の{ $piece }の置き場をなくせました。
review-why-rival-corners = { $colour }に使える角が{ $played }か所残ります。最善手でふさげば{ $best }か所でした。
review-why-rival-room = { $colour }の陣地が広く残ります。先に届くのは{ $played }です（最善なら{ $best }マス）。
review-why-later = 差が表れるのは、この先の手順です。

## The whole game

review-accuracy = 正確度 { $accuracy }%：疑問手 { $inaccuracies }、悪手 { $mistakes }、大悪手 { $blunders }
review-no-accuracy = 評価できる手がありません
review-prospects = 形勢
review-score = 予想得点
review-reach = { $colour }が届くのは{ $cells }、うち先に届くのは{ $first }マス
review-reach-none = { $colour }はもう置けません

## In a browser

page-review = 検討
page-reviewing = コンピューターが対局を調べています。
page-review-not-now = 検討できるのは、終わったブロックスの対局だけです。
page-review-busy = この1時間の検討が上限に達しました。しばらくしてから試すか、棋譜を保存して yosumi で開いてください。
page-review-failed = ホストが検討を終えられませんでした。棋譜を保存して yosumi で開いてください。
page-review-move = { $ply }手目：{ $name }
page-tab-game = 全体
page-tab-move = この手
page-tab-reach = 勢力図
page-mistake = 次の悪手
page-my-mistake = 自分の次の悪手
page-accuracy = 正確度 { $percent }%
page-retry = 再挑戦
page-hint-dots = 白い点がその場所です。
page-retry-gone = この検討結果はホストに残っていません。棋譜をダウンロードして、yosumi で検討してください。
page-played = 実戦
page-best-few = 候補手と、その後の形勢・予想点差です。盤上の破線は選んだ候補手、白い点は選んだ理由に関わるマスです。
page-reach-all = 各色の印は先に届くマス、灰色の点は互角のマスです。色を選ぶと、その色が届く範囲をすべて表示します。
page-reach-one = 印は先に届くマス、点はそのほかに届くマスです。

## In text mode

cli-analyse-json = 結果を JSON で出力する
review-text-prospects = 自分より下位になると見込まれる相手の割合を、一手ごとに示します。x は疑問手、X は悪手か大悪手です。
review-text-score = 文字は各色の頭文字、= は重なっているところです。
review-text-marked = { $count ->
        [0] 疑問手や悪手はありません。
       *[other] 疑問手・悪手：{ $count }手
    }
review-text-next =
    mistake で次の悪手へ進みます。
    盤上の * が最善手です。retry で悪手を打ち直せます。
review-text-first = 先に review と入力してください。
review-text-instead =
    { $played } に代わる候補手（形勢と予想点差）：
    { $moves }
review-text-reach = 数字は先に届く手番、= は互角のマスです。「reach 1」で手番 1 が届く範囲をすべて表示します。
review-text-reach-of = 数字は、{ $colour }がそのマスに届くまでの最短手数です。
