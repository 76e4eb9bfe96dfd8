## Edits

editor-forced-pass = 置ける場所がなかったパスは変更できません。それより前の手を訂正してください。
editor-variation-started = この手から変化になります。元の手順は残っています。
editor-no-move-here = ここには着手がありません。先に着手へ移動してください。
editor-not-stopped = その手番は、置ける場所を残して終了してはいません。
editor-out-at-end = 離脱を記録できるのは、終局していない本譜の最後だけです。
editor-not-playing = その対局者は対局に参加していません。
editor-nobody-out = 離脱した対局者はいません。
editor-moves-lost = 後の { $count } 手は置けなくなったため取り除きました：{ $moves }。「元に戻す」で復元できます。
editor-outs-lost = 投了・時間切れ・不戦敗の記録は本譜から外れたため取り除きました。「元に戻す」で復元できます。
editor-already-main = すでに本譜です。
editor-already-last = これより下の変化はありません。
editor-not-in-variation = ここは本譜で、変化ではありません。
editor-deleted = { $count } 手を削除しました。「元に戻す」で復元できます。
editor-rules-conflict = 記録済みの内容がそのルールに合わないため、変更しませんでした。

## Saving and drafts

editor-saved = 保存しました：{ $path }
editor-changed-on-disk = { $path } は、開いた後に別のプログラムで変更されています。保存するとその変更は失われます。
editor-file-exists = { $path } はすでにあります。保存すると上書きされます。
editor-draft-unwritable = 未保存の内容を { $path } に退避できません。早めに保存してください：{ $cause }
editor-draft-unreadable = { $path } の未保存の内容は、壊れているか新しい yosumi のものです。ファイルはそのまま残しています。
editor-draft-of-file = { $path } に未保存の変更があります（{ $count } 手）。
editor-draft-of-new = 保存されていない新しい棋譜があります（{ $count } 手）。

## The library

library-damaged = 破損
library-unfinished = 途中（{ $count } 手）
library-won = { $name } の勝ち
library-shared = { $names } が同率1位

## A position in text

editor-squares-left = 残り { $count }
editor-bonus = ボーナス +{ $points }
editor-rank = { $rank } 位
editor-out-resigned = 投了
editor-out-time = 時間切れ
editor-out-forfeit = 不戦敗
editor-at-start = 開始局面（全 { $last } 手）
editor-at-main = { $line }（本譜、全 { $last } 手）
editor-at-variation = { $line }（変化、全 { $last } 手）
editor-to-move = 次：{ $ply } { $seat }　{ $colour }の番
editor-must-pass = 次：{ $ply } { $seat }　{ $colour }はパス
