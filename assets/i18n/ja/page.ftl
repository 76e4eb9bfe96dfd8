# The page on which people play in a browser.

## Said by the host

page-too-late = その間に状況が変わったため、何もしていません。
page-table-started = 対局中
page-watching = 観戦 { $count }人
page-hall-size = { $plan }・参加{ $entrants }人
page-piece = ピース { $letter }（{ $size }マス）
page-tile-about = { $tier }・強さ { $strength }
page-rule-overlap = ピースは重ねられません。
page-rule-start = 最初のピースは、印のある開始マスに置きます。
page-rule-edge = 自分の色と辺で接してはいけません。
page-rule-corner = 自分の色と角で接する必要があります。

## Everywhere

page-language = 日本語
page-sentences = { $first }{ $second }
page-blue = 青
page-yellow = 黄
page-red = 赤
page-green = 緑
page-ok = OK
page-no = いいえ
page-cancel = キャンセル
page-close = 閉じる
page-you = あなた
page-leave = 退出する

## The link

page-connecting = 接続しています…
page-unreachable = ホストが応答しません。同じ Wi-Fi につながっていますか？ 再接続しています…
page-lost = 再接続しています… 着手は残っています。
page-lost-long = 再接続を続けています。ほかの対局者がホストを引き継いだ場合は、その画面のコードを読み取ってください。
page-not-sent = 接続していません。少し待ってからお試しください。
page-play-here = ここで続ける

## Joining

page-title-table = { $name } のテーブル
page-title-club = { $name } のクラブ
page-welcome-table = 名前を入れて席に着きましょう。
page-welcome-club = テーブルに参加するか、新しく開きましょう。
page-welcome-tournament = 名前を入れて大会に参加しましょう。
page-name = あなたの名前
page-name-missing = 先に名前を入力してください。
page-join = 参加する
page-enter = 大会に参加する
page-watch = 観戦
page-only-watch = 観戦だけする
page-tables = テーブル
page-no-tables = 開いているテーブルはまだありません。
page-pick-table = 一覧からテーブルを選んでください。
page-new-table = 新しいテーブル
page-open-table = テーブルを開く

## The lobby and the hall

page-empty-seat = 空席
page-level = コンピューターの強さ
page-change-game = ゲームを変更
page-awaiting-start = 始まると自動で対局画面になります。
page-watching-next = 席がないため、この対局は観戦します。
page-invite = 友だちを招待
page-invite-about = コードを読み取るか、リンクを開くと参加できます。
page-copy = リンクをコピー
page-copied = コピーしました
page-standings = 順位表
page-last-game = 直前の対局

## The menu

page-menu = メニュー
page-seats = 席の管理
page-players = 残りの手駒
page-moves = 着手の一覧
page-download = 棋譜を保存
page-help = 遊び方
page-help-touch = タッチ操作
page-help-keys = マウスとキー
page-sound = 音と振動
page-on = オン
page-off = オフ
page-theme = 外観
page-theme-auto = 自動
page-theme-light = ライト
page-theme-dark = ダーク
page-language-label = 言語
page-input = 手の選び方
page-input-board = 盤の上で
page-input-lists = 一覧から

## At the board

page-board = 盤
page-your-pieces = 自分の手駒
page-shared = 共有の色
page-left = 残り { $count }
page-owned = 盤上 { $count }枚
page-low-time = 残り時間がわずかです。
page-turn = 回転
page-flip = 反転
page-next-fit = 次の候補
page-place = 置く
page-queue = 手番が来たら置く
page-unqueue = 予約をやめる
page-queued-dropped = 盤面が変わったため、予約した手は置きませんでした。
page-advice-pick = ピースをタップするか、盤へドラッグしてください。
page-advice-prepare = 待っている間に、次の手を用意できます。
page-advice-carry = 置ける場所に近づけると吸い付きます。
page-advice-fits = ここに置けます。
page-advice-misfit = ここには置けません。
page-advice-nowhere = このピースは今どこにも置けません。
page-advice-confirm = 「置く」で確定します。
page-advice-prepared = 手番までこのまま待てます。
page-advice-queued = 手番が来たらすぐに置きます。
page-advice-sending = 着手を送っています…
page-advice-unsent = つながり次第、着手を送ります。
page-advice-watching = 観戦中です。
page-advice-done = この対局で置ける手はもうありません。
page-placed = { $name }（{ $colour }）が{ $piece }を { $cells } に置きました。
page-passed = { $name }（{ $colour }）はパスしました。
page-set-up-put = 局面の編集：{ $colour }の{ $piece }を { $cells } に置きました。
page-set-up-take = 局面の編集：{ $colour }の{ $piece }を { $cells } から取り除きました。
page-set-up-turn = 局面の編集：{ $colour }の番になりました。
page-team-left = ペア計 { $sum }
page-blokus-touch =
    ピースをタップすると、置ける場所へ移動します。ドラッグもできます。
    盤の上のピースをタップすると回転します。
    点をタップすると、そこへ移動します。
    盤のどこをなぞっても、ピースを少しずつ動かせます。
    「置く」を押すまでは確定しません。
page-blokus-keys =
    ピースをクリックし、盤をクリックして下ろし、もう一度クリックで確定します。
    ホイール、R、E で回転、右クリックか F で反転します。
    { "]" } と [ でピースを選び、矢印キーで動かします。
    N と P で置ける場所を順に試します。
    Enter で確定、Esc で戻します。
    ピースを持っていないときは、← と → で対局を振り返れます。

## Choosing from lists

page-use-lists = 一覧から手を選ぶ（スクリーンリーダー向け）
page-use-board = 盤の上で手を選ぶ
page-list-piece = 手駒
page-list-place = 場所
page-list-none = 選んでください
page-list-option = { $piece }、{ $count }か所

## HexaFlip

page-tile = { $name }（{ $values }）
page-advice-tile = タイルをタップするか、盤へドラッグしてください。
page-advice-cell = 空いているマスをタップしてください。
page-flips = { $count }枚返せます。
page-flips-none = 何も返せません。
page-flipped = { $cells } を返しました。
page-cell-flips = マス { $cell }、{ $count }枚返す
page-pick-advice = 手札は{ $count }枚です。強い順に選んであります。タップで入れ替えられます。
page-pick-best = 強い順
page-pick-ready = この手札で対局（{ $picked }/{ $count }）
page-take = { $tile }をもらう
page-hexaflip-rules = 交代で、空いているマスにタイルを置きます。隣り合う相手のタイルは、接する辺の数がこちらより小さければ自分の色に返ります。盤が埋まったとき、タイルの多い方が勝ちです。タイルの数は、右上から時計回りに読み上げます。
page-hexaflip-touch =
    タイル、マスの順にタップするか、ドラッグします。
    返せるタイルには枠が付きます。
    「置く」を押すまでは確定しません。
page-hexaflip-keys =
    タイル、マスの順にクリックし、もう一度クリックで確定します。
    { "]" } と [ でタイルを選び、矢印キーで動かします。
    Enter で確定、Esc で戻します。

## Looking back

page-replay = 振り返る
page-record = 棋譜
page-looking-back = { $total }手中 { $shown }手目
page-first-move = 最初へ
page-earlier-move = 1手戻る
page-later-move = 1手進む
page-last-move = 最後へ
page-to-game = 対局に戻る
page-to-result = 結果に戻る
