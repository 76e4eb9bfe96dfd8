## Edits

editor-forced-pass = 置ける場所がなくてパスした手は変更できません。それより前の手を訂正してください。
editor-variation-started = この手から変化になります。元の手順は残っています。
editor-slip = { $ply }手目（{ $colour }）は { $old } と記録されています。訂正するとこの手を置き換え、後の手は置ける限り残します。変化にすると、本譜はそのまま残ります。
editor-partners = { $first }・{ $second }
editor-versus = { $first } 対 { $second }
editor-no-move-here = 開始局面には着手がありません。対象の手まで進めてください。
editor-not-stopped = その手番は途中で置くのをやめていないため、再開できません。
editor-out-at-end = 離脱を記録できるのは、終局していない本譜の最後だけです。
editor-not-playing = 該当する対局者はいません。
editor-nobody-out = 離脱した対局者はいません。
editor-moves-lost = 後の{ $count }手は置けなくなったため取り除きました：{ $moves }。「元に戻す」で復元できます。
editor-comments-moved = 付いていたコメントは、直前の手に移しました。
editor-passes-now-stops = パスするしかなかった色に置ける場所ができたため、そこで置くのをやめた扱いにしました：{ $moves }。実際は置いていた場合は、そのパスを訂正してください。
editor-outs-lost = 投了・時間切れ・失格の記録は本譜から外れたため取り除きました。「元に戻す」で復元できます。
editor-already-main = すでに本譜です。
editor-already-last = これより下の変化はありません。
editor-not-in-variation = ここは本譜で、変化ではありません。
editor-deleted = { $count }手を削除しました。「元に戻す」で復元できます。
editor-annotated = 悪手にコメントを付け、より良い手順を変化として加えました。「元に戻す」で取り消せます。
editor-nothing-to-add = 解析結果から棋譜に加えるものはありません。
editor-rules-conflict = 記録済みの内容がそのルールに合わないため、変更しませんでした。

## Saving and drafts

editor-saved = 保存しました：{ $path }
editor-changed-on-disk = { $path } は、開いた後に別のプログラムで変更されています。保存すると、その版は別の名前で同じフォルダーに残ります。
editor-file-exists = { $path } はすでにあります。保存すると置き換えます。別の手やコメントがある棋譜は、別の名前で同じフォルダーに残ります。
editor-draft-unwritable = 未保存の内容を { $path } に退避できません。早めに保存してください：{ $cause }
editor-draft-unreadable = { $path } の未保存の内容は壊れていて読めません。不要ならファイルを削除してください。
editor-draft-newer = { $path } の未保存の内容は新しいバージョンの yosumi のものなので、そのまま残しています。復元するには yosumi を更新してください。
editor-draft-of-file = { $path } に未保存の変更があります（{ $count }手）。
editor-draft-of-new = 保存されていない新しい棋譜があります（{ $count }手）。

## The library

library-damaged = 破損
library-newer = 新しい形式
library-unfinished = 途中（{ $count }手）
library-won = { $name }の勝ち
library-shared = { $names }が同率1位
library-index-newer = 索引 { $path } は新しいバージョンの yosumi のものなので使いません。棋譜はすべて表示されますが、時間がかかることがあります。

## A position in text

editor-squares-left = 残り { $count }
editor-bonus = ボーナス +{ $points }
editor-rank = { $rank }位
editor-out-resigned = 投了
editor-out-time = 時間切れ
editor-out-forfeit = 失格
editor-at-start = 開始局面（全{ $last }手）
editor-at-main = { $line }（本譜、全{ $last }手）
editor-at-variation = { $line }（変化、全{ $last }手）
editor-to-move = 次：{ $ply } { $seat }　{ $colour }の番
editor-must-pass = 次：{ $ply } { $seat }　{ $colour }はパス

## The editor in text mode

