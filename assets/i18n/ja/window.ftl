## The window itself

window-title = { $state } – yosumi
window-no-display = ディスプレイがありません。
window-display-refused = DISPLAY のディスプレイを開けません。
window-no-opengl = このディスプレイでは OpenGL を使えません（{ $cause }）。
window-no-japanese-font = 日本語フォントが見つからないため、英語で表示します。Noto Sans CJK JP などを入れて、yosumi を起動し直してください。
window-alert = お知らせ
window-ok = OK
window-cancel = キャンセル
window-close = 閉じる
window-back = 戻る
window-step-down = 1つ減らす
window-step-up = 1つ増やす
window-and = { $first }・{ $second }
list = { $first }、{ $second }
window-path = { $path }

## Menus

window-tagline = みんなでブロックス
window-new-game = 新しい対局
window-new-game-detail = ホスト、参加、このマシンで対局
window-settings = 設定
window-about = このソフトについて
window-quit = 終了
window-host-detail = ネットワーク越しに友だちを迎えます
window-join = 対局に参加
window-join-detail = 友だちのテーブルに入ります
window-local-detail = 交代で、またはコンピューターと
window-still-hosting = ほかの対局者のためにホストを続けています。対局が終わると自動で止まります。
window-return = テーブルに戻る

## About

window-about-version = yosumi { $version }
window-about-name = 対局が始まる場所、盤の「四隅」から名付けました。
window-about-authors = 作者
window-about-authors-text = yosumi の開発者一同。ブロックスの考案者はベルナール・タヴィシアンです。
window-about-disclaimers = 免責事項
window-about-disclaimers-text = ブロックス（Blokus）は Mattel, Inc. の商標です。yosumi は Mattel とは無関係で、承認も受けていません。現状のまま提供され、いかなる保証もありません。
window-about-licence = ライセンス
window-about-licence-text = MIT または Apache 2.0 ライセンスの自由ソフトウェアです。欧文書体は Inter と Noto Sans（SIL Open Font License）です。
window-about-data = 棋譜と設定の保存先

## Settings

window-language = 言語
window-option-confirm = 置く前に確認する
window-option-confirm-detail = もう一度クリックするか Enter を押すと確定します。
window-option-corners = 置ける角を示す
window-option-corners-detail = 手持ちのピースが入る角に点を付けます。
window-option-nearest = 自分の角を手前に
window-option-nearest-detail = 自分の開始マスが左下になるよう盤を回します。
window-option-animate = アニメーション
window-option-animate-detail = ピースが置かれる動きと、手番の合図を表示します。

## Hosting

window-order-and-hints = 手番・ヒント
window-hint = ヒント
window-hint-thinking = 思考中…
window-hint-shown = ヒント { $number }/{ $count }
window-for-record = 棋譜の情報
window-open-table = テーブルを開く

## Joining

window-address = ホストのアドレス
window-address-hint = 例：192.168.1.20（招待リンクも可）
window-address-missing = ホストの画面にあるアドレスを入力するか、一覧から選んでください。
window-join-as = 参加のしかた
window-as-player = 対局する
window-as-spectator = 観戦する
window-nearby = 近くのホスト
window-nearby-none = このネットワークのホストを探しています。見つからないときは、上にアドレスを入力してください。
window-recent = 最近の接続先
window-recent-none = 参加したホストがここに並びます。
window-join-now = 参加する
window-table-watch = クリックで観戦

## The lobby

window-address-read-out = 友だちは「新しい対局」の「対局に参加」で、一覧から選ぶか次のアドレスを入力します。
window-address-only-virtual = LAN が見つかりません。次は VPN か仮想アダプターのアドレスです。
window-address-only-loopback = 参加できるのは、このマシン上のプログラムだけです。
window-address-club = クラブのテーブルです。友だちは「対局に参加」で次を入力し、テーブル「{ $table }」を選びます。
window-address-club-here = クラブはこのマシンで動いています。ほかのマシンからは、クラブが表示するアドレスを使います。
window-address-virtual = { $address }（仮想）
window-address-others = ほかのアドレス：{ $addresses }
window-host-key = ホストの鍵：{ $key }
window-copy = コピー
window-copied = コピー済み
window-seat-empty = 空席
window-awaiting-start = 開始待ち

## What is going on

window-with-spectators = { $about }・観戦 { $count }人
window-seat-you = あなた
window-seat-out = 棄権
window-seat-finished = 終了
window-seat-shared = 共有の色
window-squares-left = 残り { $count }

## Handling pieces

window-rotate = 回転
window-flip = 反転
window-next-place = 次の候補
window-place = 置く
window-advice-pick = ピースを盤へドラッグするか、クリックしてください。Tab でも選べます。
window-advice-prepare = 待っている間に、ピースを試して次の手を用意できます。
window-advice-turn = ホイールで回転、右クリックで反転します。
window-advice-fits = ここに置けます。
window-advice-confirm = 置けます。クリックか Enter で確定します。
window-advice-prepared = 今なら置けます。手番が来たら、クリックか Enter で確定します。
window-advice-nowhere = このピースは今どこにも置けません。
window-turn-board = 盤を回す
window-help = ヘルプ
window-help-title = 遊び方
window-help-rules = 最初のピースは開始マスを覆います。次からは自分の色と角で接するように置き、辺で接してはいけません。残りのマスが最も少ない人の勝ちです。
window-help-drag = ドラッグ
window-help-drag-does = ピースを運ぶ（ピースと盤のクリックでも可）
window-help-wheel = ホイール
window-help-right-click = 右クリック
window-help-tab = 次のピース（Shift で前へ）
window-help-arrows = ピースを動かす
window-help-space = 置ける場所を順に試す（Shift で逆順）
window-help-enter = 置く
window-help-escape = ピースを戻す、メニューを開く
window-help-history = これまでの手を見る
window-help-numbers = 手数を表示する

## The moves

window-moves = 棋譜
window-moves-first = 最初へ
window-moves-earlier = 1手戻る
window-moves-later = 1手進む
window-moves-latest = 現在の局面へ
window-pass = パス
window-looking-back = { $total }手中 { $shown }手目を表示中

## Running a table

window-menu = メニュー
table-leave-lobby-title = ほかの人が待っています。テーブルを離れますか？
table-leave-lobby = 離れるとテーブルは閉じます。
window-seats-about = 離席中の人の席は、コンピューターや新しい参加者に任せ、あとで戻せます。

## Outages

table-lost-sending = 入力は、つながり次第送ります。再接続を続けます。
window-took-over = このマシンがホストになりました。アドレスはメニューにあります。

## The result

table-part-own-moves = 本人の着手のみ
table-stand-ins-uncounted = 代打ちの着手は、誰の得点にもなりません。
window-record-saved = 棋譜の保存先
window-copy-path = 保存先をコピー
lines =
    { $first }
    { $second }

## In a tournament

window-hall-waiting = 主催者の案内待ち
window-hall-open = 大会の状況
window-hall-last-game = 直前の対局
window-hall-size = { $plan }・参加{ $entrants }人
