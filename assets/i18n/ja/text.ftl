## Choosing a placement

text-pick-advice = y で { $code } に置く　Enter 次　- 前　番号で選ぶ　x やめる
text-pick-advice-one = y で { $code } に置く　x やめる
text-pick-fits = 置ける場所 { $number } / { $count }
text-pick-no-number = 一覧に { $number } 番はありません。
text-pick-no-fit = その置き方はできません。置けるピース：{ $pieces }
