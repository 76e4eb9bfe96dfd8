## Grades

review-best = 最善手
review-good = 好手
review-inaccuracy = 疑問手
review-mistake = 悪手
review-blunder = 大悪手
review-only-move = これしかない一手です。
review-was-best = 最善手です。
review-was-good = 好手です。{ $better } ならもう少し得でした。
review-was-marked = { $grade }です。{ $better } がまさりました。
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
review-why-room = 陣地を損します。{ $colour }が先に届くのは{ $played }です（最善なら{ $best }マス）。
review-why-exposed = { $rival }に { $answer } と返され、{ $colour }の陣地が{ $room }削られます。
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