editor-untitled = 新しい棋譜
editor-hint = 英字でピースを選ぶ　Enter 進む　- 戻る　undo 元に戻す　save 保存　quit　help
editor-hint-over = 「set end now」で終了日時を記入し、「save」で保存します。　undo　help
editor-hint-resume = 手番 { $seat } は途中で置くのをやめた扱いです。「resume { $seat }」で再開できます。
editor-fixing = 正しい手を入力（x でやめる）
editor-autoplaying = 再生中です。Enter で止まります。
editor-best-moves = 候補手とその後の形勢：{ $moves }
editor-analysing = 解析中：{ $percent }%　Enter で止まります。
editor-nothing-analysed = 解析できた手はありません。
editor-comment-goes-on = …続きは「comment」で表示
editor-comment-help = 「comment 文」で置き換え、「* 文」で1行追加、「uncomment」で削除します。Enter で盤に戻ります。
editor-header-help = 「set 項目 値」で変更します（例：set name 1 あき、set 大会名 冬の大会、set colour 1 赤、set end now）。round は回戦、variant は種目、corners は最初の角（any 自由、fixed 固定）、scoring は得点（basic 基本、advanced ボーナスあり）です。Enter で盤に戻ります。
editor-tree-help = [ ] は現在の手、* はコメントです。go N、v N、up、down、main で移動します。Enter で盤に戻ります。
editor-unknown-command = 着手でもコマンドでもありません。「help」で一覧を表示します。
editor-usage-set = set には、start、end、event、place、round、name 番号、colour 番号 のどれかと値を続けます。ルールは variant classic|two|three|teams|duo|junior|trigon|trigon-two|trigon-three、corners any|fixed、scoring basic|advanced です。
editor-usage-out = out には、「out 2 time」のように対局者の番号と resigned（投了）、time（時間切れ）、forfeit（失格）のどれかを続けます。「out none」で取り消します。
editor-no-further = その方向にはもう手がありません。
editor-no-such-choice = その番号の手はありません。最初の手は「v 1」です。
editor-nothing-to-undo = 元に戻す操作はありません。
editor-nothing-to-redo = やり直す操作はありません。
editor-play-over = すでに終局しています。前の局面に戻ってから対局を始めてください。
editor-new-file = { $path } を新しく作ります。
editor-copy-opened = コピーを開きました。{ $path } は変更されません。
editor-not-saved = 保存しませんでした。
editor-no-draft = 復元できる未保存の内容はありません。
editor-draft-kept = 未保存の内容は残してあります。「yosumi edit」で復元できます。
editor-draft-waiting = { $found }「recover」で続きを編集できます。
editor-ask-recover = { $found }　y 続きを編集　n 破棄　Enter あとで決める
editor-ask-damaged = { $line }行目の手前までをコピーとして開きますか？ 元のファイルは変更しません。（y/n）
editor-ask-slip = { $text }訂正しますか？　y 訂正　n 変化にする　Enter やめる
editor-ask-save-anyway = このまま保存しますか？（y/n）
editor-ask-unsaved = 変更を { $path } に保存しますか？　y 保存　n 破棄　Enter 編集に戻る
editor-help =
    着手　　0807t6。ピース（t）やマス（8 7）を入力すると置ける場所を表示します
    { "" }　　　　pass 1回休み　stop 以後置かない　resume 手番 stop から再開
    { "" }　　　　out 対局者 resigned|time|forfeit 離脱を記録　out none 取り消し
    訂正　　fix の後に正しい手、または fix 0807t6。後の手は置ける限り残ります
    { "" }　　　　undo 元に戻す　redo やり直す
    局面　　put 席 着手 置く　take 列 行 取る　take all 全部取る　turn 席 手番
    再生　　Enter / next [N] 進む　- / back [N] 戻る　start　end　go 手数
    { "" }　　　　auto [秒] 自動再生　numbers 手数の表示　show 盤の表示
    変化　　前の局面で別の手を置くと変化になります
    { "" }　　　　tree 全体図　v N N番目の次の手へ　up / down 隣の変化へ　main 本譜へ
    { "" }　　　　promote 本譜にする　raise / lower 順序を上げる・下げる
    { "" }　　　　delete この手以降を削除　delete line この変化を削除
    記入　　comment 文　* 文 1行追加　comment 全文表示　uncomment 削除
    { "" }　　　　header 対局情報　set 項目 値
    研究　　review 検討　mistake [back] 次の悪手へ　retry 打ち直す　hint 候補手
    { "" }　　　　reach [手番] 勢力図　analyse 検討をコメントと変化に記入
    保存　　save　save ファイル名（.blk、.blksgf、.png、.svg、.gif）　recover 復元
    終了　　play この局面から対局　quit
    Enter で盤に戻ります。

## The library in text mode

library-title = 棋譜：{ $count }件（{ $page } / { $pages } ページ）
library-found = 「{ $query }」を含む棋譜：{ $count }件（{ $page } / { $pages } ページ）
library-date = 日時
library-players = 対局者
library-event = 大会名
library-result = 結果
library-empty = 棋譜はまだありません。対局するとここに保存されます。
library-unknown-command = 一覧の番号でもコマンドでもありません。
library-hint =
    番号で開く　Enter / - ページ送り　find 語句 検索　find すべて表示
    sort date|players|event|result 並べ替え　new 新規　open ファイル名　back 戻る
