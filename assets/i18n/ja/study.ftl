## The library

study-records = 棋譜
study-new = 新しい棋譜
study-review = 検討
study-open-file = ファイルを開く…
study-search = 日付・対局者・大会名・場所・ファイル名で検索
study-scanning = 棋譜を読み込み中… { $done } / { $all }
study-found = { $all }件中{ $count }件
study-none-found = 条件に合う棋譜はありません。
study-library-keys = ↑ ↓ で選択・Enter で開く

## Opening

study-draft-recover = 復元…
study-draft-title = 未保存の内容があります
study-draft-go-on = 続きを編集
study-draft-later = あとで決める
study-draft-discard = 破棄
study-damaged-title = 棋譜が壊れています
study-damaged-text = { $line }行目の手前までをコピーとして開けます。元のファイルは変更しません。
study-damaged-open = コピーを開く
study-warnings-title = 棋譜の読み込みで警告がありました
study-and-more = ほか{ $count }件

## Files

study-open-title = 棋譜を開く
study-open = 開く
study-save = 保存
study-save-as = 名前を付けて保存…
study-save-as-title = 名前を付けて保存
study-export = 画像を書き出す…
study-export-animation = アニメーションを書き出す…
study-path-hint = ファイル名またはパス
study-format-blk = 棋譜（.blk）
study-format-blksgf = Pentobi（.blksgf）
study-format-svg = 画像（.svg）
study-changed = { $name } •
study-unsaved-title = 変更を保存しますか？
study-unsaved-text = 保存先：{ $path }
study-do-not-save = 保存しない
study-concerns-title = 保存する前に確認してください
study-save-anyway = このまま保存
study-close = 棋譜を閉じる

## The header

study-header = 対局情報
study-begin = 記録を始める
study-back-to-board = 盤に戻る
study-seat = { $number }番手
study-first-name = 1人目の名前
study-second-name = 2人目の名前
study-third-name = 3人目の名前
study-fourth-name = 4人目の名前
study-same-player = { $number }番手と同じ対局者
study-event-hint = 大会名
study-round-hint = 回戦
study-place-hint = 場所
study-times = 開始・終了
study-start-hint = 開始：2026-12-25 19:00
study-end-hint = 終了：2026-12-25 19:40
study-now = 現在

## Editing

study-pieces = ピース
study-notes = コメント
study-undo = 元に戻す
study-redo = やり直す
study-correct = 訂正
study-correcting = { $line } を訂正中：正しい手を置いてください。後の手は置ける限り残ります（Esc で中止）。
study-slip-title = 手を訂正しますか、変化にしますか？
study-slip-correct = 訂正する
study-slip-branch = 変化にする
study-pass = パス
study-promote = この手順を本譜にする
study-delete = この手以降を削除
study-delete-variation = この変化を削除
study-raise = この変化を上へ
study-lower = この変化を下へ
study-main-line = 本譜に戻る
study-line-end = この手順の最後
study-autoplay = 自動再生
study-pace-slow = 遅い
study-pace-usual = 普通
study-pace-fast = 速い
study-numbers = 手数の表示を切り替え
study-numbers-short = 手数
study-play = この局面から対局
study-comment = この手のコメント
study-game-comment = 対局全体のコメント
study-comment-hint = クリックして入力します。
study-turns = パス・離脱…
study-turns-title = パス・離脱
study-turns-text = 置けないときのパスは自動です。置ける場所を見落とした場合：
study-skip = 今回だけパス
study-stop = 以後は置かない
study-resume = { $colour }の着手を再開
study-remove-out = 最後の離脱を取り消す
study-outs-text = 本譜の最後で対局者が離脱した場合：

## The review

study-this-game = この対局
study-review-text = 検討では、すべての手を評価し、悪手にはより良い手とその理由を示します。A キーで始めます。
study-review-game = 対局を検討する
study-review-rest = 続き
study-review-stop = 中止
study-reviewing = 検討中：{ $done } / { $all }手
study-review-variation = ここは変化です。M キーで本譜に戻ります。
study-not-reviewed = 先に対局を検討してください（A キー）。
study-no-moves = 検討する手がまだありません。
study-no-mistakes = 悪手は見つかりませんでした。
study-mistake-count = { $count }手に印が付きました。「次の悪手」で順にたどると、より良い手が星印で表示されます。ピース・手順・グラフをクリックしても移動できます。
study-next-mistake = 次の悪手
study-previous-mistake = 前の悪手（Shift+N）
study-retry = 再挑戦
study-add-lines = 改善手順を変化に追加
study-accuracy = 正確度
study-accuracy-so-far = ここまでの正確度
study-percent = { $percent }%
study-move-by = { $ply }手目・{ $name }
study-better = 改善手
study-better-held = { $ply }手目の直前に戻り、より良い手を手に持っています。Enter で置けます。
study-better-line = カーソルを合わせると最善の手順を表示
study-thinking = 考え中…
study-game-over = 終局です。
study-best-moves = 候補手
study-best-for = 次の候補手：{ $name }
study-prospects-of = 形勢 { $percent }%
study-lead-of = 点差 { $lead }
study-live-on = オン
study-live-off = オフ
study-live-text = オンにすると、局面ごとに候補手を3つ表示します。
study-map = 勢力図
study-map-reaches = 届く
study-map-first = 先に届く
study-map-key = 印はその色がまだ届くマス、色付きは先に届くマスです。

## Help

study-help-title = 棋譜編集のキー操作
study-help-text = 前の局面で別の手を置くと変化になります。記録中の対局では、訂正かどうかを尋ねます。
study-help-handling = ピースの操作
study-help-place = 対局と同じようにピースを選んで置く
study-help-step = 戻る・進む（Shift で10手ずつ）、最初・最後へ
study-help-variations = 隣の変化へ（Shift で並べ替え）、本譜へ
study-help-delete = この手以降を削除（Shift で変化全体）
study-help-correct = 表示中の手を訂正
study-help-pass = パス（Shift でパス・離脱の一覧）
study-help-comment = コメントを書く
study-help-view = 自動再生、手数の表示、盤の回転
study-help-hint = 候補手を順に表示（悪手では改善手）
study-help-review = 検討、次の悪手（Shift で前）、改善手順を追加
study-help-map = 悪手に再挑戦、勢力図、候補手の表示を切り替え
study-help-tabs = 次のパネルへ
study-help-undo = 元に戻す、やり直す
study-help-save = 保存（Shift で名前を付けて保存）
study-help-header = 対局情報、棋譜を閉じる
